import type { Bar } from '../../controls/bar';
import type { KeyEntry } from '../../controls/keys';
import type { Moment } from '../../records/calendar';
import type { SeenMatch, Wins } from '../../records/match';
import type { Preferences } from '../../records/preferences';
import type { SceneNote } from '../../words/note';

/** What the header shows of the open match. */
export type OpenMatch = {
  readonly match: SeenMatch;
  readonly series: Wins | undefined;
  /** Missing in a solo game. A rival who is gone can play no more games. */
  readonly rival?: {
    readonly isPeer: boolean;
    readonly link: 'none' | 'not yet' | 'up' | 'down';
    readonly isGone: boolean;
  };
};

/** What every screen shows round its own mode. */
export type Scene = {
  readonly game: OpenMatch | undefined;
  /** The last save of the open game failed. */
  readonly isUnsaved: boolean;
  readonly now: Moment;
  readonly preferences: Preferences;
  readonly bar: Bar;
  /** What Tab completes. */
  readonly words: readonly string[];
  readonly keys: readonly KeyEntry[];
  readonly notes: readonly SceneNote[];
};
