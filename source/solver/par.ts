import { sum } from '../common/numbers';
import type { Progress } from '../common/progress';
import { stage } from '../common/progress';
import { randomFor } from '../common/random';
import type { Cell } from '../engine/cell';
import { areaOf } from '../engine/cell';
import { dealAround } from '../engine/deal';
import type { Fleet } from '../engine/fleet';
import { fire, newGame } from '../engine/game';
import type { Observation } from '../engine/observation';
import { allSunk } from '../engine/observation';
import type { PresetName, Rules } from '../engine/rules';
import { placeCount, rulesKey } from '../engine/rules';
import { shipImage, symmetriesOf } from '../engine/symmetry';
import { oddsInPlay } from './advice';
import { choose, ENDGAME_LAYOUTS } from './choice';
import type { Odds } from './odds';

// Par: the coach's mean number of shots under some rules. It is the same for every fleet.

/** `npm run bench:strength` confirms these. */
const PARS: Readonly<Partial<Record<string, number>>> = {
  pacific: 48.7,
  classic: 44.0,
  russian: 55.7,
  mini: 108 / 17,
} satisfies Record<PresetName, number>;

const LEAST_FLEETS = 8;
const MOST_FLEETS = 1000;

/** About a second's work. A step is one placement that is counted, or one layout that is played out. */
const MOST_STEPS = 400_000;

/** The sweep, which counts large fleets and ships that keep apart, is about this much slower than the series. */
const SWEEP_STEPS = 8;

function stepsFor(rules: Rules, { constraints, layouts }: Odds): number {
  const counting = constraints.placements.length * (rules.touch && rules.lengths.length <= 6 ? 1 : SWEEP_STEPS);
  return areaOf(rules) + counting + (layouts <= ENDGAME_LAYOUTS ? layouts : 0);
}

/** Par is known ahead only for the four rule sets. */
export function knownPar(rules: Rules): number | undefined {
  return PARS[rulesKey(rules)];
}

/** Plays fleets as anyone would, learning of each only by its shots. Games share their openings, so it remembers its choices. */
class Coach {
  steps = 0;
  private readonly choices = new Map<string, Cell>();

  /** The result is null where the odds are estimates. */
  shotsAgainst(rules: Rules, fleet: Fleet, progress: Progress): number | null {
    let game = newGame(rules, fleet);
    // The game's length is not known ahead, so the progress only ever nears the end.
    const doneAfter = (shots: number): number => 1 - Math.exp(-shots / placeCount(rules));
    while (!allSunk(game.sees)) {
      const cell = this.choiceIn(game.sees, stage(progress, doneAfter(game.shotCount), doneAfter(game.shotCount + 1)));
      if (cell === undefined) return null;
      game = fire(game, cell);
    }
    return game.shotCount;
  }

  private choiceIn(observation: Observation, progress: Progress): Cell | undefined {
    const key = JSON.stringify(observation.answers);
    if (!this.choices.has(key)) {
      progress(0);
      const odds = oddsInPlay(observation, progress);
      if (!odds.exact) return undefined;
      this.steps += stepsFor(observation.rules, odds);
      this.choices.set(key, choose(observation, odds).cells[0]);
    }
    return this.choices.get(key);
  }
}

/** The mean over seeded fleets, as many as the budget allows. Null where the odds are estimates. */
export function estimatePar(rules: Rules, progress: Progress): number | null {
  const coach = new Coach();
  const random = randomFor('', 'par');
  const games: number[] = [];
  for (let fleets = 0; fleets < LEAST_FLEETS || (fleets < MOST_FLEETS && coach.steps < MOST_STEPS); fleets++) {
    const [from, to] = [fleets, fleets + 1].map((count) => Math.min(count / LEAST_FLEETS, coach.steps / MOST_STEPS, 1));
    const fleet = dealAround(rules, [], random);
    if (!fleet.ok) continue;
    const shots = coach.shotsAgainst(rules, fleet.value, stage(progress, from, to));
    if (shots === null) return null;
    games.push(shots);
  }
  return games.length > 0 ? sum(games) / games.length : null;
}

/** The coach's mean against one fleet. Its mirror images average over the coach's equally good openings. */
export function hidingOf(rules: Rules, fleet: Fleet, progress: Progress): number | null {
  const coach = new Coach();
  const images = symmetriesOf(rules).map((symmetry) => fleet.map((ship) => shipImage(rules, symmetry, ship)));
  let total = 0;
  for (const [index, image] of images.entries()) {
    const shots = coach.shotsAgainst(rules, image, stage(progress, index / images.length, (index + 1) / images.length));
    if (shots === null) return null;
    total += shots;
  }
  return total / images.length;
}
