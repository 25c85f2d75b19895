import { cellName } from '../../../engine/cell';
import type { Shot } from '../../../engine/game';
import type { Rules } from '../../../engine/rules';
import type { Side } from '../../../engine/turns';
import type { SeenMatch } from '../../../records/match';
import { isHotSeat, nameOf } from '../../../records/match';

export const NO_SHOT = 'No shot yet.';

export function shooterName(match: SeenMatch, side: Side): string {
  return side === 0 && !isHotSeat(match) ? 'You' : nameOf(match, side);
}

export function loggedShot(rules: Rules, { cell, outcome, length }: Shot): string {
  return `${cellName(rules, cell).padEnd(4)}${outcome}${length ? `, a ship of ${length}` : ''}`;
}
