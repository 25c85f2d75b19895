import { tell } from '../../../controls/events';
import type { Judgement } from '../../../controls/judging';
import { closeMode, exitWith } from '../../../controls/update';
import { isDuel, type Side } from '../../../engine/turns';
import { auditOf, isHotSeat, keyboardSides, type PublicMatch, type SeenMatch } from '../../../records/match';
import type { Retry, ReviewMode, ReviewObjection, ReviewUpdate } from '../state';

export function isUnjudgeable({ reviews }: Judgement): boolean {
  return reviews.some(({ status }) => status === 'unavailable');
}

export function reviewedSides(match: SeenMatch): Side[] {
  const sides = [...keyboardSides(match), ...(isDuel(match) && !isHotSeat(match) ? ([1] as const) : [])];
  return sides.filter((side) => match.seats[side].shotCount > 0);
}

/** The reviewed sides that played at this keyboard. */
export function reviewedPeople(match: SeenMatch): Side[] {
  return reviewedSides(match).filter((side) => keyboardSides(match).includes(side));
}

/** Why the game cannot be reviewed. */
export function whyUnjudged(match: PublicMatch): ReviewObjection {
  return (auditOf(match)?.kind ?? 'verified') !== 'verified' ? 'doubtful answers' : 'no exact odds';
}

/** Closes a review or a retry of a game that the coach cannot judge. Line mode has no menu to fall back on. */
export function closeUnjudged(state: ReviewUpdate, mode: ReviewMode | Retry): ReviewUpdate {
  const event = { kind: 'declined', objection: whyUnjudged(mode.match) } as const;
  const { hasScreen, isAlone } = state.context;
  const closed = closeMode(state, mode);
  return hasScreen || !isAlone ? tell(closed, event) : exitWith(closed, { status: 'failed', event });
}
