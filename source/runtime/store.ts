import { accept, type Result, refuse } from '../engine/result';
import { messageOf } from '../engine/text';
import { copyOf, isStorable, rivalOf, type StoredMatch } from '../records/match';
import { matchId } from '../records/new-match';
import { type PuzzleGame, puzzleCopy } from '../records/puzzle-game';
import type { GameEvent } from '../session/events';
import { withClock } from '../session/games/puzzles';
import { gameMode, puzzleMode } from '../session/modes/stack';
import { type Action, reduce } from '../session/reducer';
import { desiredLinks } from '../session/rivals/peer/duel';
import type { LinkEvent } from '../session/rivals/peer/link';
import type { Session } from '../session/state';
import { tasksOf } from '../session/tasks/pending';
import type { Task } from '../session/tasks/task';
import type { Product } from '../session/tasks/work';
import { Links } from './links';
import type { SoundName } from './sound/samples';
import { soundFor } from './sound/sounds';
import { perform, type Services } from './work';

export type Listener = {
  /** Called once for each action, when all that it changed has been saved. */
  onChange(): void;
  /** Whether to run the tasks that nobody waits for. */
  readonly runsBackground: boolean;
};

function gameToSave(state: Session): StoredMatch | undefined {
  const match = gameMode(state)?.match;
  return match && state.saving.isOn && isStorable(match) ? match : undefined;
}

function puzzleToSave(state: Session): PuzzleGame | undefined {
  const game = puzzleMode(state)?.game;
  return state.saving.isOn && game?.times ? game : undefined;
}

/** Takes actions one at a time: it reduces, saves, starts and cancels tasks, sends, and then tells the front end. */
export class Store {
  private session: Session;
  private readonly services: Services;
  private readonly queue: (() => void)[] = [];
  private readonly running = new Map<string, AbortController>();
  private readonly links: Links;
  private listener: Listener = { onChange() {}, runsBackground: false };
  private lastTried: StoredMatch | undefined;
  private lastPuzzleTried: PuzzleGame | undefined;
  private copies = 0;
  /** It waits until the shot is saved. */
  private sound: SoundName | undefined;
  private readonly events: GameEvent[] = [];

  constructor(session: Session, services: Services) {
    this.session = session;
    this.services = services;
    this.links = new Links(services.network, (key, event) =>
      this.dispatch({ type: 'link', key, event: this.believable(event) }),
    );
  }

  get state(): Session {
    return this.session;
  }

  get isBusy(): boolean {
    return tasksOf(this.session).some(({ key, urgency }) => urgency !== 'timer' && this.running.has(key));
  }

  start(listener: Listener): void {
    this.listener = listener;
    this.dispatch({ type: 'start' });
  }

  /** The events since the last call. */
  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  dispatch(action: Action): void {
    this.batch((take) => take(action));
  }

  /** Several actions that are saved and told as one, for input that comes faster than a disk can follow. */
  batch(work: (take: (action: Action) => void) => void): void {
    if (this.queue.push(() => work((action) => this.take(action))) > 1) return;
    for (; this.queue.length > 0; this.queue.shift()) {
      this.queue[0]();
      this.save(gameToSave(this.session));
      this.savePuzzle();
      this.runTasks();
      this.links.follow(desiredLinks(this.session));
      this.playSound();
      this.listener.onChange();
    }
  }

  /** Ends the tasks and the links. A save that failed gets one more try. */
  close(): Promise<void> {
    for (const controller of this.running.values()) controller.abort();
    this.saveForTheLastTime(gameToSave(this.session));
    this.savePuzzleClock();
    return this.links.close();
  }

  /** On leaving a puzzle, the time since its last move counts too. */
  savePuzzleClock(state: Session = this.session): void {
    const mode = puzzleMode(state);
    if (mode && puzzleToSave(state)) this.services.puzzles.save(withClock(mode, this.services.now().time).game);
  }

  /** A rival or a relay could say that another window has taken over, only to end the duel. */
  private believable(event: LinkEvent): LinkEvent {
    if (event.kind !== 'problem' || event.problem.kind !== 'replaced') return event;
    const id = gameToSave(this.session)?.id;
    return id && this.services.archive.isPlayedElsewhere(id) ? event : { kind: 'problem', problem: { kind: 'absent' } };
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
    if (sound) this.services.playSound(sound, (cause) => this.dispatch({ type: 'noSound', cause }));
  }

  private take(action: Action): void {
    const { session } = this;
    const before = gameToSave(session);
    this.apply(action);
    if (puzzleToSave(session)?.id !== puzzleToSave(this.session)?.id) this.savePuzzleClock(session);
    if (before?.id !== gameToSave(this.session)?.id) this.saveForTheLastTime(before);
  }

  private saveForTheLastTime(match: StoredMatch | undefined): void {
    if (this.session.saving.failedId === match?.id) this.lastTried = undefined;
    this.save(match);
  }

  private save(match: StoredMatch | undefined): void {
    if (!match || match === this.lastTried) return;
    const { archive } = this.services;
    const first = archive.save(match);
    const isTaken = first.ok && first.value === 'changed elsewhere';
    const copyId =
      isTaken && rivalOf(match) !== 'network'
        ? matchId(`${this.session.run.id}-copy-${++this.copies}`, match.daily)
        : undefined;
    const outcome = copyId ? archive.save(copyOf(match, copyId)) : first;
    const failure = outcome.ok ? (isTaken && !copyId ? 'another window has changed it.' : undefined) : outcome.error;
    this.apply({ type: 'saved', id: match.id, copyId, failure });
    const current = gameToSave(this.session);
    this.lastTried = copyId && current?.id === copyId ? current : match;
  }

  private savePuzzle(): void {
    const game = puzzleToSave(this.session);
    if (!game || game === this.lastPuzzleTried) return;
    const { puzzles } = this.services;
    const first = puzzles.save(game);
    const copyId =
      first.ok && first.value === 'changed elsewhere' ? `${this.session.run.id}-copy-${++this.copies}` : undefined;
    const outcome = copyId ? puzzles.save(puzzleCopy(game, copyId)) : first;
    this.apply({ type: 'saved', id: game.id, copyId, failure: outcome.ok ? undefined : outcome.error });
    this.lastPuzzleTried = puzzleToSave(this.session);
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

  private run({ key, work, urgency }: Task): void {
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
