import { isMatch, type StoredGame } from '../../records/kinds';
import { gameMode, openGame, puzzleMode, withMode } from '../modes/stack';
import { tell } from '../outbox';
import { duelOf, stopLink } from '../rivals/peer/duel';
import type { Session } from '../state';
import { announceEnd } from './ending';
import { tellPuzzle } from './puzzles';

/** How storing the game with this id went. The game has another id where it was saved as a copy. */
export type SaveOutcome = { readonly id: string; readonly game: StoredGame; readonly failure?: string };

/** Goes on with the game as it was stored. A result that needs the verdict is announced when that comes. */
function adopt(state: Session, game: StoredGame): Session {
  const isDecided = game.verdict && !openGame(state)?.verdict;
  const [battle, puzzle] = [gameMode(state), puzzleMode(state)];
  if (battle && isMatch(game)) {
    const next = withMode(state, { ...battle, match: game });
    return isDecided && game.daily ? announceEnd(next, game) : next;
  }
  if (!puzzle || isMatch(game)) return state;
  const mode = {
    ...puzzle,
    game,
    clockedAt: game.milliseconds > puzzle.game.milliseconds ? state.now.time : puzzle.clockedAt,
  };
  return isDecided ? tellPuzzle(withMode(state, mode), mode, { kind: 'puzzleSolved' }) : withMode(state, mode);
}

/** A failure to save is reported once in a run. */
function withFailure(state: Session, id: string, failure: string | undefined): Session {
  const { saving } = state;
  if (failure === undefined) return saving.failedId ? { ...state, saving: { ...saving, failedId: undefined } } : state;
  // To play on unsaved would leave a file that cannot be resumed.
  if (duelOf(state)?.match.id === id)
    return stopLink({ ...state, saving: { ...saving, failedId: id } }, { kind: 'unsaved', detail: failure });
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
