import chalk from 'chalk';
import { type Instance, render } from 'ink';
import { StandInInput, StandInOutput } from '../../ui/terminal/stand-ins';
import { Terminal } from '../../ui/terminal/terminal';
import { type Abilities, inCharset } from '../../ui/theme/theme';
import { clipboardOffer } from '../../words/terminal';
import { limitHeapGrowth } from '../store/heap';
import type { Store } from '../store/store';
import { partingLines } from '../words/events';
import { REAL_CLOCK } from './animator';
import { Controller, type Surface } from './controller';

/** Runs the full screen until the player leaves. Ctrl+C and a lost terminal end it as their signals would. */
export function playOnScreen(store: Store, abilities: Abilities): Promise<undefined> {
  return new Promise((resolve, reject) => {
    // At 0 Ink's colour library would drop bold and faint too, so the theme is what leaves the colours out.
    chalk.level = abilities.depth || 1;
    const terminal = new Terminal((isSuspended) => {
      store.dispatch({ type: 'suspension', isSuspended });
      // A suspended game may be killed with no chance to save.
      if (isSuspended) store.saveOnLeaving();
    });
    const stdin = new StandInInput();
    const stdout = new StandInOutput((frame) => terminal.paint(inCharset(abilities, frame)));
    let ink: Instance | undefined;

    const surface: Surface = {
      size: () => terminal.size(),
      render(element) {
        stdout.columns = terminal.size().columns;
        if (ink) return ink.rerender(element);
        ink = render(element, {
          // Ink's types ask for whole TTY streams, of which it uses only what the stand-ins have.
          stdin: stdin as unknown as NodeJS.ReadStream,
          stdout: stdout as unknown as NodeJS.WriteStream,
          debug: true,
          exitOnCtrlC: false,
          patchConsole: false,
        });
        ink.waitUntilExit().catch(reject);
      },
      setMouse: (mode) => terminal.setMouse(mode),
      offerToClipboard: (text) => process.stdout.write(clipboardOffer(text)),
      ring: () => process.stdout.write('\x07'),
      type: (text) => stdin.type(text),
      repaint() {
        terminal.invalidate();
        terminal.paint();
      },
      suspend: () => terminal.suspend(),
      leave(how) {
        terminal.restore();
        if (!store.state.failure)
          process.stdout.write(inCharset(abilities, `${partingLines(store.state).join('\n')}\n`));
        if (how === 'interrupted') process.emit('SIGINT');
        resolve(undefined);
      },
    };

    const controller = new Controller(store, surface, abilities, REAL_CLOCK);
    process.stdin.on('end', () => process.emit('SIGHUP'));
    terminal.enter();
    controller.start();
    store.dispatch({ type: 'greet' });
    void limitHeapGrowth();
    process.stdin.on('data', (bytes: Buffer) => controller.read(bytes));
    process.stdout.on('resize', () => {
      terminal.invalidate();
      controller.resize();
    });
  });
}
