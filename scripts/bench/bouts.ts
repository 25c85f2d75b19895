import type { Fleet } from '../../source/engine/fleet';
import { PRESETS, type PresetName } from '../../source/engine/rules';
import { Histogram } from '../../source/features/arena/results';
import type { Series } from '../../source/features/arena/schedule';
import { Schedule } from '../../source/features/arena/schedule';
import type { Level } from '../../source/opponents/roster';
import { PROGRAM } from '../program';

/** One level against one fleet, to the last ship. */
export type Bout = {
  readonly level: Level;
  readonly rules: PresetName;
  readonly fleet: Fleet;
  readonly seed: string;
  readonly learnedFleets?: readonly Fleet[];
};

/** The shots that each bout takes, played in the arena. All are of one level. */
export async function played(bouts: readonly Bout[]): Promise<number[]> {
  const shots: number[] = [];
  const series: Series = {
    entrants: [bouts[0].level],
    games: bouts.length,
    setupOf(index) {
      const { rules, fleet, seed, learnedFleets } = bouts[index];
      const fleets = { targets: [fleet], earlierFleets: learnedFleets };
      return { number: index + 1, seed, rules: PRESETS[rules], botSeeds: [seed], first: 0, ...fleets };
    },
    record({ setup, table, fault }) {
      if (fault) throw new Error([fault.message, ...fault.stderr].join('\n'));
      shots[setup.number - 1] = table.seats[0].shotCount;
    },
    isCalledOff: () => false,
  };
  await new Schedule([series], [process.execPath, PROGRAM]).run();
  return shots;
}

/** A mean within two standard errors of its target meets it. */
export async function reportBouts(name: string, bouts: readonly Bout[], least: number, most: number): Promise<void> {
  const shots = new Histogram();
  for (const count of await played(bouts)) shots.add(count);
  const [mean, error] = [shots.estimate.mean ?? NaN, shots.estimate.error ?? NaN];
  const verdict = mean + 2 * error >= least && mean - 2 * error <= most ? 'met' : 'MISSED';
  const target = least === 0 ? `at most ${most}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  console.log(
    `${name.padEnd(44)}${mean.toFixed(2)} ± ${error.toFixed(2)} shots over ${bouts.length} games; target ${target}: ${verdict}`,
  );
}
