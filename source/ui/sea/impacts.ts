import { type Cell, neighboursOf, type Sea } from '../../engine/cell';
import type { Shot } from '../../engine/game';
import { type Ship, withHalo } from '../../engine/ship';
import type { Side } from '../../engine/turns';
import type { StyleName } from '../theme/palettes';
import type { Tile } from './tiles';

/** A shot that is still landing. It changes only colours, so the marks are right from the first frame. */
export type Impact = { readonly side: Side; readonly shot: Shot; readonly frame: number };

export const IMPACT_FRAMES = 5;

type Stage = { readonly centre?: StyleName; readonly beside?: StyleName; readonly corners?: StyleName };

const SPLASH: readonly Stage[] = [
  { centre: 'foam' },
  { centre: 'foam', beside: 'ripple' },
  { centre: 'ripple', beside: 'ripple', corners: 'ripple' },
  { centre: 'ripple', corners: 'ripple' },
  { centre: 'ripple' },
];

const BLAST: readonly Stage[] = [
  { centre: 'flash' },
  { centre: 'flash', beside: 'glow' },
  { centre: 'fire', beside: 'glow', corners: 'glow' },
  { centre: 'flash', corners: 'glow' },
  { centre: 'fire' },
];

const BURNING: readonly StyleName[] = ['flash', 'fire'];

/** The fire runs from the shot to the far end of the hull, and leaves it sunk. */
function sinkingStyles(ship: Ship, tiles: readonly Tile[], { shot, frame }: Impact): [Cell, StyleName][] {
  const distances = ship.map((_, index) => Math.abs(index - ship.indexOf(shot.cell)));
  const framesPerCell = (IMPACT_FRAMES - 2) / Math.max(1, ...distances);
  return ship.map((cell, index): [Cell, StyleName] => {
    const age = frame - Math.round(distances[index] * framesPerCell);
    return [cell, age < 0 ? 'hitMark' : (BURNING.at(age) ?? tiles[cell].style)];
  });
}

function impactStyles(sea: Sea, tiles: readonly Tile[], impact: Impact): [Cell, StyleName | undefined][] {
  const { cell, outcome, sunkShip } = impact.shot;
  if (sunkShip) return sinkingStyles(sunkShip, tiles, impact);
  const { centre, beside, corners } = (outcome === 'miss' ? SPLASH : BLAST)[impact.frame];
  const water = withHalo(sea, [cell]).filter((other) => tiles[other].style === 'water');
  const sides = neighboursOf(sea, cell);
  return [
    ...water.map((other): [Cell, StyleName | undefined] => [other, sides.includes(other) ? beside : corners]),
    [cell, centre],
  ];
}

/** The sea that `side` bombs, with its shots as they land. */
export function withImpacts(sea: Sea, tiles: readonly Tile[], impacts: readonly Impact[], side: Side): Tile[] {
  const result = [...tiles];
  for (const impact of impacts.filter((other) => other.side === side)) {
    for (const [cell, style] of impactStyles(sea, tiles, impact)) if (style) result[cell] = { ...tiles[cell], style };
  }
  return result;
}
