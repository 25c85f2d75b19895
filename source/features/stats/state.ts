import type { Update } from '../../controls/update';
import type { DailyRecords } from '../../records/statistics/dailies';
import type { Improvement } from '../../records/statistics/progress';
import type { ListedPuzzle, PuzzleRecords, Statistics } from '../../records/statistics/solo';
import type { Summary } from '../../records/summary';

/** A stored game, less its ships and its key, which the list must not show. */
export type ListedGame = Pick<
  Summary,
  | 'id'
  | 'rules'
  | 'daily'
  | 'rival'
  | 'players'
  | 'victor'
  | 'finished'
  | 'resigned'
  | 'assists'
  | 'verdict'
  | 'played'
  | 'shots'
  | 'score'
> & { readonly isAbandoned: boolean };

export type Stats = {
  readonly kind: 'stats';
  readonly statistics: Statistics;
  /** By rules, as in the statistics. */
  readonly improvements: Readonly<Record<string, Improvement>>;
  readonly puzzles: PuzzleRecords;
  readonly dataFolder: string | undefined;
  readonly dailies: DailyRecords;
  /** Newest first. */
  readonly games: readonly (ListedGame | ListedPuzzle)[];
  readonly selected: number;
  /** The day of the calendar that is chosen, in place of a game. */
  readonly day?: number;
  readonly group: number;
};

export type StatsUpdate = Update<Stats, never>;
