import { type Cell, type Step, stepWithin } from '../engine/cell';
import { parseCell } from '../engine/position';
import { withText } from './bar';
import { playerSide, rulesOf } from './match';
import { type Session, stageOf } from './state';

/** The position that stands in the bar, where one could be fired at. */
function typedCell(state: Session): Cell | undefined {
  if (state.bar.text === '' || stageOf(state) !== 'battle' || state.panel?.kind === 'setup') return undefined;
  const cell = parseCell(rulesOf(state.match), state.bar.text);
  return cell.ok ? cell.value : undefined;
}

/** Where the cursor shows. A typed position is only a preview, so clearing it puts the cursor back. */
export function aimOf(state: Session): Cell {
  return typedCell(state) ?? state.cursors[playerSide(state.match)];
}

/** A panel steps aside for a typed position, since Enter fires only where the cursor shows. */
export function visiblePanel(state: Session): Session['panel'] {
  return typedCell(state) === undefined ? state.panel : undefined;
}

export function withCursor(state: Session, cell: Cell): Session {
  return { ...state, cursors: state.cursors.with(playerSide(state.match), cell) };
}

/** Aims by hand, which takes the place of a typed position. */
export function aimAt(state: Session, cell: Cell): Session {
  const bar = typedCell(state) === undefined ? state.bar : withText(state.bar, '');
  return { ...withCursor(state, cell), bar, panel: undefined };
}

export function moveAim(state: Session, step: Step): Session {
  return aimAt(state, stepWithin(rulesOf(state.match), aimOf(state), step));
}
