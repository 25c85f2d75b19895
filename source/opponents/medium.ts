import { type Cell, neighboursOf, parityOf } from '../engine/cell';
import { besideHits, type Outlook, opponentWith } from './hunting';
import type { Opponent } from './opponent';

function lineEnds({ sea, hits, water }: Outlook): Cell[] {
  return hits.flatMap((hit) => {
    const neighbours = neighboursOf(sea, hit);
    return neighbours.filter((cell) => {
      const opposite = 2 * hit - cell;
      return water.includes(cell) && neighbours.includes(opposite) && hits.includes(opposite);
    });
  });
}

/** Every ship longer than one cell has a part on each colour of a checkerboard. */
function onCheckerboard({ sea, water }: Outlook): Cell[] {
  return water.filter((cell) => parityOf(sea, cell) === 0);
}

/** Hunts on a checkerboard, and follows a line of hits to its ends. */
export const medium: Opponent = opponentWith((outlook) => [
  lineEnds(outlook),
  besideHits(outlook),
  onCheckerboard(outlook),
  outlook.water,
]);
