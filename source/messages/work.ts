import type { Work } from '../session/tasks/work';

const DOING: Readonly<Record<Work['kind'], string>> = {
  advice: 'Counting layouts',
  trial: 'Counting layouts',
  recall: 'Reading the last position',
  keep: 'Storing the position',
  move: 'The computer is thinking',
  review: 'Reviewing the game',
  precompute: 'Preparing the review',
  score: 'Keeping the score',
  par: 'Working out par',
  hiding: 'Trying your fleet on the coach',
  fleets: 'Reading the stored games',
  deal: 'Dealing the fleet',
  ownFleet: 'Dealing the fleet',
  secrets: 'Making the keys',
  pause: 'Waiting',
  rearrange: 'Dealing the fleet',
  remember: 'Remembering the preference',
  abandon: 'Closing the duel',
  makePuzzle: 'Making the puzzle',
  solvePuzzle: 'Checking the puzzle',
  judgePuzzle: 'Looking at the puzzle',
  findPuzzle: 'Reading the stored puzzles',
  list: 'Reading the stored games',
  open: 'Reading the stored games',
};

export function workLine(work: Work['kind']): string {
  return `${DOING[work]}…`;
}

export function failureLine(work: Work['kind'], cause: string): string {
  return `${work === 'move' ? 'The computer fired at random, since its thinking' : DOING[work]} failed: ${cause}`;
}
