import { BYE } from '../messages/game';
import { linePrompt } from '../messages/prompts';
import { needsScreen } from '../messages/refusals';
import { workLine } from '../messages/work';
import type { Store } from '../runtime/store';
import type { GameEvent } from '../session/events';
import { offerFor } from '../session/lines';
import { isRetryDone } from '../session/modes/retry';
import type { Action } from '../session/reducer';
import { progressOf, shownModeOf } from '../session/scene';
import { situationOf } from '../session/stack';
import type { Session } from '../session/state';
import { waitsFor } from '../session/tasks';
import type { Console } from './console';
import type { Speaker } from './speaker';
import { pageOf } from './views';

function hasEnded(state: Session): boolean {
  const [bottom] = state.modes;
  return (
    state.quitting ||
    situationOf(state).stage === 'over' ||
    (bottom.kind === 'retry' && isRetryDone(bottom)) ||
    bottom.kind === 'menu'
  );
}

function isWorking(state: Session): boolean {
  return waitsFor(state, 'blocking', 'awaited');
}

/** Gives each line as an answer and prints what follows, until the game or the input ends. */
export async function playInLines(store: Store, console: Console, speaker: Speaker): Promise<void> {
  const forPeople = speaker.isForPeople ? console : undefined;
  let told: readonly GameEvent[] = [];
  let wake = (): void => {};

  function tellNews(): void {
    const { events } = store.state;
    for (const event of events) if (!told.includes(event)) console.print(speaker.tell(event));
    told = events;
  }

  function printPage(take: (action: Action) => void): void {
    const page = pageOf(store.state);
    if (!page) return;
    console.print(page.lines);
    if (page.isOffered) console.offerToClipboard(page.lines);
    take(page.close);
  }

  function prompt(): void {
    forPeople?.prompt(linePrompt(shownModeOf(store.state)));
  }

  /** Takes lines off the end for as long as each is answered at once. They are saved together, before any is shown. */
  function takeLines(lines: string[], take: (action: Action) => void): void {
    for (let line = lines.pop(); line !== undefined; line = lines.pop()) {
      forPeople?.echo(line);
      const command = offerFor(store.state, line)?.command;
      if (command?.screenOnly) console.print([needsScreen(command.name)]);
      else take({ type: 'answer', line });
      tellNews();
      if (isWorking(store.state) || hasEnded(store.state)) return;
      printPage(take);
      if (lines.length === 0 || console.isFull) return;
      prompt();
    }
  }

  /** Waits for all that the last line set going, and says whether it has asked for another. */
  async function settle(): Promise<boolean> {
    if (isWorking(store.state)) await console.flush();
    while (isWorking(store.state)) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    if (!hasEnded(store.state)) printPage((action) => store.dispatch(action));
    if (store.state.quitting) forPeople?.print([BYE]);
    if (hasEnded(store.state)) return false;
    prompt();
    await console.flush();
    return true;
  }

  async function converse(): Promise<void> {
    if (!(await settle())) return;
    for await (const lines of console.lines()) {
      lines.reverse();
      while (lines.length > 0) {
        store.batch((take) => takeLines(lines, take));
        if (!(await settle())) return;
      }
    }
    forPeople?.print(['']);
  }

  store.start({
    runsBackground: false,
    onChange(): void {
      tellNews();
      const progress = progressOf(store.state);
      if (progress) console.progress(workLine(progress.work));
      wake();
    },
  });
  await converse();
  store.close();
  tellNews();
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
