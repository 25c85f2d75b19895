import type { Shot } from '../../engine/game';
import type { Side } from '../../engine/turns';
import type { Scene } from '../../ui/components/context';
import { IMPACT_FRAMES, type Impact } from '../../ui/sea/impacts';

const FRAME_MILLISECONDS = 60;

export type Clock = {
  now(): number;
  /** Gives the function that cancels it. */
  after(milliseconds: number, callback: () => void): () => void;
};

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(milliseconds: number, callback: () => void): () => void {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

type Landing = { readonly matchId: string; readonly side: Side; readonly shot: Shot; readonly start: number };

/** Follows the session's events, and is no part of the game: nothing ever waits for it. */
export class Animator {
  private readonly clock: Clock;
  private readonly redraw: () => void;
  private landings: Landing[] = [];
  private cancel: (() => void) | undefined;

  constructor(clock: Clock, redraw: () => void) {
    this.clock = clock;
    this.redraw = redraw;
  }

  add(matchId: string, side: Side, shot: Shot): void {
    this.landings.push({ matchId, side, shot, start: this.clock.now() });
  }

  /** The shots that are being animated now. It asks for the next frame while there are any. */
  impactsIn({ game, preferences }: Scene): Impact[] {
    const now = this.clock.now();
    const frameOf = ({ start }: Landing): number => Math.floor((now - start) / FRAME_MILLISECONDS);
    this.landings = this.landings.filter(
      (landing) => preferences.animation && landing.matchId === game?.match.id && frameOf(landing) < IMPACT_FRAMES,
    );
    this.stop();
    const [first] = this.landings;
    if (first)
      this.cancel = this.clock.after(FRAME_MILLISECONDS - ((now - first.start) % FRAME_MILLISECONDS), this.redraw);
    return this.landings.map((landing) => ({ side: landing.side, shot: landing.shot, frame: frameOf(landing) }));
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }
}
