import { type Deferred, PENDING, readyValue, toDeferred } from '../common/result';
import { aimsOf } from '../engine/game';
import { isDuel, otherSide, type Side } from '../engine/turns';
import { SENT_ID, type SeenMatch } from '../records/match';
import { fingerprintOf } from '../records/summary';
import type { Hiding } from '../solver/hiding';
import type { Review } from '../solver/review';
import { makeTask, type Task, type Urgency } from './task';
import type { CoachJob, CommonWork } from './work';

// The coach's work on a finished game, for each mode that shows some of it.

/** What the coach makes of a finished game, by side. It is unavailable where the odds are not exact. */
export type Judgement = {
  readonly reviews: readonly Deferred<Review>[];
  readonly pars: readonly Deferred<number>[];
  /** How well each side's own fleet was hidden. */
  readonly hidings: readonly Deferred<Hiding>[];
  readonly isScored?: boolean;
};

export const NO_JUDGEMENT: Judgement = {
  reviews: [PENDING, PENDING],
  pars: [PENDING, PENDING],
  hidings: [PENDING, PENDING],
};

type JudgingRequest<State> = {
  readonly match: SeenMatch;
  readonly judgement: Judgement;
  readonly urgency: Urgency;
  update(judgement: Judgement): State;
};

/** The task that computes one side's review, par or hiding score, if that is still pending. */
function partTask<State>(
  { match, judgement, urgency, update }: JudgingRequest<State>,
  part: 'reviews' | 'pars' | 'hidings',
  side: Side,
  work: CoachJob,
): Task<State, CommonWork>[] {
  const entries: readonly Deferred<unknown>[] = judgement[part];
  const done = (value: unknown): State => update({ ...judgement, [part]: entries.with(side, toDeferred(value)) });
  return entries[side].status === 'pending'
    ? [makeTask(`${match.id} ${side}`, urgency, work, { done, failed: () => done(null) })]
    : [];
}

export function reviewTask<State>(request: JudgingRequest<State>, side: Side): Task<State, CommonWork>[] {
  const seat = request.match.seats[side];
  // Listing the shots of a long file is slow, so it is done only when they are needed.
  if (seat.shotCount === 0 || request.judgement.reviews[side].status !== 'pending') return [];
  return partTask(request, 'reviews', side, { kind: 'review', observation: seat.sees, aims: aimsOf(seat) });
}

export function parTask<State>(request: JudgingRequest<State>, side: Side): Task<State, CommonWork>[] {
  const { sees, shown } = request.match.seats[side];
  // A rival over the network may never have revealed a fleet.
  return shown.length === 0 ? [] : partTask(request, 'pars', side, { kind: 'par', rules: sees.rules, fleet: shown });
}

export function hidingTask<State>(request: JudgingRequest<State>, side: Side): Task<State, CommonWork>[] {
  const rival = request.match.seats.at(otherSide(side));
  return rival
    ? partTask(request, 'hidings', side, { kind: 'hiding', rules: rival.sees.rules, fleet: rival.shown })
    : [];
}

/** Stores the score with a solo game. Another review makes a lost one again, so a failure is not reported. */
export function scoreTask<State>({
  match,
  judgement,
  urgency,
  update,
}: JudgingRequest<State>): Task<State, CommonWork>[] {
  const review = readyValue(judgement.reviews[0]);
  if (!review || judgement.isScored || isDuel(match) || match.id === SENT_ID) return [];
  const score = { skill: review.skill, habits: review.habits };
  const work = { kind: 'score', id: match.id, fingerprint: fingerprintOf(match), score } as const;
  const done = (): State => update({ ...judgement, isScored: true });
  return [makeTask(match.id, urgency, work, { done, failed: done, isQuiet: true })];
}
