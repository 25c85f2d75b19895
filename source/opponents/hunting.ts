import { pick } from '../common/random';
import { type Cell, neighboursOf, type Sea } from '../engine/cell';
import { blockedByFleet } from '../engine/fleet';
import { hitsOnShipsAfloat, type Observation, openHits, sunkShips, untriedCells } from '../engine/observation';
import { constraintsOf } from '../solver/counting/constraints';
import type { Opponent } from './opponent';

/** What a simple player keeps in mind: the hits to follow up, and the cells that are worth a shot. */
export type Outlook = { readonly sea: Sea; readonly hits: readonly Cell[]; readonly water: readonly Cell[] };

/** Lists of cells, from the most wanted to the least. A shot is a random cell of the first that has any. */
export type Tactics = (outlook: Outlook) => (readonly Cell[])[];

/** Where spans are not announced, a hit is closed once no ship through it could have an unhit cell. */
function hitsToFollow(observation: Observation): Cell[] {
  const constraints = observation.rules.announce === 'span' ? undefined : constraintsOf(observation);
  if (!constraints?.ok) return openHits(observation);
  const { certain, placements } = constraints.value;
  return hitsOnShipsAfloat(observation, [...certain, ...placements.map(({ ship }) => ship)]);
}

export function besideHits({ sea, hits, water }: Outlook): Cell[] {
  return hits.flatMap((hit) => neighboursOf(sea, hit)).filter((cell) => water.includes(cell));
}

/** The later half of a volley leaves the hits alone, so that it does not all chase one ship. */
export function opponentWith(tactics: Tactics): Opponent {
  return (observation, random, _, count) => {
    const sea = observation.rules;
    const hits = hitsToFollow(observation);
    const clear = blockedByFleet(sea, sunkShips(observation));
    const cells: Cell[] = [];
    while (cells.length < count) {
      const untried = untriedCells(observation).filter((cell) => !cells.includes(cell));
      const outlook = { sea, hits, water: untried.filter((cell) => !clear.has(cell)) };
      const beside = 2 * cells.length < count ? undefined : besideHits(outlook);
      const lists = tactics(
        beside ? { sea, hits: [], water: outlook.water.filter((cell) => !beside.includes(cell)) } : outlook,
      );
      cells.push(pick([...lists, outlook.water].find((list) => list.length > 0) ?? untried, random));
    }
    return cells;
  };
}
