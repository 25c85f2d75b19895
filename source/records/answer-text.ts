import { type Cell, cellName, isOneRow } from '../engine/cell';
import type { Answer, Outcome } from '../engine/observation';
import { parseCell } from '../engine/position';
import { accept, type Result, refuse } from '../engine/result';
import { type Rules, shipNames } from '../engine/rules';
import { parseSpan, spanName } from '../engine/ship';
import { unknownWord } from '../engine/spelling';
import { fold, listed, quote } from '../engine/text';

// An answer as people say it at a real board. The advisor's file holds the same lines.

const OUTCOMES: Readonly<Record<string, Outcome>> = {
  miss: 'miss',
  missed: 'miss',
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

const WORD = /^(.*?)[ :,=]*(?:hit(?:,| and| &)? (?=sunk))?(missed|miss|water|splash|hit|sunk|sank|sink)\b[ :,]*(.*)$/;
/** A lone letter could be a column, so it is an answer only after a whole position. */
const LETTER = /^(.+?)[ :,=]*(?<![a-z])([mhs])\b[ :,]*(\d*|\S+-\S+)$/;

function lengthNamed(rules: Rules, text: string): Result<number | undefined> {
  const bare = text.replace(/^(?:a|an|my|the|your) /, '').replace(/^(?:ship )?of /, '');
  if (/^\d*$/.test(bare)) return accept(bare === '' ? undefined : Number(bare));
  const names = shipNames(rules) ?? [];
  const index = names.indexOf(bare);
  if (index >= 0) return accept(rules.lengths[index]);
  return refuse(unknownWord('ship', text, names, `Give its length${names.length > 0 ? ' or its name' : ''}.`));
}

function answerOf(rules: Rules, cell: Cell, outcome: Outcome, detail: string): Result<Answer> {
  if (outcome === 'miss') return detail ? refuse(`"miss" does not take ${quote(detail)}.`) : accept({ cell, outcome });
  if (outcome === 'sunk' && rules.announce === 'none') return refuse('These rules announce no sinkings: say "hit".');
  const isSpan = outcome === 'sunk' && /\d.*-|^[a-z] ?\d+$|^\d+ ?[a-z]$/.test(detail);
  const span = isSpan ? parseSpan(rules, detail) : accept(undefined);
  if (!span.ok) return span;
  const sunkShip = span.value;
  if (sunkShip && !sunkShip.includes(cell))
    return refuse(`${spanName(rules, sunkShip)} does not cover ${cellName(rules, cell)}.`);
  const named = sunkShip ? accept(sunkShip.length) : lengthNamed(rules, detail);
  if (!named.ok) return named;
  const lengths = [...new Set(rules.lengths)];
  if (named.value !== undefined && !lengths.includes(named.value)) {
    return refuse(`The fleet has no ship of ${named.value}: its lengths are ${listed(lengths, 'and')}.`);
  }
  const length = named.value ?? (outcome === 'sunk' && lengths.length === 1 ? lengths[0] : undefined);
  return accept({ cell, outcome, length, sunkShip });
}

/** After the word: a position, and then perhaps the ship. Without a position, the answer is for the cell in hand. */
function wordFirst(rules: Rules, outcome: Outcome, rest: string, inHand: Cell | undefined): Result<Answer> {
  const words = rest.replace(/^(?:at|on) /, '').split(' ');
  for (let count = words.length; count > 0 && rest !== ''; count--) {
    const cell = parseCell(rules, words.slice(0, count).join(' '));
    if (cell.ok) return answerOf(rules, cell.value, outcome, words.slice(count).join(' '));
    const isMeantAsPosition = count === 1 && (isOneRow(rules) ? /^\d+$/ : /^(\p{L}\d+|\d+\p{L})$/u).test(words[0]);
    if (isMeantAsPosition) return cell;
  }
  return inHand === undefined ? refuse('Say which cell, before the answer.') : answerOf(rules, inHand, outcome, rest);
}

/** Nothing for a line that holds no answer at all. */
export function parseAnswer(rules: Rules, line: string, inHand?: Cell): Result<Answer> | undefined {
  const text = fold(line).replace(/(?<![ .!])[ .!]+$/, '');
  const short = LETTER.exec(text);
  const [, position, word, rest] = WORD.exec(text) ?? (short && parseCell(rules, short[1]).ok ? short : []);
  if (word === undefined) return undefined;
  if (position === '') return wordFirst(rules, OUTCOMES[word], rest, inHand);
  const cell = parseCell(rules, position);
  return cell.ok ? answerOf(rules, cell.value, OUTCOMES[word], rest) : cell;
}

export function answerText(rules: Rules, { cell, outcome, length, sunkShip }: Answer): string {
  const ship = sunkShip && sunkShip.length > 1 ? spanName(rules, sunkShip) : length;
  return [cellName(rules, cell), outcome, ...(ship ? [ship] : [])].join(' ');
}
