import { capitalise } from '../../../common/text';
import type { MenuItem } from '../../../controls/commands';
import { withBarText } from '../../../controls/update';
import { unusualRules } from '../../../engine/house-rules';
import { PRESET_NAMES, PRESETS } from '../../../engine/rules';
import { specOf } from '../../../engine/rules-spec';
import { dayBefore } from '../../../records/calendar';
import { dailyStatus } from '../../../records/statistics/dailies';
import type { BattleUpdate } from '../state/update';
import { openDuelSetup } from './setup';
import { currentOptions, startMatch } from './starting';

/** For a command that needs an argument: it starts the line, and the player finishes it. */
function startOfLine(label: string, detail: string, text: string): MenuItem<BattleUpdate> {
  return { label, detail, run: (state) => withBarText(state, text) };
}

export function newGameItems(state: BattleUpdate): MenuItem<BattleUpdate>[] {
  const last = state.lastSetup;
  // Typed, a rule set's name keeps the opponent and the house rules, which these rows do not.
  const { spec, rival } = currentOptions(state);
  const keepsMore = rival !== undefined || unusualRules(spec).length > 0;
  const ruleSets = PRESET_NAMES.map((name): MenuItem<BattleUpdate> => {
    const options = { spec: specOf(PRESETS[name]), rival: undefined };
    const command = keepsMore ? undefined : name;
    return { label: capitalise(name), detail: options, command, run: (now) => startMatch(now, options) };
  });
  return [
    ...ruleSets,
    last
      ? { label: 'Last setup', detail: last, run: (now) => startMatch(now, last) }
      : { label: 'Last setup', detail: 'your own rules again', isOff: true },
    { label: 'Your own rules', detail: 'any sea and any fleet', command: 'setup' },
    startOfLine('A seed', 'the same fleet as a friend', 'seed '),
    startOfLine('An old daily', "an earlier day's fleet", `daily ${dayBefore(state.context.now.today)}`),
  ];
}

export const DUEL_ITEMS: readonly MenuItem<BattleUpdate>[] = [
  {
    label: 'The computer',
    detail: 'at one of four levels',
    command: 'vs',
    run(state) {
      const { spec, rival } = currentOptions(state);
      return openDuelSetup(state, { spec, rival: rival === 'human' ? 'easy' : (rival ?? 'easy') });
    },
  },
  {
    label: 'A friend here',
    detail: 'at this keyboard',
    command: 'vs human',
    run: (state) => openDuelSetup(state, { ...currentOptions(state), rival: 'human' }),
  },
  { label: 'Host', detail: 'invite a friend on another machine', command: 'host' },
  { label: 'Join', detail: "take a friend's invitation", command: 'join' },
  startOfLine('Your name', 'or two, with a comma between them', 'name '),
];

export function dailyDetail({ dailies = [], context }: BattleUpdate): string {
  const status = dailyStatus(dailies, context.now);
  if (!status) return "today's fleet, the same for everyone";
  return `${status.isDone ? 'done today' : 'waiting for you'}${status.streak > 0 ? `, streak ${status.streak}` : ''}`;
}
