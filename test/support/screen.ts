import { join } from 'node:path';
import { render } from 'ink-testing-library';
import { createElement } from 'react';
import stringWidth from 'string-width';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { sceneOf } from '../../source/app/scene/scene';
import { App } from '../../source/app/screen/app';
import { Controller } from '../../source/app/screen/controller';
import { FIRST_REPEAT_MILLISECONDS } from '../../source/app/screen/repeats';
import { runJob } from '../../source/app/solver-thread/jobs';
import { Store } from '../../source/app/store/store';
import { storageIn } from '../../source/app/store/work';
import { noProgress } from '../../source/common/progress';
import { accept } from '../../source/common/result';
import * as arena from '../../source/features/arena/arena';
import { DrawnFrame } from '../../source/ui/components/drawn-frame';
import { network } from './network';
import { MOMENT, start } from './sessions';

/** A precompute only fills the solver's cache, so it is left out. */
const inlineSolver = { solve: async (job) => job.kind === 'precompute' || runJob(job, noProgress) };

/** A clock that moves only when it is told to. */
export function manualClock() {
  let time = 0;
  const timers = new Set();
  return {
    timers,
    now: () => time,
    after(milliseconds, callback) {
      const timer = { at: time + milliseconds, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(milliseconds) {
      time += milliseconds;
      for (const timer of [...timers]) if (timer.at <= time && timers.delete(timer)) timer.callback();
    },
  };
}

// One clock for every screen, so that a later game is stored with a later time.
let ticks = 0;

/** The full screen under ink-testing-library. Key bytes go through the program's own decoder and controller. */
export function openScreen({
  columns = 80,
  rows = 24,
  folder = temporaryFolder(),
  solver = inlineSolver,
  state = undefined,
  depth = 0,
  ascii = false,
  clock = manualClock(),
  moment = MOMENT,
  pauses = false,
  ...flags
} = {}) {
  onTestFinished(() => {
    ticks = 0;
  });
  const now = () => ({ ...moment, time: new Date(Date.parse(moment.time) + ticks++).toISOString() });
  const store = new Store(state ?? start(flags), {
    solver,
    ...storageIn({
      data: accept(folder),
      config: accept(join(folder, 'config')),
      cache: accept(join(folder, 'cache')),
    }),
    network: () => network,
    arena: () => arena,
    playSound: (name) => calls.push(name),
    now,
  });
  const calls = [];
  let ink = null;
  let view = null;
  let frameCount = 0;
  let mouse = 'off';
  const controller = new Controller(
    store,
    {
      size: () => ({ columns, rows }),
      render(element) {
        view = element.props.view;
        frameCount++;
        if (ink) ink.rerender(element);
        else ink = render(element);
      },
      setMouse(mode) {
        mouse = mode;
      },
      offerToClipboard: (text) => calls.push(text),
      type: (text) => ink.stdin.write(text),
      ring: () => calls.push('ring'),
      repaint: () => calls.push('repaint'),
      suspend: () => calls.push('suspend'),
      leave: (how) => calls.push(how),
    },
    { depth, ascii },
    clock,
  );
  controller.start();
  const close = () => ink.unmount();
  onTestFinished(() => {
    close();
    void store.close();
  });

  async function until(isMet) {
    while (!isMet()) await new Promise(setImmediate);
    return ink.lastFrame();
  }

  return {
    store,
    calls,
    close,
    until,
    /** Lets enough time pass that the next key is no repeat of the last. */
    pause: () => clock.advance(FIRST_REPEAT_MILLISECONDS),
    view: () => view,
    mouse: () => mouse,
    frameCount: () => frameCount,
    frame: () => ink.lastFrame(),
    send: (bytes) => controller.read(Buffer.from(bytes)),
    /** Sends each read, and gives the frame once all of them have had their effect. Only `pauses` keeps a pause. */
    async press(...reads) {
      for (const bytes of reads) controller.read(Buffer.from(bytes));
      await until(() => controller.isIdle);
      if (!pauses) controller.hurry();
      return ink.lastFrame();
    },
  };
}

/** Draws a state by itself, with none of its work done. */
export function expectToFit(state, window) {
  const view = { scene: sceneOf(state), look: { depth: 0, ascii: false, theme: 'default' }, window, impacts: [] };
  const ink = render(createElement(App, { view, wiring: { drawnFrame: new DrawnFrame(), dispatch() {} } }));
  const lines = ink.lastFrame().split('\n');
  ink.unmount();
  expect(lines.slice(-3).join('\n')).toMatch(/: .*_/);
  expect(lines.length).toBeLessThanOrEqual(window.rows);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThan(window.columns);
}
