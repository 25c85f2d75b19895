import { accept, refuse } from '../engine/result';
import { type Errand, type Fetch, type Fetched, isFetch } from '../session/errand';
import type { Action } from '../session/reducer';
import { dailyPrefix } from '../session/starting';
import { chooseGame } from '../session/summary';
import { NOTHING_TO_RESUME, NOTHING_TO_REVIEW } from '../session/words/history';
import type { Archive } from './archive';

export async function fetchGame(archive: Archive, fetch: Fetch): Promise<Fetched> {
  const purpose = fetch.kind === 'review' ? 'look' : 'play';
  if (fetch.kind !== 'daily' && fetch.id !== undefined) return { found: archive.open(fetch.id, purpose), notices: [] };
  const { summaries, notices } = await archive.survey(fetch.kind === 'daily' ? dailyPrefix(fetch.date) : '');
  const game = chooseGame(summaries, fetch);
  if (game) return { found: archive.open(game.id, purpose), notices };
  if (fetch.kind === 'daily') return { found: accept(undefined), notices };
  return { found: refuse(fetch.kind === 'resume' ? NOTHING_TO_RESUME : NOTHING_TO_REVIEW), notices };
}

export async function runErrand(archive: Archive, errand: Errand): Promise<Action> {
  if (isFetch(errand)) return { type: 'fetched', fetch: errand, fetched: await fetchGame(archive, errand) };
  const { summaries, notices } = await archive.survey();
  // The greeting has named the bad files already.
  return {
    type: 'surveyed',
    survey: errand,
    surveyed: { summaries, notices: errand.kind === 'standing' ? [] : notices },
  };
}
