import { accept, acceptAll, type Result, refuse } from '../../common/result';
import { isOneRow } from '../../engine/cell';
import { type Fleet, lengthsOf, lengthsProblem, parseFleet } from '../../engine/fleet';
import { HOUSE_RULE_NAMES, type HouseRules, parseHouseRule } from '../../engine/house-rules';
import { PRESETS, type PresetName } from '../../engine/rules';
import { parseShipPlan, parseSize, type RulesSpec, specOf } from '../../engine/rules-spec';
import type { NewGame } from '../../features/battle/controls/first-game';
import type { RivalName } from '../../records/match';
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
  const sea = flags.size === undefined ? accept({}) : blame('size', parseSize(flags.size, isOneRow(base)));
  if (!sea.ok) return sea;
  const ships = flags.ships === undefined ? accept(base.ships) : blame('ships', parseShipPlan(flags.ships));
  return ships.ok ? accept({ ...base, ...sea.value, ships: ships.value, touch: flags.touch ?? base.touch }) : ships;
}

function readRival(flags: Flags): Result<RivalName | undefined> {
  if (flags.vs === undefined) {
    const duelFlag = (['myLayout', 'salvo', 'turns', 'first'] as const).find((name) => flags[name]);
    return duelFlag ? refuse(`${spellFlag(duelFlag)} is for a duel: add --vs.`) : accept(undefined);
  }
  if (flags.reveal) return refuse(NO_REVEAL_IN_DUEL);
  return parseRival(flags.vs);
}

export function readLayout(
  flag: 'layout' | 'myLayout',
  flags: Flags,
  spec: RulesSpec,
  mustMatch: boolean,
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
  const hidden = readLayout('layout', flags, asked.value, flags.ships !== undefined);
  if (!hidden.ok) return hidden;
  const spec = withLengthsOf(asked.value, hidden.value);
  const own = readLayout('myLayout', flags, spec, true);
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
