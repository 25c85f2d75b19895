import { LEVELS } from '../opponents/roster';

/** The rivals that `--vs` can name. */
export const LOCAL_RIVALS = [...LEVELS, 'human'] as const;
export const RIVALS = [...LOCAL_RIVALS, 'network'] as const;

/** A second player, by the name that flags, files and statistics use. */
export type Rival = (typeof RIVALS)[number];
