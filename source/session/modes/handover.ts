import { placeFleets } from '../games/starting';
import { type Controls, HELP_KEY, MENU_KEY, QUIT_KEY } from '../input/controls';
import { tell } from '../outbox';
import type { Handover, Session } from '../state';
import { situationOf } from './stack';

function takeOver(state: Session, { match, toPlace }: Handover): Session {
  return placeFleets(state, match, toPlace);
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
