import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAM } from '../../scripts/program';
import { workerSolver } from '../../source/app/solver-thread/solver';
import { Store } from '../../source/app/store/store';
import { observationOf } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { MOMENT, matchOf, start } from '../support/sessions';

function openStore() {
  const log = [];
  const archive = {
    save(game) {
      log.push(`saved ${game.seats[0].shotCount}`);
      return { game };
    },
  };
  const solver = {
    solve: (job, { signal }) =>
      new Promise(() => signal.addEventListener('abort', () => log.push(`cancelled ${job.kind}`))),
  };
  const store = new Store(start(), { archive, solver, now: () => MOMENT });
  const listen = (then = () => {}) =>
    store.start({
      runsBackground: true,
      onChange() {
        log.push(`told ${matchOf(store.state).seats[0].shotCount}`);
        then();
      },
    });
  return { store, log, listen };
}

const line = (text) => ({ type: 'submit', line: text });

test('each action is saved and then told once, and one that a listener dispatches waits its turn', () => {
  const { store, log, listen } = openStore();
  const lines = ['a1', 'b1'];
  listen(() => {
    if (lines.length > 0) store.dispatch(line(lines.shift()));
    log.push('returned');
  });
  expect(log).toEqual(['told 0', 'returned', 'saved 1', 'told 1', 'returned', 'saved 2', 'told 2', 'returned']);
});

test('a batch saves each game that it leaves, and the last one once', () => {
  const { store, log, listen } = openStore();
  listen();
  store.batch((take) => ['a1', 'b1', 'init', 'a1', 'b1', 'c1'].map(line).forEach(take));
  expect(log).toEqual(['told 0', 'saved 2', 'saved 3', 'told 3']);
});

test('a task is cancelled when its key is no longer wanted', () => {
  const { store, log, listen } = openStore();
  listen();
  for (const text of ['heat', 'help', 'heat']) store.dispatch(line(text));
  expect(log.filter((entry) => entry.startsWith('cancelled'))).toEqual(['cancelled advice']);
  expect(store.isBusy).toBe(false);
});

test("a job that kills the solver's thread fails alone", async () => {
  const solver = workerSolver(join(dirname(PROGRAM), 'worker.cjs'));
  const move = { kind: 'move', observation: observationOf(PRESETS.mini), random: [1, 2, 3, 4], count: 1 };
  const [bad, good] = ['nobody', 'easy'].map((level) => solver.solve({ ...move, level }, { onProgress() {} }));
  await expect(bad).rejects.toThrow('not a function');
  expect(await good).toEqual([expect.any(Number)]);
});
