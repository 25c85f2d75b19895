import type { Moment } from './calendar';
import type { Fetch, Fetched, Survey, Surveyed } from './errand';
import { gamesOf, isOver, type Match, playerGame, rivalOf } from './match';
import { finish } from './shooting';
import { enterBattle, startDaily, takeId, withMatch } from './starting';
import { note, refusing, type Session, tell } from './state';
import { bestOf, countedGames, dailyStatistics, statisticsOf } from './statistics';
import { judged, newestFirst, type Summary } from './summary';
import { HUMAN_NEEDS_SCREEN } from './words/game';
import {
  GOES_ON_IN_COPY,
  moreSkippedLine,
  notBeingSaved,
  REVIEW_UNFINISHED,
  recordLine,
  resumedLine,
  UNSAVED_NO_RECORD,
  unfinishedLine,
} from './words/history';

const MOST_NOTICES_ON_SCREEN = 2;

function warn(state: Session, notices: readonly string[]): Session {
  const fits = state.frontEnd === 'line' || notices.length <= MOST_NOTICES_ON_SCREEN;
  const texts = fits ? notices : [notices[0], moreSkippedLine(notices.length - 1)];
  const fresh = texts.filter((text) => !state.reports.some((report) => report.kind === 'note' && report.text === text));
  return tell(state, ...fresh.map((text) => note(text, 'warning')));
}

function openReview(state: Session, match: Match): Session {
  const from = state.panel?.kind === 'stats' ? state.panel : undefined;
  return isOver(match)
    ? { ...state, panel: { kind: 'review', match, step: 0, from } }
    : refusing(state, REVIEW_UNFINISHED);
}

/** Before its first shot a game has nothing to review, so the newest finished one is meant. */
export function askForReview(state: Session): Session {
  const isUntouched = playerGame(state.match).shotCount === 0;
  return isUntouched ? { ...state, errand: { kind: 'review' } } : openReview(state, state.match);
}

function resume(state: Session, match: Match, moment: Moment): Session {
  if (state.frontEnd === 'line' && rivalOf(match) === 'human') return refusing(state, HUMAN_NEEDS_SCREEN);
  const opened = withMatch(state, match);
  if (isOver(match)) return finish({ ...opened, phase: { kind: 'battle' }, reports: [] });
  const cursors = gamesOf(match).map((game) => game.log?.shot.cell ?? 0);
  return enterBattle({ ...opened, cursors, reports: [note(resumedLine(match))] }, moment);
}

function takeMatch(state: Session, fetch: Fetch, match: Match | undefined, moment: Moment): Session {
  if (!match) return fetch.kind === 'daily' ? startDaily(state, fetch.date, moment) : state;
  return fetch.kind === 'review' ? openReview(state, match) : resume(state, match, moment);
}

export function takeFetched(before: Session, fetch: Fetch, { found, notices }: Fetched, moment: Moment): Session {
  const state = { ...before, errand: undefined };
  return warn(found.ok ? takeMatch(state, fetch, found.value, moment) : refusing(state, found.error), notices);
}

function greet(state: Session, games: readonly Summary[]): Session {
  const last = newestFirst(games).find((game) => game.id !== state.match.id);
  const isTimely = playerGame(state.match).shotCount === 0 && !state.panel;
  return last && !last.finished && isTimely ? tell(state, note(unfinishedLine(last))) : state;
}

function standingOf({ match }: Session, games: readonly Summary[], today: string): string | undefined {
  const counted = countedGames(games);
  const game = counted.find(({ id }) => id === match.id);
  const others = counted.filter((other) => other !== game && other.rules === game?.rules);
  const streak = match.daily?.begunOnDate ? dailyStatistics(games, today).streak : 0;
  return recordLine(match, game !== undefined, bestOf(others.map((other) => other.shots)), streak);
}

export function takeSurveyed(before: Session, survey: Survey, surveyed: Surveyed, { today }: Moment): Session {
  const state = warn({ ...before, errand: undefined }, surveyed.notices);
  const { summaries } = surveyed;
  switch (survey.kind) {
    case 'greet':
      return greet(state, summaries);
    case 'standing': {
      const summary = summaries.find(({ id }) => id === state.match.id);
      const ended = { ...state, match: judged(state.match, summary) };
      return finish({ ...ended, standing: state.unsaved ? UNSAVED_NO_RECORD : standingOf(ended, summaries, today) });
    }
    case 'stats': {
      const statistics = statisticsOf(summaries, today);
      return { ...state, panel: { kind: 'stats', statistics, games: newestFirst(summaries), selected: 0, group: 0 } };
    }
  }
}

export function goOnInCopy(before: Session): Session {
  const { state, id } = takeId(before, before.match.daily?.date);
  return warn({ ...state, match: { ...state.match, id, copy: true } }, [GOES_ON_IN_COPY]);
}

/** The cause comes only with the first failure, so that it is said once. */
export function takeSaveFailure(state: Session, cause: string | undefined): Session {
  return warn({ ...state, unsaved: true }, cause === undefined ? [] : [notBeingSaved(cause)]);
}
