import type { Store } from '../runtime/store';
import { currentProgress } from '../session/pending';
import { type Report, stageOf } from '../session/state';
import { workLine } from '../session/words/coach';
import { BYE } from '../session/words/game';
import { linePrompt } from '../session/words/prompts';
import type { Console } from './console';
import { panelLines, reportLines } from './views';

/** Reads a line, dispatches it, and prints what the session reports, until the game or the input ends. */
export async function playInLines(store: Store, console: Console, marks: boolean): Promise<void> {
  let printed: readonly Report[] = [];
  let wake = (): void => {};

  store.start(() => {
    const { state } = store;
    const fresh = state.reports.filter((report) => !printed.includes(report));
    printed = state.reports;
    for (const report of fresh) console.print(reportLines(state, report, marks));
    const progress = currentProgress(state);
    if (progress) console.progress(workLine(progress.kind));
    wake();
  });

  /** A shot is stored before its result is shown. */
  function show(): Promise<void> {
    store.save();
    return console.flush();
  }

  function leave(): Promise<void> {
    store.saveForTheLastTime();
    return console.flush();
  }

  /** Waits for all that the last line set going, and says whether to ask for another. */
  async function settle(): Promise<boolean> {
    if (store.isBusy) await show();
    while (store.isBusy) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    const { state } = store;
    const panel = state.panel && panelLines(state, state.panel);
    if (panel) {
      console.print(panel);
      store.dispatch({ type: 'escape' });
    }
    if (state.quitting) console.print([BYE]);
    return !state.quitting && stageOf(state) !== 'over';
  }

  async function ask(isAwaited: boolean): Promise<void> {
    if (isAwaited || console.isFull) await show();
    console.prompt(linePrompt(store.state));
    if (isAwaited) await console.flush();
  }

  if (!(await settle())) return leave();
  await ask(true);
  for await (const lines of console.lines()) {
    for (const [index, line] of lines.entries()) {
      console.echo(line);
      store.dispatch({ type: 'submit', line });
      if (!(await settle())) return leave();
      await ask(index === lines.length - 1);
    }
  }
  console.print(['']);
  return leave();
}
