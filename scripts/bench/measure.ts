import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { type Environment, environment, PROGRAM } from '../program';

const BARE = environment();

export function median(values: readonly number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function bareNode(): Promise<number> {
  return timed(() => spawnSync(process.execPath, ['-e', '0'], { env: BARE }));
}

export type Timing = { readonly milliseconds: number; readonly ratio: number };

/** The median of a measure, with `node -e 0` run between its rounds so that both meet the same machine. */
export async function againstNode(rounds: number, measure: (round: number) => Promise<number>): Promise<Timing> {
  const times: number[] = [];
  const baseline: number[] = [];
  for (let round = 0; round < rounds; round++) {
    for (let run = 0; run < Math.ceil(10 / rounds); run++) baseline.push(await bareNode());
    times.push(await measure(round));
  }
  return { milliseconds: median(times), ratio: median(times) / median(baseline) };
}

export function report(measure: string, value: number, limit: number, unit: string, detail: string = ''): void {
  const verdict = Number.isNaN(value) ? 'not measured' : value <= limit ? 'met' : 'MISSED';
  const figure = `${Number(value.toPrecision(3))}${unit}${detail && ` (${detail})`}`;
  console.log(
    `${measure.padEnd(52)}${figure.padEnd(24)}at most ${`${Number(limit.toPrecision(3))}${unit}`.padEnd(13)}${verdict}`,
  );
}

export function reportTiming(measure: string, { ratio, milliseconds }: Timing, limit: number): void {
  report(measure, ratio, limit, ' x', `${Number(milliseconds.toPrecision(3))} ms`);
}

/** A number from the kernel's account of a process. It needs Linux. */
export function statusOf(pid: number | undefined, field: string): number {
  const path = `/proc/${pid}/status`;
  return existsSync(path) ? Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(path, 'utf8'))?.[1]) : NaN;
}

export function megabytes(pid: number | undefined, which: 'now' | 'peak'): number {
  return statusOf(pid, which === 'now' ? 'VmRSS' : 'VmHWM') / 1024;
}

export function startProgram(
  args: readonly string[],
  env: Environment = BARE,
  program: string = PROGRAM,
): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [program, ...args], { env });
}

/** The processor time of all children that have ended, in the kernel's ticks. It needs Linux. */
function childTicks(): number {
  const fields = existsSync('/proc/self/stat') ? readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ') : [];
  return Number(fields[13]) + Number(fields[14]);
}

export type Cost = { readonly milliseconds: number; readonly ticks: number; readonly peak: number };

/** Runs the program to its end, looking at its peak memory as it goes. */
export function runProgram(args: readonly string[], input: string, env?: Environment, program?: string): Promise<Cost> {
  const [start, ticks] = [performance.now(), childTicks()];
  const child = startProgram(args, env, program);
  let peak = NaN;
  const look = (): void => {
    peak = megabytes(child.pid, 'peak') || peak;
  };
  const timer = setInterval(look, 20);
  child.stdout.resume();
  child.stderr.resume();
  child.stdin.end(input);
  return new Promise((resolve, reject) => {
    child.on('exit', (status) => {
      clearInterval(timer);
      if (status === 0) resolve({ milliseconds: performance.now() - start, ticks: childTicks() - ticks, peak });
      else reject(new Error(`battleship ${args.join(' ')} exited with ${status}`));
    });
  });
}
