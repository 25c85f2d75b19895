import { clamp } from '../../../common/numbers';
import type { Controls } from '../../../controls/commands';
import { tell } from '../../../controls/events';
import { type Binding, backKey, QUIT_KEY, stepOf, UP_AND_DOWN } from '../../../controls/keys';
import { clearMessages, withBarText, withMode } from '../../../controls/update';
import { isDuel } from '../../../engine/turns';
import type { PublicMatch } from '../../../records/match';
import { offerOf } from '../network/link';
import type { DuelLog } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';

const SAY_KEY: Binding<BattleUpdate> = {
  keys: ['ctrl+t'],
  label: 'Ctrl+T',
  hint: 'say',
  help: 'start a line to your rival, as "say" does',
  does: (state) => withBarText(state, `say ${state.context.barText.replace(/^say\b ?/i, '')}`),
};

const COPY_KEY: Binding<BattleUpdate> = {
  keys: ['ctrl+y'],
  label: 'Ctrl+Y',
  help: 'offer the invitation to the clipboard',
  does: (state) =>
    state.link ? tell(clearMessages(state), { kind: 'invitationCopied', ...offerOf(state.link) }) : state,
};

/** The keys for talking to a rival over the network. */
export function linkKeys({ link }: BattleUpdate): Binding<BattleUpdate>[] {
  if (!link) return [];
  return [...(link.credentials.seat ? [SAY_KEY] : []), ...(link.addresses.length > 0 ? [COPY_KEY] : [])];
}

export function duelKeys(match: PublicMatch, state: BattleUpdate): Binding<BattleUpdate>[] {
  if (!isDuel(match)) return [];
  return [
    ...linkKeys(state),
    { keys: ['tab'], label: 'Tab', hint: 'log', help: 'the log; again, your own sea', does: { command: 'log' } },
  ];
}

export const DUEL_LOG: Controls<BattleUpdate, DuelLog, BattleWork> = {
  stepsAside: true,
  keys: (mode, state) => [
    {
      keys: UP_AND_DOWN,
      label: '↑↓',
      hint: 'scroll',
      does: (now, press) =>
        withMode(now, { ...mode, scroll: clamp(mode.scroll - stepOf(press).rows, 0, press.mostScroll ?? 0) }),
    },
    { keys: ['tab'], label: 'Tab', hint: 'your sea', does: { command: 'mine' } },
    ...linkKeys(state),
    backKey(state),
    QUIT_KEY,
  ],
};
