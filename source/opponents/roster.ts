import { easy } from './easy';
import { hard } from './hard';
import type { Level } from './levels';
import { medium } from './medium';
import type { Opponent } from './opponent';

export const ROSTER: Readonly<Record<Level, Opponent>> = { easy, medium, hard };
