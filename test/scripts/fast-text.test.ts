import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runInThisContext } from 'node:vm';
import * as library from '@alcalzone/ansi-tokenize';
import cliTruncate from 'cli-truncate';
import { build } from 'esbuild';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { AS_SCRIPT } from '../../scripts/bundling';
import { QuickSegmenter } from '../../scripts/fast-text/segmenter';
import { PROGRAM } from '../../scripts/program';
import { isNarrow } from '../../source/ui/terminal/narrow';
import { toAscii } from '../../source/words/terminal';
import { runs } from '../support/basics';

const CHARACTERS = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
const NARROW = CHARACTERS.filter(isNarrow);
const STYLES = ['\x1b[1m', '\x1b[22m', '\x1b[38;2;1;2;3m', '\x1b[39m', '\x1b[44m', '\x1b[49m'];
const OTHERS = ['🙂', '🙁', '漢', 'e\u0301', '👩‍👩‍👧', '\ufe0f', '\u200d'];
const line = fc
  .array(
    fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...NARROW) },
      { weight: 3, arbitrary: fc.constantFrom(...STYLES) },
      fc.constantFrom(...OTHERS),
    ),
  )
  .map((parts) => parts.join(''));

/** Evaluates an expression as the program's own bundle would. */
async function bundled(imports, expression) {
  const stdin = { contents: `${imports}; import.meta.give(${expression})`, resolveDir: process.cwd() };
  const { outputFiles } = await build({ ...AS_SCRIPT, stdin, write: false });
  return new Promise((give) => runInThisContext(outputFiles[0].text)(createRequire(import.meta.url), { give }));
}

test("the bundle's width is string-width's", async () => {
  const width = await bundled("import width from 'string-width'", 'width');
  expect(width).not.toBe(stringWidth);
  expect(NARROW.filter((character) => stringWidth(character) !== 1)).toEqual([]);
  fc.assert(
    fc.property(line, (text) => {
      expect(width(text)).toBe(stringWidth(text));
    }),
    runs(500),
  );
});

test("the bundle takes a styled line apart and joins it as Ink's library does", async () => {
  const quick = await bundled("import * as all from '@alcalzone/ansi-tokenize'", 'all');
  const property = fc.property(line, (text) => {
    const [ours, theirs] = [quick, library].map((one) => one.styledCharsFromTokens(one.tokenize(text)));
    expect(ours).toEqual(theirs);
    expect(quick.styledCharsToString(ours)).toBe(library.styledCharsToString(theirs));
  });
  fc.assert(property, runs(500));
});

test.each([undefined, 'grapheme', 'word', 'sentence'])(
  'the segmenter agrees with the real one by %s',
  (granularity) => {
    const cut = (Segmenter, text) =>
      [...new Segmenter('en', { granularity }).segment(text)].map(({ segment, index }) => [segment, index]);
    fc.assert(
      fc.property(line, (text) => {
        expect(cut(QuickSegmenter, text)).toEqual(cut(Intl.Segmenter, text));
      }),
      runs(200),
    );
  },
);

test('every character that the game draws is known to be narrow', () => {
  const drawn = CHARACTERS.filter((character) => character > '\x7f' && !toAscii(character).startsWith('\\u'));
  expect(drawn).toContain('✓');
  expect(drawn.filter((character) => !isNarrow(character))).toEqual([]);
});

test.each(['game.js', 'lines.js'])('no library in %s makes a real segmenter of its own', (name) => {
  expect(readFileSync(join(dirname(PROGRAM), name), 'utf8').match(/new Intl\.Segmenter/g)).toHaveLength(1);
});

test("the program's own globals are the real ones", async () => {
  expect(await bundled('', '[fetch, Intl.Segmenter]')).toEqual([fetch, Intl.Segmenter]);
});

test("the bundle cuts and wraps a line as Ink's libraries do", async () => {
  const imports = "import truncate from 'cli-truncate'; import wrap from 'wrap-ansi'";
  const [truncate, wrap] = await bundled(imports, '[truncate, wrap]');
  const property = fc.property(line, fc.integer({ min: 1, max: 8 }), (text, width) => {
    expect(truncate(text, width)).toBe(cliTruncate(text, width));
    expect(wrap(text, width, { hard: true })).toBe(wrapAnsi(text, width, { hard: true }));
  });
  fc.assert(property, runs(300));
});
