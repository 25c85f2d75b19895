/** Apart from the roster, so that naming a level does not load the solver. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];
