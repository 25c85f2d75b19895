import { formatList } from '../../../common/text';
import type { Topic } from '../../../controls/events';
import { cellsOf, type Sea } from '../../../engine/cell';
import type { Fleet } from '../../../engine/fleet';
import type { Observation } from '../../../engine/observation';
import { marksOf } from '../../../engine/observation';
import { inFull } from '../../../engine/referee';
import { spanName } from '../../../engine/ship';
import { playerSeat, rivalSeat, type SeenMatch, type SeenSeat } from '../../../records/match';
import { fleetSentence, laneSentence, statusSentence } from '../../../words/description';
import type { Draft } from '../placement/draft';

export function placedSentence({ rules, fleet, settled }: Draft): string {
  return settled.length > 0
    ? `Placed: ${spanList(
        rules,
        settled.map((index) => fleet[index]),
      )}.`
    : 'No ship is placed yet.';
}

export function whereShipsLie(start: string, { sees, shown }: SeenSeat): string {
  return `${start} at ${spanList(sees.rules, shown)}.`;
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

export function indexHeader(sea: Sea): string {
  return arrayLine('    ', cellsOf(sea), { marks: true });
}

export function seaValues(sea: Sea, fleet: Fleet): number[] {
  const ships = new Set(fleet.flat());
  return cellsOf(sea).map((cell) => Number(ships.has(cell)));
}

export function hitValues(sees: Observation, marksMisses: boolean): number[] {
  const numbers = { untried: 0, ship: 0, miss: marksMisses ? 9 : 0, hit: 1, sunk: 1 };
  return marksOf(sees, []).map((mark) => numbers[mark]);
}

export function seaArray({ sees, shown }: SeenSeat, marks: boolean): string {
  return arrayLine('Sea:', seaValues(sees.rules, shown), { marks });
}

export function hitArray({ sees }: SeenSeat, marks: boolean): string {
  return arrayLine('Hit:', hitValues(sees, marks), { marks });
}

/** With `marks`, the numbers stand under an index header, and misses show as 9. */
function arrayLine(label: string, values: readonly number[], { marks }: { marks: boolean }): string {
  return label + values.map((value) => String(value).padStart(marks ? 3 : 2)).join('');
}

function spanList(sea: Sea, ships: Fleet): string {
  return formatList(
    ships.map((ship) => spanName(sea, ship)),
    'and',
  );
}
