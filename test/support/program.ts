import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { environment, PROGRAM, temporaryFolder } from '../../scripts/program';
import { PseudoTerminal } from '../../scripts/pseudo-terminal';
import { launchHere } from './in-process';

export function fixture(name) {
  return join(import.meta.dirname, '../fixtures', name);
}

const asText = (input) => (Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input);

/** Runs the built program with pipes, for what only a process shows. The input is text, or a list of lines. */
export function runProcess(args, input = '', env = {}) {
  const options = {
    input: asText(input),
    env: environment(env),
    encoding: 'utf8',
    timeout: 50_000,
    maxBuffer: 2 ** 28,
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], options);
  return { status, stdout, stderr, lines: stdout.trimEnd().split('\n') };
}

/** The same in this process. */
export async function run(args, input = '', env = {}) {
  const { child, heard, exited } = converseHere(args, env);
  child.stdin.end(asText(input));
  const status = await exited;
  return { status, ...heard, lines: heard.stdout.trimEnd().split('\n') };
}

/** Runs a shell script, in which "$@" is the built program with these arguments. */
export function runInShell(script, args, input = '', env = {}) {
  const options = { input, env: environment(env), encoding: 'utf8', timeout: 50_000 };
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, PROGRAM, ...args], options);
}

/** The built program with pipes that stay open. */
export function converse(args, env = {}, wrapper = []) {
  const [file, ...rest] = [...wrapper, process.execPath, PROGRAM, ...args];
  const child = spawn(file, rest, { env: environment(env) });
  onTestFinished(() => child.kill('SIGKILL'));
  return conversationWith({ child, exited: new Promise((resolve) => child.on('close', resolve)) });
}

/** The same in this process, where nothing has to be killed. */
export function converseHere(args, env = {}) {
  return conversationWith(launchHere(args, env));
}

function conversationWith({ child, exited }) {
  const heard = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      heard[name] += text;
    });
  }
  /** Sends a line, and gives the output up to the next prompt, or up to `end`. */
  function say(line, end = /: $/) {
    const from = line === undefined ? 0 : heard.stdout.length;
    if (line !== undefined) child.stdin.write(`${line}\n`);
    return new Promise((resolve) => {
      const look = () =>
        end.test(heard.stdout.slice(from)) ? resolve(heard.stdout.slice(from)) : child.stdout.once('data', look);
      look();
    });
  }
  return { child, heard, exited, say };
}

/** The coach's work ahead only fills a cache, and doubles the CPU time, so it is left out unless `worksAhead` is set. */
export async function openTerminal(args = [], options = {}, ready = /Enter |command: /) {
  const { worksAhead = false, env = {}, ...rest } = options;
  const preload = [env.NODE_OPTIONS, !worksAhead && `--require ${fixture('idle-coach.cjs')}`].filter(Boolean).join(' ');
  const terminal = new PseudoTerminal(args, { ...rest, env: { ...env, NODE_OPTIONS: preload } });
  onTestFinished(() => terminal.kill());
  await terminal.until(ready);
  return terminal;
}

export function newHome() {
  const folder = temporaryFolder();
  const env = { BATTLESHIP_HOME: folder };
  const names = () => readdirSync(folder).sort();
  return {
    folder,
    env,
    names,
    games: () =>
      names()
        .filter((name) => name.endsWith('.json'))
        .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))),
    run: (args, input) => run(args, input, env),
    runProcess: (args, input) => runProcess(args, input, env),
    stats: async () => JSON.parse((await run(['stats', '--json'], '', env)).stdout),
  };
}
