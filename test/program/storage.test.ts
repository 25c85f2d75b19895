import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NEWEST_FORMAT } from '../../source/records/file-format';
import { parseRecord } from '../../source/records/file-reader';
import { makeRecord } from '../../source/records/file-writer';
import { EVERY_CELL, SHORT_LAYOUT, SHORT_SHIPS, unwrap } from '../support/basics';
import { SMALL_CELLS } from '../support/players';
import { converse, fixture, newHome, run, runInShell, runProcess } from '../support/program';

const SOLO = readFileSync(fixture('format-1/solo.json'), 'utf8');
const changed = (change) => JSON.stringify({ ...JSON.parse(SOLO), ...change });
const shotsIn = (home) => home.games().map(({ games }) => games[0].shots.join());

describe('saving', () => {
  test('a pipe stores nothing without --save, nor does a game with no move', async () => {
    const home = newHome();
    await home.run([], ['a1']);
    await home.run(['--save'], ['help', 'k1']);
    expect(home.names()).toEqual([]);
  });

  test('a shot whose result was shown survives kill -9, and resume goes on exactly', async () => {
    const home = newHome();
    const { child, say, exited } = converse(['--seed', 'a', '--save'], home.env);
    await say();
    for (const cell of ['a1', 'e5', 'e5']) await say(cell);
    child.kill('SIGKILL');
    await exited;
    const afterJ10 = ({ stdout }) => stdout.slice(stdout.indexOf(': j10'));
    const rest = ['j10', ...EVERY_CELL];
    expect(afterJ10(await home.run(['resume'], rest))).toBe(
      afterJ10(await run(['--seed', 'a'], ['a1', 'e5', 'e5', ...rest])),
    );
    expect(await home.run(['resume'])).toMatchObject({ status: 1, stderr: 'There is no unfinished game to resume.\n' });
  });

  test('init destroys nothing, and resume goes back and forth', async () => {
    const home = newHome();
    await home.run(['--save'], ['a1', 'init', 'b2', 'resume', 'c3', 'resume', 'd4']);
    expect(shotsIn(home).sort()).toEqual(['A1,C3', 'B2,D4']);
  });

  test("a duel that was stopped in the computer's turn goes on as it would have", async () => {
    const home = newHome();
    await home.run(['classic', '--vs', 'hard', '--save'], ['', 'a1', 'b2']);
    const [whole] = home.games();
    const stopped = structuredClone(whole);
    stopped.games[1].shots.pop();
    writeFileSync(join(home.folder, home.names()[0]), JSON.stringify(stopped));
    expect((await home.run(['resume'])).stdout).toContain(`Computer bombs ${whole.games[1].shots[1]}: `);
    expect(home.games()[0].games).toEqual(whole.games);
  });

  test('two games at once lose nothing, and the second to move in a resumed game goes on in a copy', async () => {
    const home = newHome();
    const talk = async (args, turns) => {
      const players = [converse(args, home.env), converse(args, home.env)];
      for (const player of players) await player.say();
      for (const [who, cell] of turns) await players[who].say(cell);
      return players.map((player) => player.heard.stdout.split('You go on in a copy').length - 1);
    };
    expect(
      await talk(
        ['--save'],
        [
          [0, 'a1'],
          [1, 'b1'],
          [0, 'a2'],
          [1, 'b2'],
        ],
      ),
    ).toEqual([0, 0]);
    expect(
      await talk(
        ['resume'],
        [
          [0, 'c1'],
          [1, 'd1'],
          [0, 'c2'],
          [1, 'd2'],
        ],
      ),
    ).toEqual([0, 1]);
    expect(shotsIn(home).sort()).toEqual(['A1,A2', 'B1,B2,C1,C2', 'B1,B2,D1,D2']);
    expect((await home.stats()).unfinished).toBe(3);
  });

  test('a lock that a killed process left is taken over', async () => {
    const home = newHome();
    await home.run(['--save'], ['a1']);
    mkdirSync(join(home.folder, `${home.names()[0]}.lock`));
    await home.run(['resume'], ['b2']);
    expect(home.names()).toHaveLength(1);
    expect(shotsIn(home)).toEqual(['A1,B2']);
  });

  test('where the folder cannot be written, the game goes on and says so once', async () => {
    const { stdout, status } = await run(['--layout', SHORT_LAYOUT, '--save'], SHORT_SHIPS, {
      BATTLESHIP_HOME: join(fixture('format-1/solo.json'), 'games'),
    });
    expect(stdout.match(/not being saved.*/g)).toEqual([expect.stringContaining('a file is in the way of the folder')]);
    expect(stdout).toContain('in 4 shots');
    expect(status).toBe(0);
  });

  test('where a write is cut short the game goes on, says so once, and leaves the last good file', async () => {
    const home = newHome();
    await home.run(['--seed', '1', '--save'], EVERY_CELL.slice(0, 70));
    const before = home.games();
    const { stdout } = runInShell('ulimit -f 1; exec "$@"', ['resume'], 'a9\nb9\nquit\n', home.env);
    expect(stdout.match(/not being saved.*/g)).toEqual([expect.stringContaining("the limit on a file's size")]);
    expect(stdout).toContain('Bye');
    expect(home.names()).toHaveLength(1);
    expect(home.games()).toEqual(before);
  });

  test('a seed neither chooses a path nor reaches the terminal', async () => {
    const home = newHome();
    const seed = '../../\x1b]0;x\x07\x9b';
    await home.run(['--seed', seed, '--save'], ['a1']);
    expect(home.names()).toEqual([expect.stringMatching(/^[\w-]+\.json$/)]);
    expect(home.games()[0].seed).toBe(seed);
    expect((await home.run(['resume'], ['help'])).stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});

describe('reading', () => {
  // One home, so that its cache spares all but the first review.
  const reviewer = newHome();

  test.each([
    ['cut short', SOLO.slice(0, 200), 'cut short'],
    ['empty', '', 'it is empty'],
    ['no JSON', 'hello', 'it is not JSON'],
    ['other JSON', '[1]', 'it is not a saved game'],
    ['lacking a field', changed({ seed: undefined }), '"seed" is missing or wrong'],
    ['with overlapping ships', SOLO.replace('A10-B10', 'J5-J6'), 'against the rules. J5-J6 overlaps I5-J5.'],
    ['with a shot off the sea', SOLO.replace('"C9"', '"C99"'), 'Row 99 is off the sea'],
    ['with shots after the end', SOLO.replace('"B10"', '"B10", "A2"'), 'after the last ship sank'],
    [
      'with an endless shot',
      SOLO.replace('"C9"', `"A${'.'.repeat(1_000_000)}x"`),
      '"games.0.shots.5" is missing or wrong',
    ],
    ['over the size limit', SOLO + ' '.repeat(5_000_000), 'over the limit of 5 MB'],
    [
      'resigned after its end',
      changed({ format: 2, resigned: 1, rules: { ...JSON.parse(SOLO).rules, announce: 'span' } }),
      'not over can resign',
    ],
    ['of format 2 without its rules', changed({ format: 2, resigned: null }), '"rules.announce" is missing'],
    ['from a newer format', changed({ format: 99 }), 'format 99, from a newer battleship'],
  ])('a file that is %s is named once and left as it is, and the others load', async (_, text, cause) => {
    const home = newHome();
    writeFileSync(join(home.folder, 'good.json'), SOLO);
    writeFileSync(join(home.folder, 'bad\x1b.json'), text);
    const { status, stdout, stderr } = await home.run(['stats', '--json']);
    expect(stderr).toMatch(/^Skipped bad\\x1b\.json: [^\n]+\n$/);
    expect(stderr).toContain(cause);
    expect({ status, games: Object.values(JSON.parse(stdout).solo)[0].finished }).toEqual({ status: 0, games: 1 });
    expect(readFileSync(join(home.folder, 'bad\x1b.json'), 'utf8') === text).toBe(true);
  });

  test.each([
    ['a byte order mark and CRLF', `\ufeff${SOLO.replaceAll('\n', '\r\n')}`],
    ['other indentation', JSON.stringify(JSON.parse(SOLO), null, '\t')],
    ['UTF-16', Buffer.from(`\ufeff${SOLO}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${SOLO}`, 'utf16le').swap16()],
  ])('a file saved again with %s opens as before', async (_, content) => {
    const file = join(newHome().folder, 'sent.json');
    writeFileSync(file, content);
    expect(await reviewer.run(['review', file])).toEqual(await reviewer.run(['review', fixture('format-1/solo.json')]));
  });

  test('a reader that starts late still gets every notice, and the error last', () => {
    const home = newHome();
    for (let file = 0; file < 3000; file++) writeFileSync(join(home.folder, `${'bad'.repeat(20)}${file}.json`), '');
    // The shell reads a byte at a time, so the pipe is full when the program is done.
    const script = '"$@" 2>&1 | while IFS= read -r line; do echo "$line"; done';
    const lines = runInShell(script, ['resume'], '', home.env).stdout.trimEnd().split('\n');
    expect(lines.filter((line) => /^Skipped \w+\.json: it is empty\.$/.test(line))).toHaveLength(3000);
    expect(lines.at(-1)).toBe('There is no unfinished game to resume.');
  });

  // These files are a promise to players. Never change them.
  test('the frozen files of format 1 open whole', async () => {
    const home = newHome();
    for (const name of ['solo', 'duel', 'daily'])
      copyFileSync(fixture(`format-1/${name}.json`), join(home.folder, `${name}.json`));
    expect(await home.run(['stats'])).toMatchObject({
      stderr: '',
      stdout: expect.stringContaining('1 game (1 assisted)'),
    });
    expect((await home.run(['resume'], ['resume'])).stdout).toMatchSnapshot();
    for (const name of ['duel.json', 'daily.json']) {
      expect(readFileSync(join(home.folder, name))).toEqual(readFileSync(fixture(`format-1/${name}`)));
    }
    expect((await home.run(['review'])).stdout).toMatchSnapshot();
    const { rules, ...rest } = JSON.parse(SOLO);
    expect(home.games().at(-1)).toMatchObject({
      ...rest,
      rules,
      format: NEWEST_FORMAT,
      score: { lost: expect.any(Number) },
    });
  });

  test.each(['resigned', 'again', 'admiral', 'volley', 'network'])(
    'the frozen file %s of format 2 opens whole',
    async (name) => {
      const text = readFileSync(fixture(`format-2/${name}.json`), 'utf8').replace(/"salvo": \w+,/, '');
      expect(JSON.parse(makeRecord(unwrap(parseRecord(name, text))))).toMatchObject({
        ...JSON.parse(text),
        format: NEWEST_FORMAT,
      });
      const home = newHome();
      writeFileSync(join(home.folder, 'game.json'), text);
      const isOver = !['admiral', 'volley'].includes(name);
      const { stdout, stderr } = isOver
        ? await home.run(['review'])
        : await home.run(['resume', '--brief'], SMALL_CELLS);
      expect(stderr).toBe('');
      expect(
        `${stdout}${(await home.run(['stats'])).stdout}`.match(
          /^(Review|Resumed|Computer|The |You win|\d+ shots|Against|Over|4x4).*/gm,
        ),
      ).toMatchSnapshot();
    },
  );
});

describe('stats, review and the daily', () => {
  test('stats sums up the stored games', async () => {
    const home = newHome();
    const play = (seed, ...lines) =>
      home.run(['mini', '--size', '4', '--seed', seed, '--save'], [...lines, 0, 1, 2, 3]);
    await play('a', 0);
    await play('b', 0, 0);
    await play('c', 'show');
    await home.run(['--layout', SHORT_LAYOUT, '--vs', 'easy', '--seed', 'a', '--save'], ['', ...SHORT_SHIPS]);
    expect(await home.stats()).toMatchObject({
      solo: { '4x1:4:touch': { finished: 3, assisted: 1, best: 5, mean: 5.5 } },
      duels: { easy: { wins: 1, losses: 0 } },
    });
    expect((await home.run(['stats'])).stdout.replace(home.folder, 'HOME')).toMatchSnapshot();
    expect((await home.run([], ['stats'])).stdout).toContain((await home.run(['stats'])).stdout);
    expect(JSON.parse((await home.run(['review', '--json'])).stdout).shots.map((shot) => shot.result)).toEqual([
      'hit',
      'sunk',
      'hit',
      'sunk',
    ]);
  });

  test.each([
    [[], 'There is no finished game to review.'],
    [[fixture('format-1/duel.json')], 'unfinished'],
    [['missing.json'], 'Cannot review missing.json: there is no such file or folder.'],
    [[fixture('format-1')], 'it is not an ordinary file'],
  ])('review refuses: %#', async (args, cause) => {
    expect(await run(['review', ...args])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  test('a daily remembers assistance, resumes, and reopens on its result', async () => {
    const home = newHome();
    const daily = (lines) => home.run(['daily', '2026-03-14', '--save'], lines);
    await daily(['hint']);
    await daily(['a1', 'init', 'b2']);
    const finished = (await daily(EVERY_CELL)).lines.slice(-4);
    expect(finished).toEqual([
      'You destroyed all the ships in 75 shots!',
      'Battleship daily 2026-03-14',
      'Sunk in 75 shots, 26 over par, assisted',
      '█████░░░░░░░░░░░░░░░ 24% hits',
    ]);
    expect((await daily(['j10'])).lines.slice(-4)).toEqual(finished);
    expect(await home.stats()).toMatchObject({
      solo: { pacific: { finished: 1, assisted: 1 } },
      daily: { streak: 0, longestStreak: 0 },
      unfinished: 1,
    });
  });

  test('the daily goes by the local date, and starts a streak', async () => {
    const home = newHome();
    const [east, west] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map((TZ) =>
      runProcess(['daily', '--save'], EVERY_CELL, { ...home.env, TZ }).lines.at(-3),
    );
    expect(east > west).toBe(true);
    expect((await home.stats()).daily).toMatchObject({ finished: 2, longestStreak: expect.toBeOneOf([1, 2]) });
  });
});
