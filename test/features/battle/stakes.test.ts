import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { KEY, typed } from '../../support/basics';
import { newHome } from '../../support/program';
import { manualClock, openScreen } from '../../support/screen';

const MINI = { preset: 'mini', seed: 'kelp-42' };
const DUEL = { size: '4x4', ships: '2', layout: 'A1-B1', myLayout: 'C4-D4', vs: 'easy' };
const header = (frame) => frame.split('\n')[0];

describe('a target', () => {
  test('par is in the header from the first frame, under the four rule sets alone', () => {
    expect(header(openScreen().frame())).toContain('Par 49');
    expect(header(openScreen({ size: '8' }).frame())).not.toContain('Par');
  });

  test('the header says when par is about to slip, and when it has', async () => {
    const screen = openScreen({ preset: 'mini', layout: '16-19' });
    const headers = [];
    for (const cell of ['0', '1', '2'])
      headers.push(header(await screen.press(typed(cell))).match(/Par.*(?= {2}Hits)/)[0]);
    expect(headers).toMatchInlineSnapshot(`
      [
        "Par 6, 1 to spare",
        "Par 6, 0 to spare",
        "Par 6 missed",
      ]
    `);
  });

  test.each([
    ['6', 'YOU WIN'],
    ['5', 'TIE'],
    ['4', 'FRIEND WINS'],
  ])('against --beat %s, five shots give %s', async (beat, verdict) => {
    const screen = openScreen({ preset: 'mini', layout: '0-3', beat });
    expect(header(screen.frame())).toMatch(new RegExp(`Beat ${beat}`));
    expect(await screen.press(typed('9', '0', '1', '2', '3'))).toContain(verdict);
  });

  test('--beat is stored with its game, and the next game has par again', async () => {
    const folder = temporaryFolder();
    await openScreen({ ...MINI, beat: '9', folder }).press(typed('0'));
    const later = openScreen({ folder });
    expect(header(await later.press(typed('resume')))).toContain('Beat 9');
    expect(header(await later.press(typed('init')))).toContain('Par 6');
  });

  test.each(['0', 'ten', '1.5', '3'])('--beat %s is refused', async (beat) => {
    expect(await newHome().run(['mini', '--beat', beat])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--beat'),
    });
  });
});

describe('the pace', () => {
  const open = (flags) => {
    const clock = manualClock();
    return { clock, screen: openScreen({ clock, pauses: true, depth: 1, ...flags }) };
  };

  test("the computer's aim shows for half a second before its shot", async () => {
    const { clock, screen } = open(DUEL);
    await screen.press(...'d1\r');
    expect(screen.view().aims).toHaveLength(1);
    clock.advance(499);
    expect(screen.view().aims).toHaveLength(1);
    clock.advance(1);
    expect(screen.view().aims).toBeUndefined();
  });

  test('a key ends the pause, and is typed', async () => {
    const { screen } = open(DUEL);
    await screen.press(...'d1\r');
    expect(await screen.press('c')).toContain(': c_');
    expect(screen.view().aims).toBeUndefined();
  });

  test('a paste has no pause', async () => {
    const { screen } = open(DUEL);
    await screen.press('\x1b[200~d1\rd2\r\x1b[201~');
    expect(screen.view().aims).toBeUndefined();
  });

  test('nor has --no-animation', async () => {
    const { screen } = open({ ...DUEL, preferences: { animation: false } });
    await screen.press(...'d1\r');
    expect(screen.view().aims).toBeUndefined();
  });

  test('the last ship sinks before the card appears', async () => {
    const { clock, screen } = open({ size: '4x4', ships: '2', layout: 'A1-B1' });
    await screen.press(...'a1\r');
    expect(await screen.press(...'b1\r')).not.toContain('Result');
    clock.advance(650);
    expect(screen.frame()).toContain('Result');
  });
});

describe('rivals', () => {
  test('a win offers the next level first', async () => {
    const screen = openScreen(DUEL);
    await screen.press(typed('a1', 'b1'));
    screen.pause();
    expect(await screen.press(KEY.down)).toMatch(/Take on medium.*Play a rematch/s);
    screen.pause();
    expect(header(await screen.press('\r'))).toContain('vs medium');
  });

  test('two friends keep one score when they swap seats', async () => {
    const folder = temporaryFolder();
    for (const [seed, [name, secondName]] of [
      ['Ann', 'Bob'],
      ['Bob', 'Ann'],
      ['Ann', 'Bob'],
    ].entries()) {
      const duel = { ...DUEL, vs: 'human', seed: `${seed}`, runId: `run${seed}`, preferences: { name, secondName } };
      await openScreen({ ...duel, folder }).press(typed('a1', 'a1', 'b1'));
    }
    expect(await openScreen({ folder }).press(typed('stats'))).toMatch(/Bob.*2 wins, 1 loss/);
  });
});

describe('--bot', () => {
  const bot = (first = '') => `while read word rest; do case $word in ${first}
    battleship) echo ready Tidy;; game) set -- A1 B1 C1 D1 A2 B2 C2 D2 A3 B3 C3 D3 A4 B4 C4 D4;; place) echo A4-B4;; shoot) echo $1; shift;; esac; done`;
  const args = (command) => ['--size', '4', '--ships', '2', '--my-layout', 'C2-D2', '--save', '--bot', command];

  test('a duel goes on without the program, whose command is stored nowhere', async () => {
    const home = newHome();
    expect((await home.run(args(bot()), ['a4'])).stdout).toMatch(/bombs A1: miss/);
    expect(JSON.stringify(home.games())).not.toContain('while read');
    expect((await home.run(['resume'], ['c4', 'b4'])).stdout).toMatch(/bombs B1: miss.*You win in 3 shots/s);
    expect((await home.stats()).friends).toMatchObject([{ name: 'Tidy', rival: 'bot', wins: 1, losses: 0 }]);
  });

  test.each([
    ['shoot) echo oops >&2; exit 3;;', /oops/],
    ['shoot) echo Z9;;', /Z9/],
  ])('after %s the report comes before the first shot, and nothing is stored', async (fault, report) => {
    const home = newHome();
    const { stdout, stderr } = await home.run(args(bot(fault)), ['a4']);
    expect(stdout + stderr).toMatch(report);
    expect(stdout).not.toContain('bombs');
    expect(await home.stats()).toMatchObject({ unfinished: 0, friends: [] });
  });

  test('volleys are refused', async () => {
    expect(await newHome().run([...args(bot()), '--turns', 'volley'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/volley/),
    });
  });

  test('a rematch runs the command again', async () => {
    const screen = openScreen({ size: '4', ships: '2', myLayout: 'C2-D2', bot: bot() });
    await screen.until(() => screen.frame().includes('Your turn'));
    for (const line of ['a4', 'b4', 'rematch', 'accept', 'a4', 'b4']) await screen.press(typed(line));
    expect(screen.frame()).toMatch(/You 2-0 Tidy.*You win in 2 shots/s);
  });
});
