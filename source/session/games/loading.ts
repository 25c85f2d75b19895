import { PENDING, type Result, UNAVAILABLE } from '../../common/result';
import { isDuel } from '../../engine/turns';
import { chooseGame, type GameQuery, type Listing, type Use } from '../../records/choosing';
import { isMatch } from '../../records/kinds';
import { isOver, type Match, playerSeat, rivalOf, SENT_ID, type SeenMatch, seen } from '../../records/match';
import { isCustom, SOLO_PACIFIC } from '../../records/new-match';
import { dailyCalendar, dailyStatus, improvementIn } from '../../records/progress';
import type { PuzzleGame } from '../../records/puzzle-game';
import { puzzleStatistics } from '../../records/puzzle-statistics';
import { statisticsOf } from '../../records/statistics';
import { isClosed, newestFirst, type Summary } from '../../records/summary';
import { posing } from '../modes/retry';
import { gameMode, opened, openGame } from '../modes/stack';
import { declined, refused, tell } from '../outbox';
import type { Retry, Session } from '../state';
import { type Task, task } from '../tasks/task';
import type { Opened } from '../tasks/work';
import { isUnjudgeable, judgementFor, reviewedPeople, whyUnjudged } from './judging';
import { openPuzzle } from './puzzles';
import { namesIn, seriesScore } from './series';
import { resumeMatch, startDaily, startMatch } from './starting';

function withNotices(state: Session, notices: readonly string[]): Session {
  const told = new Set(state.messages.flatMap((event) => (event.kind === 'skipped' ? event.notices : [])));
  const fresh = notices.filter((notice) => !told.has(notice));
  return fresh.length > 0 ? tell(state, { kind: 'skipped', notices: fresh }) : state;
}

function takeGame(before: Session, query: GameQuery, game: Match | PuzzleGame | undefined): Session {
  if (!game) return query.kind === 'daily' ? startDaily(before, query.date) : tell(before, { kind: 'notFound', query });
  // A game that is resumed goes on being stored.
  const state = query.kind === 'resume' ? { ...before, saving: { ...before.saving, isOn: true } } : before;
  if (!isMatch(game)) return openPuzzle(state, game, false);
  return query.kind === 'review' ? openFinished(state, seen(game), query.use ?? 'review') : resumeMatch(state, game);
}

export function takeOpened(state: Session, query: GameQuery, { found, notices }: Opened): Session {
  return withNotices(found.ok ? takeGame(state, query, found.value) : refused(state, found.error), notices);
}

export function resumeQuery(state: Session): GameQuery {
  return { kind: 'resume', except: openGame(state)?.id, hasScreen: state.run.hasScreen };
}

export function openStats(state: Session, { summaries, puzzles: stored, notices }: Listing): Session {
  const statistics = statisticsOf(summaries, state.now.today);
  const games = newestFirst(
    summaries.filter((game) => !game.isBlank && (!isClosed(game) || game.shots > 0 || game.resigned)),
  );
  const improvements = Object.fromEntries(
    Object.keys(statistics.solo).map((rules) => [rules, improvementIn(games, rules)]),
  );
  const calendar = dailyCalendar(games, state.now.today);
  const puzzles = stored.some(({ isBlank }) => !isBlank) ? puzzleStatistics(stored, state.now.today) : undefined;
  const stats = { kind: 'stats', statistics, puzzles, improvements, calendar, games, selected: 0, group: 0 } as const;
  return opened(withDailies(withNotices(state, notices), games), stats);
}

export function withDailies(state: Session, summaries: readonly Summary[]): Session {
  return { ...state, dailies: summaries.filter(({ daily }) => daily) };
}

/** Names the bad files. A player who has not begun this game also hears of the daily, and of an unfinished game. */
function greet(before: Session, listing: Listing): Session {
  const { summaries, notices } = listing;
  const games = newestFirst(summaries);
  const lastSetup = before.lastSetup ?? games.find(({ options, isBlank }) => !isBlank && isCustom(options))?.options;
  const state = withNotices(withDailies({ ...before, lastSetup }, games), notices);
  const match = gameMode(state)?.match;
  const isTimely =
    match && rivalOf(match) !== 'network' && playerSeat(match).shotCount === 0 && state.modes.length === 1;
  if (!isTimely) return state;
  const status = match.daily || isDuel(match) ? undefined : dailyStatus(games, state.now.today);
  const reminded = status ? tell(state, { kind: 'dailyReminder', status }) : state;
  const game = chooseGame(listing, resumeQuery(state));
  const lastFinish = games.find(({ finished }) => finished)?.played ?? -Infinity;
  return game && game.played > lastFinish ? tell(reminded, { kind: 'unfinished', game }) : reminded;
}

/** Where it was the duel on the screen, the full screen goes on with a game of Pacific, and line mode ends. */
function afterAbandoning(state: Session, game: Summary): Session {
  const event = { kind: 'abandoned', game } as const;
  if (gameMode(state)?.match.id !== game.id) return tell(state, event);
  const pacific = startMatch({ ...state, modes: [], link: undefined }, SOLO_PACIFIC);
  return tell(state.run.hasScreen ? pacific : { ...pacific, outbox: [], quitting: true }, event);
}

export function requestTasks(state: Session): Task[] {
  const { request } = state;
  if (!request) return [];
  const rest = { ...state, request: undefined };
  const failed = (): Session => rest;
  switch (request.kind) {
    case 'greeting':
      return [task('greeting', 'background', { kind: 'list' }, { done: (listing) => greet(rest, listing), failed })];
    case 'abandon': {
      const done = (game: Result<Summary>): Session =>
        game.ok ? afterAbandoning(rest, game.value) : refused(rest, game.error);
      return [task('', 'blocking', request, { done, failed })];
    }
    case 'stats':
      return [task('stats', 'blocking', { kind: 'list' }, { done: (listing) => openStats(rest, listing), failed })];
    default: {
      const done = (found: Opened): Session => takeOpened(rest, request, found);
      return [task(JSON.stringify(request), 'blocking', { kind: 'open', query: request }, { done, failed })];
    }
  }
}

/** Opens a finished game's review, retry or share screen. */
export function openFinished(state: Session, match: SeenMatch, use: Use): Session {
  if (!isOver(match)) return declined(state, 'review unfinished');
  const judgement = judgementFor(state, match);
  if (use === 'share') {
    const named = { ...match, names: namesIn(state, match) };
    return opened(state, { kind: 'share', match: named, judgement, series: seriesScore(state, match) });
  }
  const people = reviewedPeople(match);
  if (people.length === 0) return declined(state, 'nothing to review');
  if (isUnjudgeable(judgement)) return declined(state, whyUnjudged(match));
  if (use === 'review') {
    const own = match.id === SENT_ID && !isDuel(match) ? PENDING : UNAVAILABLE;
    return opened(state, { kind: 'review', match, judgement, side: people[0], selected: 0, shipsShown: false, own });
  }
  const reviewed = state.modes.find((mode) => mode.kind === 'review')?.side;
  const side = people.find((person) => person === reviewed) ?? people[0];
  const retry: Retry = {
    kind: 'retry',
    match,
    judgement,
    side,
    index: 0,
    solved: 0,
    cursor: 0,
    isClueShown: false,
    isAnswerShown: false,
  };
  return posing(opened(state, retry), retry);
}

/** Uses the game on the screen. If that has no shot yet, it uses the newest finished game. */
export function askForFinished(state: Session, use: Use): Session {
  const mode = state.modes.findLast((open) => 'match' in open);
  if (mode && 'judgement' in mode && mode.kind !== 'battle') return openFinished(state, mode.match, use);
  const match = gameMode(state)?.match;
  const isMeant = match && (isOver(match) || playerSeat(match).shotCount > 0);
  return isMeant ? openFinished(state, seen(match), use) : { ...state, request: { kind: 'review', use } };
}
