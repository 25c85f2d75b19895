import { refuseWithText, tell } from '../../controls/events';
import { makeTask, type TaskMaker } from '../../controls/task';
import { greet, isUnplayed } from '../../features/battle/controls/first-game';
import { withDailies } from '../../features/battle/controls/result';
import { isRivalWaiting } from '../../features/battle/rivals/waiting';
import { gameMode } from '../../features/battle/state/update';
import { puzzleRecords } from '../../features/puzzle/words/records';
import { openStats } from '../../features/stats/controls';
import { chooseGame, type GameQuery, type Use } from '../../records/choosing';
import { isOver, playerSeat, redact } from '../../records/match';
import { newestFirst } from '../../records/summary';
import type { AppProducts, AppWork, Opened, WholeListing } from '../state/features';
import { openGame, openGameId } from '../state/open-game';
import type { Session } from '../state/session';
import { waitingDuelIn } from '../state/waiting-duel';
import { BATTLE_FEATURE, REVIEW_FEATURE, runIn, STATS_FEATURE } from './features';
import { openLoadedGame, showFinished } from './games';
import type { SessionTask } from './lifting';
import { startRescoring } from './rescoring';

const task: TaskMaker<Session, AppWork, AppProducts> = makeTask;

function withNotices(state: Session, notices: readonly string[]): Session {
  const told = new Set(state.messages.flatMap((event) => (event.kind === 'skipped' ? event.notices : [])));
  const fresh = notices.filter((notice) => !told.has(notice));
  return fresh.length > 0 ? tell(state, { kind: 'skipped', notices: fresh }) : state;
}

export function showOpened(state: Session, query: GameQuery, { found, notices }: Opened): Session {
  return withNotices(
    found.ok ? openLoadedGame(state, query, found.value) : refuseWithText(state, found.error),
    notices,
  );
}

export function resumeQuery(state: Session): GameQuery & { readonly kind: 'resume' } {
  return { kind: 'resume', except: openGame(state)?.id, hasScreen: state.run.hasScreen };
}

export function showStats(before: Session, listing: WholeListing): Session {
  const { summaries, notices } = listing;
  const state = runIn(BATTLE_FEATURE, startRescoring(withNotices(before, notices), listing), (battle) =>
    withDailies(battle, summaries),
  );
  return runIn(STATS_FEATURE, state, (stats) => openStats(stats, summaries, puzzleRecords(listing.puzzles, state.now)));
}

function withUnfinished(state: Session, { summaries, puzzles }: WholeListing): Session {
  const waiting = newestFirst(summaries).find(
    (game) => game.id !== openGameId(state) && isRivalWaiting(game, state.now),
  );
  return { ...state, unfinished: waiting ?? chooseGame(summaries, puzzles, resumeQuery(state)) };
}

/** Reads the stored games, so that the menu can offer the unfinished one. */
export function unfinishedTask(state: Session): SessionTask {
  return task(
    'menu',
    'background',
    { kind: 'listAll' },
    { done: (listing) => withUnfinished(state, listing), failed: () => state },
  );
}

/** Names the bad files. A player who has not begun this game also hears of an unfinished one. */
function applyGreeting(before: Session, listing: WholeListing): Session {
  const { summaries, notices } = listing;
  const state = withUnfinished(
    runIn(BATTLE_FEATURE, startRescoring(withNotices(before, notices), listing), (battle) => greet(battle, summaries)),
    listing,
  );
  if (!isUnplayed(BATTLE_FEATURE.view(state)) || waitingDuelIn(state)) return state;
  const game = state.unfinished;
  const lastFinish = summaries.reduce(
    (last, { finished, played }) => (finished ? Math.max(last, played) : last),
    -Infinity,
  );
  return game && game.played > lastFinish ? tell(state, { kind: 'unfinished', game }) : state;
}

export function requestTasks(state: Session): SessionTask[] {
  const { request } = state;
  if (!request) return [];
  const rest = { ...state, request: undefined };
  const failed = (): Session => rest;
  switch (request.kind) {
    case 'greeting':
      return [
        task(
          'greeting',
          'background',
          { kind: 'listAll' },
          { done: (listing) => applyGreeting(rest, listing), failed },
        ),
      ];
    case 'stats':
      return [task('stats', 'blocking', { kind: 'listAll' }, { done: (listing) => showStats(rest, listing), failed })];
    default: {
      const done = (found: Opened): Session => showOpened(rest, request, found);
      return [task(JSON.stringify(request), 'blocking', { kind: 'open', query: request }, { done, failed })];
    }
  }
}

/** Uses the game on the screen. If that has no shot yet, it uses the newest finished game. */
export function askForFinished(state: Session, use: Use): Session {
  const reviewed = REVIEW_FEATURE.view(state).modes.at(-1);
  if (reviewed) return showFinished(state, reviewed.match, use);
  const match = gameMode(state)?.match;
  const isMeant = match && (isOver(match) || playerSeat(match).shotCount > 0);
  return isMeant ? showFinished(state, redact(match), use) : { ...state, request: { kind: 'review', use } };
}
