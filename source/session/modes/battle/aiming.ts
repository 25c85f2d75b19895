import type { Cell } from '../../../engine/cell';
import { parseShots } from '../../../engine/shot-text';
import { isOver, type PublicMatch, rulesOf } from '../../../records/match';
import { withText } from '../../bar';
import type { Battle, Session } from '../../state';

/** The positions that stand in the bar, where they could be fired at. */
export function typedCells({ match }: Battle<PublicMatch>, text: string): readonly Cell[] {
  const cells = text === '' || isOver(match) ? undefined : parseShots(rulesOf(match), text);
  return cells?.ok && (cells.value.length === 1 || rulesOf(match).turns === 'volley') ? cells.value : [];
}

export function typedCell(battle: Battle<PublicMatch>, text: string): Cell | undefined {
  return typedCells(battle, text).at(-1);
}

/** Where the cursor shows. A typed position is only a preview, so clearing it puts the cursor back. */
export function aimOf(battle: Battle<PublicMatch>, text: string): Cell {
  return typedCell(battle, text) ?? battle.cursor;
}

/** Aims by hand, which takes the place of a typed position and closes what lay over the sea. */
export function aimAt(state: Session, battle: Battle, cursor: Cell): Session {
  const bar = typedCell(battle, state.bar.text) === undefined ? state.bar : withText(state.bar, '');
  return { ...state, modes: [{ ...battle, cursor }], bar };
}
