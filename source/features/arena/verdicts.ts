import { sum } from '../../common/numbers';
import { holdTogether, RISK, tailChance } from '../../common/significance';
import type { SampleMean } from './results';

// Which differences between players are real, and how many games would show the others.

/** Below this, the error is itself too uncertain to judge by. */
const FEWEST_GAMES = 20;

/** The most that `--games` allows. */
const MOST_GAMES = 1_000_000;

/** A match of the advised length shows a real difference four times in five. */
const POWER = 0.8;

/** Student's t is under this four times in five, for any match that is long enough to judge. */
const POWER_IN_ERRORS = 0.87;

export type PairVerdict =
  | { readonly kind: 'too few games' | 'real' }
  /** `games` would show a difference of the size that was seen. Null where none was seen, and Infinity past the most. */
  | { readonly kind: 'within chance'; readonly games: number | null };

/** Between equal players a duel is a coin's toss, whose spread is known. Half a win is taken off, since wins are whole. */
function errorsApart({ count, mean, error }: SampleMean, duels: boolean): number {
  const gap = Math.abs(mean ?? 0);
  if (duels) return Math.max(0, gap * count - 1) / Math.sqrt(count);
  return gap === 0 ? 0 : gap / (error ?? 0);
}

function chanceOf(difference: SampleMean, duels: boolean): number {
  return difference.count < FEWEST_GAMES ? 1 : tailChance(errorsApart(difference, duels), difference.count - 1);
}

/** The most wins that a player with this chance reaches four times in five, by the binomial distribution. */
function winsReached(games: number, chance: number): number {
  if (chance >= 1) return games;
  const reach = 6 * Math.sqrt(games * chance * (1 - chance)) + 1;
  const most = Math.min(games, Math.ceil(games * chance + reach));
  // The weight of each number of wins, from the most down.
  const weights = [1];
  for (let wins = most; wins > Math.max(0, games * chance - reach); wins--)
    weights.push((weights[weights.length - 1] * wins * (1 - chance)) / ((games - wins + 1) * chance));
  let needed = POWER * sum(weights);
  for (const [fewer, weight] of weights.entries()) {
    needed -= weight;
    if (needed <= 0) return most - fewer;
  }
  return 0;
}

/** The result that a match of this length equals or betters four times in five, if the difference is as it was seen. */
function poorResult({ count, mean, error }: SampleMean, games: number, duels: boolean): SampleMean {
  const gap = Math.abs(mean ?? 0);
  const spread = (error ?? 0) * Math.sqrt(count / games);
  const lead = duels ? (2 * winsReached(games, (1 + gap) / 2)) / games - 1 : gap - POWER_IN_ERRORS * spread;
  return { count: games, mean: Math.max(0, lead), error: spread };
}

/** The shortest match, to two figures, whose poor result still passes the test. */
function gamesToShow(difference: SampleMean, duels: boolean, risk: number): number | null {
  if (!difference.mean) return null;
  for (let games = FEWEST_GAMES; games <= MOST_GAMES; games += 10 ** (`${games}`.length - 2)) {
    if (games > difference.count && chanceOf(poorResult(difference, games, duels), duels) <= risk) return games;
  }
  return Infinity;
}

/** A report shows only some pairs, but picks them by the results. So the pairs that it leaves out count too. */
export function judgePairs(differences: readonly SampleMean[], duels: boolean): PairVerdict[] {
  const areReal = holdTogether(differences.map((each) => chanceOf(each, duels)));
  const risk = RISK / areReal.filter((isReal) => !isReal).length;
  return differences.map((each, pair) => {
    if (each.count < FEWEST_GAMES) return { kind: 'too few games' };
    return areReal[pair] ? { kind: 'real' } : { kind: 'within chance', games: gamesToShow(each, duels, risk) };
  });
}
