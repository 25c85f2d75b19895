import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { SUBCOMMANDS } from '../../source/app/launch/flags';
import { usageFor } from '../../source/app/launch/usage';
import { run } from '../support/program';

test.each([
  ['--sede a', 'Unknown option "--sede". Did you mean "--seed"?'],
  ['-x', 'Unknown option "-x".'],
  ['--no-size', 'Unknown option "--no-size".'],
  ['pacfic', 'Did you mean "pacific"?'],
  ['setup', 'Did you mean --setup?'],
  ['--ships 4 3 2', 'with commas'],
  ['mini classic', '"classic" is one argument too many.'],
  ['--size', '--size needs a value.'],
  ['--size 5 --size 6', '--size is given twice.'],
  ['--touch --no-touch', 'Give --touch or --no-touch only once.'],
  ['--plain=no', '--plain takes no value.'],
  ['--size big', '"big" is not a size'],
  ['--size 0', 'at least one column'],
  ['--size 27', 'the limit is 26x26, or one row of 100'],
  ['mini --size 101', 'one row of 100'],
  ['--ships 41x1', 'the limit is 40'],
  ['--ships 3,0', 'a length of at least 1'],
  ['--ships 2x4-2', 'run backwards'],
  ['mini --ships 7x3', 'it takes 21 cells'],
  ['--ships 11', 'A ship of 11 does not fit'],
  ['--size 7 --ships 26x2', 'The fleet cannot fit'],
  ['--layout A1-B2', 'runs diagonally'],
  ['--layout A1-B1 --ships 3', 'call for 3. It disagrees with --ships.'],
  ['--layout A1-B1 --setup', 'cannot be used with --setup'],
  ['russian --layout A1,B2', 'ships may not touch'],
  ['--theme pink', 'Choose default, light or high-contrast.'],
  ['--vs robot', 'Choose easy, medium, hard, admiral or human.'],
  ['--vs human', 'needs the full screen'],
  ['--vs easy --reveal', '--reveal cannot be used in a duel.'],
  ['--vs easy --my-layout A1-B1', 'wrong lengths'],
  ['--salvo', 'add --vs'],
  ['--turns again', 'add --vs'],
  ['--first me', 'add --vs'],
  ['--vs easy --turns volly', 'Did you mean "volley"?'],
  ['--vs easy --salvo --turns again', 'disagrees'],
  ['daily --announce none', 'does not take --announce'],
  ['--json', 'does not take --json'],
  ['daily --seed a', '"daily" does not take --seed.'],
  ['daily 2999-01-01', 'is in the future'],
  ['daily 2023-02-29', 'is not a date'],
  ['stats now', 'does not take "now"'],
  ['odds --ships 3x2-4', 'needs the real lengths'],
  ['odds --size 6 --ships 9x4', 'The fleet cannot fit'],
])('%s gets one line and status 2', async (args, cause) => {
  const { status, stdout, stderr } = await run(args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^[^\n]+\n$/);
  expect(stderr).toContain(cause);
});

test('--help and --version answer on stdout', async () => {
  const overview = await run(['--help']);
  expect(overview).toMatchObject({ status: 0, stdout: expect.stringContaining('battleship COMMAND --help') });
  expect(overview.lines.length).toBeLessThan(24);
  for (const name of SUBCOMMANDS) expect(overview.stdout).toContain(name);
  expect((await run(['mini', '--help'])).stdout).toMatch(/^Usage: battleship \[RULES\].*--seed TEXT/s);
  expect((await run(['help', 'relay'])).stdout).toMatch(/^Usage: battleship relay.*--port N/s);
  const lines = ['', 'pacific', ...SUBCOMMANDS].flatMap((name) => usageFor(name).split('\n'));
  expect(lines.filter((line) => line.length >= 80)).toEqual([]);
  expect(await run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});
