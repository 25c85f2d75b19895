import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { DAILY_SHOTS, KEY, SHORT_LAYOUT, SHORT_SHIPS, typed } from '../support/basics';
import { fixture, newHome, openTerminal } from '../support/program';

const SEEDED = ['--layout', SHORT_LAYOUT, '--seed', 'a'];

/** Visits the heat map, help, the end screen, the review and the statistics. */
async function tour(args, env) {
  const terminal = await openTerminal([...SEEDED, ...args], { env });
  const stops = [
    [typed('a1', 'é'), 'is not a position'],
    [typed('heat'), 'Chance of a ship'],
    [`?${KEY.right}`, 'Deal this game again'],
    [typed(SHORT_SHIPS), ' luck'],
    [typed('review'), 'Lesson'],
    [typed('retry'), 'Try Again'],
    [typed('share'), 'offered to'],
    [typed('stats'), 'Records'],
  ];
  for (const [keys, text] of stops) {
    terminal.send(keys);
    await terminal.until(text);
  }
  terminal.send(typed('quit'));
  await terminal.exited;
  return terminal.output;
}

describe('the window', () => {
  test('resizing goes through every layout and never changes the game', async () => {
    const terminal = await openTerminal(SEEDED);
    terminal.send(`${typed('i5')}${KEY.down}sh`);
    const before = await terminal.until('sh_');
    terminal.resize(160, 50);
    await terminal.until(/A {8}B {8}C/);
    const margins = terminal.lines.flatMap((line) =>
      line.includes('╭───') ? [line.indexOf('╭'), 160 - line.length] : [],
    );
    expect(Math.abs(margins[0] - margins[1])).toBeLessThanOrEqual(1);
    terminal.resize(40, 18);
    expect(await terminal.until('command: sh_')).toMatch(/A {2}B.*J.*│10 /s);
    expect(terminal.text).not.toContain('Fleet');
    terminal.resize(30, 10);
    await terminal.until('Needs 40x18');
    terminal.resize(80, 24);
    await terminal.until((text) => text === before);
  });

  test('typing goes on at the end of a line that a resize has brought into view', async () => {
    const terminal = await openTerminal([], { columns: 40, rows: 18 });
    terminal.send('abcdefghijklmnopqrstuvwxy');
    await terminal.until('wxy_');
    terminal.resize(120, 30);
    await terminal.until('"quit": abc');
    terminal.send('z');
    expect(await terminal.until(/abc\w*z/)).toContain('abcdefghijklmnopqrstuvwxyz_');
  });

  test.each([[['--size', '26'], 'z26', /▼/, /▲.*X {2}Y {2}Z.*◀.*26 .*\[\.\]/s]])(
    '%j scrolls with its labels, and shows that there is more',
    async (args, corner, atFirst, atLast) => {
      const terminal = await openTerminal(args);
      expect(terminal.text).toMatch(atFirst);
      terminal.send(corner);
      expect(await terminal.until(atLast)).not.toMatch(atFirst);
    },
  );

  test('the screen is never cleared, and every change is one synchronized update', async () => {
    const output = await tour([], {});
    const outsideUpdates = output.split('\x1b[?2026h').map((part) => part.split('\x1b[?2026l').at(-1));
    const clipboardOffer = new RegExp(`^${'\x1b'}]52;c;[\\w+/=]+${'\x07'}$`);
    const mouseModes = new RegExp(`${'\x1b'}\\[\\?100\\d[hl]`, 'g');
    expect(outsideUpdates.slice(1, -1).join('').replace(mouseModes, '')).toMatch(clipboardOffer);
    for (const wipe of ['\x1b[2J', '\x1b[3J', '\x1bc']) expect(output).not.toContain(wipe);
  });

  test('CI=true changes nothing', async () => {
    const [usual, inCi] = await Promise.all([{}, { CI: 'true' }].map((env) => openTerminal(SEEDED, { env })));
    expect(inCi.output).toBe(usual.output);
  });

  test.each([[{ TERM: 'dumb' }], [{ INK_SCREEN_READER: 'true' }]])(
    '%j chooses line mode, which echoes nothing itself',
    async (env) => {
      const terminal = await openTerminal(['mini', '--layout', '10-13'], { env });
      terminal.send('12\r');
      expect(await terminal.until('HIT!')).toContain('battleship: 12\nHIT!');
      expect(terminal.output).not.toContain('\x1b');
    },
  );

  test('at rest there is no timer, and no solver thread until the coach is asked', async () => {
    const file = join(temporaryFolder(), 'probe');
    const terminal = await openTerminal(['mini'], {
      worksAhead: true,
      env: { PROBE: file, NODE_OPTIONS: `--require "${fixture('probe.cjs')}"` },
    });
    const expectAtRest = (workers) =>
      vi.waitFor(() => {
        terminal.pty.kill('SIGURG');
        expect(existsSync(file) && JSON.parse(readFileSync(file, 'utf8'))).toEqual({ timers: [], workers });
      }, 20_000);
    await expectAtRest(0);
    terminal.send(typed('0', 'hint'));
    await terminal.until('Best shot');
    await expectAtRest(1);
  });

  test('slow work shows progress, and a shot is answered meanwhile', async () => {
    const terminal = await openTerminal(['--size', '26', '--ships', '40x5', '--no-touch'], { worksAhead: true });
    terminal.send(typed('heat'));
    await terminal.until(/Counting layouts… \d+%/);
    terminal.send(typed('b2'));
    expect(await terminal.until('Shots 1')).not.toContain('about ±');
    expect(await terminal.until('about ±')).toMatch(/B2: (0|100)%/);
  });
});

describe('colours and characters', () => {
  const coloursIn = (output) =>
    new Set(
      output
        .split('\x1b[')
        .flatMap((code) => /^(?:0;)?(?:[12];)?([34]8;[25]|[34][0-7]|9\d|10\d)[;m]/.exec(code)?.[1] ?? []),
    );

  test.each([
    [{ COLORTERM: 'truecolor' }, '48;2', '48;5'],
    [{ COLORTERM: '24bit' }, '48;2', '48;5'],
    [{ WT_SESSION: '1' }, '48;2', '48;5'],
    [{ FORCE_COLOR: '3', TERM: 'xterm' }, '48;2', '48;5'],
    [{ COLORTERM: 'truecolor', TERM: 'screen.xterm-256color', STY: '1.pts' }, '48;5', '48;2'],
    [{ COLORTERM: 'truecolor', TERM: 'screen-256color', TMUX: 'socket' }, '48;2', '48;5'],
    [{}, '48;5', '48;2'],
    [{ TERM: 'xterm' }, '44', '48;5'],
    [{ FORCE_COLOR: 'true', COLORTERM: 'truecolor' }, '44', '48;2'],
  ])('%j uses the colours that the terminal has', async (env, used, unused) => {
    const colours = coloursIn((await openTerminal([], { env })).output);
    expect([colours.has(used), colours.has(unused)]).toEqual([true, false]);
  });

  test('NO_COLOR gives no colour on any screen', async () => {
    expect(coloursIn(await tour([], { NO_COLOR: '1', COLORTERM: 'truecolor' }))).toEqual(new Set());
  });

  test.each([[{ NO_COLOR: '1', FORCE_COLOR: '1' }], [{ FORCE_COLOR: 'false' }], [{ TERM: 'vt100' }]])(
    '%j gives no colour and no warning',
    async (env) => {
      const { output } = await openTerminal(SEEDED, { env: { ...env, COLORTERM: 'truecolor' } });
      expect(coloursIn(output)).toEqual(new Set());
      expect(output).not.toContain('Warning');
    },
  );

  test('without colour, weight tells apart the cells that share a mark', async () => {
    const rules = ['--size', '6', '--ships', '3,2', '--no-touch', '--layout', 'a1-c1,e1-f1'];
    const terminal = await openTerminal([...rules, '--no-animation'], { env: { NO_COLOR: '1' } });
    terminal.send(typed('a1', 'e1', 'f1', 'a6'));
    await terminal.until('Shots 4');
    const row = terminal.lines.findIndex((line) => line.includes('@'));
    const cells = [...terminal.lines[row].matchAll(/[@.]/g)].map(({ 0: mark, index }) => {
      const cell = terminal.emulator.buffer.active.getLine(row).getCell(index);
      return `${mark}${cell.isBold() ? ' bold' : ''}${cell.isDim() ? ' faint' : ''}`;
    });
    expect(cells).toEqual(['@ bold', '.', '.', '. faint', '@ faint', '@ faint']);
  });

  test('the high-contrast theme changes the colours and no character', async () => {
    const [usual, contrast] = await Promise.all(
      [[], ['--theme', 'high-contrast']].map((args) => openTerminal([...SEEDED, ...args])),
    );
    expect(contrast.text).toBe(usual.text);
    expect(contrast.output).not.toBe(usual.output);
  });

  test('with --ascii no byte is above 127, and only the typed letter needed an escape', async () => {
    const output = await tour(['--ascii'], {});
    expect(output).toMatch(/^\p{ASCII}*$/u);
    expect(new Set(output.match(/\\u\w{4}/gi))).toEqual(new Set(['\\u00e9']));
  });
});

describe('stored games', () => {
  test('after kill -9 the next start mentions the game and a bad file, and resume brings it back', async () => {
    const { env, folder } = newHome();
    const first = await openTerminal(SEEDED, { env });
    first.send(typed('a1', 'i5'));
    const ocean = (text) => text.split('\n').slice(4, 17);
    const before = ocean(await first.until('You hit'));
    await first.kill();
    writeFileSync(join(folder, 'bad.json'), '');
    const second = await openTerminal([], { env });
    expect(await second.until('"resume" continues your unfinished game')).toContain('Skipped bad.json: it is empty.');
    second.send(typed('resume'));
    expect(ocean(await second.until('Resumed after 2 shots'))).toEqual(before);
  });

  test("a daily's lines stay in the normal screen", async () => {
    const terminal = await openTerminal(['daily', '2026-03-14']);
    terminal.send(`${typed(DAILY_SHOTS, 'init')}\x04`);
    await terminal.exited;
    expect(terminal.text).toMatch(/^Battleship daily 2026-03-14\nSunk in 19 shots, 30 under par\n.* 95% hits\nBye…/);
  });

  test('review opens a file in the full screen', async () => {
    const terminal = await openTerminal(['review', fixture('format-1/solo.json')]);
    await terminal.until('Lesson');
    terminal.send(KEY.right.repeat(3));
    terminal.send('?');
    await terminal.until('A review shows');
    terminal.send(KEY.escape);
    expect(await terminal.until('Shot 3 of 8')).toContain('A1 repeat at 0% (big mistake, 1.0 lost)');
  });
});
