import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Cell } from '../../source/engine/cell';
import type { Fleet } from '../../source/engine/fleet';
import { newGame } from '../../source/engine/game';
import { range, sum } from '../../source/engine/numbers';
import type { Observation } from '../../source/engine/observation';
import { noProgress } from '../../source/engine/progress';
import { pick, type Random } from '../../source/engine/random';
import { PRESETS, type PresetName } from '../../source/engine/rules';
import { type Level, ROSTER } from '../../source/opponents/roster';
import { adviseInPlay } from '../../source/solver/advice';
import { playedOut, type Shooter } from '../games';

/** One level against one fleet, to the last ship. */
export type Bout = {
  readonly level: Level;
  readonly rules: PresetName;
  readonly fleet: Fleet;
  readonly seed: string;
  readonly learnedFleets?: readonly Fleet[];
};

const REMEMBERED_SHOTS = 16;

const openings = new Map<string, readonly Cell[]>();

/** The hard level, but it remembers its choices in the openings, which games share and which cost the most. */
function rememberingHard(observation: Observation, random: Random): Cell | Cell[] {
  if (observation.answers.length > REMEMBERED_SHOTS) return ROSTER.hard(observation, random, noProgress, 1);
  const key = JSON.stringify(observation);
  const cells = openings.get(key) ?? adviseInPlay(observation).choice.cells;
  openings.set(key, cells);
  return pick(cells, random);
}

function shotsIn({ level, rules, fleet, seed, learnedFleets = [] }: Bout): number {
  const briefed: Shooter = (sees, random) => ROSTER[level](sees, random, noProgress, 1, { learnedFleets, effort: 1 });
  return playedOut(newGame(PRESETS[rules], fleet), level === 'hard' ? rememberingHard : briefed, seed).shotCount;
}

/** The shots that each bout takes, played on all cores. */
export async function played(bouts: readonly Bout[]): Promise<number[]> {
  const shots: number[] = [];
  let next = 0;
  async function work(): Promise<void> {
    const child = fork(fileURLToPath(import.meta.url));
    for (let index = next++; index < bouts.length; index = next++) {
      child.send(bouts[index]);
      [shots[index]] = await once(child, 'message');
    }
    child.disconnect();
  }
  await Promise.all(range(availableParallelism()).map(work));
  return shots;
}

/** A mean within two standard errors of its target meets it. */
export async function reportBouts(name: string, bouts: readonly Bout[], least: number, most: number): Promise<void> {
  const shots = await played(bouts);
  const mean = sum(shots) / shots.length;
  const error = Math.sqrt(sum(shots.map((count) => (count - mean) ** 2)) / (shots.length - 1) / shots.length);
  const verdict = mean + 2 * error >= least && mean - 2 * error <= most ? 'met' : 'MISSED';
  const target = least === 0 ? `at most ${most}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  console.log(
    `${name.padEnd(44)}${mean.toFixed(2)} ± ${error.toFixed(2)} shots over ${shots.length} games; target ${target}: ${verdict}`,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.on('message', (bout: Bout) => process.send?.(shotsIn(bout)));
