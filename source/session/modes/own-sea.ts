import { type Controls, QUIT_KEY } from '../controls';
import { backKey } from '../navigation';
import type { OwnSea } from '../state';

/** For a window that has no room for both seas. */
export const OWN_SEA: Controls<OwnSea> = {
  stepsAside: true,
  keys: (_, state) => [{ ...backKey(state), keys: ['escape', 'enter', ' '] }, QUIT_KEY],
};
