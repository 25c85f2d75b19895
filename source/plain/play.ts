import { fold } from '../engine/text';
import { BYE } from '../messages/game';
import { CLAIM_PROMPT, REMATCH_PROMPT } from '../messages/link';
import { linePrompt } from '../messages/prompts';
import { needsScreen } from '../messages/refusals';
import { resultLines } from '../messages/result';
import { workLine } from '../messages/work';
import { isOver, isRivalsTurn } from '../records/match';
import type { Store } from '../runtime/store';
import type { GameEvent } from '../session/events';
import { offerFor } from '../session/lines';
import { isRetryDone } from '../session/modes/retry';
import { duelOf, lostLink, waitsForRival } from '../session/network/duel';
import { mayClaim } from '../session/network/link';
import type { Action } from '../session/reducer';
import { progressOf, seenGameOf, shownModeOf } from '../session/scene';
import { situationOf, topMode } from '../session/stack';
import type { Session } from '../session/state';
import { waitsFor } from '../session/tasks';
import type { Console } from './console';
import { Input } from './input';
import { pageOf } from './pages';
import type { Speaker } from './speaker';

function hasEnded(state: Session): boolean {
  const [bottom] = state.modes;
  return (
    state.quitting ||
    situationOf(state).stage === 'over' ||
    (bottom.kind === 'retry' && isRetryDone(bottom)) ||
    bottom.kind === 'menu' ||
    lostLink(state) !== undefined
  );
}

function isWorking(state: Session): boolean {
  return !state.quitting && (waitsFor(state, 'blocking', 'awaited') || waitsForRival(state));
}

function mayRematch(state: Session): boolean {
  const link = duelOf(state)?.link;
  return !state.quitting && situationOf(state).stage === 'over' && link?.status === 'up' && !link.rematch.mine;
}

function promptFor(state: Session): string {
  const duel = duelOf(state);
  if (mayRematch(state)) return REMATCH_PROMPT;
  const isStuck =
    duel && topMode(state) === duel.game && mayClaim(duel.link, duel.match.network) && isRivalsTurn(duel.match);
  return isStuck ? CLAIM_PROMPT : linePrompt(shownModeOf(state));
}

/** Gives each line as an answer and prints what follows, until the game or the input ends. */
class Dialogue {
  private readonly store: Store;
  private readonly console: Console;
  private readonly speaker: Speaker;
  private readonly forPeople: Console | undefined;
  private readonly input: Input;
  private told: readonly GameEvent[] = [];
  /** A prompt stands unanswered on the last line. */
  private isAsking = false;
  private lastLine: string | undefined;
  private wake = (): void => {};

  constructor(store: Store, console: Console, speaker: Speaker) {
    this.store = store;
    this.console = console;
    this.speaker = speaker;
    this.forPeople = speaker.isForPeople ? console : undefined;
    this.input = new Input(console.lines());
  }

  async run(): Promise<void> {
    const { store, input } = this;
    store.start({ runsBackground: false, onChange: () => this.onChange() });
    while ((await this.settle()) && !input.hasEnded) {
      this.prompt();
      // A rival over the network may speak while the player is asked.
      if (input.next === undefined) await Promise.race([this.change(), this.console.flush().then(() => input.read())]);
      else if (!mayRematch(store.state)) store.batch((take) => this.takeLines(take));
      else if (/^(rematch|y|yes)$/.test(fold(this.takeLine() ?? '')))
        store.dispatch({ type: 'command', line: 'rematch' });
      else break;
    }
    const { state } = store;
    const game = seenGameOf(state);
    // A network duel's result is always the last line, although the talk of a rematch came after it.
    const result = game?.network && isOver(game) ? resultLines(game) : [];
    if (result.at(-1) !== this.lastLine) this.say(result);
    if (state.quitting && !state.failure) this.forPeople?.print([BYE]);
    else if (this.isAsking) this.forPeople?.print(['']);
    await store.close();
    this.tellNews();
  }

  private onChange(): void {
    this.tellNews();
    const progress = progressOf(this.store.state);
    if (progress) this.console.progress(workLine(progress.work));
    this.wake();
  }

  private change(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private say(lines: readonly string[]): void {
    if (lines.length === 0) return;
    if (this.isAsking) this.forPeople?.print(['']);
    this.isAsking = false;
    this.lastLine = lines.at(-1);
    this.console.print(lines);
  }

  private tellNews(): void {
    const { events } = this.store.state;
    for (const event of events.filter((each) => !this.told.includes(each))) {
      if (event.kind === 'bell') this.console.ring();
      this.say(this.speaker.tell(event));
    }
    this.told = events;
  }

  private printPage(take: (action: Action) => void): void {
    const page = pageOf(this.store.state);
    if (!page) return;
    this.say(page.lines);
    if (page.isOffered) this.console.offerToClipboard(page.lines);
    take(page.close);
  }

  private prompt(): void {
    if (!this.isAsking) this.forPeople?.prompt(promptFor(this.store.state));
    this.isAsking = true;
    this.lastLine = undefined;
  }

  private takeLine(): string | undefined {
    const line = this.input.take();
    if (line !== undefined) this.forPeople?.echo(line);
    this.isAsking = false;
    return line;
  }

  /** Takes lines for as long as each is answered at once. They are saved together, before any is shown. */
  private takeLines(take: (action: Action) => void): void {
    const { store } = this;
    for (let line = this.takeLine(); line !== undefined; line = this.takeLine()) {
      const command = offerFor(store.state, line)?.command;
      if (command?.screenOnly) this.say([needsScreen(command.name)]);
      else take({ type: 'answer', line });
      this.tellNews();
      if (isWorking(store.state) || hasEnded(store.state)) return;
      this.printPage(take);
      if (this.input.next === undefined || this.console.isFull) return;
      this.prompt();
    }
  }

  /** Waits for all that the last line set going, and says whether another is wanted. */
  private async settle(): Promise<boolean> {
    const { store, console } = this;
    while (isWorking(store.state)) await Promise.all([this.change(), console.flush()]);
    if (console.isFull) await console.flush();
    // A script is not asked about a rematch, but its next line may ask for one.
    if (mayRematch(store.state)) return console.isInteractive || fold(this.input.next ?? '') === 'rematch';
    if (!hasEnded(store.state)) this.printPage((action) => store.dispatch(action));
    return !hasEnded(store.state);
  }
}

export function playInLines(store: Store, console: Console, speaker: Speaker): Promise<void> {
  return new Dialogue(store, console, speaker).run();
}

/** Does all the work that a session waits for, and gives the state after it. */
export function workedOut(store: Store, console: Console): Promise<Session> {
  return new Promise((resolve) => {
    store.start({
      runsBackground: false,
      onChange(): void {
        const progress = progressOf(store.state);
        if (progress) console.progress(workLine(progress.work));
        if (!isWorking(store.state)) resolve(store.state);
      },
    });
  });
}
