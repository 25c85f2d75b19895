import { capitalise } from '../../../common/text';
import type { MenuItem } from '../../../controls/commands';
import { PUZZLE_LEVELS, PUZZLE_SIZES, type PuzzleLevel, USUAL_PUZZLE_SIZE } from '../logic/puzzle';
import type { PuzzleUpdate } from '../state';
import { askForPuzzle, puzzleCommand } from './starting';

const LEVEL_DETAILS: Readonly<Record<PuzzleLevel, string>> = {
  easy: 'count the cells of each line',
  medium: 'ask where each ship can still lie',
  hard: 'suppose, and see what follows',
};

export function puzzleItems(state: PuzzleUpdate): MenuItem<PuzzleUpdate>[] {
  const size = state.size ?? USUAL_PUZZLE_SIZE;
  const nextSize = PUZZLE_SIZES[(PUZZLE_SIZES.indexOf(size) + 1) % PUZZLE_SIZES.length];
  const daily: MenuItem<PuzzleUpdate> = {
    label: 'Daily puzzle',
    detail: 'harder as the week goes on',
    run: (now) => puzzleCommand(now, 'daily'),
  };
  return [
    ...PUZZLE_LEVELS.map(
      (level): MenuItem<PuzzleUpdate> => ({
        label: capitalise(level),
        detail: LEVEL_DETAILS[level],
        run: (now) => askForPuzzle(now, level, size),
      }),
    ),
    daily,
    { label: `Size ${size}x${size}`, detail: 'Enter changes it', run: (now) => ({ ...now, size: nextSize }) },
  ];
}
