import type { NextStep } from '../../../controls/keys';
import { PUZZLE_LEVELS, USUAL_PUZZLE_SIZE } from '../logic/puzzle';
import type { PuzzleGame } from '../records/game';

/** What the card of a solved puzzle offers. */
export function puzzleSteps({ recipe, daily }: PuzzleGame, today: string): NextStep[] {
  const level = recipe && PUZZLE_LEVELS.at(PUZZLE_LEVELS.indexOf(recipe.level) + 1);
  const size = recipe?.size === USUAL_PUZZLE_SIZE ? '' : ` ${recipe?.size}`;
  return [
    { command: 'init', label: 'Another puzzle' },
    ...(level ? [{ command: `puzzle ${level}${size}`, label: 'The next level' }] : []),
    ...(daily?.date === today ? [] : [{ command: 'puzzle daily', label: 'The daily puzzle' }]),
    { command: 'share', label: 'Challenge a friend' },
  ];
}
