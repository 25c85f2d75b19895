import type { Cell, Sea } from '../engine/cell';
import { type Observation, observationOf } from '../engine/observation';
import { imageOf, type Symmetry, shipImage, symmetriesOf } from '../engine/symmetry';
import type { AdviceWithChoice } from './advice';
import { isPoor, judge, type ReviewedShot } from './grading';

/** A shot, and what was known when it was aimed. */
export type ShotInPosition = { readonly before: Observation; readonly shot: ReviewedShot };

function adviceImage(sea: Sea, symmetry: Symmetry, advice: AdviceWithChoice): AdviceWithChoice {
  const { choice, volley, features, costs } = advice;
  const images = (cells: readonly Cell[]): Cell[] => cells.map((cell) => imageOf(sea, symmetry, cell));
  const byCell = (values: readonly number[]): number[] => {
    const moved = [...values];
    for (const [cell, value] of values.entries()) moved[imageOf(sea, symmetry, cell)] = value;
    return moved;
  };
  const [bestHunt, bestChase] = images([costs.bestHunt, costs.bestChase]);
  return {
    ...advice,
    chances: byCell(advice.chances),
    costs: { ofCells: byCell(costs.ofCells), hunted: images(costs.hunted), bestHunt, bestChase },
    choice: { cells: images(choice.cells) },
    volley: volley && images(volley),
    features: {
      ...features,
      openHits: images(features.openHits),
      sunk: features.sunk.map((ship) => shipImage(sea, symmetry, ship)),
      likeliest: features.likeliest.map(({ ship, chance }) => ({ ship: shipImage(sea, symmetry, ship), chance })),
    },
  };
}

/** The same position turned or mirrored, where possible so that the coach's old cell is a poor shot. `pick` varies the way. */
export function turnPosition({ before, shot }: ShotInPosition, pick: number): ShotInPosition {
  const { rules } = before;
  const images = symmetriesOf(rules)
    .slice(1)
    .map((symmetry): ShotInPosition => {
      const image = (cell: Cell): Cell => imageOf(rules, symmetry, cell);
      const answers = before.answers.map(({ sunkShip, ...answer }) => ({
        ...answer,
        cell: image(answer.cell),
        ...(sunkShip && { sunkShip: shipImage(rules, symmetry, sunkShip) }),
      }));
      const turned = observationOf(rules, answers);
      const outcome = shot.outcome === 'repeat' ? 'miss' : shot.outcome;
      return {
        before: turned,
        shot: judge(turned, adviceImage(rules, symmetry, shot.advice), image(shot.cell), outcome, image(shot.best)),
      };
    });
  const moved = images.filter((image) => image.shot.best !== shot.best);
  const hidden = moved.filter((image) =>
    isPoor(judge(image.before, image.shot.advice, shot.best, 'miss', image.shot.best).grade),
  );
  const choices = [hidden, moved].find(({ length }) => length > 0) ?? images;
  return choices[pick % choices.length];
}
