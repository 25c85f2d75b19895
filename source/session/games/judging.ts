import { type Deferred, PENDING, readyValue, settled } from '../../common/result';
import { aimsOf } from '../../engine/game';
import { isDuel, otherSide, type Side } from '../../engine/turns';
import { auditOf, isHotSeat, keyboardSides, type PublicMatch, SENT_ID, type SeenMatch } from '../../records/match';
import { fingerprintOf } from '../../records/summary';
import type { Objection } from '../events';
import type { Judgement, Session } from '../state';
import { type Task, task, type Urgency } from '../tasks/task';
import type { Job } from '../tasks/work';

// The coach's work on a finished game, for each mode that shows some of it.

export const NO_JUDGEMENT: Judgement = {
  reviews: [PENDING, PENDING],
  pars: [PENDING, PENDING],
  hidings: [PENDING, PENDING],
};

type Request = {
  readonly match: SeenMatch;
  readonly judgement: Judgement;
  readonly urgency: Urgency;
  update(judgement: Judgement): Session;
};

/** The task that computes one side's review, par or hiding score, if that is still pending. */
function partTask(
  { match, judgement, urgency, update }: Request,
  part: 'reviews' | 'pars' | 'hidings',
  side: Side,
  work: Job,
): Task[] {
  const entries: readonly Deferred<unknown>[] = judgement[part];
  const done = (value: unknown): Session => update({ ...judgement, [part]: entries.with(side, settled(value)) });
  return entries[side].status === 'pending'
    ? [task(`${match.id} ${side}`, urgency, work, { done, failed: () => done(null) })]
    : [];
}

export function reviewTask(request: Request, side: Side): Task[] {
  const seat = request.match.seats[side];
  // Listing the shots of a long file is slow, so it is done only when they are needed.
  if (seat.shotCount === 0 || request.judgement.reviews[side].status !== 'pending') return [];
  return partTask(request, 'reviews', side, { kind: 'review', observation: seat.sees, aims: aimsOf(seat) });
}

export function parTask(request: Request, side: Side): Task[] {
  const { sees, shown } = request.match.seats[side];
  // A rival over the network may never have revealed a fleet.
  return shown.length === 0 ? [] : partTask(request, 'pars', side, { kind: 'par', rules: sees.rules, fleet: shown });
}

export function hidingTask(request: Request, side: Side): Task[] {
  const rival = request.match.seats.at(otherSide(side));
  return rival
    ? partTask(request, 'hidings', side, { kind: 'hiding', rules: rival.sees.rules, fleet: rival.shown })
    : [];
}

export function isUnjudgeable({ reviews }: Judgement): boolean {
  return reviews.some(({ status }) => status === 'unavailable');
}

/** Stores the score with a solo game. Another review makes a lost one again, so a failure is not reported. */
export function scoreTask({ match, judgement, urgency, update }: Request): Task[] {
  const review = readyValue(judgement.reviews[0]);
  if (!review || judgement.isScored || isDuel(match) || match.id === SENT_ID) return [];
  const score = { skill: review.skill, habits: review.habits };
  const work = { kind: 'score', id: match.id, fingerprint: fingerprintOf(match), score } as const;
  const done = (): Session => update({ ...judgement, isScored: true });
  return [{ ...task(match.id, urgency, work, { done, failed: done }), onReply: done }];
}

/** Reuses the results that another open screen has for this game. */
export function judgementFor({ modes }: Session, { id }: PublicMatch): Judgement {
  const known = modes.findLast((mode) => 'judgement' in mode && mode.match.id === id);
  return known && 'judgement' in known ? known.judgement : NO_JUDGEMENT;
}

/** Why the game cannot be reviewed. */
export function whyUnjudged(match: PublicMatch): Objection {
  return (auditOf(match)?.kind ?? 'verified') !== 'verified' ? 'doubtful answers' : 'no exact odds';
}

export function reviewedSides(match: SeenMatch): Side[] {
  const sides = [...keyboardSides(match), ...(isDuel(match) && !isHotSeat(match) ? ([1] as const) : [])];
  return sides.filter((side) => match.seats[side].shotCount > 0);
}

/** Those of them who played at this keyboard. */
export function reviewedPeople(match: SeenMatch): Side[] {
  return reviewedSides(match).filter((side) => keyboardSides(match).includes(side));
}
