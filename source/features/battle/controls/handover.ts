import type { Controls } from '../../../controls/commands';
import { HELP_KEY, MENU_KEY, QUIT_KEY } from '../../../controls/keys';
import type { Handover } from '../state/modes';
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
