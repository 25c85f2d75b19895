import { tell } from '../../controls/events';
import { NO_JUDGEMENT } from '../../controls/judging';
import { adoptMatch } from '../../features/battle/controls/saving';
import { namesIn, seriesScore } from '../../features/battle/controls/series';
import { resumeMatch, startDaily } from '../../features/battle/controls/starting';
import { duelOf, stopLink } from '../../features/battle/rivals/duel';
import { gameMode } from '../../features/battle/state/update';
import { adoptPuzzle, tickClock } from '../../features/puzzle/controls/saving';
import { openPuzzle } from '../../features/puzzle/controls/starting';
import type { PuzzleGame } from '../../features/puzzle/records/game';
import { openFinished } from '../../features/review/controls/review';
import type { GameQuery, Use } from '../../records/choosing';
import { type Match, redact, type SeenMatch } from '../../records/match';
import type { Saved } from '../../storage/archive';
import { isMatch, openGame, type StoredGame } from '../state/open-game';
import type { Session } from '../state/session';
import { BATTLE_FEATURE, PUZZLE_FEATURE, REVIEW_FEATURE, runIn } from './features';

// What the app does with a stored game, for each kind of game.

function adopt(state: Session, game: StoredGame): Session {
  return isMatch(game)
    ? runIn(BATTLE_FEATURE, state, (battle) => adoptMatch(battle, game))
    : runIn(PUZZLE_FEATURE, state, (puzzle) => adoptPuzzle(puzzle, game));
}

/** Brings the open game's clock up to now. */
export function tickGame(state: Session): Session {
  return runIn(PUZZLE_FEATURE, state, tickClock);
}

export function openLoadedGame(before: Session, query: GameQuery, game: Match | PuzzleGame | undefined): Session {
  if (!game && query.kind === 'daily') return runIn(BATTLE_FEATURE, before, (battle) => startDaily(battle, query.date));
  if (!game) return tell(before, { kind: 'notFound', query });
  // A game that is resumed goes on being stored.
  const state = query.kind === 'resume' ? { ...before, saving: { ...before.saving, isOn: true } } : before;
  if (!isMatch(game)) return runIn(PUZZLE_FEATURE, state, (puzzle) => openPuzzle(puzzle, game, { isFirst: false }));
  if (query.kind === 'review') return showFinished(state, redact(game), query.use ?? 'review');
  return runIn(BATTLE_FEATURE, state, (battle) => resumeMatch(battle, game));
}

/** The review starts from what the result card has worked out. Only `share` shows names and the series score. */
export function showFinished(state: Session, finished: SeenMatch, use: Use): Session {
  const battle = BATTLE_FEATURE.view(state);
  const game = gameMode(state);
  const judgement = game?.kind === 'battle' && game.match.id === finished.id ? game.judgement : NO_JUDGEMENT;
  const match = use === 'share' ? { ...finished, names: namesIn(battle, finished) } : finished;
  return runIn(REVIEW_FEATURE, state, (review) =>
    openFinished(review, { match, judgement }, use, seriesScore(battle, match)),
  );
}

/** How storing the game with this id went. The game has another id where it was saved in a new file. */
export type SaveOutcome = Saved<StoredGame> & { readonly id: string };

/** A failure to save is reported once in a run. */
function withFailure(state: Session, { id: heldId, game: { id }, failure }: SaveOutcome): Session {
  const { saving } = state;
  if (failure === undefined) return saving.failedId ? { ...state, saving: { ...saving, failedId: undefined } } : state;
  // To play on unsaved would leave a file that cannot be resumed.
  if (duelOf(BATTLE_FEATURE.view(state))?.match.id === heldId) {
    const unsaved = { ...state, saving: { ...saving, failedId: id } };
    return runIn(BATTLE_FEATURE, unsaved, (battle) => stopLink(battle, { kind: 'unsaved', detail: failure }));
  }
  const failing = { ...state, saving: { ...saving, failedId: id, hasWarned: true } };
  return saving.hasWarned ? failing : tell(failing, { kind: 'notSaved', cause: failure });
}

export function applySaveOutcome(before: Session, outcome: SaveOutcome): Session {
  const { id, game, branch } = outcome;
  const held = openGame(before);
  const copied = branch ? tell(before, { kind: 'copied', branch, isLeft: held?.id !== id }) : before;
  const state = withFailure(copied, outcome);
  // Stopping the link may have changed the game.
  return held?.id === id && held !== game && openGame(state) === held ? adopt(state, game) : state;
}
