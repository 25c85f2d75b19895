import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { range } from '../../../source/common/numbers';
import { spanName } from '../../../source/engine/ship';
import { search } from '../../../source/features/puzzle/logic/search';
import { fleetOf } from '../../../source/records/new-match';
import { KEY, SHORT_LAYOUT, typed } from '../../support/basics';
import { openTerminal } from '../../support/program';
import { openScreen } from '../../support/screen';
import { act, gameOf, kindsOf, matchOf, play, press, start } from '../../support/sessions';

describe('assistance', () => {
  test('the advisor leaves a game with no shot alone', () => {
    const state = play(start(), 'daily', 'odds');
    expect([kindsOf(state), matchOf(state).assists]).toEqual([['battle', 'advisor'], []]);
  });

  test.each([
    ['no', ['battle'], []],
    ['yes', ['battle', 'advisor'], ['odds']],
  ])('the advisor asks during a game, and obeys a %s', (reply, kinds, assists) => {
    const state = play(start(), 'a1', 'odds', reply);
    expect([kindsOf(state), matchOf(state).assists]).toEqual([kinds, assists]);
  });

  test.each([
    ...['show', 'hint', 'heat'].map((command) => ['daily', command]),
    ...['show', 'hint', 'check'].map((command) => ['puzzle daily', command]),
  ])('in the %s, %s asks first', (daily, command) => {
    const assistsIn = (state) => (gameOf(state).match ?? gameOf(state).game).assists;
    const asked = play(start(), daily, command);
    expect([assistsIn(asked), assistsIn(play(asked, '')), assistsIn(play(asked, 'yes'))]).toEqual([[], [], [command]]);
  });

  test.each(['resume', 'daily'])('--reveal does not reach a game that "%s" opens later', async (command) => {
    const folder = temporaryFolder();
    await openScreen({ folder, runId: 'first' }).press(typed('daily', 'a1'));
    const screen = openScreen({ folder, reveal: true });
    await screen.press(typed(command));
    expect(matchOf(screen.store.state)).toMatchObject({ assists: [], seats: [{ shotCount: 1 }] });
  });

  test('help keeps a fleet from --layout to itself', async () => {
    const frame = await openScreen({ layout: SHORT_LAYOUT }).press('?', KEY.right);
    expect(frame).toContain('shown once the game is over');
    expect(frame).not.toContain('I5');
  });
});

test.each([
  ['easy', ['']],
  ['human', [' ', '']],
])('a fleet that was accepted against %s is resumed', async (vs, keys) => {
  const folder = temporaryFolder();
  const first = openScreen({ folder, vs, runId: 'first' });
  for (const key of [...keys.slice(0, -1), typed('shuffle'), '\r']) {
    first.pause();
    await first.press(key);
  }
  const second = openScreen({ folder });
  await second.press(typed('resume'));
  expect(fleetOf(matchOf(second.store.state), 0)).toEqual(fleetOf(matchOf(first.store.state), 0));
});

test('names from --name are not asked for, then or at the next launch', async () => {
  const env = { BATTLESHIP_HOME: temporaryFolder() };
  for (const names of [['--name', 'Ann,Bob'], []]) {
    const terminal = await openTerminal(['--vs', 'human', ...names], { env }, /Hand-over|called/);
    expect(await terminal.until('Ann: press Space')).toContain('Bob, look away');
  }
});

describe('the advisor', () => {
  const answersIn = (screen) => screen.store.state.modes.at(-1).known.answers.length;

  async function afterAnswers(folder = temporaryFolder()) {
    const screen = openScreen({ folder });
    await screen.press(typed('odds', 'a1 miss', 'b2 miss', 'c3 miss'));
    return screen;
  }

  test('has no key that clears it', async () => {
    const screen = await afterAnswers();
    await screen.press('.');
    expect(answersIn(screen)).toBe(3);
  });

  test.each(['init', 'classic'])('undoes "%s"', async (command) => {
    const screen = await afterAnswers();
    await screen.press(typed(command), '/');
    expect(answersIn(screen)).toBe(3);
  });

  test('undoes a fresh start, even after the terminal was closed', async () => {
    const folder = temporaryFolder();
    await afterAnswers(folder);
    await openScreen({ folder }).press(typed('odds', 'j10 miss'));
    const screen = openScreen({ folder });
    await screen.press(typed('odds', 'resume'));
    expect(answersIn(screen)).toBe(1);
    await screen.press('/', '/');
    expect(answersIn(screen)).toBe(3);
  });
});

describe('a puzzle', () => {
  const isRunning = (state) => gameOf(state).clockedAt !== undefined;
  const puzzle = play(start(), 'puzzle 6');

  test('has its clock running exactly while the board is drawn', () => {
    const help = act(puzzle, press('?'));
    const states = [
      puzzle,
      help,
      act(help, { type: 'edit', text: 'b' }),
      act(puzzle, { type: 'window', isTooSmall: true }),
      play(start(), 'puzzle daily', 'show'),
    ];
    expect(states.map(isRunning)).toEqual([true, false, true, false, true]);
  });

  test('that comes after a resumed one is new to the player', async () => {
    const folder = temporaryFolder();
    const gameIn = (screen) => gameOf(screen.store.state).game;
    const first = openScreen({ folder, runId: 'first' });
    await first.press(typed('puzzle 6', 'water row 1', 'init'));
    const solved = gameIn(first).puzzle;
    await first.press(typed(search(solved).first.map((ship) => `ship ${spanName(solved, ship)}`)));
    const second = openScreen({ folder });
    await second.press(typed('resume', 'init'));
    expect(gameIn(second).puzzle).not.toEqual(solved);
  });

  test('keeps its position, its trial and a thousand moves to undo, however many were made', () => {
    const [first, second, third] = range(36)
      .filter((cell) => gameOf(puzzle).cells[cell] === '.')
      .map((cell) => spanName(gameOf(puzzle).game.puzzle, [cell]));
    const before = act(puzzle, `water ${first}`, 'try');
    const tried = act(before, `water ${second}`);
    const long = act(
      tried,
      range(2200).map((move) => `${move % 2 ? 'clear' : 'water'} ${third}`),
    );
    expect(gameOf(long).game.done).toSatisfy((moves) => moves > 1000 && moves < 2000);
    expect([gameOf(long).cells, gameOf(act(long, 'drop')).cells]).toEqual([gameOf(tried).cells, gameOf(before).cells]);
  });
});

describe.each([
  [40, 18],
  [45, 20],
  [80, 24],
])('at %ix%i a refusal is shown', (columns, rows) => {
  test.each([
    ['in the advisor', { preset: 'classic' }, ['odds', 'c3 hit', 'c4 hit', 'c4 sunk destoyer'], 'Unknown ship'],
    ['under a question', {}, ['resign', 'perhaps'], '"play on"'],
    ["beside a puzzle's solution", {}, ['puzzle 6', 'show', 'ship z9'], 'off the sea'],
    ['in a duel', { vs: 'easy', layout: SHORT_LAYOUT, myLayout: SHORT_LAYOUT }, ['a1', 'show'], 'In a duel the ships'],
    ['on the result', { size: '2x1', ships: '2' }, ['0', '1', 'hint'], '"hint" does nothing'],
  ])('%s', async (_, flags, lines, words) => {
    const frame = await openScreen({ columns, rows, ...flags }).press(typed(lines));
    expect(frame.replace(/\s+/g, ' ')).toContain(words);
  });
});
