import type { DOMElement } from 'ink';
import { type Context, createContext, type RefObject, useContext, useLayoutEffect, useRef } from 'react';
import type { Bar } from '../../controls/bar';
import type { Confirmation } from '../../controls/confirmation';
import type { InputAction, KeyEntry } from '../../controls/keys';
import type { Cell } from '../../engine/cell';
import type { Moment } from '../../records/calendar';
import type { SeenMatch, Wins } from '../../records/match';
import type { Preferences } from '../../records/preferences';
import type { SceneNote } from '../../words/note';
import type { Size } from '../layout/viewport';
import type { Impact } from '../sea/impacts';
import type { Look } from '../theme/theme';
import type { DrawnFrame, PointerHandlers } from './drawn-frame';

/** What the header shows of the open match. */
export type OpenMatch = {
  readonly match: SeenMatch;
  readonly series: Wins | undefined;
  /** A solo game has no rival. A rival who is gone can play no more games. */
  readonly rival?: {
    readonly link: 'none' | 'not yet' | 'up' | 'down';
    readonly isGone: boolean;
  };
};

/** What every screen shows round its own mode. */
export type Scene = {
  readonly game: OpenMatch | undefined;
  /** The last save of the open game failed. */
  readonly isUnsaved: boolean;
  /** `--marks`: `Hit:` shows a miss as 9. */
  readonly marksMisses: boolean;
  readonly now: Moment;
  readonly preferences: Preferences;
  readonly question: Confirmation | undefined;
  readonly bar: Bar;
  /** What Tab completes. */
  readonly words: readonly string[];
  readonly keys: readonly KeyEntry[];
  readonly notes: readonly SceneNote[];
};

/** What every component may know. */
export type View = {
  readonly scene: Scene;
  readonly look: Look;
  readonly window: Size;
  readonly impacts: readonly Impact[];
  /** During a pause: the cells that the computer aims at, or none while the last ship sinks. */
  readonly aims?: readonly Cell[];
  /** The cell under the mouse pointer. */
  readonly hovered?: Cell;
};

/** The way back from components to the controller. It never changes, so it causes no render. */
export type Wiring = { readonly drawnFrame: DrawnFrame; dispatch(action: InputAction): void };

export const ViewContext: Context<View | undefined> = createContext<View | undefined>(undefined);
export const WiringContext: Context<Wiring | undefined> = createContext<Wiring | undefined>(undefined);

/** Apart from the view, so that rows that have not changed are not drawn again. */
export const LookContext: Context<Look | undefined> = createContext<Look | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = useContext(context);
  if (!value) throw new Error('A component was drawn outside the app.');
  return value;
}

export function useView(): View {
  return useProvided(ViewContext);
}

export function useWiring(): Wiring {
  return useProvided(WiringContext);
}

export function useLook(): Look {
  return useProvided(LookContext);
}

/** Gives the returned box the mouse. */
export function usePointer(handlers: PointerHandlers | undefined): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  const { drawnFrame } = useWiring();
  useLayoutEffect(() => (handlers && box.current ? drawnFrame.add(box.current, handlers) : undefined));
  return box;
}
