import type { ReactElement } from 'react';
import { range } from '../../common/numbers';
import { pluralize } from '../../common/text';
import type { InputAction } from '../../controls/keys';
import {
  fleetStatus,
  hitCount,
  type Observation,
  type ShipStatus,
  shipsAfloat,
  tellsSinkings,
} from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import { spanName } from '../../engine/ship';
import { blank, clickable, firstThatFits, fit, flow, joinLines, type Line, span, widthOf } from '../layout/line';
import type { Size } from '../layout/viewport';
import { hullLines } from '../sea/sprites';
import type { StyleName } from '../theme/palettes';
import type { Abilities } from '../theme/theme';
import { useLook } from './context';
import { innerSize, Panel } from './frame';

const LONGEST_SKETCH = 5;
const CELL_WIDTHS = [5, 3, 2];

/** A ship in as few characters as will show its length. */
export function sketch(length: number, block: string = '■'): string {
  return length > LONGEST_SKETCH ? `${block.repeat(2)}${length}${block}` : block.repeat(length);
}

function sketchOf({ length, isSunk }: ShipStatus): Line {
  return [isSunk ? span(sketch(length, '░'), 'hit') : span(sketch(length))];
}

function afloatLine(sees: Observation): Line {
  const ships = sees.rules.lengths.length;
  return [span(tellsSinkings(sees) ? `${shipsAfloat(sees)} of ${ships} afloat` : 'sinkings untold', 'muted')];
}

/** The fleet's state in one line, for the foot of an ocean. */
export function fleetFooter(sees: Observation, width: number): Line {
  if (!tellsSinkings(sees)) return [span(pluralize(hitCount(sees), 'hit'), 'strong')];
  if (shipsAfloat(sees) === 0) return [span('all sunk', 'muted')];
  const left = span(`${shipsAfloat(sees)} left`, 'strong');
  const sketches = joinLines(fleetStatus(sees).map(sketchOf), blank(1));
  return firstThatFits(
    [[left, blank(1), ...sketches], [span(`${pluralize(shipsAfloat(sees), 'ship')} left`, 'strong')]],
    width,
  );
}

/** A ship to list: its hull, and what stands beside it, from the fullest to the barest. */
export type ListedShip = {
  readonly length: number;
  readonly style: StyleName;
  readonly isSunk?: boolean;
  readonly labels: readonly Line[];
  readonly action?: InputAction;
};

/** The ships with the largest hulls that the room allows. Nothing where not even one row each fits. */
export function shipList(ships: readonly ListedShip[], room: Size, look: Abilities): Line[] | undefined {
  const longest = Math.max(...ships.map(({ length }) => length));
  const labelColumns = Math.max(...ships.map(({ labels }) => widthOf(labels[labels.length - 1])));
  const fits = (width: number): boolean =>
    ships.length * (width > 3 ? 3 : 1) <= room.rows && longest * width + 1 + labelColumns <= room.columns;
  const width = CELL_WIDTHS.find(fits);
  if (ships.length > room.rows) return undefined;
  const hullWidth = width ? longest * width : sketch(longest).length;
  const drawn = ships.map(({ length, style, isSunk, labels, action }) => {
    const hull = width
      ? hullLines(length, width, isSunk ? 'x' : 'o', style, look)
      : [sketchOf({ length, isSunk: isSunk ?? false })];
    const label = firstThatFits(labels, room.columns - hullWidth - 1);
    return hull.map((line, row) =>
      clickable([...fit(line, hullWidth + 1), ...(row === hull.length >> 1 ? label : [])], action),
    );
  });
  const spare = room.rows - drawn.flat().length;
  const gap = Math.min(2, Math.floor(spare / Math.max(1, ships.length - 1)));
  const lines = drawn.flatMap((hull, index) => [...range(index > 0 ? gap : 0).map((): Line => []), ...hull]);
  return [...range((room.rows - lines.length) >> 1).map((): Line => []), ...lines];
}

function listedShip(rules: Rules, { length, name, isSunk, ship }: ShipStatus): ListedShip {
  const where = ship && spanName(rules, ship);
  const labels = isSunk
    ? [[name, 'sunk', where], [name ?? 'sunk', where], [name ?? where ?? 'sunk']]
    : [[name ?? String(length)]];
  const lineOf = (words: (string | undefined)[]): Line => [
    span(words.filter((word) => word).join(' '), isSunk ? 'hit' : name ? 'plain' : 'muted'),
  ];
  return { length, isSunk, style: isSunk ? 'sunkMark' : 'shipMark', labels: labels.map(lineOf) };
}

function listedFleet(sees: Observation): ListedShip[] {
  return fleetStatus(sees).map((status) => listedShip(sees.rules, status));
}

export function FleetPanel({ sees, size }: { sees: Observation; size: Size }): ReactElement {
  const statuses = fleetStatus(sees);
  const room = innerSize(size);
  const lines = shipList(listedFleet(sees), room, useLook()) ?? flow(statuses.map(sketchOf), 1, room.columns);
  return <Panel size={size} title={[span('Fleet', 'strong')]} lines={lines} footer={afloatLine(sees)} />;
}
