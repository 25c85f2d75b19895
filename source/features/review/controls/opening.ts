import { PENDING, UNAVAILABLE } from '../../../common/result';
import { refuseWithReason } from '../../../controls/events';
import { pushMode } from '../../../controls/update';
import { isDuel } from '../../../engine/turns';
import type { Use } from '../../../records/choosing';
import { isOver, SENT_ID, type Wins } from '../../../records/match';
import type { Judged, Retry, ReviewUpdate } from '../state';
import { isUnjudgeable, reviewedPeople, whyUnjudged } from './judging';
import { posing } from './retry';

/** Opens a finished game's review, retry or share screen. `known` is what the coach has made of the game so far. */
export function openFinished(state: ReviewUpdate, known: Judged, use: Use, series?: Wins): ReviewUpdate {
  const { match } = known;
  if (!isOver(match)) return refuseWithReason(state, 'review unfinished');
  const { judgement } = state.modes.findLast((mode) => mode.match.id === match.id) ?? known;
  if (use === 'share') return pushMode(state, { kind: 'share', match, judgement, series });
  const people = reviewedPeople(match);
  if (people.length === 0) return refuseWithReason(state, 'nothing to review');
  if (isUnjudgeable(judgement)) return refuseWithReason(state, whyUnjudged(match));
  if (use === 'review') {
    const own = match.id === SENT_ID && !isDuel(match) ? PENDING : UNAVAILABLE;
    return pushMode(state, { kind: 'review', match, judgement, side: people[0], selected: 0, shipsShown: false, own });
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
  return posing(pushMode(state, retry), retry);
}
