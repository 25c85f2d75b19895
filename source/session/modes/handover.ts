import { seen } from '../../records/match';
import { battleOf, placeFleets } from '../games/starting';
import type { Controls } from '../input/controls';
import { HELP_KEY, MENU_KEY, QUIT_KEY } from '../input/controls';
import { clearMessages, tell } from '../outbox';
import type { Handover, Session } from '../state';
import { situationOf } from './stack';

function takeOver(state: Session, { match, toPlace }: Handover): Session {
  if (toPlace.length > 0) return placeFleets(state, match, toPlace);
  return tell(clearMessages({ ...state, modes: [battleOf(match)] }), { kind: 'tookOver', match: seen(match) });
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
  submit: (state) => tell(state, { kind: 'notNow', situation: situationOf(state) }),
};
