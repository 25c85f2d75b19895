import headless from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Painter } from '../../source/ui/terminal/painter';
import { runs } from '../support/basics';

const STYLES = [
  ['', ''],
  ['\x1b[1m', '\x1b[22m'],
  ['\x1b[2m', '\x1b[22m'],
  ['\x1b[7m', '\x1b[27m'],
  ['\x1b[47m', '\x1b[49m'],
  ['\x1b[38;5;32m', '\x1b[39m'],
  ['\x1b[44m\x1b[97m', '\x1b[39m\x1b[49m'],
];

async function cellsAfter(output) {
  const terminal = new headless.Terminal({ cols: 60, rows: 3, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(output, resolve));
  return [0, 1, 2].map((row) =>
    Array.from({ length: 60 }, (_, column) => {
      const cell = terminal.buffer.active.getLine(row).getCell(column);
      const character = cell.getChars() || ' ';
      const ink = character === ' ' && !cell.isInverse() ? '' : [cell.getFgColor(), cell.isBold(), cell.isDim()];
      return `${character}${cell.getBgColor()}${cell.isInverse()}${ink}`;
    }).join(),
  );
}

test('after any frames, the screen is that of the last one written whole', async () => {
  const span = fc.tuple(
    fc.constantFrom(...STYLES),
    fc.constantFrom('a', ' . ', '─────────', '          ', '漢', '[@]'),
  );
  const line = fc
    .array(span, { maxLength: 5 })
    .map((spans) => spans.map(([[on, off], text]) => on + text + off).join(''));
  const frames = fc.array(fc.array(line, { maxLength: 3 }), { minLength: 2, maxLength: 4 });
  const property = fc.asyncProperty(frames, async (all) => {
    const painter = new Painter();
    const painted = all.map((lines) => painter.changesFor(lines.join('\n'), 3)).join('');
    expect(await cellsAfter(painted)).toEqual(await cellsAfter(all.at(-1).join('\r\n')));
  });
  await fc.assert(property, runs(100));
});

test('only what changed is written', () => {
  const painter = new Painter();
  painter.changesFor('one\nabcdefghijklmnop', 2);
  expect(painter.changesFor('one\nabcdefghijkLmnop', 2)).toBe('\x1b[?2026h\x1b[2;12HL\x1b[?2026l');
  expect(painter.changesFor('one\nabcdefghijkLmnop', 2)).toBe('');
});
