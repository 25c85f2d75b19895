import type { Controls } from '../../../controls/commands';
import { backKey, QUIT_KEY } from '../../../controls/keys';
import { withMode } from '../../../controls/update';
import type { OwnSea } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';

/** For a window that has no room for both seas, and for two people at one keyboard. */
export const OWN_SEA: Controls<BattleUpdate, OwnSea, BattleWork> = {
  stepsAside: true,
  keys(mode, state) {
    if (!mode.isCovered) return [{ ...backKey(state), keys: ['escape', 'enter', ' '] }, QUIT_KEY];
    const uncover = (now: BattleUpdate): BattleUpdate => withMode(now, { ...mode, isCovered: false });
    return [{ keys: [' '], label: 'Space', hint: 'show', does: uncover }, backKey(state), QUIT_KEY];
  },
};
