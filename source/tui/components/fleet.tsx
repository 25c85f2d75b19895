import type { ReactElement } from 'react';
import { type Observation, shipsAfloat, sunkShips } from '../../engine/observation';
import { type Ship, spanName } from '../../engine/ship';
import { blank, firstThatFits, flow, joined, type Line, type Span, span } from '../layout/line';
import type { Size } from '../layout/viewport';
import { innerSize, Panel } from './frame';

const LONGEST_DRAWN = 5;

type Status = { readonly length: number; readonly sunk: Ship | undefined };

/** Built from what was announced: the order of the real fleet must not show. */
function statusesOf(sees: Observation): Status[] {
  const { lengths } = sees.rules;
  const sunk = sunkShips(sees);
  return lengths.map((length, index) => ({
    length,
    sunk: sunk.filter((ship) => ship.length === length).at(lengths.lastIndexOf(length) - index),
  }));
}

export function hull(length: number, block: string = '■'): string {
  return length > LONGEST_DRAWN ? `${block.repeat(2)}${length}${block}` : block.repeat(length);
}

function hullSpan({ length, sunk }: Status): Span {
  return sunk ? span(hull(length, '░'), 'hit') : span(hull(length));
}

function afloatLine(sees: Observation): Line {
  return [span(`${shipsAfloat(sees)} of ${sees.rules.lengths.length} afloat`, 'muted')];
}

/** The fleet's state in one line, for the foot of an ocean. */
export function fleetFooter(sees: Observation, width: number): Line {
  const hulls = statusesOf(sees).map((status) => [hullSpan(status)]);
  return firstThatFits([joined(hulls, blank(1)), afloatLine(sees)], width);
}

export function FleetPanel({ sees, size }: { sees: Observation; size: Size }): ReactElement {
  const statuses = statusesOf(sees);
  const width = innerSize(size).columns;
  const hullWidth = hull(sees.rules.lengths[0]).length;
  const describe = ({ length, sunk }: Status): Line[] => {
    if (!sunk) return [[span(String(length), 'muted')]];
    const name = spanName(sees.rules, sunk);
    return [[span(`sunk ${name}`, 'hit')], [span(name, 'hit')]];
  };
  const listed = statuses.map((status) => [
    hullSpan(status),
    blank(hullWidth + 1 - hull(status.length).length),
    ...firstThatFits(describe(status), width - hullWidth - 1),
  ]);
  const rows = size.rows - 2;
  const spaced = 2 * listed.length - 1 <= rows ? listed.flatMap((line) => [line, []]) : listed;
  const packed = flow(
    statuses.map((status) => [hullSpan(status)]),
    1,
    width,
  );
  const lines = listed.length <= rows ? spaced : packed;
  return <Panel size={size} title={[span('Fleet', 'strong')]} lines={lines} footer={afloatLine(sees)} />;
}
