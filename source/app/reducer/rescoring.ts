import { tell } from '../../controls/events';
import { makeTask } from '../../controls/task';
import { updateStats } from '../../features/stats/controls';
import { newestFirst } from '../../records/summary';
import type { Rescored, WholeListing } from '../state/features';
import type { Rescoring, Session } from '../state/session';
import { topMode } from '../state/stack';
import { runIn, STATS_FEATURE } from './features';
import type { SessionTask } from './lifting';

// Games that were scored on the scale of format 4 or earlier are scored anew, newest first.

/** This many of the latest games are scored on any screen. Older ones wait for the records to be open. */
const RECENT_GAMES = 100;

/** Line mode holds `stats` back for this long: while recent games are left, and otherwise. */
const MILLISECONDS_IN_LINES = { recent: 20_000, older: 1000 } as const;

export function startRescoring(state: Session, listing: WholeListing): Session {
  if (!listing.summaries.some(({ needsScore }) => needsScore)) return state;
  const games = newestFirst(listing.summaries.filter(({ score, needsScore }) => score || needsScore));
  const ids = games.flatMap(({ id, needsScore }) => (needsScore ? id : []));
  const recent = games.slice(0, RECENT_GAMES).filter(({ needsScore }) => needsScore).length;
  return { ...state, rescoring: { ids, done: 0, recent, began: Date.parse(state.now.time), listing } };
}

function areRecordsOpen({ modes }: Session): boolean {
  return modes.some(({ kind }) => kind === 'stats');
}

function withRescored(state: Session, rescoring: Rescoring, { score, isStored }: Rescored): Session {
  const { ids, recent, began, listing } = rescoring;
  const summaries = listing.summaries.map((game) =>
    game.id === ids[rescoring.done] ? { ...game, score, needsScore: undefined } : game,
  );
  const done = rescoring.done + 1;
  const limit = state.run.hasScreen ? Infinity : MILLISECONDS_IN_LINES[done < recent ? 'recent' : 'older'];
  // A score that cannot be stored would be worked out again in every run, so only the recent ones are worth it.
  const goesOn = done < ids.length && (isStored || done < recent) && Date.parse(state.now.time) - began < limit;
  const next = { ...state, rescoring: goesOn ? { ...rescoring, done, listing: { ...listing, summaries } } : undefined };
  if (!areRecordsOpen(next) || (goesOn && !state.run.hasScreen)) return next;
  const shown = runIn(STATS_FEATURE, next, (stats) => updateStats(stats, summaries));
  return goesOn || done === ids.length ? shown : tell(shown, { kind: 'unscored', count: ids.length - done });
}

export function rescoringTasks(state: Session): SessionTask[] {
  const { rescoring } = state;
  if (!rescoring || !(areRecordsOpen(state) || rescoring.done < rescoring.recent)) return [];
  const work = { kind: 'rescore', id: rescoring.ids[rescoring.done] } as const;
  const done = (rescored: Rescored): Session => withRescored(state, rescoring, rescored);
  const failed = (): Session => done({ score: undefined, isStored: false });
  return [makeTask(work.id, state.run.hasScreen ? 'background' : 'awaited', work, { done, failed, isQuiet: true })];
}

/** From 0 to 1, while the records are on the screen. */
export function rescoringProgress(state: Session): number | undefined {
  const { rescoring } = state;
  return rescoring && topMode(state).kind === 'stats' ? rescoring.done / rescoring.ids.length : undefined;
}
