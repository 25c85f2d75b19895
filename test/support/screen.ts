import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { noProgress } from '../../source/engine/progress';
import { runJob } from '../../source/runtime/solver-worker/jobs';
import { folderArchive } from '../../source/runtime/storage/archive';
import { Store } from '../../source/runtime/store';
import { Controller } from '../../source/tui/controller';
import { MOMENT, start } from './sessions';

const inlineSolver = { solve: async (job) => runJob(job, noProgress) };

// One clock for every screen, so that a later game is stored with a later time.
let ticks = 0;

/** The full screen under ink-testing-library. Key bytes go through the program's own decoder and controller. */
export function openScreen({
  columns = 80,
  rows = 24,
  folder = temporaryFolder(),
  solver = inlineSolver,
  ...flags
} = {}) {
  const now = () => ({ ...MOMENT, time: new Date(Date.parse(MOMENT.time) + ticks++).toISOString() });
  const store = new Store(start(flags), { archive: folderArchive(folder), solver, now });
  const calls = [];
  let ink = null;
  const controller = new Controller(
    store,
    {
      size: () => ({ columns, rows }),
      render(element) {
        if (ink) ink.rerender(element);
        else ink = render(element);
      },
      type: (text) => ink.stdin.write(text),
      repaint: () => calls.push('repaint'),
      suspend: () => calls.push('suspend'),
      leave: (how) => calls.push(how),
    },
    { theme: 'default', depth: 0, ascii: false },
  );
  controller.start();
  const close = () => ink.unmount();
  onTestFinished(close);

  async function until(isMet) {
    while (!isMet()) await new Promise(setImmediate);
    return ink.lastFrame();
  }

  return {
    store,
    calls,
    close,
    until,
    frame: () => ink.lastFrame(),
    send: (bytes) => controller.read(Buffer.from(bytes)),
    /** Sends each read, and gives the frame once all of them have had their effect. */
    press(...reads) {
      for (const bytes of reads) controller.read(Buffer.from(bytes));
      return until(() => controller.isIdle);
    },
  };
}
