import { copyOf, isStorable, type Match, playerSeat, seen } from '../records/match';
import { isCustom } from '../records/new-match';
import { statisticsOf } from '../records/statistics';
import { newestFirst, type Wanted } from '../records/summary';
import { openFinished } from './finished-games';
import { resumeMatch, startDaily } from './games';
import { duelOf, stopLink } from './network/duel';
import { gameMode, opened, refused, tell, tellOnly } from './stack';
import type { Session } from './state';
import { type Task, task } from './task';
import type { Listing, Opened } from './work';

/** How storing a game went. A copy is made where another process had changed the file. */
export type SaveOutcome = { readonly id: string; readonly copyId?: string; readonly failure?: string };

function withNotices(state: Session, notices: readonly string[]): Session {
  const told = new Set(state.events.flatMap((event) => (event.kind === 'skipped' ? event.notices : [])));
  const fresh = notices.filter((notice) => !told.has(notice));
  return fresh.length > 0 ? tell(state, { kind: 'skipped', notices: fresh }) : state;
}

function takeMatch(state: Session, wanted: Wanted, match: Match | undefined): Session {
  if (!match)
    return wanted.kind === 'daily' ? startDaily(state, wanted.date) : tellOnly(state, { kind: 'notFound', wanted });
  if (wanted.kind === 'review') return openFinished(state, seen(match), wanted.use ?? 'review');
  // A game that was stored goes on being stored.
  return resumeMatch(
    { ...state, saving: { ...state.saving, isOn: state.saving.isOn || wanted.kind === 'resume' } },
    match,
  );
}

export function takeOpened(state: Session, wanted: Wanted, { found, notices }: Opened): Session {
  return withNotices(found.ok ? takeMatch(state, wanted, found.value) : refused(state, found.error), notices);
}

export function openStats(state: Session, { summaries, notices }: Listing): Session {
  const statistics = statisticsOf(summaries, state.now.today);
  const games = newestFirst(summaries);
  return opened(withNotices(state, notices), { kind: 'stats', statistics, games, selected: 0, group: 0 });
}

/** Names the bad files, and mentions an unfinished game to a player who has not begun this one. */
function greet(before: Session, { summaries, notices }: Listing): Session {
  const games = newestFirst(summaries);
  const lastSetup = before.lastSetup ?? games.find(({ options }) => isCustom(options))?.options;
  const state = withNotices({ ...before, lastSetup }, notices);
  const match = gameMode(state)?.match;
  const last = games.find((game) => game.id !== match?.id);
  const isTimely = match && !match.network && playerSeat(match).shotCount === 0 && state.modes.length === 1;
  return last && !last.finished && isTimely ? tell(state, { kind: 'unfinished', game: last }) : state;
}

export function requestTasks(state: Session): Task[] {
  const { request } = state;
  if (!request) return [];
  const rest = { ...state, request: undefined };
  const failed = (): Session => rest;
  switch (request.kind) {
    case 'greeting':
      return [task('greeting', 'background', { kind: 'list' }, { done: (listing) => greet(rest, listing), failed })];
    case 'stats':
      return [task('stats', 'blocking', { kind: 'list' }, { done: (listing) => openStats(rest, listing), failed })];
    default: {
      const done = (found: Opened): Session => takeOpened(rest, request, found);
      return [task(JSON.stringify(request), 'blocking', { kind: 'open', wanted: request }, { done, failed })];
    }
  }
}

function goOnInCopy(state: Session, id: string, copyId: string): Session {
  const game = gameMode(state);
  if (game?.match.id !== id || !isStorable(game.match)) return state;
  const modes = state.modes.with(0, { ...game, match: copyOf(game.match, copyId) });
  return tell({ ...state, modes }, { kind: 'copied' });
}

/** The cause of a failure is told once in a run. */
export function takeSaveOutcome(before: Session, { id, copyId, failure }: SaveOutcome): Session {
  const state = copyId ? goOnInCopy(before, id, copyId) : before;
  const { saving } = state;
  // To play on unsaved would leave a file that cannot be resumed.
  if (failure !== undefined && duelOf(state)?.match.id === id) {
    return stopLink({ ...state, saving: { ...saving, failedId: id } }, { kind: 'unsaved', detail: failure });
  }
  if (failure === undefined) return saving.failedId ? { ...state, saving: { ...saving, failedId: undefined } } : state;
  const failing = { ...state, saving: { ...saving, failedId: copyId ?? id, hasWarned: true } };
  return saving.hasWarned ? failing : tell(failing, { kind: 'notSaved', cause: failure });
}
