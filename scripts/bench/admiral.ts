import { inChunks, range, sum } from '../../source/common/numbers';
import { type Random, randomFor } from '../../source/common/random';
import { type Fleet, fleetName } from '../../source/engine/fleet';
import { PRESETS } from '../../source/engine/rules';
import { hideFleet, MOST_LEARNED } from '../../source/opponents/admiral';
import { dealtGame } from '../games';
import { type Bout, played, reportBouts } from './bouts';
import { type Family, fleetIn, varied } from './fleets';

type Scaled = (games: number) => number;
type Setting = Pick<Bout, 'fleet' | 'learnedFleets'> & Partial<Bout>;

const SEARCH = { starts: 30, rounds: 3, kept: 3, variants: 4, games: 8 } as const;
const STARTS: readonly Family[] = ['uniform', 'border', 'corners', 'twoInCorner', 'middle'];

function bouts(name: string, games: number, setting: (random: Random, seed: string) => Setting): Bout[] {
  return range(games).map((game) => {
    const seed = `${name}-${game}`;
    return { level: 'admiral', rules: 'classic', seed, ...setting(randomFor(seed, 'fleets'), seed) };
  });
}

function after(earlier: Family, family: Family): (random: Random) => Setting {
  return (random) => ({
    learnedFleets: range(MOST_LEARNED).map(() => fleetIn(earlier, random)),
    fleet: fleetIn(family, random),
  });
}

async function hardestFirst(name: string, fleets: readonly Fleet[], games: number): Promise<Fleet[]> {
  const shots = await played(fleets.flatMap((fleet, index) => bouts(`${name}-${index}`, games, () => ({ fleet }))));
  const totals = inChunks(shots, games).map(sum);
  return range(fleets.length)
    .sort((first, second) => totals[second] - totals[first])
    .map((index) => fleets[index]);
}

/** Climbs from fleets of each family, by moving one ship of the hardest few. */
async function hardestLayout(scaled: Scaled): Promise<Fleet> {
  const random = randomFor('search', 'fleets');
  let fleets = range(SEARCH.starts).map((start) => fleetIn(STARTS[start % STARTS.length], random));
  for (const round of range(SEARCH.rounds)) {
    const kept = (await hardestFirst(`search-${round}`, fleets, scaled(SEARCH.games))).slice(0, SEARCH.kept);
    const isLast = round === SEARCH.rounds - 1;
    fleets = kept.flatMap((fleet) => [fleet, ...range(isLast ? 0 : SEARCH.variants).map(() => varied(fleet, random))]);
  }
  return (await hardestFirst('final', fleets, scaled(3 * SEARCH.games)))[0];
}

export async function benchAdmiral(scaled: Scaled): Promise<void> {
  const report = (
    name: string,
    games: number,
    setting: Parameters<typeof bouts>[2],
    most: number,
    least: number = 0,
  ): Promise<void> => reportBouts(name, bouts(name, scaled(games), setting), least, most);
  const from =
    (family: Family) =>
    (random: Random): Setting => ({ fleet: fleetIn(family, random) });
  const hidden = (random: Random): Fleet => hideFleet(PRESETS.classic, fleetIn('uniform', random), random);
  await report('admiral: uniform', 400, from('uniform'), 45.3);
  for (const family of ['border', 'corners', 'twoInCorner', 'middle', 'leftHalf', 'offTheBorder'] as const) {
    await report(`admiral: ${family}`, 120, from(family), 48.5);
  }
  for (const [rules, games, most] of [
    ['classic', 200, 40],
    ['pacific', 60, 44.5],
  ] as const) {
    const apart = { ...PRESETS[rules], touch: false };
    await report(
      `admiral: ships apart, ${rules}`,
      games,
      (_, seed) => ({ rules, fleet: dealtGame(apart, seed).target }),
      most,
    );
  }
  await report('admiral: border, after five', 60, after('border', 'border'), 30);
  await report(
    'admiral: the same layout a sixth time',
    60,
    (random) => {
      const fleet = fleetIn('uniform', random);
      return { fleet, learnedFleets: range(MOST_LEARNED).map(() => fleet) };
    },
    22,
  );
  await report('admiral: middle, after five on the border', 80, after('border', 'middle'), 51);
  await report('admiral: border, after five in the middle', 80, after('middle', 'border'), 51);
  await report("hard: the admiral's fleets", 300, (random) => ({ level: 'hard', fleet: hidden(random) }), Infinity, 47);
  await report('admiral: its own fleets', 150, (random) => ({ fleet: hidden(random) }), Infinity, 44.5);
  const fleet = await hardestLayout(scaled);
  console.log(`The hardest layout found: ${fleetName(PRESETS.classic, fleet)}`);
  await report('admiral: that layout, on new seeds', 80, () => ({ fleet }), 52);
  await report(
    'admiral: uniform, pacific',
    20,
    (_, seed) => ({ rules: 'pacific', fleet: dealtGame(PRESETS.pacific, seed).target }),
    51,
  );
}
