import type { Cell } from '../../engine/cell';
import { isOver } from '../../records/match';
import type { GameEvent } from '../state/events';
import type { Session } from '../state/session';
import type { Clock } from './animator';

/** The computer's aim shows for this long before its turn's first shot, and for less before each further one. */
const AIM_MILLISECONDS = { first: 500, further: 300 } as const;

/** Longer than a sinking takes to play, so that the wreck is seen before the card. */
const SINKING_MILLISECONDS = 650;

/** A moment that stays on the screen although the game has gone on. */
export type Beat = {
  readonly state: Session;
  /** The cells that the computer is about to bomb. Without any, the last ship is sinking. */
  readonly aims: readonly Cell[];
};

export type ShotEvent = GameEvent & { readonly kind: 'shot' };

/** One action's effect. A player who has typed ahead of it gets no pause. */
type Change = { readonly before: Session; readonly after: Session; readonly isAhead: boolean };

type TimedBeat = Beat & { readonly milliseconds: number; readonly after: (() => void)[] };

/** Holds frames back. The game itself never waits: its moves are made and saved at once. */
export class Pacer {
  private readonly clock: Clock;
  private readonly redraw: () => void;
  private readonly beats: TimedBeat[] = [];
  private cancel: (() => void) | undefined;

  constructor(clock: Clock, redraw: () => void) {
    this.clock = clock;
    this.redraw = redraw;
  }

  get beat(): Beat | undefined {
    return this.beats.at(0);
  }

  /** Shows the computer's aim before its shots land, and a finished game without its card after they do. */
  pace(shots: readonly ShotEvent[], { before, after, isAhead }: Change, land: () => void): void {
    const [{ match, side }] = shots;
    const isPaced =
      after.preferences.animation && !isAhead && after.modes.length === 1 && shots.every((each) => each.side === side);
    if (isPaced && match.seats[side].player.kind === 'computer') {
      const isFirstOfTurn = match.turn.fired[side] === shots.length;
      const aims = shots.map(({ shot }) => shot.cell);
      this.hold({ state: before, aims }, AIM_MILLISECONDS[isFirstOfTurn ? 'first' : 'further']);
    }
    this.whenShown(land);
    if (isPaced && isOver(match)) this.hold({ state: after, aims: [] }, SINKING_MILLISECONDS);
  }

  /** Runs `work` once the shots so far have landed on the screen. */
  whenShown(work: () => void): void {
    if (!this.beats.findLast(({ aims }) => aims.length > 0)?.after.push(work)) work();
  }

  /** Ends every pause, and says whether there was one. */
  skip(): boolean {
    const beats = this.beats.splice(0);
    this.cancel?.();
    for (const work of beats.flatMap(({ after }) => after)) work();
    return beats.length > 0;
  }

  private hold(beat: Beat, milliseconds: number): void {
    if (this.beats.push({ ...beat, milliseconds, after: [] }) === 1) this.startTimer();
  }

  private startTimer(): void {
    const beat = this.beats.at(0);
    if (!beat) return;
    this.cancel = this.clock.after(beat.milliseconds, () => {
      for (const work of this.beats.shift()?.after ?? []) work();
      this.startTimer();
      this.redraw();
    });
  }
}
