import type { ReactElement } from 'react';
import type { Store } from '../runtime/store';
import { type Action, mustWait } from '../session/reducer';
import { App } from './app';
import { actionFor, shortcutFor } from './keys';
import { isTooSmall, LEAST_SIZE } from './layout';
import { KeyDecoder } from './terminal/decoder';
import type { Key } from './terminal/keys';
import type { Look } from './theme';
import { type View, viewOf } from './view';
import type { Size } from './viewport';

/** The terminal and Ink, as the controller needs them. */
export type Surface = {
  size(): Size;
  /** Renders at once, so that the text input's handler never sees an old value. */
  render(element: ReactElement): void;
  /** Hands one key to Ink's stand-in stdin. */
  type(text: string): void;
  repaint(): void;
  suspend(): void;
  leave(how: 'quit' | 'interrupted'): void;
};

const BAR_KEYS = { enter: '\r', backspace: '\x7f' } as const;

/** Takes keys strictly in order, one a turn of the event loop, and draws after each. */
export class Controller {
  private readonly store: Store;
  private readonly surface: Surface;
  private readonly look: Look;
  private readonly decoder = new KeyDecoder((keys) => this.enqueue(keys));
  private queue: Key[] = [];
  private view: View;
  private isScheduled = false;
  private isHandling = false;

  constructor(store: Store, surface: Surface, look: Look) {
    this.store = store;
    this.surface = surface;
    this.look = look;
    this.view = this.currentView();
  }

  start(): void {
    this.store.start(() => {
      if (!this.isHandling) this.draw();
    });
  }

  read(bytes: Uint8Array): void {
    this.decoder.read(bytes);
  }

  /** Whether every key that was read has had its effect. */
  get isIdle(): boolean {
    return this.queue.length === 0 && !this.decoder.isWaiting && !this.store.isBusy;
  }

  draw(): void {
    this.quietly(() => this.store.save());
    if (this.store.state.quitting) {
      this.leave('quit');
      return;
    }
    this.view = this.currentView();
    this.surface.render(<App view={this.view} window={this.surface.size()} dispatch={this.dispatch} />);
    this.schedule();
  }

  private readonly dispatch = (action: Action): void => this.store.dispatch(action);

  private currentView(): View {
    const size = this.surface.size();
    return viewOf(this.store.state, isTooSmall(size) ? LEAST_SIZE : size, this.look, this.view?.layout);
  }

  private leave(how: 'quit' | 'interrupted'): void {
    this.queue = [];
    this.quietly(() => this.store.saveForTheLastTime());
    this.surface.leave(how);
  }

  private quietly(work: () => void): void {
    const wasHandling = this.isHandling;
    this.isHandling = true;
    work();
    this.isHandling = wasHandling;
  }

  private enqueue(keys: readonly Key[]): void {
    if (keys.some(({ name }) => name === 'ctrl+c')) {
      this.leave('interrupted');
      return;
    }
    this.queue = this.queue.concat(keys);
    if (!this.isScheduled) this.takeKey();
  }

  private schedule(): void {
    if (this.isScheduled || this.queue.length === 0) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      this.takeKey();
    });
  }

  /** While the next key waits, for the computer or the disk, only Ctrl+Z goes ahead of it. */
  private takeKey(): void {
    const next = this.queue.at(0);
    if (!next) return;
    const waits = mustWait(this.store.state, next.name === 'enter' || next.name === 'click');
    const index = waits ? this.queue.findIndex(({ name }) => name === 'ctrl+z') : 0;
    if (index < 0) return;
    const [key] = this.queue.splice(index, 1);
    const before = this.store.state;
    this.quietly(() => this.handle(key));
    if (this.store.state === before) this.schedule();
    else this.draw();
  }

  private handle(key: Key): void {
    const isBarEmpty = this.store.state.bar.text === '';
    if (key.name === 'ctrl+z') this.surface.suspend();
    else if (key.name === 'ctrl+l') this.surface.repaint();
    else if (key.name === 'ctrl+d' && isBarEmpty) this.leave('quit');
    // Nothing can be aimed while the ocean is out of sight.
    else if (!isTooSmall(this.surface.size())) this.play(key, isBarEmpty);
  }

  private play(key: Key, isBarEmpty: boolean): void {
    if (key.name === 'text') this.typeText(key.text, key.pasted);
    // A blank line in a paste is no order to fire.
    else if (key.name === 'enter' && key.pasted && isBarEmpty) return;
    else if (key.name === 'enter' || key.name === 'backspace') this.surface.type(BAR_KEYS[key.name]);
    else {
      const action = actionFor(key, this.view);
      if (action) this.dispatch(action);
    }
  }

  private typeText(text: string, pasted: boolean): void {
    const command = pasted ? undefined : shortcutFor(text[0], this.view);
    if (!command) {
      this.surface.type(text);
      return;
    }
    this.dispatch({ type: 'submit', line: command });
    if (text.length > 1) this.queue.unshift({ name: 'text', text: text.slice(1), pasted });
  }
}
