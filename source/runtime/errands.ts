import { accept, refuse } from '../engine/result';
import { type Errand, type Fetch, type Fetched, isFetch } from '../session/errand';
import type { Action } from '../session/reducer';
import { chooseGame, judged } from '../session/summary';
import { NOTHING_TO_RESUME, NOTHING_TO_REVIEW } from '../session/words/history';
import type { Archive } from './archive';

export async function fetchGame(archive: Archive, fetch: Fetch): Promise<Fetched> {
  const purpose = fetch.kind === 'review' ? 'look' : 'play';
  const { summaries, notices } = await archive.survey();
  const game = chooseGame(summaries, fetch);
  if (game) {
    const found = archive.open(game.id, purpose);
    return { found: found.ok ? accept(judged(found.value, game)) : found, notices };
  }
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
