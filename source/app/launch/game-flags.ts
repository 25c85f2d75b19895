import { accept, acceptAll, type Result, refuse } from '../../common/result';
import { fold, quote, withCommas } from '../../common/text';
import { isOneRow } from '../../engine/cell';
import { type Fleet, lengthsOf, lengthsProblem, parseFleet } from '../../engine/fleet';
import { HOUSE_RULE_NAMES, type HouseRules, parseHouseRule } from '../../engine/house-rules';
import { PRESETS, type PresetName, placeCount } from '../../engine/rules';
import { parseShipPlan, parseSize, type RulesSpec, smallestRules, specOf } from '../../engine/rules-spec';
import type { NewGame } from '../../features/battle/controls/first-game';
import type { BattleMemory } from '../../features/battle/state/update';
import { BATTLE_OBJECTIONS } from '../../features/battle/words/events';
import type { MatchOptions, RivalName } from '../../records/match';
import { parseRival } from '../../records/new-match';
import { NO_REVEAL_IN_DUEL } from '../words/sentences';
import { type FlagName, type Flags, spellFlag } from './flags';

export function blame<Value>(flag: FlagName, result: Result<Value>): Result<Value> {
  return result.ok ? result : refuse(`${spellFlag(flag)}: ${result.error}`);
}

function readHouseRules(flags: Flags): Result<Partial<HouseRules>> {
  const given = acceptAll(
    HOUSE_RULE_NAMES.flatMap((name) => (flags[name] ? blame(name, parseHouseRule(name, flags[name])) : [])),
  );
  if (!given.ok) return given;
  const rules: Partial<HouseRules> = Object.assign(flags.salvo ? { turns: 'salvo' } : {}, ...given.value);
  return flags.salvo && rules.turns !== 'salvo'
    ? refuse(`--salvo disagrees with --turns ${rules.turns}.`)
    : accept(rules);
}

export function readSpec(preset: PresetName, flags: Flags): Result<RulesSpec> {
  const house = readHouseRules(flags);
  if (!house.ok) return house;
  const base = { ...specOf(PRESETS[preset]), ...house.value };
  const sea =
    flags.size === undefined ? accept({}) : blame('size', parseSize(flags.size, { bareIsOneRow: isOneRow(base) }));
  if (!sea.ok) return sea;
  const ships = flags.ships === undefined ? accept(base.ships) : blame('ships', parseShipPlan(flags.ships));
  return ships.ok ? accept({ ...base, ...sea.value, ships: ships.value, touch: flags.touch ?? base.touch }) : ships;
}

function readRival(flags: Flags): Result<RivalName | undefined> {
  if (flags.vs !== undefined && flags.bot !== undefined) return refuse('Give --vs or --bot, and not both.');
  if (flags.vs === undefined && flags.bot === undefined) {
    const duelFlag = (['myLayout', 'salvo', 'turns', 'first'] as const).find((name) => flags[name]);
    return duelFlag ? refuse(`${spellFlag(duelFlag)} is for a duel: add --vs.`) : accept(undefined);
  }
  if (flags.reveal) return refuse(NO_REVEAL_IN_DUEL);
  if (flags.vs === undefined) return accept('bot');
  const rival = parseRival(flags.vs);
  return rival.ok || !/[ /.]|^bot$/.test(flags.vs.trim())
    ? rival
    : refuse(`${rival.error} To play a program of your own, give --bot.`);
}

export function readLayout(
  flag: 'layout' | 'myLayout',
  flags: Flags,
  spec: RulesSpec,
  { mustMatch }: { mustMatch: boolean },
): Result<Fleet | undefined> {
  const text = flags[flag];
  if (text === undefined) return accept(undefined);
  if (flags.setup) return refuse(`${spellFlag(flag)} fixes the ships, so it cannot be used with --setup.`);
  const fleet = blame(flag, parseFleet(spec, text));
  const problem = fleet.ok && mustMatch ? lengthsProblem(spec.ships, fleet.value) : undefined;
  return problem
    ? blame(flag, refuse(`${problem}${flags.ships === undefined ? '' : ' It disagrees with --ships.'}`))
    : fleet;
}

export function withLengthsOf(spec: RulesSpec, layout: Fleet | undefined): RulesSpec {
  return layout ? { ...spec, ships: lengthsOf(layout) } : spec;
}

export function readNewGame(preset: PresetName, flags: Flags): Result<NewGame> {
  const rival = readRival(flags);
  if (!rival.ok) return rival;
  const asked = readSpec(preset, flags);
  if (!asked.ok) return asked;
  const hidden = readLayout('layout', flags, asked.value, { mustMatch: flags.ships !== undefined });
  if (!hidden.ok) return hidden;
  const spec = withLengthsOf(asked.value, hidden.value);
  const own = readLayout('myLayout', flags, spec, { mustMatch: true });
  if (!own.ok) return own;
  return accept({
    options: {
      spec: withLengthsOf(spec, own.value),
      rival: rival.value,
    },
    layouts: { hidden: hidden.value, own: own.value },
    setup: flags.setup ?? false,
  });
}

const NUMBERS = {
  games: { usual: 200, most: 1_000_000 },
  beat: { usual: 0, most: 1_000_000 },
  timeLimit: { usual: 2000, most: 3_600_000 },
} as const;

export function readNumber(name: keyof typeof NUMBERS, flags: Flags): Result<number> {
  const { usual, most } = NUMBERS[name];
  const text = flags[name] ?? `${usual}`;
  const digits = (name === 'timeLimit' ? fold(text).replace(/ ?ms$/, '') : fold(text)).replace(/[,_](?=\d{3}\b)/g, '');
  const unit = name === 'timeLimit' ? ' of milliseconds' : '';
  return /^\d+$/.test(digits) && Number(digits) >= 1 && Number(digits) <= most
    ? accept(Number(digits))
    : refuse(`${spellFlag(name)}: ${quote(text)} is not a whole number${unit} from 1 to ${withCommas(most)}.`);
}

/** What a run's first game, or its duels with a bot, need beyond their rules. */
export type RunOptions = Pick<BattleMemory, 'beat' | 'bot'>;

function readBot({ spec }: MatchOptions, command: string, flags: Flags): Result<RunOptions> {
  if (command.trim() === '') return refuse('--bot needs a command, in quotes, such as "python3 mybot.py".');
  if (spec.turns === 'volley') return refuse(BATTLE_OBJECTIONS['bot in volleys']);
  if (flags.layout !== undefined) return refuse('A bot places its own fleet, so leave out --layout.');
  const timeLimit = readNumber('timeLimit', flags);
  return timeLimit.ok ? accept({ bot: { command, timeLimit: timeLimit.value } }) : timeLimit;
}

export function readRunOptions(options: MatchOptions, flags: Flags): Result<RunOptions> {
  if (flags.beat !== undefined && (options.rival || flags.setup))
    return refuse(`--beat is for one solo game, so it cannot be used ${flags.setup ? 'with --setup' : 'in a duel'}.`);
  if (flags.bot !== undefined) return readBot(options, flags.bot, flags);
  if (flags.timeLimit !== undefined) return refuse('--time-limit is for a duel with --bot.');
  if (flags.beat === undefined) return accept({});
  const beat = readNumber('beat', flags);
  if (!beat.ok) return beat;
  const fewest = placeCount(smallestRules(options.spec));
  return beat.value < fewest
    ? refuse(`--beat: this fleet cannot be sunk in under ${fewest} shots.`)
    : accept({ beat: beat.value });
}
