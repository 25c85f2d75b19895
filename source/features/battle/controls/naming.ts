import type { Controls } from '../../../controls/commands';
import { refuseWithText } from '../../../controls/events';
import { QUIT_KEY } from '../../../controls/keys';
import { closeMode, prefer, pushMode } from '../../../controls/update';
import type { Side } from '../../../engine/turns';
import { parseName } from '../../../records/names';
import { renamePlayers } from '../rivals/players';
import type { Naming } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';

// The full screen asks for a name once, before the first duel with a person.

const NAME_FIELDS = ['name', 'secondName'] as const;

/** Asks the first side up to `last` that has no name and has never been asked. */
export function askForName(state: BattleUpdate, last: Side, from: number = 0): BattleUpdate {
  const { hasScreen, preferences } = state.context;
  const side = ([0, 1] as const).find(
    (each) => each >= Math.max(from, preferences.namesAsked) && each <= last && preferences[NAME_FIELDS[each]] === '',
  );
  return hasScreen && side !== undefined ? pushMode(state, { kind: 'naming', side, last }) : state;
}

function answer(state: BattleUpdate, mode: Naming, name: string): BattleUpdate {
  const { side, last } = mode;
  const named = prefer(
    renamePlayers(closeMode(state, mode), side === 0 ? [name || undefined] : [undefined, name || undefined]),
    { ...(name && { [NAME_FIELDS[side]]: name }), namesAsked: side + 1 },
  );
  return askForName(named, last, side + 1);
}

export const NAMING: Controls<BattleUpdate, Naming, BattleWork> = {
  keys: (mode) => [
    { keys: ['enter', 'escape'], label: 'Enter', hint: 'skip', does: (state) => answer(state, mode, '') },
    QUIT_KEY,
  ],
  submit(state, mode, line) {
    const name = parseName(line);
    return name.ok ? answer(state, mode, name.value) : refuseWithText(state, name.error);
  },
  values: { commands: () => ['quit'], words: () => [] },
};
