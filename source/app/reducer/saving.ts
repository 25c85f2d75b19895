import { tell } from '../../controls/events';
import { duelOf, stopLink } from '../../features/battle/rivals/duel';
import { openGame, type StoredGame } from '../state/open-game';
import type { Session } from '../state/session';
import { BATTLE_FEATURE, runIn } from './features';
import { adopt } from './games';

/** How storing the game with this id went. The game has another id where it was saved as a copy. */
export type SaveOutcome = { readonly id: string; readonly game: StoredGame; readonly failure?: string };

/** A failure to save is reported once in a run. */
function withFailure(state: Session, id: string, failure: string | undefined): Session {
  const { saving } = state;
  if (failure === undefined) return saving.failedId ? { ...state, saving: { ...saving, failedId: undefined } } : state;
  // To play on unsaved would leave a file that cannot be resumed.
  if (duelOf(BATTLE_FEATURE.view(state))?.match.id === id) {
    const unsaved = { ...state, saving: { ...saving, failedId: id } };
    return runIn(BATTLE_FEATURE, unsaved, (battle) => stopLink(battle, { kind: 'unsaved', detail: failure }));
  }
  const failing = { ...state, saving: { ...saving, failedId: id, hasWarned: true } };
  return saving.hasWarned ? failing : tell(failing, { kind: 'notSaved', cause: failure });
}

export function takeSaveOutcome(before: Session, { id, game, failure }: SaveOutcome): Session {
  const held = openGame(before);
  const copied = game.id === id ? before : tell(before, { kind: 'copied', isLeft: held?.id !== id });
  const state = withFailure(copied, game.id, failure);
  // Stopping the link may have changed the game.
  return held?.id === id && held !== game && openGame(state) === held ? adopt(state, game) : state;
}
