import { setTimeout as pause } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { range } from '../../source/common/numbers';
import { type Environment, environment, PROGRAM } from '../program';
import { againstNode, median, megabytes, report, reportTiming, statusOf, timed } from './measure';

const END_OF_FRAME = '\x1b[?2026l';
const ARROWS = ['\x1b[C', '\x1b[B', '\x1b[D', '\x1b[A'];
const IDLE_MILLISECONDS = 2000;

const WINDOWS = [
  [80, 24],
  [120, 36],
  [160, 45],
];

type Options = { readonly program?: string; readonly columns?: number; readonly rows?: number };

type Screen = {
  readonly pid: number;
  bytes(): number;
  frame(keys?: string, holding?: RegExp): Promise<void>;
  close(): Promise<unknown>;
};

/** No emulator stands between, since its own work would be timed too. */
export function openScreen(
  args: readonly string[],
  env: Environment,
  { program = PROGRAM, columns = 80, rows = 24 }: Options = {},
): Screen {
  const pty = spawn(process.execPath, [program, ...args], { cols: columns, rows, env });
  let bytes = 0;
  let output = '';
  let wanted: RegExp | undefined;
  let onFrame = (): void => {};
  pty.onData((data) => {
    bytes += Buffer.byteLength(data);
    output += data;
    if (output.includes(END_OF_FRAME) && (wanted?.test(output) ?? true)) onFrame();
  });
  return {
    pid: pty.pid,
    bytes: () => bytes,
    frame: (keys, holding) =>
      new Promise((resolve) => {
        onFrame = resolve;
        output = '';
        wanted = holding;
        if (keys) pty.write(keys);
      }),
    close: () =>
      new Promise((resolve) => {
        pty.onExit(resolve);
        pty.kill('SIGKILL');
      }),
  };
}

export async function firstFrame(env: Environment, args: readonly string[] = [], program?: string): Promise<number> {
  const start = performance.now();
  const screen = openScreen(args, env, { program });
  await screen.frame();
  const milliseconds = performance.now() - start;
  await screen.close();
  return milliseconds;
}

/** Goes round a square of nine cells a side, so that every move changes the frame. */
export function arrowAt(move: number): string {
  return ARROWS[Math.floor(move / 9) % ARROWS.length];
}

async function benchMoves(name: string, args: readonly string[], limit: number): Promise<Screen> {
  const screen = openScreen(args, environment({ COLORTERM: 'truecolor' }));
  await screen.frame();
  let move = 0;
  const timing = await againstNode(20, async () => {
    const times: number[] = [];
    for (const _ of range(10)) times.push(await timed(() => screen.frame(arrowAt(move++))));
    return median(times);
  });
  reportTiming(`Key to frame, ${name}`, timing, limit);
  return screen;
}

/** A frame of the animation must not pass for the key's own, so this waits for the one that draws the cursor. */
async function benchMovesWhileLanding(): Promise<void> {
  const screen = openScreen(['--layout', 'J10'], environment({ COLORTERM: 'truecolor' }));
  await screen.frame();
  const timing = await againstNode(20, async () => {
    await screen.frame('e5\r');
    const times: number[] = [];
    for (const move of range(16)) {
      await pause(10);
      times.push(await timed(() => screen.frame(move % 2 === 0 ? ARROWS[0] : ARROWS[2], /\[[.-]\]/)));
    }
    await pause(300);
    return median(times);
  });
  reportTiming('Key to frame, during an animation', timing, 0.3);
  await screen.close();
}

async function benchLongGame(): Promise<void> {
  const screen = openScreen([], environment({ COLORTERM: 'truecolor' }));
  await screen.frame();
  await pause(IDLE_MILLISECONDS);
  report('Resident memory at start', megabytes(screen.pid, 'now'), 80, ' MB');
  const idleBefore = { bytes: screen.bytes(), wakes: statusOf(screen.pid, 'voluntary_ctxt_switches') };
  await pause(IDLE_MILLISECONDS);
  report('Idle for 2 s: output', screen.bytes() - idleBefore.bytes, 0, ' B');
  report('Idle for 2 s: wake-ups', statusOf(screen.pid, 'voluntary_ctxt_switches') - idleBefore.wakes, 0, '');
  for (const move of range(2000)) await screen.frame(arrowAt(move));
  report('Resident memory after 2,000 moves', megabytes(screen.pid, 'now'), 140, ' MB');
  await screen.close();
}

async function benchBytes(args: readonly string[], columns: number, rows: number): Promise<void> {
  const screen = openScreen(args, environment({ COLORTERM: 'truecolor' }), { columns, rows });
  await screen.frame();
  const sizes: number[] = [];
  for (const move of range(72)) {
    const before = screen.bytes();
    await screen.frame(arrowAt(move));
    sizes.push(screen.bytes() - before);
  }
  // The first move also takes the opening message away.
  const name = `Most bytes for a cursor move, ${args[0]} at ${columns}x${rows}`;
  report(name, Math.max(...sizes.slice(1)), columns === 80 ? 120 : 600, ' B', `median ${median(sizes)}`);
  await screen.close();
}

export async function benchScreen(): Promise<void> {
  const env = environment({ COLORTERM: 'truecolor' });
  reportTiming('Spawn to first frame', await againstNode(30, () => firstFrame(env)), 5);
  reportTiming('The same, with an option', await againstNode(30, () => firstFrame(env, ['--seed', 'a'])), 5);
  await (await benchMoves('10x10', [], 0.3)).close();
  await (await benchMoves('26x26', ['--size', '26'], 1)).close();
  await benchMovesWhileLanding();
  for (const args of [['pacific'], ['puzzle', 'hard', '--seed', 'a']])
    for (const [columns, rows] of WINDOWS) await benchBytes(args, columns, rows);
  await benchLongGame();
}
