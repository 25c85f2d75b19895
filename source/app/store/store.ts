import { accept, type Result, refuse } from '../../common/result';
import { messageOf } from '../../common/text';
import type { LinkEvent } from '../../features/battle/network/link';
import { Links } from '../../features/battle/network/transport/links';
import { desiredLinks } from '../../features/battle/rivals/duel';
import { isPlayedElsewhere } from '../../storage/games';
import { BATTLE_FEATURE } from '../reducer/features';
import type { SessionTask } from '../reducer/lifting';
import { type Action, reduce } from '../reducer/reducer';
import { tasksOf } from '../reducer/tasks';
import type { SoundName } from '../sound/samples';
import { soundFor } from '../sound/sounds';
import type { GameEvent } from '../state/events';
import type { Product } from '../state/features';
import { openGame, type StoredGame } from '../state/open-game';
import type { Session } from '../state/session';
import { perform, type Services, saveGame } from './work';

export type FrontEnd = {
  /** Called once for each action, when all that it changed has been saved. */
  onChange(): void;
  /** Runs `work` once that change is on the screen, which may be later. */
  whenShown?(work: () => void): void;
  /** Whether to run the tasks that nobody waits for. */
  readonly runsBackground: boolean;
};

/** Takes actions one at a time: it reduces, saves, starts and cancels tasks, sends, and then tells the front end. */
export class Store {
  private session: Session;
  private readonly services: Services;
  private readonly queue: (() => void)[] = [];
  private readonly running = new Map<string, AbortController>();
  private readonly links: Links;
  private listener: FrontEnd = { onChange() {}, runsBackground: false };
  private lastTried: StoredGame | undefined;
  private copies = 0;
  /** A sound waits here until its shot is saved. */
  private sound: SoundName | undefined;
  private readonly events: GameEvent[] = [];

  constructor(session: Session, services: Services) {
    this.session = session;
    this.services = services;
    this.links = new Links(services.network, (key, event) =>
      this.dispatch({ type: 'link', key, event: this.verifyTakeover(event) }),
    );
  }

  get state(): Session {
    return this.session;
  }

  get isBusy(): boolean {
    return tasksOf(this.session).some(({ key, urgency }) => urgency !== 'timer' && this.running.has(key));
  }

  start(listener: FrontEnd): void {
    this.listener = listener;
    this.dispatch({ type: 'start' });
  }

  /** The events since the last call. */
  drainEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  dispatch(action: Action): void {
    this.batch((apply) => apply(action));
  }

  /** Several actions that are saved and told as one, for input that comes faster than a disk can follow. */
  batch(work: (apply: (action: Action) => void) => void): void {
    if (this.queue.push(() => work((action) => this.applyAndSaveLeftGame(action))) > 1) return;
    for (; this.queue.length > 0; this.queue.shift()) {
      this.queue[0]();
      this.save(this.session);
      this.runTasks();
      this.links.follow(desiredLinks(BATTLE_FEATURE.view(this.session)));
      this.listener.onChange();
      this.playSound();
    }
  }

  /** Ends the tasks and the links. A save that failed gets one more try. */
  close(): Promise<void> {
    for (const controller of this.running.values()) controller.abort();
    this.saveOnLeaving();
    return this.links.close();
  }

  /** The time on a game's clock since its last move counts too. */
  saveOnLeaving(state: Session = this.session): void {
    if (state.saving.failedId !== undefined) this.lastTried = undefined;
    this.save(reduce(state, { type: 'tick' }, this.services.now()).state);
  }

  /** A rival or a relay could say that another window has taken over, only to end the duel. */
  private verifyTakeover(event: LinkEvent): LinkEvent {
    if (event.kind !== 'problem' || event.problem.kind !== 'replaced') return event;
    const id = openGame(this.session)?.id;
    return id && isPlayedElsewhere(this.services, id) ? event : { kind: 'problem', problem: { kind: 'absent' } };
  }

  private apply(action: Action): void {
    const { state, events } = reduce(this.session, action, this.services.now());
    this.session = state;
    this.events.push(...events);
    if (state.preferences.sound) this.sound = soundFor(events) ?? this.sound;
  }

  private playSound(): void {
    const { sound } = this;
    this.sound = undefined;
    if (!sound) return;
    const play = (): void => this.services.playSound(sound, (cause) => this.dispatch({ type: 'noSound', cause }));
    if (this.listener.whenShown) this.listener.whenShown(play);
    else play();
  }

  private applyAndSaveLeftGame(action: Action): void {
    const before = this.session;
    this.apply(action);
    if (openGame(before)?.id !== openGame(this.session)?.id) this.saveOnLeaving(before);
  }

  private save(state: Session): void {
    const game = openGame(state);
    if (!game || game === this.lastTried) return;
    const spareId = `${state.run.id}-copy-${this.copies + 1}`;
    const saved = saveGame(this.services, game, state.saving.isOn ? spareId : undefined);
    if (saved.game.id === spareId) this.copies++;
    this.lastTried = saved.game;
    this.apply({ type: 'saved', id: game.id, ...saved });
  }

  private runTasks(): void {
    const wanted = tasksOf(this.session).filter(
      ({ urgency }) => urgency !== 'background' || this.listener.runsBackground,
    );
    for (const [key, controller] of this.running) {
      if (wanted.some((task) => task.key === key)) continue;
      controller.abort();
      this.running.delete(key);
    }
    for (const task of wanted) if (!this.running.has(task.key)) this.run(task);
  }

  private run({ key, work, urgency }: SessionTask): void {
    const controller = new AbortController();
    const finish = (reply: Result<Product>): void => {
      if (controller.signal.aborted) return;
      this.running.delete(key);
      this.dispatch({ type: 'reply', key, reply });
    };
    this.running.set(key, controller);
    const onProgress = (done: number): void => this.dispatch({ type: 'progress', key, done });
    perform(this.services, work, { signal: controller.signal, onProgress, yields: urgency === 'background' }).then(
      (product) => finish(accept(product)),
      (error: unknown) => finish(refuse(messageOf(error))),
    );
  }
}
