import type { ReactElement } from 'react';
import type { Effect } from '../../controls/keys';
import type { Cell } from '../../engine/cell';
import type { Wiring } from '../../ui/components/context';
import { DrawnFrame } from '../../ui/components/drawn-frame';
import { isTooSmall } from '../../ui/layout/chrome';
import type { Size } from '../../ui/layout/viewport';
import { KeyDecoder } from '../../ui/terminal/decoder';
import type { Key } from '../../ui/terminal/keys';
import type { MouseMode } from '../../ui/terminal/terminal';
import { type Abilities, inCharset, type Look } from '../../ui/theme/theme';
import { bindingFor } from '../reducer/keys';
import type { Action } from '../reducer/reducer';
import { waitsFor } from '../reducer/tasks';
import { isAiming, showsTextToCopy } from '../scene/modes';
import { sceneOf, type WholeScene } from '../scene/scene';
import type { Session } from '../state/session';
import type { Store } from '../store/store';
import { textToCopy } from '../words/events';
import { Animator, type Clock } from './animator';
import { App } from './app';
import type { ShotEvent } from './pacer';
import { Pacer } from './pacer';
import { RepeatFilter } from './repeats';

/** The terminal and Ink, as the controller needs them. */
export type Surface = {
  size(): Size;
  /** Renders at once, so that the text input's handler never sees an old value. */
  render(element: ReactElement): void;
  /** Hands one key to Ink's stand-in stdin. */
  type(text: string): void;
  setMouse(mode: MouseMode): void;
  offerToClipboard(text: string): void;
  ring(): void;
  repaint(): void;
  suspend(): void;
  leave(how: 'quit' | 'interrupted'): void;
};

/** While lines are typed ahead or pasted, a frame is drawn only this often. */
const HURRIED_FRAME_MILLISECONDS = 100;

/** `time` is when it arrived. */
type QueuedKey = Key & { readonly time: number };

type QueuedText = Extract<QueuedKey, { name: 'text' }>;

const BAR_KEYS = { enter: '\r', backspace: '\x7f' } as const;

function mouseModeFor(scene: WholeScene): MouseMode {
  if (!scene.preferences.mouse || showsTextToCopy(scene.mode, scene.notes)) return 'off';
  return isAiming(scene.mode) ? 'moves' : 'clicks';
}

/** Takes keys strictly in order, one a turn of the event loop, and draws what comes of them. */
export class Controller {
  private readonly store: Store;
  private readonly surface: Surface;
  private readonly animator: Animator;
  private readonly pacer: Pacer;
  private readonly clock: Clock;
  private look: Look;
  private readonly repeats = new RepeatFilter();
  private readonly decoder = new KeyDecoder((keys) => this.enqueue(keys));
  /** What the text input made of a key. It waits until Ink's handler has returned, since React cannot draw inside it. */
  private readonly typed: Action[] = [];
  private readonly wiring: Wiring = { drawnFrame: new DrawnFrame(), dispatch: (action) => this.typed.push(action) };
  private queue: QueuedKey[] = [];
  private drawn: Session | undefined;
  private drawnAt = -Infinity;
  private hovered: Cell | undefined;
  private isScheduled = false;
  /** The state at the last change, which a pause goes on showing. */
  private previous: Session;
  /** The last key ended a paste, whose last reply is yet to come. */
  private isAfterPaste = false;

  constructor(store: Store, surface: Surface, abilities: Abilities, clock: Clock) {
    this.store = store;
    this.surface = surface;
    this.clock = clock;
    this.look = { depth: abilities.depth, ascii: abilities.ascii, theme: store.state.preferences.theme };
    this.animator = new Animator(clock, () => this.draw());
    this.pacer = new Pacer(clock, () => this.draw());
    this.previous = store.state;
  }

  start(): void {
    this.store.start({
      runsBackground: true,
      onChange: () => this.onChange(),
      whenShown: (work) => this.pacer.whenShown(work),
    });
    if (isTooSmall(this.surface.size())) this.resize();
  }

  read(bytes: Uint8Array): void {
    this.decoder.read(bytes);
  }

  /** Whether every key that was read has had its effect. */
  get isIdle(): boolean {
    return this.queue.length === 0 && !this.decoder.isWaiting && !this.store.isBusy;
  }

  draw(): void {
    this.drawn = this.store.state;
    this.drawnAt = this.clock.now();
    const { beat } = this.pacer;
    const scene = sceneOf(beat?.state ?? this.drawn, (name) => inCharset(this.look, name));
    const { theme } = scene.preferences;
    if (theme !== this.look.theme) this.look = { ...this.look, theme };
    this.surface.setMouse(mouseModeFor(scene));
    const { look, hovered } = this;
    const view = {
      scene,
      look,
      window: this.surface.size(),
      impacts: this.animator.impactsIn(scene),
      aims: beat?.aims,
      hovered,
    };
    this.surface.render(<App view={view} wiring={this.wiring} />);
  }

  /** Draws for the window's size as it is now. */
  resize(): void {
    this.store.dispatch({ type: 'window', isTooSmall: isTooSmall(this.surface.size()) });
  }

  /** Cuts any pause short. */
  hurry(): void {
    if (this.pacer.skip()) this.draw();
  }

  private showShots(shots: readonly ShotEvent[]): void {
    const { state } = this.store;
    const isAhead = this.queue.length > 0 || this.isAfterPaste || state.paste !== undefined;
    this.pacer.pace(shots, { before: this.previous, after: state, isAhead }, () => {
      for (const { match, side, shot } of shots) this.animator.add(match.id, side, shot);
    });
  }

  private onChange(): void {
    const events = this.store.drainEvents();
    const shots = events.filter((event) => event.kind === 'shot');
    if (shots.length > 0) this.showShots(shots);
    this.previous = this.store.state;
    for (const event of events) {
      const text = textToCopy(event);
      if (text) this.surface.offerToClipboard(inCharset(this.look, text));
      if (event.kind === 'bell') this.surface.ring();
    }
    if (this.store.state.quitting) this.leave('quit');
    else this.drawIfDue();
    this.schedule();
  }

  private drawIfDue(): void {
    const next = this.queue.at(0);
    const isLineNext = (next?.name === 'text' || next?.name === 'enter') && !this.mustWait(next);
    const isHurried = isLineNext && this.clock.now() - this.drawnAt < HURRIED_FRAME_MILLISECONDS;
    if (this.store.state !== this.drawn && !isHurried && !this.store.state.quitting) this.draw();
  }

  private leave(how: 'quit' | 'interrupted'): void {
    this.queue = [];
    this.pacer.skip();
    this.animator.stop();
    void this.store.close();
    this.surface.leave(how);
  }

  private effectOf({ name }: { name: string }): Effect | undefined {
    const does = name.startsWith('ctrl+') ? bindingFor(this.store.state, name)?.does : undefined;
    return typeof does === 'string' && does !== 'complete' ? does : undefined;
  }

  /** An interruption goes ahead of all that is queued. */
  private enqueue(keys: readonly Key[]): void {
    const move = keys.findLast((key) => key.name === 'move');
    if (move && 'row' in move) this.hover(this.wiring.drawnFrame.cellAt({ columns: move.column, rows: move.row }));
    const time = this.clock.now();
    this.queue = this.queue.concat(keys.flatMap((key) => (key.name === 'move' ? [] : { ...key, time })));
    if (keys.some((key) => this.effectOf(key) === 'interrupt')) this.leave('interrupted');
    else if (!this.isScheduled) this.handleNextKey();
  }

  /** The pointer is no part of the game, so it skips the queue and the reducer. */
  private hover(cell: Cell | undefined): void {
    if (cell === this.hovered) return;
    this.hovered = cell;
    this.draw();
  }

  private schedule(): void {
    if (this.isScheduled || this.queue.length === 0) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      this.handleNextKey();
    });
  }

  /** Keys wait for the disk, and a paste for each line's outcome. */
  private mustWait(key: Key | undefined): boolean {
    return waitsFor(this.store.state, 'blocking', key && 'pasted' in key && key.pasted ? 'awaited' : 'blocking');
  }

  /** Keys that are meant for the terminal go ahead of any that wait. */
  private handleNextKey(): void {
    const index = this.mustWait(this.queue.at(0)) ? this.queue.findIndex((key) => this.effectOf(key)) : 0;
    const key = index < 0 ? undefined : this.queue.splice(index, 1).at(0);
    if (!key) return;
    if (key.name !== 'release') this.hurry();
    this.isAfterPaste = key.name === 'pasteEnd';
    // A key may scroll the sea or change the screen, after which the pointer is over something else.
    this.hover(undefined);
    const effect = this.effectOf(key);
    if (effect === 'suspend' || effect === 'repaint') this.surface[effect]();
    // The player cannot aim while the ocean is out of sight.
    else if (!isTooSmall(this.surface.size()) || key.name === 'ctrl+d' || key.name === 'pasteEnd') {
      for (const action of this.actionsFor(key)) if (action) this.act(action);
    }
    this.drawIfDue();
    this.schedule();
  }

  private act(action: Action): void {
    if (action.type !== 'press') this.store.dispatch(action);
    else if (this.effectOf({ name: action.key }) === 'interrupt') this.leave('interrupted');
    else this.store.dispatch({ mostScroll: this.wiring.drawnFrame.mostScroll, ...action });
  }

  private actionsFor(key: QueuedKey): (Action | undefined)[] {
    const { drawnFrame } = this.wiring;
    if (this.repeats.isAccidental(key, key.time, this.store.state)) {
      if (key.name === 'text') this.requeueRest(key);
      return [];
    }
    switch (key.name) {
      case 'text':
        return this.actionsForText(key);
      case 'enter':
        // A blank line in a paste must not fire.
        return key.pasted && this.store.state.bar.text === '' ? [] : this.typeInBar(BAR_KEYS.enter);
      case 'backspace':
        return this.typeInBar(BAR_KEYS.backspace);
      case 'click':
      case 'rightClick':
      case 'drag':
      case 'release':
        return [drawnFrame.mouse(key.name, { columns: key.column, rows: key.row })];
      case 'move':
        return [];
      case 'wheelUp':
      case 'wheelDown':
        return [drawnFrame.wheel(key.name === 'wheelUp' ? -1 : 1)];
      case 'pasteStart':
      case 'pasteEnd':
      case 'longPaste':
        return [{ type: key.name }];
      default:
        return [{ type: 'press', key: key.name }];
    }
  }

  /** A character that is a key of its own acts, and the rest of its text comes next. */
  private actionsForText(key: QueuedText): Action[] {
    const [first] = key.text;
    const name = key.pasted ? undefined : bindingFor(this.store.state, first)?.keys.find((bound) => bound === first);
    if (!name) return this.typeInBar(key.text);
    this.requeueRest(key);
    return [{ type: 'press', key: name }];
  }

  private requeueRest(key: QueuedText): void {
    if (key.text.length > 1) this.queue.unshift({ ...key, text: key.text.slice(1) });
  }

  /** The text input knows only the frame that was drawn last. A frame is put off only before text or Enter. */
  private typeInBar(text: string): Action[] {
    const { state } = this.store;
    if (state !== this.drawn)
      return [
        text === BAR_KEYS.enter ? { type: 'press', key: 'enter' } : { type: 'edit', text: state.bar.text + text },
      ];
    this.surface.type(text);
    return this.typed.splice(0);
  }
}
