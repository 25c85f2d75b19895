import type { Update } from '../../controls/update';
import type { CalendarDay, Improvement } from '../../records/progress';
import type { OtherRecords, Statistics } from '../../records/statistics';
import type { Summary } from '../../records/summary';

/** A stored game, less its ships and its key, which the list must not show. */
export type ListedGame = Pick<
  Summary,
  | 'id'
  | 'rules'
  | 'daily'
  | 'rival'
  | 'victor'
  | 'finished'
  | 'resigned'
  | 'assisted'
  | 'copy'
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
  readonly others: readonly OtherRecords[];
  readonly calendar: readonly (readonly CalendarDay[])[];
  /** Newest first. */
  readonly games: readonly ListedGame[];
  readonly selected: number;
  readonly group: number;
};

export type StatsUpdate = Update<Stats, never>;
