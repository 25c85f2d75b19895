import { range, sum } from '../../source/common/numbers';
import type { PresetName } from '../../source/engine/rules';
import { PRESETS } from '../../source/engine/rules';
import type { ReviewedShot } from '../../source/solver/grading';
import { isHit } from '../../source/solver/grading';
import { knownPar } from '../../source/solver/par';
import type { ScriptName } from './players';
import { SCRIPTS, scriptedShots } from './players';

// Sets the shots that the review says a player lost beside those that the player really took beyond par.

type Shot = Pick<ReviewedShot, 'outcome' | 'chance' | 'cost'>;

const GAMES: Readonly<Record<PresetName, number>> = { pacific: 600, classic: 600, mini: 20_000, russian: 80 };

/** The coach's own games confirm par, so they are more. */
const COACH_FACTOR = 4;

function meanOf(values: readonly number[]): number {
  return sum(values) / values.length;
}

/**
 * The mean of the shots and its standard error. A game's hits less its chances average 0 for any player, and follow
 * its shots closely, so they serve as a control variate.
 */
function meanShots(games: readonly (readonly Shot[])[]): [mean: number, error: number] {
  const shots = games.map(({ length }) => length);
  const lucks = games.map((game) => sum(game.map(({ outcome, chance }) => Number(isHit(outcome)) - chance)));
  const centred = (values: readonly number[]): number[] => {
    const mean = meanOf(values);
    return values.map((value) => value - mean);
  };
  const [x, y] = [centred(lucks), centred(shots)];
  const slope = sum(x.map((value, game) => value * y[game])) / sum(x.map((value) => value ** 2));
  const corrected = shots.map((count, game) => count - slope * lucks[game]);
  return [meanOf(corrected), Math.sqrt(meanOf(centred(corrected).map((value) => value ** 2)) / (games.length - 2))];
}

export function benchScores(scaled: (games: number) => number, presets: readonly PresetName[]): void {
  for (const preset of presets) {
    const rules = PRESETS[preset];
    const par = knownPar(rules) ?? NaN;
    for (const name of Object.keys(SCRIPTS) as ScriptName[]) {
      const count = scaled(GAMES[preset] * (name === 'coach' ? COACH_FACTOR : 1));
      const games = range(count).map((game) =>
        scriptedShots(rules, name, `score-${game}`).map(({ outcome, chance, cost }) => ({ outcome, chance, cost })),
      );
      const [mean, error] = meanShots(games);
      const [real, lost] = [mean - par, meanOf(games.map((game) => sum(game.map(({ cost }) => cost))))];
      const allowed = name === 'coach' ? 2 * error : Math.max(1.5, real / 5);
      console.log(
        `${`${name} on ${preset}`.padEnd(24)}${real.toFixed(2)} ± ${error.toFixed(2)} over par ${par.toFixed(1)}, lost ${lost.toFixed(2)}, in ${count} games; within ${allowed.toFixed(2)}: ${Math.abs(real - lost) <= allowed ? 'met' : 'MISSED'}`,
      );
    }
  }
}
