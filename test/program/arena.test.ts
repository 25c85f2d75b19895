import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { PROGRAM, temporaryFolder } from '../../scripts/program';
import { converse, fixture, newHome, openTerminal, runProcess } from '../support/program';

const MANUAL = readFileSync('docs/arena.md', 'utf8');
const SMALL = ['--size', '4', '--ships', '2', '--seed', 'a'];

function printedBot(language, program, name) {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(MANUAL)[1]);
  return `${program} ${file}`;
}

/** A bot for the shell that bombs a 4x4 sea in order. `first` holds cases that come before the usual ones. */
function shellBot(first = '') {
  const cells = [...'ABCD'].flatMap((column) => [1, 2, 3, 4].map((row) => column + row)).join(' ');
  return `while read word rest; do case $word in ${first}
    battleship) echo ready;; game) set -- ${cells};; place) echo random;; shoot) echo $1; shift;; esac; done`;
}

const arena = (...args) => JSON.parse(runProcess(['arena', '--json', ...args]).stdout);
const untimed = ({ name, millisecondsPerShot, ...rest }) => rest;

/** A killed process stays listed until its new parent collects it. */
const isRunning = (pid) => existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

test("the manual's bots run as printed, and score as random shots must", () => {
  const bots = [printedBot('python', 'python3', 'mybot.py'), printedBot('js', process.execPath, 'mybot.mjs')];
  const { players, pairs } = arena('classic', ...bots, '--seed', 'a');
  expect(players.map(({ name, games, faults }) => [name, games, faults])).toEqual([
    ['#1 Randy', 200, 0],
    ['#2 Randy', 200, 0],
  ]);
  // The last of 17 cells among 100 is, on average, number 17 x 101 / 18.
  for (const { mean, error } of players) expect(Math.abs(mean - (17 * 101) / 18)).toBeLessThan(2 * error);
  expect(pairs[0].difference).toBeCloseTo(players[0].mean - players[1].mean);
  expect(arena(...bots, '--duels', '--games', '2').players.map(({ faults }) => faults)).toEqual([0, 0]);
});

test('a level scores the same as a command and by name, on one seed', () => {
  const { players, pairs } = arena(...SMALL, '--games', '30', 'medium', `${process.execPath} ${PROGRAM} bot medium`);
  expect(untimed(players[0])).toEqual(untimed(players[1]));
  expect(pairs).toEqual([
    { first: '#1 medium', second: '#2 medium', difference: 0, error: 0, verdict: 'within chance' },
  ]);
});

test('two players who score alike are not ranked in words', () => {
  expect(runProcess(['arena', ...SMALL, '--games', '3', 'easy', 'easy']).stdout).toContain(
    'take the same number of shots',
  );
});

test('in duels all play all, one process plays every game, and the start alternates', () => {
  const log = join(temporaryFolder(), 'log');
  const { players, pairs } = arena(
    ...SMALL,
    '--duels',
    '--games',
    '2',
    `tee -a ${log} | (${shellBot()})`,
    'easy',
    'admiral',
  );
  expect(players.map(({ wins, losses }) => wins + losses)).toEqual([4, 4, 4]);
  expect(pairs).toHaveLength(3);
  const heard = readFileSync(log, 'utf8');
  expect([heard.match(/battleship 1/g).length, heard.match(/(?<=place\n)\w+/g).join()]).toEqual([
    1,
    'shoot,rival,shoot,rival',
  ]);
  expect(heard.split('\n').slice(0, -1).join('\n')).toMatchSnapshot();
});

test.each([
  ['late', 'shoot) ;;', 'no answer within 300 ms'],
  ['exit', 'shoot) exit 3;;', 'exited with status 3'],
  ['exit', 'shoot) sleep 1000 & kill -9 $$;;', 'ended by SIGKILL'],
  ['not a move', 'shoot) echo thinking;;', '"thinking" is not a position'],
  ['not a move', 'shoot) echo A1 A2;;', 'more than one cell'],
  ['not a move', 'battleship) echo hello;;', 'in place of "ready"'],
  ['off the sea', 'shoot) echo A5;;', 'Row 5 is off the sea'],
  ['bombed before', 'shoot) yes A1;;', 'bombed A1 before'],
  ['illegal fleet', 'place) echo A1-A3;;', 'wrong lengths'],
  ['line too long', 'shoot) cat /dev/zero;;', 'over 1,000 characters'],
])('%s is a fault, loses the duel and withdraws the bot: %s', (kind, misdeed, cause) => {
  const limit = kind === 'late' ? '300' : '20000';
  const { players } = arena(...SMALL, '--duels', '--time-limit', limit, shellBot(misdeed), shellBot());
  expect(players).toMatchObject([
    { losses: 3, faults: 3, withdrawn: true, firstFault: { kind, game: 1, message: expect.stringContaining(cause) } },
    { wins: 3, faults: 0 },
  ]);
});

test('a bot whose faults have sound games between them is not withdrawn', () => {
  const quitsAfterEachGame = shellBot('end) exit;;');
  expect(arena(...SMALL, '--games', '8', quitsAfterEachGame).players).toMatchObject([
    { games: 8, faults: 4, withdrawn: false },
  ]);
});

test('a bot that never reads is stopped before its input fills our memory', () => {
  const bot = 'echo ready; yes 0';
  const [{ faults, firstFault }] = arena('--size', '1x1', '--ships', '1', '--games', '25000', bot).players;
  expect([faults, firstFault.kind]).toEqual([1, 'not reading']);
});

test('after a fault the bot starts again, and the report shows its words as text', () => {
  const mark = join(temporaryFolder(), 'mark');
  const bot = shellBot(`battleship) printf 'ready \\033[1mZed\\r\\n';;
    result) [ -e ${mark} ] || { : > ${mark}; printf 'Oops\\033[2J\\n' >&2; exit 1; };;`);
  const { stdout, status } = runProcess(['arena', ...SMALL, '--games', '20', bot, 'hard']);
  expect(status).toBe(0);
  expect(stdout.replace(/ +(A shot|[\d.]+ ms)/g, ' TIME')).toMatchSnapshot();
});

test.each([
  [['hrad'], 'Did you mean "hard"?'],
  [['easy', 'echo broken >&2; exit 4'], 'status 4.\n  From its stderr:\n    broken'],
  [['echo usage: bot FILE; exit 1'], 'it wrote "usage: bot FILE" and exited with status 1'],
  [[], 'Name the players'],
  [['easy', '--duels'], 'at least two players'],
  [['easy', '--games', '0'], 'from 1 to 1,000,000'],
  [['easy', '--time-limit', '2s'], 'of milliseconds'],
  [['mini', 'classic', 'easy'], 'one rule set'],
  [['easy', '--keep', 'package.json'], 'a file is in the way'],
])('%j exits 2 before any game', (args, cause) => {
  expect(runProcess(['arena', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test.each([[[]], [['--duels']]])('the worst games are kept for review, apart from the records: %j', (duels) => {
  const [home, folder] = [newHome(), temporaryFolder()];
  const args = ['arena', ...SMALL, ...duels, '--games', '5', shellBot(), shellBot('shoot) exit;;'), 'easy', '--keep'];
  const { stdout } = home.runProcess([...args, folder]);
  const [, worst] = /battleship review (.*)/.exec(stdout);
  expect(stdout).not.toContain('player-2-fault');
  expect(home.runProcess(['review', worst])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\d+ lost/),
  });
  const names = readdirSync(folder);
  expect(names.map((name) => name.replace(/-\d+\./, '.')).join()).toMatch(
    /^(easy-game.\w+,){6}(player-1-game.\w+,){6}player-2-fault.json,player-2-fault.txt$/,
  );
  expect(names.map((name) => readFileSync(join(folder, name), 'utf8')).join()).not.toContain('while read');
  home.runProcess([...args, folder]);
  expect(readdirSync(folder)).toHaveLength(2 * names.length);
  expect([home.runProcess([...args, home.folder]).status, home.games()]).toEqual([2, []]);
});

test.runIf(process.platform === 'linux').each([
  [undefined, 0],
  ['SIGINT', 130],
  ['SIGQUIT', 131],
  ['SIGKILL', null],
])('no bot or child of one outlives the arena, after %s', async (signal, status) => {
  const file = join(temporaryFolder(), 'pids');
  const bot = `trap '' TERM INT HUP; sleep 1000 & echo $$ $! > ${file}; ${shellBot()}; sleep 1000`;
  const { child, exited } = converse(['arena', ...SMALL, '--games', signal ? '1000000' : '1', bot]);
  const pids = await vi.waitFor(() => /(\d+) (\d+)\n/.exec(readFileSync(file, 'utf8')).slice(1), 20_000);
  if (signal) child.kill(signal);
  expect(await exited).toBe(status);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 20_000);
});

test('a terminal gets a progress bar, and Ctrl+C gives the results so far', async () => {
  const bar = /░ [1-9][\d,]* of 1,000,000 games/;
  const terminal = await openTerminal(['arena', ...SMALL, '--games', '1000000', shellBot()], {}, bar);
  terminal.send('\x03');
  await terminal.until(/results so far.*± [\d.]+ +0 /s);
});

test('a level says why it cannot follow a line, and ignores the unknown ones', () => {
  const lines = ['battleship 2 more', 'news', 'game 4x1 4 touch span 1', 'result 0 miss'];
  expect(runProcess(['bot', 'hard'], lines)).toMatchObject({
    status: 1,
    stdout: 'ready hard\n',
    stderr: expect.stringContaining('Cannot follow "result 0 miss"'),
  });
});

test.each(['hard', 'admiral'])('%s says so when no fleet fits the results', (level) => {
  expect(runProcess(['bot', level], ['game 3x1 2 touch span 1', 'result 1 miss', 'shoot'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot follow "shoot". No fleet gives these answers'),
  });
});

function botFile(program, name, text) {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, text);
  return `${program} ${file}`;
}

const report = (...args) => runProcess(['arena', ...SMALL, '--games', '3', ...args]);

test.each([
  [
    'node',
    'crash.mjs',
    "import { createInterface } from 'node:readline';\nconsole.log('ready');\ncreateInterface({ input: process.stdin }).on('line', (line) => line === 'shoot' && [][0].pop());",
    /crash\.mjs:3.*TypeError: Cannot read properties of undefined/s,
  ],
  [
    'python3',
    'crash.py',
    "import json, sys\nprint('ready', flush=True)\nfor line in sys.stdin:\n    if line == 'shoot\\n': json.loads('{')\n",
    /crash\.py", line 4.*json\.loads.*JSONDecodeError/s,
  ],
  ...(process.env.RUBY_PROGRAM
    ? [
        [
          process.env.RUBY_PROGRAM,
          'crash.rb',
          'puts \'ready\'; $stdout.flush\ndef deep(n) = n > 0 ? [n].each { deep(n - 1) } : nil.pop\n$stdin.each_line { |line| deep(9) if line == "shoot\\n" }',
          /crash\.rb:2.*undefined method .pop'.*NoMethodError/,
        ],
      ]
    : []),
])("a crash in %s shows the error and the author's line", (program, name, text, expected) => {
  const { stdout } = report(botFile(program, name, text));
  expect(stdout).toMatch(expected);
  expect(stdout).toContain('(withdrawn)');
  expect(stdout).not.toMatch(/node:internal|decoder\.py/);
});

test('a mistyped file name shows that the module cannot be found', () => {
  expect(report('node no-such-bot.mjs')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot find module'),
  });
});

test('a bot can open /dev/stdin and /dev/stderr, and --keep has its stderr in order and within the limit', () => {
  const folder = temporaryFolder();
  const talker = shellBot(
    'shoot) printf think > /dev/stderr; echo ing $1 > /dev/stderr; echo $1 > /dev/stdout; shift;;',
  );
  report(`${talker} < /dev/stdin`, shellBot('shoot) yes | head -n 20000 >&2; echo $1; shift;;'), '--keep', folder);
  const [first, second] = [1, 2].map((player) => readFileSync(join(folder, `player-${player}-game-1.txt`), 'utf8'));
  expect(first).toMatch(/game .*\n(> shoot\n! thinking (\w+)\n< \2\n> result .*\n)+> end\n$/);
  expect([second.match(/^! y$/gm).length, second.match(/the limit is 50,000 characters/g).length]).toEqual([25_000, 1]);
});

test('a late bot is told of the time limit and of the time at the start', () => {
  expect(report(shellBot('shoot) ;;'), '--time-limit', '50').stdout).toMatch(
    /--time-limit gives it longer.*before "ready", where it has 10 seconds/s,
  );
});

test('players of one name show their commands, and the first is compared with all the others', () => {
  const versions = ['v1', 'v2'].map((name) => botFile('sh', `${name}.sh`, shellBot('battleship) echo ready Twin;;')));
  const { stdout } = runProcess(['arena', ...SMALL, '--games', '20', ...versions, 'easy', 'medium', 'hard']);
  expect(stdout).toMatch(/^#1 .*v1\.sh +20 .*^#2 .*v2\.sh +20 /ms);
  expect(
    stdout.split('\n').filter((line) => /v1\.sh/.test(line) && /shots (fewer|on average)/.test(line)),
  ).toHaveLength(4);
  expect(stdout).toMatch(/within chance\. About [\d,]+ games would settle it\./);
});

test('--keep reports the shots lost and habits, and keeps the games that lost most', () => {
  const folder = temporaryFolder();
  const { stdout } = runProcess(['arena', ...SMALL, '--games', '12', 'easy', '--keep', folder]);
  const [, mean] = /easy loses ([\d.]+) shots a game, over 12 games\.\n {2}\w.* cost it .* a game\. \w/.exec(stdout);
  const lostIn = (file) => JSON.parse(runProcess(['review', file, '--json']).stdout).lost;
  const losses = readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? lostIn(join(folder, name)) : []));
  expect(lostIn(/battleship review (.*)/.exec(stdout)[1])).toBe(Math.max(...losses));
  expect(Math.min(...losses)).toBeGreaterThan(Number(mean));
});

test('bots with no name whose commands begin alike are told apart', () => {
  const folder = temporaryFolder();
  const versions = ['v1', 'v2'].map((name) => {
    writeFileSync(join(folder, `${name}.sh`), shellBot());
    return `sh ${join(folder, `${name}.sh`)}`;
  });
  expect(runProcess(['arena', ...SMALL, '--games', '2', ...versions]).stdout).toMatch(/#1 .*v1\.sh and #2 .*v2\.sh/);
});

test('the levels play without a folder for temporary files', () => {
  const env = { TMPDIR: join(temporaryFolder(), 'missing') };
  const { players } = JSON.parse(
    runProcess(['arena', '--json', ...SMALL, '--games', '3', 'easy', 'medium'], '', env).stdout,
  );
  expect(players).toMatchObject([
    { games: 3, faults: 0 },
    { games: 3, faults: 0 },
  ]);
});

test('a crash is an exit, even where a helper keeps the pipes open', () => {
  const { players } = arena(...SMALL, '--games', '1', `sh ${fixture('bot-crash-leaves-helper.sh')}`);
  expect(players[0].firstFault).toMatchObject({ kind: 'exit', message: 'It exited with status 3.' });
});

test('the time during which the arena was stopped makes no bot late', () => {
  // The bot stops the arena for longer than the limit, and answers only once the arena runs again.
  const stopper = `shoot) [ $1 = A1 ] && { kill -STOP $PPID; sleep 1.2; kill -CONT $PPID; sleep 0.1; }; echo $1; shift;;`;
  const { players } = arena(...SMALL, '--games', '1', '--time-limit', '1000', shellBot(stopper));
  expect(players[0]).toMatchObject({ faults: 0, millisecondsPerShot: expect.toSatisfy((time) => time < 1000) });
});
