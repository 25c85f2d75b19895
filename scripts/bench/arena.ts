import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { range, sum } from '../../source/common/numbers';
import { temporaryFolder } from '../program';
import { median, report, runProgram, startProgram, timed } from './measure';

const GAMES = 1000;
const BUSY_MILLISECONDS = 5;

function botFile(code: string): string {
  const file = join(temporaryFolder(), 'bot.mjs');
  writeFileSync(file, code);
  return file;
}

/** As many questions and answers as the games had, with no referee. */
async function bareLoop(file: string, questions: number): Promise<void> {
  const child = spawn(process.execPath, [file]);
  let asked = 0;
  const ask = (): void => {
    const before = asked % 100 === 0 ? 'game 10x10 5,4,3,3,2 touch span 1' : 'result A1 miss';
    if (asked++ < questions) child.stdin.write(`${before}\nshoot\n`);
    else child.stdin.end();
  };
  child.stdout.on('data', ask);
  ask();
  await once(child, 'exit');
}

type Player = { readonly mean: number; readonly faults: number };

async function playersAfter(args: readonly string[]): Promise<Player[]> {
  return JSON.parse(await text(startProgram(['arena', '--json', '--seed', 'bench', ...args]).stdout)).players;
}

export async function benchArena(): Promise<void> {
  const code = /```js\n(.*?)```/s.exec(readFileSync('docs/arena.md', 'utf8'))?.[1] ?? '';
  const file = botFile(code);
  const bot = `${process.execPath} ${file}`;
  const ratios: number[] = [];
  for (const _ of range(5)) {
    let players: Player[] = [];
    const inArena = await timed(async () => {
      players = await playersAfter(['classic', bot, '--games', `${GAMES}`]);
    });
    ratios.push(inArena / (await timed(() => bareLoop(file, Math.round(GAMES * players[0].mean)))));
  }
  report('Arena, 1,000 games against a bare loop', median(ratios), 2, ' times');

  const peaks: number[] = [];
  for (const games of ['10000', '100000'])
    peaks.push((await runProgram(['arena', bot, '--size', '4', '--ships', '3,2', '--games', games], '')).peak);
  report('Arena, memory: 100,000 games less 10,000', peaks[1] - peaks[0], 20, ' MB', `${Math.round(peaks[1])} MB`);

  // Processor time, so that a bot without a core of its own takes longer.
  const used = '(process.cpuUsage().user + process.cpuUsage().system)';
  const spin = `for (const start = ${used}; ${used} < start + ${1000 * BUSY_MILLISECONDS}; );`;
  const busy = `${process.execPath} ${botFile(code.replace("if (word === 'shoot')", `if (word === 'shoot') ${spin} $&`))}`;
  const cores = availableParallelism();
  const args = ['--games', '4', '--time-limit', `${10 * BUSY_MILLISECONDS}`];
  const alone = await timed(() => playersAfter([busy, ...args]));
  let many: Player[] = [];
  const together = await timed(async () => {
    many = await playersAfter([...range(4 * cores).map(() => busy), ...args]);
  });
  report('Arena, four busy bots a core, against one bot', together / alone, 5, ' times');
  report('Arena, their late answers', sum(many.map(({ faults }) => faults)), 0, '');
}
