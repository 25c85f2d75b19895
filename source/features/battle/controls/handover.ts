import type { Controls } from '../../../controls/commands';
import { backKey, HELP_KEY, MENU_KEY, QUIT_KEY } from '../../../controls/keys';
import { withMode } from '../../../controls/update';
import type { Handover, OwnSea } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';
import { placeFleets } from './starting';

function takeOver(state: BattleUpdate, { match, toPlace }: Handover): BattleUpdate {
  return placeFleets(state, match, toPlace);
}

/** Enter is no key here, so that a held one never uncovers a sea. */
export const HANDOVER: Controls<BattleUpdate, Handover, BattleWork> = {
  commands: [{ name: 'ready', summary: 'take over the keyboard', run: takeOver }],
  keys: () => [
    { keys: [' '], label: 'Space', hint: 'ready', help: 'take over', does: { command: 'ready' } },
    MENU_KEY,
    HELP_KEY,
    QUIT_KEY,
  ],
};

/** For a window that has no room for both seas, and for two people at one keyboard. */
export const OWN_SEA: Controls<BattleUpdate, OwnSea, BattleWork> = {
  stepsAside: true,
  keys(mode, state) {
    if (!mode.isCovered) return [{ ...backKey(state), keys: ['escape', 'enter', ' ', 'tab'] }, QUIT_KEY];
    const uncover = (now: BattleUpdate): BattleUpdate => withMode(now, { ...mode, isCovered: false });
    return [{ keys: [' '], label: 'Space', hint: 'show', does: uncover }, backKey(state), QUIT_KEY];
  },
};
