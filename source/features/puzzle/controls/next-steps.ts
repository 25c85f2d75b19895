import { clamp } from '../../../common/numbers';
import { type Binding, type NextStep, QUIT_KEY, stepOf } from '../../../controls/keys';
import { withMode } from '../../../controls/update';
import { PUZZLE_LEVELS, USUAL_PUZZLE_SIZE } from '../logic/puzzle';
import type { PuzzleGame } from '../records/game';
import type { PuzzleMode, PuzzleUpdate } from '../state';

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

/** The replies to "restart" in a puzzle from a file. The first is chosen, so that a held Enter loses nothing. */
export const RESTART_REPLIES: readonly { readonly label: string; readonly command?: string }[] = [
  { label: 'play on' },
  { label: 'start over', command: 'reset' },
  { label: 'another', command: 'init' },
];

export function restartKeys(mode: PuzzleMode, chosen: number): Binding<PuzzleUpdate>[] {
  const withReply = (state: PuzzleUpdate, reply?: number): PuzzleUpdate => withMode(state, { ...mode, reply });
  const { label, command } = RESTART_REPLIES[chosen];
  return [
    {
      keys: ['left', 'right', 'up', 'down'],
      label: '←→',
      hint: 'choose',
      does: (state, press) =>
        withReply(state, clamp(chosen + stepOf(press).rows + stepOf(press).columns, 0, RESTART_REPLIES.length - 1)),
    },
    {
      keys: ['enter'],
      label: 'Enter',
      hint: label,
      does: command ? { command } : (state) => withReply(state),
    },
    { keys: ['escape'], label: 'Esc', hint: 'play on', does: (state) => withReply(state) },
    QUIT_KEY,
  ];
}
