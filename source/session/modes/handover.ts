import { seen } from '../../records/match';
import { type Controls, HELP_KEY, MENU_KEY, QUIT_KEY } from '../controls';
import { battleOf, placeFleets } from '../games';
import { situationOf, tellOnly } from '../stack';
import type { Handover, Session } from '../state';

function takeOver(state: Session, { match, toPlace }: Handover): Session {
  if (toPlace.length > 0) return placeFleets(state, match, toPlace);
  return tellOnly({ ...state, modes: [battleOf(match)] }, { kind: 'tookOver', match: seen(match) });
}

/** Enter is no key here, so that a held one never uncovers a sea. */
export const HANDOVER: Controls<Handover> = {
  commands: [{ name: 'ready', summary: 'take over the keyboard', run: takeOver }],
  keys: () => [
    { keys: [' '], label: 'Space', hint: 'ready', help: 'take over', does: { command: 'ready' } },
    MENU_KEY,
    HELP_KEY,
    QUIT_KEY,
  ],
  submit: (state) => tellOnly(state, { kind: 'notNow', situation: situationOf(state) }),
};
