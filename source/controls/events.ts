import type { Cell } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Lane } from '../engine/position';
import type { Rules } from '../engine/rules';

/** What a player can ask of a sea. */
export type Topic = 'board' | 'fleet' | 'status' | Lane;

/** A refusal that needs no detail. Each feature has reasons of its own. */
export type Declined<Reason> = { readonly kind: 'declined'; readonly objection: Reason };

/** What any feature may report. An event holds all that its telling needs. */
export type CommonEvent =
  /** A parser's own account of what was wrong with its text. */
  | { readonly kind: 'refused'; readonly error: string }
  | { readonly kind: 'alreadyBombed'; readonly rules: Rules; readonly cell: Cell }
  /** The answer to a question about a position that is no game. */
  | { readonly kind: 'readOut'; readonly observation: Observation; readonly topic: Topic }
  /** Files that could not be read. */
  | { readonly kind: 'skipped'; readonly notices: readonly string[] }
  /** Someone at the keyboard has just won. */
  | { readonly kind: 'won' };

const COMMON_KINDS: Readonly<Record<CommonEvent['kind'], true>> = {
  refused: true,
  alreadyBombed: true,
  readOut: true,
  skipped: true,
  won: true,
};

export function isCommonEvent(event: { readonly kind: string }): event is CommonEvent {
  return event.kind in COMMON_KINDS;
}

export type Teller = { readonly events: readonly unknown[] };

export type EventOf<State extends Teller> = State['events'][number];

export type ReasonOf<State extends Teller> = Extract<EventOf<State>, Declined<unknown>>['objection'];

export function tell<State extends Teller>(state: State, ...events: EventOf<State>[]): State {
  return { ...state, events: [...state.events, ...events] };
}

export function refuseWithText<State extends Teller>(state: State, error: string): State {
  return tell(state, { kind: 'refused', error });
}

export function refuseWithReason<State extends Teller>(state: State, objection: ReasonOf<State>): State {
  return tell(state, { kind: 'declined', objection });
}
