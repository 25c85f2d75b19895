import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import meow from 'meow';
import { expect, test } from 'vitest';
import { FLAG_NAMES, FLAG_TYPES, SUBCOMMANDS, spelled } from '../source/launch/flags';
import { readInvocation } from '../source/launch/invocation';
import { usageFor } from '../source/launch/usage';
import { ALL_COMMANDS } from '../source/session/input/routing';
import { unwrap } from './support/basics';
import { MOMENT } from './support/sessions';

const LAYERS = {
  common: -1,
  engine: 0,
  solver: 1,
  puzzle: 1,
  opponents: 2,
  records: 3,
  session: 4,
  messages: 5,
  runtime: 6,
  arena: 7,
  plain: 7,
  tui: 7,
  launch: 8,
};

const imports = readdirSync('source', { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join('source', file), 'utf8').matchAll(/(?:from |import[ (])'(.+?)'/g)].map(([, name]) => ({
      file,
      name,
      target: join(dirname(file), name),
      from: file.split(/[/\\]/)[0],
      to: name.startsWith('.') ? relative('.', join(dirname(file), name)).split(/[/\\]/)[0] : undefined,
    })),
  );

test('the arena does not pass through the session, and is no part of the game bundle', () => {
  expect(imports.filter(({ from, to }) => from === 'arena' && to === 'session')).toEqual([]);
  expect(readFileSync('dist/game.js', 'utf8').includes('may need flushing')).toBe(false);
});

test('imports run one way', () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => to && to !== from && !(LAYERS[to] < LAYERS[from]))).toEqual([]);
});

test('no import, not even of a type, leads round in a circle', () => {
  let edges = imports.filter(({ to }) => to).map(({ file, target }) => [file.replace(/\.tsx?$/, ''), target]);
  for (let before = Infinity; edges.length < before; ) {
    before = edges.length;
    const importers = new Set(edges.map(([from]) => from));
    edges = edges.filter(([, to]) => importers.has(to));
  }
  expect(edges).toEqual([]);
});

test('only the full screen knows React and Ink, and the pure layers know nothing of Node', () => {
  expect(imports.filter(({ from, name }) => /^(ink|react)/.test(name) && from !== 'tui')).toEqual([]);
  expect(imports.filter(({ from, name }) => name.startsWith('node:') && LAYERS[from] < LAYERS.runtime)).toEqual([]);
});

test("the battle and the front ends import nothing of the peer's", () => {
  const users = imports.filter(({ target }) => /rivals.peer/.test(target)).map(({ file }) => file);
  expect(users.length).toBeGreaterThan(0);
  expect(users.filter((file) => /^(tui|plain|messages|session.modes.(battle|placement))/.test(file))).toEqual([]);
});

test('--help and the manual name the same options, and those are the real ones', () => {
  const optionsIn = (text) => new Set(text.match(/--[a-z][a-z-]+/g).map((option) => option.replace('--no-', '--')));
  const real = new Set(FLAG_NAMES.map(spelled));
  expect(optionsIn(['--help', ...['', 'pacific', ...SUBCOMMANDS].map(usageFor)].join('\n'))).toEqual(real);
  expect(optionsIn(readFileSync('docs/playing.md', 'utf8'))).toEqual(real);
});

const PAGES = ['readme.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? join('docs', name) : []))];

test('the manual names every command', () => {
  const manual = PAGES.map((page) => readFileSync(page, 'utf8')).join('');
  expect(ALL_COMMANDS.filter(({ name }) => !new RegExp(`\`${name}[\` ]`).test(manual))).toEqual([]);
});

test.each(PAGES)('every link in %s leads somewhere, and every command line is one that the program takes', (page) => {
  const text = readFileSync(page, 'utf8');
  for (const [, file, heading] of text.matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)) {
    const target = readFileSync(file ? join(dirname(page), file) : page, 'utf8');
    expect(target).toMatch(new RegExp(heading ? `^#+ ${heading.replaceAll('-', '.')}$` : '.', 'im'));
  }
  for (const [, line] of text.matchAll(/(?:^|\| )battleship ([^#{\n]*)/gm)) {
    const { input, flags } = meow({
      importMeta: import.meta,
      argv: line.trim().split(/ +/),
      flags: FLAG_TYPES,
      booleanDefault: undefined,
      autoHelp: false,
    });
    if (!flags.help) unwrap(readInvocation(input.filter(Boolean), flags, MOMENT));
  }
});
