import { type Controls, QUIT_KEY } from '../input/controls';
import type { OwnSea, Session } from '../state';
import { backKey } from './navigation';
import { withMode } from './stack';

/** For a window that has no room for both seas, and for two people at one keyboard. */
export const OWN_SEA: Controls<OwnSea> = {
  stepsAside: true,
  keys(mode, state) {
    if (!mode.isCovered) return [{ ...backKey(state), keys: ['escape', 'enter', ' '] }, QUIT_KEY];
    const uncover = (now: Session): Session => withMode(now, { ...mode, isCovered: false });
    return [{ keys: [' '], label: 'Space', hint: 'show', does: uncover }, backKey(state), QUIT_KEY];
  },
};
