import { accept, type Result, refuse } from '../../common/result';
import { nearestWord } from '../../common/spelling';
import { fold, formatList, quote } from '../../common/text';
import { type Cell, cellName, isOneRow } from '../../engine/cell';
import type { Answer, Outcome } from '../../engine/observation';
import { parseCell, parseShots } from '../../engine/position';
import { type Rules, shipNames } from '../../engine/rules';
import { parseSpan, spanName } from '../../engine/ship';

// An answer as people say it at a real board. The advisor's file holds the same lines.

const OUTCOMES: Readonly<Record<string, Outcome>> = {
  miss: 'miss',
  missed: 'miss',
  misses: 'miss',
  hits: 'hit',
  water: 'miss',
  splash: 'miss',
  hit: 'hit',
  sunk: 'sunk',
  sank: 'sunk',
  sink: 'sunk',
  m: 'miss',
  h: 'hit',
  s: 'sunk',
};

const WORD =
  /^(.*?)[ :,=]*(?:hit(?:,| and| &)? (?=sunk))?(missed|misses|miss|water|splash|hits|hit|sunk|sank|sink)\b[ :,]*(.*)$/;
/** A lone letter could be a column, so it is an answer only after a whole position. */
const LETTER = /^(.+?)[ :,=]*(?<![a-z])([mhs])\b[ :,]*(\d*|[^\s-]{1,20}-\S{1,20})$/;

/** What may stand between a position and its answer, as in "e5 - miss", "e5 was a miss" and "c4, you sunk". */
const FILLER = /(?:[-:,=>]|\b(?:a|all|an|are|both|have|i|is|it|it['’]?s|that|that['’]?s|was|were|you|you['’]?ve))$/;
/** Other boxes' names for ships of the classic fleet. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  'aircraft carrier': 'carrier',
  sub: 'submarine',
  'patrol boat': 'destroyer',
};

/** What one line said: an answer for each of its cells, and the name that it gave the ship. */
export type AnswerLine = { readonly answers: readonly Answer[]; readonly shipName?: string };

type ShipSaid = { readonly length?: number; readonly name?: string };

function shipSaid(rules: Rules, text: string): Result<ShipSaid> {
  const bare = text.replace(/^(?:a|an|my|the|your) /, '').replace(/^(?:ship )?of /, '');
  if (/^\d*$/.test(bare)) return accept({ length: bare === '' ? undefined : Number(bare) });
  const names = shipNames(rules);
  if (!names) return refuse(`Unknown ship ${quote(text)}. Only the classic fleet has names: give its length.`);
  const lengths = new Map(
    [...names, ...Object.keys(OTHER_NAMES)].map((name) => [
      name,
      rules.lengths[names.indexOf(OTHER_NAMES[name] ?? name)],
    ]),
  );
  if (lengths.has(bare)) return accept({ length: lengths.get(bare), name: bare });
  const nearest = nearestWord(bare, [...lengths.keys()]);
  const known = formatList([...names, 'patrol boat'].map((name) => `${name} (${lengths.get(name)})`));
  return refuse(
    `Unknown ship ${quote(text)}. ${nearest ? `Did you mean "${nearest}"? ` : ''}Give its length, or say ${known}.`,
  );
}

function answersAt(rules: Rules, cells: readonly Cell[], outcome: Outcome, detail: string): Result<AnswerLine> {
  const [cell] = cells;
  if (outcome === 'miss' && detail) return refuse(`"miss" does not take ${quote(detail)}.`);
  if (outcome === 'sunk' && rules.announce === 'none') return refuse('These rules announce no sinkings: say "hit".');
  if (outcome === 'sunk' && cells.length > 1)
    return refuse('One shot sinks a ship: give the hits first, and then that shot.');
  const isSpan = outcome === 'sunk' && /\d.*-|^[a-z] ?\d+$|^\d+ ?[a-z]$/.test(detail);
  const span = isSpan ? parseSpan(rules, detail) : accept(undefined);
  if (!span.ok) return span;
  const sunkShip = span.value;
  if (sunkShip && !sunkShip.includes(cell))
    return refuse(`${spanName(rules, sunkShip)} does not cover ${cellName(rules, cell)}.`);
  const named = sunkShip ? accept<ShipSaid>({ length: sunkShip.length }) : shipSaid(rules, detail);
  if (!named.ok) return named;
  const lengths = [...new Set(rules.lengths)];
  const said = named.value.length;
  if (said !== undefined && !lengths.includes(said)) {
    return refuse(`The fleet has no ship of ${said}: its lengths are ${formatList(lengths, 'and')}.`);
  }
  const length = said ?? (outcome === 'sunk' && lengths.length === 1 ? lengths[0] : undefined);
  const shipName = named.value.name;
  const name = shipName && outcome === 'sunk' ? (OTHER_NAMES[shipName] ?? shipName) : undefined;
  return accept({ answers: cells.map((cell) => ({ cell, outcome, length, sunkShip, name })), shipName });
}

/** After the word: a position, and then perhaps the ship. Without a position, the answer is for the cell in hand. */
function wordFirst(rules: Rules, outcome: Outcome, rest: string, inHand: Cell | undefined): Result<AnswerLine> {
  const words = rest.replace(/^(?:at|on) /, '').split(' ');
  const several = outcome === 'sunk' || isOneRow(rules) ? undefined : parseShots(rules, words.join(' '));
  if (several?.ok) return answersAt(rules, several.value, outcome, '');
  for (let count = words.length; count > 0 && rest !== ''; count--) {
    const cell = parseCell(rules, words.slice(0, count).join(' '));
    if (cell.ok) return answersAt(rules, [cell.value], outcome, words.slice(count).join(' '));
    const isMeantAsPosition = count === 1 && (isOneRow(rules) ? /^\d+$/ : /^(\p{L}\d+|\d+\p{L})$/u).test(words[0]);
    if (isMeantAsPosition) return cell;
  }
  return inHand === undefined
    ? refuse('Say which cell, before the answer.')
    : answersAt(rules, [inHand], outcome, rest);
}

/** The cells before the word. Filler goes a word at a time, and only while needed: in "4 a miss" the "a" is a column. */
function cellsBefore(rules: Rules, text: string): Result<Cell[]> {
  if (text === '') return accept([]);
  const cells = parseShots(rules, text);
  const shorter = text.replace(FILLER, '').trimEnd();
  return cells.ok || shorter === text || /^[ai]$/.test(text) ? cells : cellsBefore(rules, shorter);
}

/** The result is undefined for a line that holds no answer at all. */
export function parseAnswers(rules: Rules, line: string, inHand?: Cell): Result<AnswerLine> | undefined {
  const text = fold(line).replace(/(?<![ .!])[ .!]+$/, '');
  const short = LETTER.exec(text);
  const [, position, word, rest] = WORD.exec(text) ?? (short && parseShots(rules, short[1]).ok ? short : []);
  if (word === undefined) return undefined;
  const cells = cellsBefore(rules, position);
  if (!cells.ok) return cells;
  const outcome = OUTCOMES[word];
  return cells.value.length > 0
    ? answersAt(rules, cells.value, outcome, rest)
    : wordFirst(rules, outcome, rest, inHand);
}

export function answerText(rules: Rules, { cell, outcome, length, sunkShip, name }: Answer): string {
  const ship = sunkShip && sunkShip.length > 1 ? spanName(rules, sunkShip) : (name ?? length);
  return [cellName(rules, cell), outcome, ...(ship ? [ship] : [])].join(' ');
}
