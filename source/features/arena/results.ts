import { sum } from '../../common/numbers';
import { isDuel, type Side } from '../../engine/turns';
import type { Review } from '../../solver/review';
import type { FaultReport } from './faults';
import { type PlayedGame, shotsCounted } from './refereeing';

export const FAULTS_TO_WITHDRAW = 3;
export const WORST_KEPT = 3;
/** A review takes from under a second to many, so only this many games of each player get one. */
const SAMPLED = 12;

/** A mean and its standard error. One value has no error, and none has no mean. */
export type SampleMean = { readonly count: number; readonly mean: number | null; readonly error: number | null };

/** How often each whole number came up. Its size does not grow with the games, and the order does not matter. */
export class Histogram {
  readonly counts = new Map<number, number>();

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
  }

  get values(): number[] {
    return [...this.counts.keys()].sort((first, second) => first - second);
  }

  get estimate(): SampleMean {
    const total = (of: (value: number) => number): number =>
      sum(this.values.map((value) => of(value) * (this.counts.get(value) ?? 0)));
    const count = total(() => 1);
    const mean = total((value) => value) / count;
    const error = Math.sqrt(total((value) => (value - mean) ** 2) / (count - 1) / count);
    return { count, mean: count > 0 ? mean : null, error: count > 1 ? error : null };
  }
}

/** A game as one of its sides played it. `rival` is the index of the other player. */
export type OwnGame = { readonly game: PlayedGame; readonly side: Side; readonly rival: number | undefined };

export type ReviewedGame = OwnGame & { readonly review: Review };

export function earliestFirst(first: OwnGame, second: OwnGame): number {
  return first.game.setup.number - second.game.setup.number || (first.rival ?? 0) - (second.rival ?? 0);
}

/** In a duel, a loss is worse than any win. */
function worstFirst(...both: readonly [OwnGame, OwnGame]): number {
  const [first, second] = both.map(({ game, side, rival = 0 }) => ({
    hasLost: Number(game.winner !== side),
    shots: shotsCounted(game, side),
    number: game.setup.number,
    rival,
  }));
  return (
    second.hasLost - first.hasLost ||
    second.shots - first.shots ||
    first.number - second.number ||
    first.rival - second.rival
  );
}

/** One player's results so far. */
export class PlayerResults {
  /** Of each solo game, or of each duel that it won by sinking the fleet. */
  readonly shots = new Histogram();
  games = 0;
  wins = 0;
  faults = 0;
  /** Without those that a fault cut short. */
  worst: OwnGame[] = [];
  /** The player's first whole games, which are as random as any. */
  sample: OwnGame[] = [];
  /** The games of the sample that the coach has been through. */
  reviewed: ReviewedGame[] = [];
  firstFault: (OwnGame & { readonly report: FaultReport }) | undefined;
  private faultsInRow = 0;
  private shotsFired = 0;
  private milliseconds = 0;

  get isWithdrawn(): boolean {
    return this.faultsInRow >= FAULTS_TO_WITHDRAW;
  }

  get millisecondsPerShot(): number | null {
    return this.shotsFired > 0 ? this.milliseconds / this.shotsFired : null;
  }

  add(own: OwnGame): void {
    const { game, side } = own;
    const { fault, table, winner } = game;
    this.games++;
    this.wins += Number(winner === side);
    this.shotsFired += table.seats[side].shotCount;
    this.milliseconds += game.milliseconds[side];
    if (!isDuel(table) || (winner === side && !fault)) this.shots.add(shotsCounted(game, side));
    if (fault?.side === side) {
      this.faults++;
      this.faultsInRow++;
      this.firstFault ??= { ...own, report: fault };
    } else if (!fault || table.seats[side].shotCount > 0) this.faultsInRow = 0;
    if (fault) return;
    this.worst = [...this.worst, own].sort(worstFirst).slice(0, WORST_KEPT);
    if (table.seats[side].shotCount > 0) this.sample = [...this.sample, own].sort(earliestFirst).slice(0, SAMPLED);
  }
}

/** Two players by their indices. Each value is the first's shots less the second's, or 1 for its win and -1 for its loss. */
export type Pair = { readonly first: number; readonly second: number; readonly differences: Histogram };
