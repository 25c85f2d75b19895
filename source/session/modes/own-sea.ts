import type { Controls } from '../input/controls';
import { QUIT_KEY } from '../input/controls';
import type { OwnSea } from '../state';
import { backKey } from './navigation';

/** For a window that has no room for both seas. */
export const OWN_SEA: Controls<OwnSea> = {
  stepsAside: true,
  keys: (_, state) => [{ ...backKey(state), keys: ['escape', 'enter', ' '] }, QUIT_KEY],
};
