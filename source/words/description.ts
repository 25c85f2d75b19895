import { inChunks } from '../common/numbers';
import { capitalise, formatList, pluralize } from '../common/text';
import type { Topic } from '../controls/events';
import { type Cell, cellName, cellsOf, columnName, columnOf, rowOf, type Sea } from '../engine/cell';
import { fleetStatus, hitCount, marksOf, type Observation, shipsAfloat, tellsSinkings } from '../engine/observation';
import type { Lane } from '../engine/position';
import { placeCount, shipNames } from '../engine/rules';
import type { SeenSeat } from '../records/match';
import { possiblyOpenHits } from '../solver/counting/constraints';
import { shotsPhrase } from './game';

function afloatList(sees: Observation): string {
  const afloat = fleetStatus(sees).filter(({ isSunk }) => !isSunk);
  return formatList(
    afloat.map(({ name, length }) => (name ? `${name} (${length})` : length)),
    'and',
  );
}

export function fleetSentence(whose: string, sees: Observation): string {
  const afloat = shipsAfloat(sees);
  if (!tellsSinkings(sees))
    return `${whose}: ${pluralize(afloat, 'ship')}, of ${formatList(sees.rules.lengths, 'and')}. No sinking is announced.`;
  const count = `${whose}: ${afloat} of ${pluralize(sees.rules.lengths.length, 'ship')} afloat`;
  if (afloat === 0) return `${count}.`;
  return `${count}, ${shipNames(sees.rules) ? '' : `of ${afloat === 1 ? 'length' : 'lengths'} `}${afloatList(sees)}.`;
}

export function statusSentence({ sees, shotCount }: Pick<SeenSeat, 'sees' | 'shotCount'>): string {
  const open = possiblyOpenHits(sees).map((cell) => cellName(sees.rules, cell));
  const areSpansKnown =
    sees.rules.announce === 'span' && sees.answers.every(({ outcome, sunkShip }) => outcome !== 'sunk' || sunkShip);
  const hits = `${hitCount(sees)} of ${pluralize(placeCount(sees.rules), 'hit')}`;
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

export function laneSentence({ sees, shown }: Pick<SeenSeat, 'sees' | 'shown'>, { axis, cells }: Lane): string {
  const { rules } = sees;
  const marks = marksOf(sees, shown);
  const name = axis === 'row' ? rowOf(rules, cells[0]) + 1 : columnName(rules, columnOf(rules, cells[0]));
  return `${capitalise(axis)} ${name}: ${runsInWords(rules, cells, (cell) => marks[cell])}.`;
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
