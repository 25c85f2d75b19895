import type { Controls } from '../../../controls/commands';
import { backKey, HELP_KEY, MENU_KEY, QUIT_KEY, scrollKey } from '../../../controls/keys';
import { withMode } from '../../../controls/update';
import type { BotReport, Handover, OwnSea } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';
import { placeFleets } from './starting';

function finishHandover(state: BattleUpdate, { match, toPlace }: Handover): BattleUpdate {
  return placeFleets(state, match, toPlace);
}

/** Enter is no key here, so that a held one never uncovers a sea. */
export const HANDOVER: Controls<BattleUpdate, Handover, BattleWork> = {
  commands: [{ name: 'ready', summary: 'take over the keyboard', run: finishHandover }],
  keys: () => [
    { keys: [' '], label: 'Space', hint: 'ready', isEssential: true, help: 'take over', does: { command: 'ready' } },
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
    return [{ keys: [' '], label: 'Space', hint: 'show', isEssential: true, does: uncover }, backKey(state), QUIT_KEY];
  },
};

export const BOT_REPORT: Controls<BattleUpdate, BotReport, BattleWork> = {
  keys: (mode, state) => [
    scrollKey(mode.scroll, (now, scroll) => withMode(now, { ...mode, scroll })),
    { ...backKey(state), keys: ['escape', 'enter'], hint: 'back to your fleet' },
    QUIT_KEY,
  ],
};
