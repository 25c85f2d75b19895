import { inChunks } from '../../common/numbers';
import { capitalised, counted, listed } from '../../common/text';
import { type Cell, cellName, cellsOf, columnName, columnOf, rowOf, type Sea } from '../../engine/cell';
import type { Fleet } from '../../engine/fleet';
import { fleetStatus, hitCount, marksOf, type Observation, shipsAfloat, tellsSinkings } from '../../engine/observation';
import type { Lane } from '../../engine/position';
import { inFull } from '../../engine/referee';
import { placeCount, shipNames } from '../../engine/rules';
import { spanName } from '../../engine/ship';
import { playerSeat, rivalSeat, type SeenMatch, type SeenSeat } from '../../records/match';
import type { Topic } from '../../session/events';
import type { Draft } from '../../session/modes/placement/draft';
import { possiblyOpenHits } from '../../solver/counting/constraints';
import { shotsPhrase } from './game';

function afloatList(sees: Observation): string {
  const afloat = fleetStatus(sees).filter(({ isSunk }) => !isSunk);
  return listed(
    afloat.map(({ name, length }) => (name ? `${name} (${length})` : length)),
    'and',
  );
}

function fleetSentence(whose: string, sees: Observation): string {
  const afloat = shipsAfloat(sees);
  if (!tellsSinkings(sees))
    return `${whose}: ${counted(afloat, 'ship')}, of ${listed(sees.rules.lengths, 'and')}. No sinking is announced.`;
  const count = `${whose}: ${afloat} of ${counted(sees.rules.lengths.length, 'ship')} afloat`;
  if (afloat === 0) return `${count}.`;
  return `${count}, ${shipNames(sees.rules) ? '' : `of ${afloat === 1 ? 'length' : 'lengths'} `}${afloatList(sees)}.`;
}

function statusSentence({ sees, shotCount }: Pick<SeenSeat, 'sees' | 'shotCount'>): string {
  const open = possiblyOpenHits(sees).map((cell) => cellName(sees.rules, cell));
  const areSpansKnown =
    sees.rules.announce === 'span' && sees.answers.every(({ outcome, sunkShip }) => outcome !== 'sunk' || sunkShip);
  const hits = `${hitCount(sees)} of ${counted(placeCount(sees.rules), 'hit')}`;
  return `${shotsPhrase(sees.rules, shotCount)}, ${hits}. ${open.length > 0 ? `${areSpansKnown ? 'Open hits' : 'Hits that may be open'}: ${open.join(', ')}.` : 'No open hits.'}`;
}

/** Runs of one mark are said once: "A5 to C5 untried, D5 miss". */
export function runsInWords(sea: Sea, cells: readonly Cell[], wordFor: (cell: Cell) => string): string {
  const starts = cells.filter((cell, index) => index === 0 || wordFor(cell) !== wordFor(cells[index - 1]));
  const runs = starts.map((start, run) => {
    const end = cells[(run + 1 < starts.length ? cells.indexOf(starts[run + 1]) : cells.length) - 1];
    return `${cellName(sea, start)}${end === start ? '' : ` to ${cellName(sea, end)}`} ${wordFor(start)}`;
  });
  return runs.join(', ');
}

function laneSentence({ sees, shown }: Pick<SeenSeat, 'sees' | 'shown'>, { axis, cells }: Lane): string {
  const { rules } = sees;
  const marks = marksOf(sees, shown);
  const name = axis === 'row' ? rowOf(rules, cells[0]) + 1 : columnName(rules, columnOf(rules, cells[0]));
  return `${capitalised(axis)} ${name}: ${runsInWords(rules, cells, (cell) => marks[cell])}.`;
}

/** The answer to a question about the sea. The board is a picture, which a front end draws. */
export function description(match: SeenMatch, topic: Topic): string[] {
  const seat = playerSeat(match);
  const rival = rivalSeat(match);
  if (topic === 'board') return [];
  if (topic === 'status') return [statusSentence(seat), ...(rival ? [`Your rival: ${statusSentence(rival)}`] : [])];
  if (topic !== 'fleet') return [laneSentence(seat, topic)];
  return [
    fleetSentence('The hidden fleet', inFull(seat.sees, seat.shown)),
    ...(rival ? [fleetSentence('Your fleet', inFull(rival.sees, rival.shown))] : []),
    ...(rival && rival.shown.length > 0 ? [whereShipsLie('Your ships lie', rival)] : []),
  ];
}

export function positionDescription(sees: Observation, topic: Topic): string[] {
  if (topic === 'board') return [];
  if (topic === 'status') return [statusSentence({ sees, shotCount: sees.answers.length })];
  return [topic === 'fleet' ? fleetSentence('The hidden fleet', sees) : laneSentence({ sees, shown: [] }, topic)];
}

/** A whole sea for someone who hears it. */
export function positionInWords(sees: Observation): string[] {
  const rows = inChunks(cellsOf(sees.rules), sees.rules.width);
  return [
    fleetSentence('The hidden fleet', sees),
    ...rows.map((cells) => laneSentence({ sees, shown: [] }, { axis: 'row', cells })),
  ];
}

function spanList(sea: Sea, ships: Fleet): string {
  return listed(
    ships.map((ship) => spanName(sea, ship)),
    'and',
  );
}

export function whereShipsLie(start: string, { sees, shown }: SeenSeat): string {
  return `${start} at ${spanList(sees.rules, shown)}.`;
}

export function placedSentence({ rules, fleet, settled }: Draft): string {
  return settled.length > 0
    ? `Placed: ${spanList(
        rules,
        settled.map((index) => fleet[index]),
      )}.`
    : 'No ship is placed yet.';
}

/** With `marks`, the numbers stand under an index header, and misses show as 9. */
function arrayLine(label: string, values: readonly number[], marks: boolean): string {
  return label + values.map((value) => String(value).padStart(marks ? 3 : 2)).join('');
}

export function indexHeader(sea: Sea): string {
  return arrayLine('    ', cellsOf(sea), true);
}

export function seaArray({ sees, shown }: SeenSeat, marks: boolean): string {
  const ships = new Set(shown.flat());
  const values = cellsOf(sees.rules).map((cell) => Number(ships.has(cell)));
  return arrayLine('Sea:', values, marks);
}

export function hitArray({ sees }: SeenSeat, marks: boolean): string {
  const numbers = { untried: 0, ship: 0, miss: marks ? 9 : 0, hit: 1, sunk: 1 };
  const values = marksOf(sees, []).map((mark) => numbers[mark]);
  return arrayLine('Hit:', values, marks);
}

export function endArrays(seat: SeenSeat): string[] {
  return [seaArray(seat, false), hitArray(seat, false)];
}
