import { once } from 'node:events';
import type { Environment } from '../program';
import { againstNode, report, reportTiming, runProgram, startProgram } from './measure';

export async function firstOutput(args: readonly string[], env?: Environment, program?: string): Promise<number> {
  const start = performance.now();
  const child = startProgram(args, env, program);
  await once(child.stdout, 'data');
  const milliseconds = performance.now() - start;
  child.stdin.end();
  await once(child, 'close');
  return milliseconds;
}

export async function benchLines(): Promise<void> {
  reportTiming('--help', await againstNode(30, () => firstOutput(['--help'])), 3);
  reportTiming("Line mode's first prompt", await againstNode(30, () => firstOutput([])), 3);
  const few = await runProgram([], 'a1\n'.repeat(10_000));
  const many = await runProgram([], 'a1\n'.repeat(100_000));
  const detail = `${Math.round(many.milliseconds)} ms`;
  report('Line mode, 100,000 lines against 10,000', many.milliseconds / few.milliseconds, 12, ' x', detail);
  report('Line mode, 100,000 lines: peak memory', many.peak, 150, ' MB');
}
