import { easy } from './easy';
import { hard } from './hard';
import { medium } from './medium';
import type { Opponent } from './opponent';

/** Flags, setup, files and statistics all take their levels from here, weakest first. */
export const ROSTER = { easy, medium, hard } as const satisfies Record<string, Opponent>;

export type Level = keyof typeof ROSTER;

export const LEVELS = Object.keys(ROSTER) as Level[];
