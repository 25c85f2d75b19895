import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { environment, PROGRAM, temporaryFolder } from '../../scripts/program';
import { wantsAscii } from '../../source/app/launch/display';
import { fixture, openTerminal, runInShell, runProcess } from '../support/program';

const MINI = ['mini', '--layout', '0-1'];

/** Some builds of Node are a small program and a library, which a copy has to find. */
const NODE_LIBRARY = { LD_LIBRARY_PATH: join(dirname(process.execPath), '../lib') };

/** A copy of the built program that has no cache yet. */
function installed() {
  const folder = temporaryFolder();
  for (const name of ['cli.cjs', 'game.js', 'lines.js', 'meow.js'])
    copyFileSync(join(dirname(PROGRAM), name), join(folder, name));
  const env = environment({ XDG_CACHE_HOME: join(folder, 'user'), ...NODE_LIBRARY });
  const play = (node = process.execPath, ...options) =>
    spawnSync(node, [...options, join(folder, 'cli.cjs'), ...MINI], { env, input: '0\n1\n', encoding: 'utf8' }).stdout;
  const cacheIn = (place = 'cache') => join(folder, place, 'lines', readdirSync(join(folder, place, 'lines'))[0]);
  return { folder, play, cacheIn, stamp: (place) => statSync(cacheIn(place)).mtimeMs };
}

describe('the code cache', () => {
  test('is made by the first start and used by the next, but not by another binary', () => {
    const { folder, play, stamp } = installed();
    play();
    const first = stamp();
    expect(play()).toContain('SUNK!');
    expect(stamp()).toBe(first);
    copyFileSync(process.execPath, join(folder, 'node'));
    expect(play(join(folder, 'node'))).toContain('SUNK!');
    expect(stamp()).not.toBe(first);
  });

  test('is whole again after V8 has rejected it', () => {
    const { play, cacheIn, stamp } = installed();
    play();
    const [whole, first] = [statSync(cacheIn()).size, stamp()];
    play(process.execPath, '--max-old-space-size=4096');
    play();
    const remade = stamp();
    play();
    expect([remade > first, stamp()]).toEqual([true, remade]);
    expect(statSync(cacheIn()).size).toBeGreaterThan(0.9 * whole);
  });

  test('stays for as long as the Node that made it', () => {
    const { folder, play, cacheIn } = installed();
    const [node, cache] = [join(folder, 'node'), join(folder, 'cache', 'lines')];
    copyFileSync(process.execPath, node);
    play(node);
    const own = cacheIn();
    renameSync(own, join(cache, 'v1.0.0-x64.cache'));
    play();
    expect(readdirSync(cache)).toHaveLength(2);
    for (const path of [node, own]) rmSync(path);
    play();
    expect(readdirSync(cache).map((name) => join(cache, name))).toEqual([own]);
  });

  test('is not used for another bundle of the same length', () => {
    const { folder, play } = installed();
    play();
    writeFileSync(
      join(folder, 'lines.js'),
      readFileSync(join(folder, 'lines.js'), 'utf8').replaceAll('SUNK!', 'GONE!'),
    );
    expect(play()).toContain('GONE!');
  });

  test.each([
    ['overwritten in the middle', (bytes) => bytes.fill(0xff, 100_000, 400_000)],
    ['cut short', (bytes) => bytes.subarray(0, 50_000)],
    ['empty', () => ''],
  ])('is made again when it is %s', (_, damage) => {
    const { play, cacheIn } = installed();
    play();
    const damaged = Buffer.from(damage(readFileSync(cacheIn())));
    writeFileSync(cacheIn(), damaged);
    expect(play()).toContain('SUNK!');
    expect(readFileSync(cacheIn()).equals(damaged)).toBe(false);
  });

  test.runIf(process.platform === 'linux')("goes to the user's folder where the package cannot hold it", () => {
    const { folder, play, stamp } = installed();
    writeFileSync(join(folder, 'cache'), '');
    play();
    const first = stamp('user/battleship');
    expect(play()).toContain('SUNK!');
    expect(stamp('user/battleship')).toBe(first);
  });
});

test('a runtime without V8 flags plays in the full screen', async () => {
  const command = [process.execPath, '--require', fixture('no-v8-flags.cjs'), join(installed().folder, 'cli.cjs')];
  const terminal = await openTerminal(MINI, { command });
  terminal.send('0\r1\r');
  expect(await terminal.until('Congratulations')).toContain('2 guesses');
});

test('both front ends play, with the coach, in a folder that has been deleted', async () => {
  const script = `cd "${temporaryFolder()}"; mkdir gone; cd gone; rmdir ../gone; exec "$@"`;
  expect(runInShell(script, MINI, 'hint\n0\n1\n')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Best shot.*SUNK!/s),
  });
  expect(runInShell(script, [...MINI, '--save'], '0\n', { BATTLESHIP_HOME: 'here' }).stdout).toContain(
    'not being saved: BATTLESHIP_HOME is relative to a folder that is gone.',
  );
  const terminal = await openTerminal(MINI, { command: ['sh', '-c', script, 'sh', process.execPath, PROGRAM] });
  terminal.send('hint\r');
  await terminal.until('Best shot');
});

test('an input that cannot be read is named', () => {
  expect(runInShell('"$@" 0>/dev/null', ['mini'])).toMatchObject({
    status: 1,
    stderr: 'The input cannot be read (EBADF).\n',
  });
});

// Only root can become a user that has no passwd entry.
test.runIf(process.getuid?.() === 0)('without any home folder it plays, and says that it cannot save', () => {
  const { folder } = installed();
  copyFileSync(process.execPath, join(folder, 'node'));
  for (const path of [dirname(folder), folder]) chmodSync(path, 0o755);
  const unplaceable = (...args) =>
    spawnSync('./node', ['cli.cjs', ...args], {
      cwd: folder,
      env: NODE_LIBRARY,
      uid: 54_321,
      input: '0\n1\n',
      encoding: 'utf8',
    });
  expect(unplaceable('--version')).toMatchObject({ status: 0, stderr: '' });
  expect(unplaceable(...MINI, '--save').stdout).toMatch(/not being saved: there is no home folder.*SUNK!/s);
});

test.runIf(process.platform === 'linux')('XDG_DATA_HOME is obeyed only where it is absolute', () => {
  const HOME = temporaryFolder();
  mkdirSync(join(HOME, 'work'));
  for (const XDG_DATA_HOME of ['relative', join(HOME, 'absolute')]) {
    runInShell('cd "$HOME/work"; "$@"', ['--save'], 'a1\n', { HOME, XDG_DATA_HOME, BATTLESHIP_HOME: '' });
  }
  const files = readdirSync(HOME, { recursive: true }).filter((name) => name.endsWith('.json'));
  expect(files.map(dirname).sort()).toEqual(['.local/share/battleship', 'absolute/battleship']);
});

test('the package needs no other, and has the notice of each one in its bundle', () => {
  expect(JSON.parse(readFileSync('package.json', 'utf8'))).not.toHaveProperty('dependencies');
  const notices = readFileSync(join(dirname(PROGRAM), 'third-party-notices.txt'), 'utf8')
    .split(/^== /m)
    .slice(1);
  expect(notices.map((notice) => notice.split(' ')[0])).toEqual(
    expect.arrayContaining(['ink', 'ink-text-input', 'meow', 'react', 'valibot', 'yoga-layout']),
  );
  expect(notices.filter((notice) => !/Permission|Apache License/.test(notice))).toEqual([]);
});

test('--no-ascii wins over the locale in line mode', () => {
  expect(runProcess(['--no-ascii'], ['quit'], { LC_ALL: 'C' }).lines.at(-1)).toBe('Bye…');
});

test.each([
  [{ LANG: 'en_IN' }, false],
  [{ LANG: 'sr_RS@latin' }, false],
  [{ LANG: 'de_DE.utf8' }, false],
  [{ LC_CTYPE: 'UTF-8', LANG: 'C' }, false],
  [{ LANG: 'C.UTF-8' }, false],
  [{}, false],
  [{ LANG: 'C' }, true],
  [{ LC_ALL: 'POSIX', LANG: 'en_US.UTF-8' }, true],
  [{ LANG: 'de_DE.ISO-8859-15@euro' }, true],
  [{ LANG: 'en_US.UTF-8', TERM: 'linux' }, true],
])('under %j the game is in ASCII: %s', (env, isAscii) => {
  expect(wantsAscii(undefined, env)).toBe(isAscii);
});

test.each(['"a"', "'a'", 'a=b'])('the seed %s is the same after "=" as after a blank', (seed) => {
  expect(runProcess([`--seed=${seed}`], ['show', 'help'])).toEqual(runProcess(['--seed', seed], ['show', 'help']));
});
