import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { shellWord } from '../source/words/replay';
import { type Environment, environment, temporaryFolder } from './program';
import { PseudoTerminal } from './pseudo-terminal';

// Installs the package outside the checkout by both routes, and plays it. The git route takes the last commit.
// Each argument is the path of another Node, or of Bun, under which the one installed package is played too.

const scratch = temporaryFolder();
process.on('exit', () => rmSync(scratch, { recursive: true }));

const botFile = join(temporaryFolder(), 'bot.mjs');
process.on('exit', () => rmSync(dirname(botFile), { recursive: true }));
writeFileSync(botFile, /^```js\n(.*?)^```/ms.exec(readFileSync('docs/arena.md', 'utf8'))?.[1] ?? '');

function npm(args: readonly string[], cwd: string): void {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

async function playFriend(command: readonly string[], env: Environment): Promise<void> {
  const rules = ['mini', '--size', '4', '--first', 'me'];
  const host = new PseudoTerminal(['host', ...rules, '--my-layout', '0-3', '--bind', '127.0.0.1', '--port', '0'], {
    command,
    env,
  });
  if (/bun(\.exe)?$/.test(command[0])) return assert.match(await host.until('needs Node'), /pre-shared/);
  const [invitation] = /\S+@\S+/.exec(await host.until('battleship join')) ?? [''];
  const guest = new PseudoTerminal(['join', invitation, '--my-layout', '0-3'], { command, env });
  await host.until('You shoot first');
  host.send('resign\r');
  await host.until('Give up, and lose');
  host.send('yes\r');
  await guest.until(/You win.*verified/);
  await Promise.all([host.kill(), guest.kill()]);
}

async function play(route: string, command: readonly string[]): Promise<void> {
  const env = environment({ BATTLESHIP_HOME: join(scratch, 'games') });
  const input = '10\nhint\n11\n12\n13\n';
  const output = execFileSync(command[0], [...command.slice(1), 'mini', '--layout', '10-13'], {
    input,
    env,
    cwd: scratch,
    encoding: 'utf8',
  });
  assert.match(output, /Best shot: .*It took you 4 guesses/s);
  const terminal = new PseudoTerminal(['--layout', 'A1-B1'], { command, env });
  await terminal.until('aim (A1)');
  terminal.send('\r');
  await terminal.until('You hit');
  terminal.send('b1\r');
  await terminal.until(/destroyed all the ships in 2 shots.*Lost +\+\d+/s);
  terminal.send('quit\r');
  assert.equal((await terminal.exited).exitCode, 0);
  await playFriend(command, env);
  const players = [`${shellWord(process.execPath)} ${shellWord(botFile)}`, 'hard'];
  const arena = [...command.slice(1), 'arena', 'classic', ...players, '--games', '3', '--json'];
  const results: { games: number; faults: number }[] = JSON.parse(
    `${execFileSync(command[0], arena, { env })}`,
  ).players;
  assert.deepEqual(
    results.map(({ games, faults }) => [games, faults]),
    [
      [3, 0],
      [3, 0],
    ],
  );
  console.log(
    `Installed from ${route}, it plays in line mode and in the full screen, with the coach and the manual's bot.`,
  );
}

npm(['pack', '--pack-destination', scratch], process.cwd());
const [tarball] = readdirSync(scratch);
npm(['install', '--global', '--prefix', join(scratch, 'global'), join(scratch, tarball)], scratch);
const installed = join(scratch, 'global', 'lib', 'node_modules', 'battleship');
assert.deepEqual(readdirSync(installed).sort(), ['dist', 'docs', 'package.json', 'readme.md']);
assert.deepEqual(readdirSync(join(installed, 'dist')).sort(), [
  'arena.cjs',
  'cli.cjs',
  'game.js',
  'lines.js',
  'meow.js',
  'network.cjs',
  'sound.cjs',
  'third-party-notices.txt',
  'worker.cjs',
]);
const program = join(scratch, 'global', 'bin', 'battleship');
await play('npm pack', [program]);
for (const runtime of process.argv.slice(2)) await play(`npm pack and run by ${runtime}`, [runtime, program]);

const project = join(scratch, 'project');
mkdirSync(project);
writeFileSync(join(project, 'package.json'), '{}');
npm(['install', '--allow-git=all', `git+${pathToFileURL(process.cwd())}`], project);
await play('a git URL', [join(project, 'node_modules', '.bin', 'battleship')]);
