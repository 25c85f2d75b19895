import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { FLAG_NAMES, spelled } from '../source/launch/flags';
import { USAGE } from '../source/launch/usage';
import { commandsAt } from '../source/session/commands';
import { act, start } from './support/sessions';

const LAYERS = { engine: 0, solver: 1, opponents: 2, session: 3, runtime: 4, plain: 5, tui: 5, launch: 6 };

const imports = readdirSync('source', { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join('source', file), 'utf8').matchAll(/(?:from |import[ (])'(.+?)'/g)].map(([, name]) => ({
      file,
      name,
      from: file.split(/[/\\]/)[0],
      to: name.startsWith('.') ? relative('.', join(dirname(file), name)).split(/[/\\]/)[0] : undefined,
    })),
  );

test('imports run one way', () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => to && to !== from && !(LAYERS[to] < LAYERS[from]))).toEqual([]);
});

test('only the full screen knows React and Ink, and the pure layers know nothing of Node', () => {
  expect(imports.filter(({ from, name }) => /^(ink|react)/.test(name) && from !== 'tui')).toEqual([]);
  expect(imports.filter(({ from, name }) => name.startsWith('node:') && LAYERS[from] < LAYERS.runtime)).toEqual([]);
});

test('--help and the manual name the same options, and those are the real ones', () => {
  const optionsIn = (text) => new Set(text.match(/--[a-z][a-z-]+/g).map((option) => option.replace('--no-', '--')));
  const real = new Set(FLAG_NAMES.map(spelled));
  expect(optionsIn(USAGE)).toEqual(real);
  expect(optionsIn(readFileSync('docs/playing.md', 'utf8'))).toEqual(real);
});

test('the manual names every command', () => {
  const manual = readFileSync('readme.md', 'utf8') + readFileSync('docs/playing.md', 'utf8');
  const commands = [start(), start({ vs: 'human' }), act(start({ vs: 'human' }), '')].flatMap(commandsAt);
  expect(commands.filter(({ name }) => !manual.includes(`\`${name}\``))).toEqual([]);
});
