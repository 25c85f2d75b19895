import type { Cell } from '../engine/cell';
import type { SeedSeries } from '../engine/seed';
import type { Advice } from '../solver/advice';
import type { Bar } from './bar';
import type { Errand } from './errand';
import type { SideReview } from './job';
import { isOver, type Match } from './match';
import type { Placing } from './placing';
import type { SetupForm } from './setup-form';
import type { Statistics } from './statistics';
import type { Summary } from './summary';

export type FrontEnd = 'screen' | 'line';

export type Tone = 'plain' | 'heading' | 'hit' | 'miss' | 'sunk' | 'triumph' | 'refusal' | 'warning';

export type Note = { readonly kind: 'note'; readonly text: string; readonly tone: Tone; readonly byRival?: boolean };

/** What there is to tell. The full screen shows the notes; line mode also prints the views. */
export type Report = Note | { readonly kind: 'opening' | 'board' | 'ships' | 'heat' | 'ending' };

export type Phase =
  | { readonly kind: 'battle' }
  | { readonly kind: 'placing'; readonly placing: Placing; readonly next?: Placing }
  | { readonly kind: 'handover'; readonly next?: Placing };

export type ReviewPanel = {
  readonly kind: 'review';
  readonly match: Match;
  /** Missing while the coach works. */
  readonly reviews?: readonly SideReview[];
  readonly step: number;
  /** The list that it was opened from, and goes back to. */
  readonly from?: StatsPanel;
};

export type StatsPanel = {
  readonly kind: 'stats';
  readonly statistics: Statistics;
  /** Newest first. */
  readonly games: readonly Summary[];
  readonly selected: number;
  readonly group: number;
};

/** What lies over the game until it is closed. */
export type Panel =
  | { readonly kind: 'help'; readonly scroll: number }
  | { readonly kind: 'setup'; readonly form: SetupForm }
  | ReviewPanel
  | StatsPanel;

export type Coach = {
  readonly heat: boolean;
  readonly hintWanted: boolean;
  /** With the key of the position that it answers. */
  readonly advice?: Advice & { readonly key: string };
  /** Null when the odds are not exact. */
  readonly par?: number | null;
};

export const IDLE_COACH: Coach = { heat: false, hintWanted: false };

export type Session = {
  readonly frontEnd: FrontEnd;
  /** Every solo game of this run shows its ships. */
  readonly reveal: boolean;
  /** Unique to this run. With `idsUsed` it names each new game. */
  readonly runId: string;
  readonly idsUsed: number;
  readonly seeds: SeedSeries;
  readonly match: Match;
  readonly phase: Phase;
  readonly panel?: Panel;
  /** One for each side of a duel. */
  readonly cursors: readonly Cell[];
  readonly bar: Bar;
  readonly shown: boolean;
  readonly coach: Coach;
  /** How far the pending job is, once it has taken long enough to say so. */
  readonly progress?: { readonly key: string; readonly done: number };
  readonly errand?: Errand;
  /** The player's action starts this list anew; what follows from it is added. */
  readonly reports: readonly Report[];
  /** How the finished game stands among the stored ones. */
  readonly standing?: string;
  /** The last finished daily, whose lines stay on the screen after leaving. */
  readonly lastDaily?: Match;
  /** The last try at storing this game failed. */
  readonly unsaved: boolean;
  readonly quitting: boolean;
};

export type Stage = Phase['kind'] | 'over';

export function stageOf({ phase, match }: Session): Stage {
  return phase.kind === 'battle' && isOver(match) ? 'over' : phase.kind;
}

export function note(text: string, tone: Tone = 'plain'): Note {
  return { kind: 'note', text, tone };
}

export function tell(state: Session, ...reports: Report[]): Session {
  return { ...state, reports: [...state.reports, ...reports] };
}

export function refusing(state: Session, error: string): Session {
  return { ...state, reports: [note(error, 'refusal')] };
}

export function withCoach(state: Session, change: Partial<Coach>): Session {
  return { ...state, coach: { ...state.coach, ...change } };
}
