import { besideHits, opponentWith } from './hunting';
import type { Opponent } from './opponent';

/** Bombs at random, and after a hit tries the cells beside it without a thought for the ship's line. */
export const easy: Opponent = opponentWith((outlook) => [besideHits(outlook), outlook.water]);
