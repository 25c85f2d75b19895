import { range } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import type { Cell } from '../../source/engine/cell';
import { fire } from '../../source/engine/game';
import type { Answer } from '../../source/engine/observation';
import { allSunk, observationOf } from '../../source/engine/observation';
import type { Rules } from '../../source/engine/rules';
import { PRESETS } from '../../source/engine/rules';
import { advise } from '../../source/solver/advice';
import { suspectsIn } from '../../source/solver/suspects';
import { dealtGame } from '../games';
import { median } from './measure';

// How well the advisor notices one slip, in classic games that announce lengths and follow its advice.

const RULES: Rules = { ...PRESETS.classic, announce: 'length' };

type Slip = 'no slip' | 'a forgotten sinking' | 'a hit given as a miss';

/** The first question of a game: its suspects, and how many shots after the slip it came. */
type Question = { readonly suspects: readonly Cell[]; readonly slipped: Cell | undefined; readonly delay: number };

/** The slip is made at one of the first four sinkings, or one of the first twelve hits. */
function firstQuestion(slip: Slip, number: number): Question | undefined {
  let game = dealtGame(RULES, `slip-${number}`);
  let toPass = number % (slip === 'a forgotten sinking' ? 4 : 12);
  let slipped: { cell: Cell; shot: number } | undefined;
  const answers: Answer[] = [];
  for (let advice = advise(observationOf(RULES)); advice.ok && advice.value.choice && !allSunk(game.sees); ) {
    const [cell] = advice.value.choice.cells;
    game = fire(game, cell);
    const answer = game.sees.answers[answers.length];
    const isSlip =
      slip !== 'no slip' && answer.outcome === (slip === 'a forgotten sinking' ? 'sunk' : 'hit') && toPass-- === 0;
    if (isSlip) slipped = { cell, shot: answers.length };
    answers.push(isSlip ? { cell, outcome: slip === 'a forgotten sinking' ? 'hit' : 'miss' } : answer);
    const observation = observationOf(RULES, [...answers]);
    advice = advise(observation);
    const isRefusedMiss = !advice.ok && answers.at(-1)?.outcome === 'miss';
    // The refusal of a miss names that cell by itself.
    if (isRefusedMiss && isSlip) return { suspects: [cell], slipped: cell, delay: 0 };
    const suspects = suspectsIn({ observation, trusted: isRefusedMiss ? [cell] : [] }, noProgress).slice(0, 3);
    const delay = answers.length - 1 - (slipped?.shot ?? 0);
    if (suspects.length > 0) return { suspects: suspects.map((each) => each.cell), slipped: slipped?.cell, delay };
  }
  return undefined;
}

export function benchSlips(games: number): void {
  for (const slip of ['no slip', 'a forgotten sinking', 'a hit given as a miss'] as const) {
    const asked = range(games).flatMap((number) => firstQuestion(slip, number) ?? []);
    const caught = asked.filter(({ slipped }) => slipped !== undefined);
    const among = (count: number): number =>
      caught.filter(({ suspects, slipped }) => suspects.slice(0, count).some((cell) => cell === slipped)).length;
    const figures = `caught ${caught.length}, first ${among(1)}, among three ${among(3)}, median delay ${median(caught.map(({ delay }) => delay))}`;
    console.log(
      `${games} games with ${slip}: asked needlessly ${asked.length - caught.length}${caught.length > 0 ? `; ${figures}` : ''}`,
    );
  }
}
