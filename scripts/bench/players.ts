import { noProgress } from '../../source/common/progress';
import type { Random } from '../../source/common/random';
import { pick, randomFor } from '../../source/common/random';
import type { Cell } from '../../source/engine/cell';
import { fire } from '../../source/engine/game';
import type { Observation } from '../../source/engine/observation';
import { allSunk, openHits, untriedCells } from '../../source/engine/observation';
import type { Rules } from '../../source/engine/rules';
import { easy } from '../../source/opponents/easy';
import { medium } from '../../source/opponents/medium';
import type { Opponent } from '../../source/opponents/opponent';
import type { AdviceWithChoice } from '../../source/solver/advice';
import { adviceInPlayFrom, oddsInPlay } from '../../source/solver/advice';
import { topCells } from '../../source/solver/choice';
import { huntAndChase } from '../../source/solver/cost';
import type { ReviewedShot } from '../../source/solver/grading';
import { judge } from '../../source/solver/grading';
import type { Odds } from '../../source/solver/odds';
import { dealtGame } from '../games';

// Players with known habits, by which the cost of a shot is checked.

type Turn = {
  readonly sees: Observation;
  readonly advice: AdviceWithChoice;
  readonly odds: Odds;
  readonly random: Random;
};

/** Where a player gives no cell, the coach's is taken. */
type Script = (turn: Turn) => Cell | undefined;

function isHunting({ sees }: Turn): boolean {
  return openHits(sees).length === 0;
}

/** The cells that are worth hunting and well away from every ship that is hit, best first. */
function farCells({ sees, odds }: Turn): Cell[] {
  const { hunt, chase } = huntAndChase(sees, odds);
  return untriedCells(sees)
    .filter((cell) => hunt[cell] > 0.05 && chase[cell] < 0.02)
    .sort((first, second) => hunt[second] - hunt[first]);
}

function anyOf(cells: readonly Cell[], { random }: Turn): Cell | undefined {
  return cells.length > 0 ? pick(cells, random) : undefined;
}

function leavesHit(turn: Turn): boolean {
  return !isHunting(turn) && turn.random.fraction() < 0.35;
}

function level(opponent: Opponent): Script {
  return ({ sees, random }) => opponent(sees, random, noProgress, 1)[0];
}

const wanderer: Script = (turn) => (leavesHit(turn) ? farCells(turn).at(0) : undefined);

const scatterer: Script = (turn) =>
  isHunting(turn)
    ? anyOf(
        untriedCells(turn.sees).filter((cell) => turn.advice.chances[cell] > 0),
        turn,
      )
    : undefined;

export const SCRIPTS = {
  coach: () => undefined,
  hottest: ({ sees, advice }) => topCells(untriedCells(sees), (cell) => advice.chances[cell])[0],
  wanderer,
  drifter: (turn) => (leavesHit(turn) ? anyOf(farCells(turn), turn) : undefined),
  both: (turn) => (isHunting(turn) && turn.random.fraction() < 0.5 ? scatterer : wanderer)(turn),
  poker: (turn) => (isHunting(turn) ? undefined : level(easy)(turn)),
  medium: level(medium),
  hoarder: (turn) => (isHunting(turn) ? undefined : farCells(turn).at(0)),
  scatterer,
  easy: level(easy),
} satisfies Record<string, Script>;

export type ScriptName = keyof typeof SCRIPTS;

/** Plays one seeded game, and judges each shot as a review does. */
export function scriptedShots(rules: Rules, name: ScriptName, seed: string): ReviewedShot[] {
  const random = randomFor(seed, name);
  const shots: ReviewedShot[] = [];
  for (let game = dealtGame(rules, seed); !allSunk(game.sees); ) {
    const { sees } = game;
    const odds = oddsInPlay(sees, noProgress);
    const advice = adviceInPlayFrom(sees, odds, 1);
    const [best] = advice.choice.cells;
    const cell = SCRIPTS[name]({ sees, advice, odds, random }) ?? best;
    game = fire(game, cell);
    shots.push(judge(sees, advice, cell, game.sees.answers[shots.length].outcome, best));
  }
  return shots;
}
