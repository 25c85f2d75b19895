import { type Deferred, PENDING, readyValue, toDeferred } from '../common/result';
import { aimsOf } from '../engine/game';
import { allSunk } from '../engine/observation';
import { rulesKey } from '../engine/rules';
import { isDuel, otherSide, type Side } from '../engine/turns';
import type { PublicMatch } from '../records/match';
import { isVolley, rulesOf, SENT_ID, type SeenMatch } from '../records/match';
import { fingerprintOf } from '../records/summary';
import { knownPar } from '../solver/par';
import type { Review } from '../solver/review';
import { makeTask, type Task, type Urgency } from './task';
import type { CoachJob, CommonWork } from './work';

// The coach's work on a finished game, for each mode that shows some of it.

/** What the coach makes of a finished game, by side. It is unavailable where the odds are not exact. */
export type Judgement = {
  readonly reviews: readonly Deferred<Review>[];
  readonly par: Deferred<number>;
  /** The coach's mean shots against each side's own fleet. */
  readonly hidings: readonly Deferred<number>[];
  readonly isScored?: boolean;
};

export const NO_JUDGEMENT: Judgement = { reviews: [PENDING, PENDING], par: PENDING, hidings: [PENDING, PENDING] };

/** Par is undefined until it has been worked out, and under volleys, which the coach's games do not have. */
export function parIn(match: PublicMatch, { par }: Judgement): number | undefined {
  return isVolley(match) ? undefined : (knownPar(rulesOf(match)) ?? readyValue(par));
}

/** A side's result as `shots = par + lost - luck`. Only a side that sank the whole fleet has luck. */
export type Breakdown = {
  readonly shots: number;
  readonly lost: number;
  readonly par?: number;
  readonly luck?: number;
};

export function breakdownOf(match: PublicMatch, judgement: Judgement, side: Side): Breakdown | undefined {
  const review = readyValue(judgement.reviews[side]);
  if (!review) return undefined;
  const { sees, shotCount: shots } = match.seats[side];
  const par = parIn(match, judgement);
  return { shots, lost: review.lost, par, luck: par && allSunk(sees) ? par + review.lost - shots : undefined };
}

/** In whole shots, which add up as they are shown. */
export function rounded({ shots, lost, par, luck }: Breakdown): Breakdown {
  const whole = { shots, lost: Math.round(lost), par: par && Math.round(par) };
  return { ...whole, luck: luck === undefined ? undefined : (whole.par ?? 0) + whole.lost - shots };
}

type JudgingRequest<State> = {
  readonly match: SeenMatch;
  readonly judgement: Judgement;
  readonly urgency: Urgency;
  update(judgement: Judgement): State;
};

/** The task that computes one side's review or hiding score, if that is still pending. */
function partTask<State>(
  { match, judgement, urgency, update }: JudgingRequest<State>,
  part: 'reviews' | 'hidings',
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

export function parTask<State>({
  match,
  judgement,
  urgency,
  update,
}: JudgingRequest<State>): Task<State, CommonWork>[] {
  if (judgement.par.status !== 'pending') return [];
  const rules = rulesOf(match);
  const done = (par: number | null): State => update({ ...judgement, par: toDeferred(par) });
  const work = { kind: 'par', rules } as const;
  return knownPar(rules) ? [] : [makeTask(rulesKey(rules), urgency, work, { done, failed: () => done(null) })];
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
  const score = { lost: review.lost, habits: review.habits };
  const work = { kind: 'score', id: match.id, fingerprint: fingerprintOf(match), score } as const;
  const done = (): State => update({ ...judgement, isScored: true });
  return [makeTask(match.id, urgency, work, { done, failed: done, isQuiet: true })];
}
