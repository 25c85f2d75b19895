import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import meow from 'meow';
import { expect, test } from 'vitest';
import { FLAG_NAMES, FLAG_TYPES, SUBCOMMANDS, spellFlag } from '../source/app/launch/flags';
import { readInvocation } from '../source/app/launch/invocation';
import { usageFor } from '../source/app/launch/usage';
import { ALL_COMMANDS } from '../source/app/reducer/routing';
import { groupBy } from '../source/common/numbers';
import { unwrap } from './support/basics';
import { MOMENT } from './support/sessions';

/** Shared code, from the bottom up. A folder imports only from those before it. */
const SHARED = ['common', 'engine', 'solver', 'opponents', 'records', 'storage', 'controls', 'words', 'ui'];

const FILES = readdirSync('source', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const textOf = (file) => readFileSync(join('source', file), 'utf8');

/** `app`, a feature such as `features/puzzle`, or a shared folder. */
function ownerOf(file) {
  const [top, next] = file.split(sep);
  return top === 'features' ? `${top}/${next}` : top;
}

const imports = FILES.flatMap((file) =>
  [...textOf(file).matchAll(/(?:from |import[ (])'(.+?)'/g)].map(([, name]) => ({
    file,
    name,
    target: name.startsWith('.') ? join(dirname(file), name) : undefined,
  })),
);
const ownImports = imports.filter(({ target }) => target);

/** The edges that lie on a cycle, or lead to one. */
function cyclesIn(allEdges) {
  let edges = allEdges.filter(([from, to]) => from !== to);
  for (let before = Infinity; edges.length < before; ) {
    before = edges.length;
    const importers = new Set(edges.map(([from]) => from));
    edges = edges.filter(([, to]) => importers.has(to));
  }
  return edges;
}

test('imports run down the floors, and no feature imports another', () => {
  const floorOf = (owner) =>
    owner === 'app' ? Infinity : owner.startsWith('features/') ? SHARED.length : SHARED.indexOf(owner);
  const crossing = ownImports
    .map(({ file, target }) => [file, target])
    .filter(([file, target]) => ownerOf(file) !== ownerOf(target));
  expect(crossing.length).toBeGreaterThan(100);
  expect(FILES.filter((file) => floorOf(ownerOf(file)) < 0)).toEqual([]);
  expect(crossing.filter(([file, target]) => floorOf(ownerOf(target)) >= floorOf(ownerOf(file)))).toEqual([]);
});

test('no file and no folder imports itself round a circle, not even for a type', () => {
  expect(cyclesIn(ownImports.map(({ file, target }) => [file.replace(/\.tsx?$/, ''), target]))).toEqual([]);
  expect(cyclesIn(ownImports.map(({ file, target }) => [dirname(file), dirname(target)]))).toEqual([]);
});

test('only screens know React and Ink, and the rules and the reducer know nothing of Node', () => {
  const isScreen = (file) => file.endsWith('.tsx') || /^(ui|app.screen)\b/.test(file);
  const isPure = (file) =>
    /^(common|engine|solver|opponents|records|controls|words|app.(state|reducer))\b|controls/.test(file);
  expect(imports.filter(({ file, name }) => /^(ink|react)/.test(name) && !isScreen(file))).toEqual([]);
  expect(imports.filter(({ file, name }) => name.startsWith('node:') && isPure(file))).toEqual([]);
});

test('the arena is no part of the game bundle', () => {
  expect(readFileSync('dist/arena.cjs', 'utf8')).toContain('may need flushing');
  expect(readFileSync('dist/game.js', 'utf8').includes('may need flushing')).toBe(false);
});

test('the bundle for pipes has no Ink', () => {
  const hasInk = (name) => readFileSync(`dist/${name}.js`, 'utf8').includes('ink-root');
  expect([hasInk('game'), hasInk('lines')]).toEqual([true, false]);
});

test('no folder has over 20 files, and no exported type shares its name', () => {
  const types = FILES.flatMap((file) =>
    [...textOf(file).matchAll(/^export (?:type|class) (\w+)/gm)].map(([, name]) => name),
  );
  expect([...groupBy(FILES, dirname)].filter(([, files]) => files.length > 20)).toEqual([]);
  expect(types.filter((name, index) => types.indexOf(name) < index)).toEqual([]);
});

test('--help and the manual name the same options, and those are the real ones', () => {
  const optionsIn = (text) => new Set(text.match(/--[a-z][a-z-]+/g).map((option) => option.replace('--no-', '--')));
  const real = new Set(FLAG_NAMES.map(spellFlag));
  expect(optionsIn(['--help', ...['', 'pacific', ...SUBCOMMANDS].map(usageFor)].join('\n'))).toEqual(real);
  expect(optionsIn(readFileSync('docs/command-line.md', 'utf8'))).toEqual(real);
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
      argv: line.match(/"[^"]*"|\S+/g)?.map((word) => word.replaceAll('"', '')) ?? [],
      flags: FLAG_TYPES,
      booleanDefault: undefined,
      autoHelp: false,
    });
    if (!flags.help) unwrap(readInvocation(input.filter(Boolean), flags, MOMENT));
  }
});
