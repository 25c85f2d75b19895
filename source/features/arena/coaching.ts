import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { range } from '../../common/numbers';
import { pluralize } from '../../common/text';
import type { Game } from '../../engine/game';
import { meanOf } from '../../records/statistics/solo';
import type { Habit } from '../../solver/habits';
import { habitsOf, MOST_IN_LESSON } from '../../solver/habits';
import type { Review } from '../../solver/review';
import { skillOf } from '../../solver/review';
import { habitAdvice, habitClause } from '../../words/reasons';
import { earliestFirst, type OwnGame, type PlayerResults, WORST_KEPT } from './results';

// The coach's view of each player, from a sample of its games.

/** Each thread needs up to 100 MB. */
const MOST_THREADS = 4;

/** Reviews one game at a time. It gives null where the odds are estimates, and never settles once it is aborted. */
export type Reviewer = (game: Game, signal: AbortSignal) => Promise<Review | null>;

/** Fills in each player's `reviewed`, until all are done or the signal stops it. */
export async function reviewSamples(
  tallies: readonly PlayerResults[],
  newReviewer: () => Reviewer,
  signal: AbortSignal,
): Promise<void> {
  const waiting = tallies.flatMap((tally) => tally.sample.map((own) => ({ tally, own })));
  // Players take turns, so that all have some reviews if this is stopped.
  waiting.sort((first, second) => earliestFirst(first.own, second.own));
  const work = async (reviewer: Reviewer): Promise<void> => {
    for (let next = waiting.shift(); next && !signal.aborted; next = waiting.shift()) {
      const { tally, own } = next;
      // The match's results matter more than one review.
      const review = await reviewer(own.game.table.seats[own.side], signal).catch(() => null);
      if (review) tally.reviewed = [...tally.reviewed, { ...own, review }].sort(earliestFirst);
    }
  };
  const threads = range(Math.min(MOST_THREADS, availableParallelism())).map(() => work(newReviewer()));
  if (!signal.aborted) await Promise.race([Promise.all(threads), once(signal, 'abort')]);
}

/** `lost` and `skill` are means. The habits are counted over all the games. */
export type Coaching = {
  readonly games: number;
  readonly lost: number;
  readonly skill: number;
  readonly habits: readonly Habit[];
};

/** The result is undefined before any game is reviewed. */
export function coachingOf({ reviewed }: PlayerResults): Coaching | undefined {
  const reviews = reviewed.map(({ review }) => review);
  const lost = meanOf(reviews.map((review) => review.lost));
  const skill = meanOf(reviews.map((review) => skillOf(review.lost, review.shots.length)));
  const habits = habitsOf(reviews.flatMap(({ shots }) => shots)).slice(0, MOST_IN_LESSON);
  return lost === null || skill === null ? undefined : { games: reviews.length, lost, skill, habits };
}

/** The games that lost the most shots or, without reviews, the longest. */
export function worstGames({ reviewed, worst }: PlayerResults): OwnGame[] {
  return reviewed.length > 0
    ? reviewed.toSorted((first, second) => second.review.lost - first.review.lost).slice(0, WORST_KEPT)
    : worst;
}

export function coachingLines(tally: PlayerResults, name: string): string[] {
  const coaching = coachingOf(tally);
  if (!coaching) return [];
  const { games, lost, habits } = coaching;
  return [
    '',
    `${name} loses ${lost.toFixed(1)} shots a game, over ${pluralize(games, 'game')}.`,
    ...habits.map(
      ({ kind, cost }) => `  ${habitClause('it', { kind, cost: cost / games })} a game. ${habitAdvice(kind)}`,
    ),
  ];
}
