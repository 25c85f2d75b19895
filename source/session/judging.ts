import { aimsOf } from '../engine/game';
import { isDuel, otherSide, type Side } from '../engine/turns';
import { type PublicMatch, SENT_ID, type SeenMatch } from '../records/match';
import { scoreKey } from '../records/scores';
import type { Hiding } from '../solver/hiding';
import type { Review } from '../solver/review';
import type { Objection } from './events';
import type { Judgement, Session } from './state';
import { type Task, task, type Urgency } from './task';

// The coach's work on a finished game, for each mode that shows some of it.

export const UNJUDGED: Judgement = {
  reviews: [undefined, undefined],
  pars: [undefined, undefined],
  hidings: [undefined, undefined],
};

type Request = {
  readonly match: SeenMatch;
  readonly judgement: Judgement;
  readonly urgency: Urgency;
  update(judgement: Judgement): Session;
};

export function reviewTask({ match, judgement, urgency, update }: Request, side: Side): Task[] {
  const seat = match.seats[side];
  if (judgement.reviews[side] !== undefined || seat.shotCount === 0) return [];
  const done = (review: Review | null): Session =>
    update({ ...judgement, reviews: judgement.reviews.with(side, review) });
  const work = { kind: 'review', observation: seat.sees, aims: aimsOf(seat) } as const;
  return [task(`${match.id} ${side}`, urgency, work, { done, failed: () => done(null) })];
}

export function parTask({ match, judgement, urgency, update }: Request, side: Side): Task[] {
  const { sees, shown } = match.seats[side];
  // A rival over the network may never have revealed a fleet.
  if (judgement.pars[side] !== undefined || shown.length === 0) return [];
  const done = (par: number | null): Session => update({ ...judgement, pars: judgement.pars.with(side, par) });
  return [
    task(
      `${match.id} ${side}`,
      urgency,
      { kind: 'par', rules: sees.rules, fleet: shown },
      { done, failed: () => done(null) },
    ),
  ];
}

export function hidingTask({ match, judgement, urgency, update }: Request, side: Side): Task[] {
  if (!isDuel(match) || judgement.hidings[side] !== undefined) return [];
  const { sees, shown } = match.seats[otherSide(side)];
  const done = (hiding: Hiding | null): Session =>
    update({ ...judgement, hidings: judgement.hidings.with(side, hiding) });
  const work = { kind: 'hiding', rules: sees.rules, fleet: shown } as const;
  return [task(`${match.id} ${side}`, urgency, work, { done, failed: () => done(null) })];
}

/** Keeps the score of a stored solo game. A cache that cannot be written is no loss, so nothing is said. */
export function scoreTask({ match, judgement, urgency, update }: Request): Task[] {
  const [review] = judgement.reviews;
  if (!review || judgement.isScored || isDuel(match) || match.id === SENT_ID) return [];
  const work = { kind: 'score', key: scoreKey(match), score: { skill: review.skill, habits: review.habits } } as const;
  const done = (): Session => update({ ...judgement, isScored: true });
  return [{ ...task(match.id, urgency, work, { done, failed: done }), onReply: done }];
}

/** What some open mode has already learned of this game. */
export function judgementFor({ modes }: Session, { id }: PublicMatch): Judgement {
  const known = modes.findLast((mode) => 'judgement' in mode && mode.match.id === id);
  return known && 'judgement' in known ? known.judgement : UNJUDGED;
}

/** Why the coach could make nothing of a game. */
export function whyUnjudged({ network }: PublicMatch): Objection {
  return network && network.audit?.kind !== 'verified' ? 'doubtful answers' : 'no exact odds';
}
