import { accept, type Result, refuse } from '../engine/result';
import { messageOf } from '../engine/text';
import { copyOf, isStorable, type StoredMatch } from '../records/match';
import { matchId } from '../records/new-match';
import { linkOrdersOf } from '../session/network/duel';
import type { LinkNews } from '../session/network/link';
import { type Action, reduce } from '../session/reducer';
import { gameMode } from '../session/stack';
import type { Session } from '../session/state';
import type { Task } from '../session/task';
import { tasksOf } from '../session/tasks';
import type { Product } from '../session/work';
import { Links } from './links';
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

/** Takes actions one at a time: it reduces, saves, starts and cancels tasks, sends, and then tells the front end. */
export class Store {
  private session: Session;
  private readonly services: Services;
  private readonly queue: (() => void)[] = [];
  private readonly running = new Map<string, AbortController>();
  private readonly links: Links;
  private listener: Listener = { onChange() {}, runsBackground: false };
  private lastTried: StoredMatch | undefined;
  private copies = 0;

  constructor(session: Session, services: Services) {
    this.session = session;
    this.services = services;
    this.links = new Links(services.network, (key, news) =>
      this.dispatch({ type: 'link', key, news: this.believable(news) }),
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
    this.batch(() => {});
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
      this.runTasks();
      this.links.follow(linkOrdersOf(this.session));
      this.listener.onChange();
    }
  }

  /** Ends the tasks and the links. A save that failed gets one more try. */
  close(): Promise<void> {
    for (const controller of this.running.values()) controller.abort();
    this.saveForTheLastTime(gameToSave(this.session));
    return this.links.close();
  }

  /** A rival or a relay could say that another window has taken over, only to end the duel. */
  private believable(news: LinkNews): LinkNews {
    if (news.kind !== 'problem' || news.problem.kind !== 'replaced') return news;
    const id = gameToSave(this.session)?.id;
    return id && this.services.archive.isPlayedElsewhere(id) ? news : { kind: 'problem', problem: { kind: 'absent' } };
  }

  private take(action: Action): void {
    const before = gameToSave(this.session);
    this.session = reduce(this.session, action, this.services.now());
    if (before?.id !== gameToSave(this.session)?.id) this.saveForTheLastTime(before);
  }

  private saveForTheLastTime(match: StoredMatch | undefined): void {
    if (this.session.saving.failedId === match?.id) this.lastTried = undefined;
    this.save(match);
  }

  private save(match: StoredMatch | undefined): void {
    if (!match || match === this.lastTried) return;
    const { archive, now } = this.services;
    const first = archive.save(match);
    const isTaken = first.ok && first.value === 'changed elsewhere';
    const copyId =
      isTaken && !match.network ? matchId(`${this.session.run.id}-copy-${++this.copies}`, match.daily) : undefined;
    const outcome = copyId ? archive.save(copyOf(match, copyId)) : first;
    const failure = outcome.ok ? (isTaken && !copyId ? 'another window has changed it.' : undefined) : outcome.error;
    this.session = reduce(this.session, { type: 'saved', id: match.id, copyId, failure }, now());
    const current = gameToSave(this.session);
    this.lastTried = copyId && current?.id === copyId ? current : match;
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
