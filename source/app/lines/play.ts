import { fold, printable } from '../../common/text';
import type { Failure } from '../../controls/update';
import { lobbyOf } from '../../features/battle/state/update';
import { leavingLines, TYPED_EARLY } from '../../features/battle/words/link';
import { parseInvitation } from '../../records/network/invitation-text';
import { offerFor } from '../reducer/lines';
import type { Action } from '../reducer/reducer';
import { seenGameOf } from '../scene/modes';
import { progressOf } from '../scene/scene';
import type { GameEvent } from '../state/events';
import { gameIn, isGame } from '../state/open-game';
import type { Session } from '../state/session';
import { topMode } from '../state/stack';
import type { Store } from '../store/store';
import { closingLines, sentencesOf } from '../words/events';
import { BYE, needsScreen, workLine } from '../words/sentences';
import type { Console } from './console';
import { Input } from './input';
import { printoutOf } from './printouts';
import type { Speaker } from './speaker';
import {
  canOnlyClaim,
  isFinished,
  isReport,
  isShot,
  isShotOverdue,
  isWorking,
  mayRematch,
  promptFor,
  waitsOnlyForPerson,
} from './waiting';

function showProgress(state: Session, console: Console): void {
  const progress = progressOf(state);
  if (progress) console.progress(workLine(progress.work));
}

/** Gives each line as an answer and prints what follows, until the game or the input ends. */
class Dialogue {
  private readonly store: Store;
  private readonly console: Console;
  private readonly speaker: Speaker;
  private readonly forPeople: Console | undefined;
  private readonly input: Input;
  /** A prompt stands unanswered on the last line. */
  private isAsking = false;
  private lastLine: string | undefined;
  private isShotHeld = false;
  /** The game whose whole prompt has been given. */
  private promptedGame: string | undefined;
  private isPromptShort = false;
  private wake = (): void => {};

  constructor(store: Store, console: Console, speaker: Speaker) {
    this.store = store;
    this.console = console;
    this.speaker = speaker;
    this.forPeople = speaker.isForPeople ? console : undefined;
    this.input = new Input(console.lines());
  }

  async run(): Promise<Failure<GameEvent> | undefined> {
    const { store, input } = this;
    store.start({ runsBackground: false, onChange: () => this.onChange() });
    while ((await this.settle()) && !input.hasEnded && !this.isStranded()) {
      this.prompt();
      if (!this.hasLine()) await this.awaitLine();
      else if (!mayRematch(store.state) || offerFor(store.state, input.next ?? ''))
        store.batch((apply) => this.playLines(apply));
      else if (!this.readRematchAnswer()) break;
    }
    const { state } = store;
    const game = seenGameOf(state);
    if (isReport(state)) await this.console.stream(this.speaker.report(state), '');
    // The result is the last line, even where the talk of a rematch or a notice about saving came after it.
    const result = closingLines(state);
    if (result.at(-1) !== this.lastLine) this.say(result);
    const failure = this.isStranded()
      ? ({ status: 'failed', event: { from: 'battle', kind: 'rivalGone' } } as const)
      : undefined;
    if (state.quitting && !state.failure) this.forPeople?.print([...leavingLines(game), BYE]);
    else if (this.isAsking) this.forPeople?.print(['']);
    await store.close();
    this.tellEvents();
    return failure;
  }

  private onChange(): void {
    this.tellEvents();
    showProgress(this.store.state, this.console);
    this.wake();
  }

  private change(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  /** Says whether it was a yes. */
  private readRematchAnswer(): boolean {
    const isYes = /^y(es)?$/.test(fold(this.nextLine() ?? ''));
    if (isYes) this.store.dispatch({ type: 'command', line: 'rematch' });
    return isYes;
  }

  private hasLine(): boolean {
    return this.input.next !== undefined && !this.isStranded();
  }

  /** The rival has gone, and a script's next line is a move, which is no answer to the offer of a claim. */
  private isStranded(): boolean {
    const { state } = this.store;
    const { next } = this.input;
    return (
      next !== undefined &&
      !this.console.isInteractive &&
      !state.quitting &&
      canOnlyClaim(state) &&
      !offerFor(state, next)
    );
  }

  /** A rival over the network may speak first. */
  private async awaitLine(): Promise<void> {
    const change = this.change();
    await this.console.flush();
    if (this.input.next === undefined && !this.input.hasEnded) this.input.read(() => this.wake());
    await change;
  }

  private say(lines: readonly string[]): void {
    if (lines.length === 0) return;
    if (this.isAsking) this.forPeople?.print(['']);
    this.isAsking = false;
    this.lastLine = lines.at(-1);
    this.console.print(lines);
  }

  private tellEvents(): void {
    for (const event of this.store.drainEvents()) {
      if (event.kind === 'bell') this.console.ring();
      // Notices are no part of a report, or of a retry that was asked for on the command line.
      if (isReport(this.store.state) || (event.kind === 'skipped' && this.store.state.modes[0].kind === 'retry'))
        this.console.notify(sentencesOf(event));
      else if (event.kind === 'chat') this.say(this.speaker.tell(event).flatMap((line) => this.console.wrap(line)));
      else this.say(this.speaker.tell(event));
    }
  }

  private async printOnce(): Promise<void> {
    const printout = printoutOf(this.store.state, { isBrief: this.speaker.isBrief });
    if (!printout) return;
    for (const line of printout.lines) {
      this.say([line]);
      if (this.console.isFull) await this.console.flush();
    }
    if (printout.isOffered) this.console.offerToClipboard([...printout.lines]);
    const { closedBy } = printout;
    this.store.dispatch(closedBy ? { type: 'command', line: closedBy } : { type: 'press', key: 'escape' });
  }

  private prompt(): void {
    const { state } = this.store;
    const top = topMode(state);
    const game = isGame(top) && top.kind !== 'placement' ? gameIn(top).id : undefined;
    // A prompt that stands unanswered is not asked again in its short form.
    if (!this.isAsking) this.isPromptShort = this.speaker.isBrief && game === this.promptedGame;
    this.promptedGame = game ?? this.promptedGame;
    const text = promptFor(state, this.isPromptShort);
    if (this.isAsking && this.lastLine === text) return;
    this.forPeople?.prompt(this.isAsking ? `\n${text}` : text);
    this.isAsking = true;
    this.lastLine = text;
  }

  private nextLine(): string | undefined {
    const line = this.input.shift();
    // The terminal echoed a held shot long before its prompt.
    if (line !== undefined && this.isShotHeld) this.console.print([printable(line)]);
    else if (line !== undefined) this.forPeople?.echo(line);
    this.isShotHeld = false;
    this.isAsking = false;
    return line;
  }

  /** A pipe gets no second try, so an invitation that was broken over two lines is put together first. */
  private isHalfAnInvitation(line: string): boolean {
    const { next } = this.input;
    if (next === undefined || !lobbyOf(this.store.state) || parseInvitation(line).ok) return false;
    return parseInvitation(`${line} ${next}`).ok;
  }

  /** Takes lines for as long as each is answered at once. They are saved together, before any is shown. */
  private playLines(apply: (action: Action) => void): void {
    const { store } = this;
    for (let line = this.nextLine(); line !== undefined; line = this.nextLine()) {
      if (this.isHalfAnInvitation(line)) line += ` ${this.nextLine()}`;
      const command = offerFor(store.state, line)?.command;
      if (command?.screenOnly) this.say([needsScreen(command.name)]);
      else apply({ type: 'answer', line });
      this.tellEvents();
      if (isWorking(store.state) || isFinished(store.state) || printoutOf(store.state, { isBrief: false })) return;
      if (!this.hasLine() || this.console.isFull) return;
      this.prompt();
    }
  }

  /** A person need not wait for their turn to ask a question, or to leave. Their shots do wait. */
  private async listenWhileWaiting(): Promise<void> {
    const { store, input } = this;
    await this.printOnce();
    // The rival's message may have come meanwhile, and no later change would end the wait.
    if (!waitsOnlyForPerson(store.state)) return;
    if (input.hasEnded) store.dispatch({ type: 'command', line: 'quit' });
    else if (input.next === '') input.shift();
    else if (input.next === undefined) await this.awaitLine();
    else if (!isShot(store.state, input.next)) store.batch((apply) => this.playLines(apply));
    else {
      if (!this.isShotHeld) this.say([TYPED_EARLY]);
      this.isShotHeld = true;
      await this.awaitLine();
    }
  }

  /** A script's moves go on waiting for a rival who is only slow. */
  private async listenForClaim(): Promise<void> {
    const { next, hasEnded } = this.input;
    if (next === undefined && !hasEnded) await this.awaitLine();
    else if (fold(next ?? '') === 'claim') this.store.batch((apply) => this.playLines(apply));
    else await Promise.all([this.change(), this.console.flush()]);
  }

  /** Waits for the work that the last line started, and returns whether to read another line. */
  private async settle(): Promise<boolean> {
    const { store, console } = this;
    while (isWorking(store.state)) {
      if (console.isInteractive && waitsOnlyForPerson(store.state)) await this.listenWhileWaiting();
      else if (isShotOverdue(store.state) && waitsOnlyForPerson(store.state)) await this.listenForClaim();
      else await Promise.all([this.change(), console.flush()]);
    }
    if (console.isFull) await console.flush();
    if (!isFinished(store.state) || mayRematch(store.state)) await this.printOnce();
    // A script is not asked about a rematch, but its next line may ask for one.
    if (mayRematch(store.state) && store.state.modes.length === 1)
      return console.isInteractive || fold(this.input.next ?? '') === 'rematch';
    return !isFinished(store.state);
  }
}

export function playInLines(store: Store, console: Console, speaker: Speaker): Promise<Failure<GameEvent> | undefined> {
  return new Dialogue(store, console, speaker).run();
}
