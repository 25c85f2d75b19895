import type { Progress } from '../common/progress';
import { randomFor } from '../common/random';
import { accept, type Result, refuse } from '../common/result';
import { unknownWord } from '../common/spelling';
import { fold } from '../common/text';
import { deal, dealAround } from '../engine/deal';
import { type Fleet, lengthsOf } from '../engine/fleet';
import { newGame } from '../engine/game';
import { USUAL_TURNS } from '../engine/house-rules';
import { PRESETS, type Rules } from '../engine/rules';
import { presetOfSpec, rulesWith, specOf } from '../engine/rules-spec';
import { firstSide, newTable, otherSide, type Side, type Table } from '../engine/turns';
import { hideFleet } from '../opponents/admiral';
import type { Daily } from './calendar';
import {
  KEYBOARD,
  LOCAL_RIVALS,
  type Match,
  type MatchOptions,
  playerFor,
  type RivalName,
  rulesOf,
  type Seat,
  type StoredMatch,
  withMoveTime,
} from './match';

/** Fleets given on the command line: the one to bomb, and the first player's own. */
export type Layouts = { readonly hidden?: Fleet; readonly own?: Fleet };

export type DealRequest = {
  readonly id: string;
  readonly options: MatchOptions;
  readonly seed: string;
  readonly layouts?: Layouts;
  readonly daily?: Daily;
};

export const SOLO_PACIFIC: MatchOptions = { spec: specOf(PRESETS.pacific), rival: undefined };

/** `targets` has the fleet that each side bombs. */
export function seatPlayers(
  rules: Rules,
  targets: readonly Fleet[],
  rival: RivalName | undefined,
  seed: string,
): Table<Seat> {
  const players = rival ? [KEYBOARD, playerFor(rival)] : [KEYBOARD];
  // V8 makes a new shape for each object that adds a field after a spread, which slows a replay threefold.
  return newTable(
    players.map((player, side) => ({ player, ...newGame(rules, targets[side]) })),
    firstSide(rules, seed),
  );
}

export function dealMatch({ id, options, seed, layouts = {}, daily }: DealRequest, progress: Progress): Result<Match> {
  const { rival } = options;
  const { hidden, own } = layouts;
  const spec = rival ? options.spec : { ...options.spec, ...USUAL_TURNS };
  const dealt = hidden
    ? accept({ rules: rulesWith(spec, lengthsOf(hidden)), fleet: hidden })
    : deal(spec, seed, progress);
  if (!dealt.ok) return dealt;
  const { rules } = dealt.value;
  const fleet =
    rival === 'admiral' && !hidden ? hideFleet(rules, dealt.value.fleet, randomFor(seed, 'hiding')) : dealt.value.fleet;
  const ownFleet = own || !rival ? accept(own ?? []) : dealAround(rules, [], randomFor(seed, 'own fleet'), progress);
  if (!ownFleet.ok) return ownFleet;
  const assists = hidden ? (['layout'] as const) : [];
  return accept({
    id,
    spec,
    seed,
    daily,
    assists,
    resigned: undefined,
    learnedFleets: undefined,
    times: undefined,
    ...seatPlayers(rules, [fleet, ownFleet.value], rival, seed),
  });
}

/** A solo game with no shot, which only says that this match's hidden fleet has been shown. */
export function shownFleet(id: string, match: Match, time: string): StoredMatch {
  const rules = { ...rulesOf(match), ...USUAL_TURNS };
  const { seed, seats } = match;
  const table = seatPlayers(rules, [seats[0].target], undefined, seed);
  return withMoveTime({ id, spec: specOf(rules), seed, assists: ['show'], ...table }, time);
}

export function fleetOf({ seats }: Match, side: Side): Fleet {
  return seats[otherSide(side)].target;
}

/** Only before the first shot. */
export function withFleet(match: Match, side: Side, fleet: Fleet): Match {
  const bomber = otherSide(side);
  return { ...match, seats: match.seats.with(bomber, { ...match.seats[bomber], target: fleet }) };
}

/** More than a rule set played alone. */
export function isCustom({ spec, rival }: MatchOptions): boolean {
  return rival !== undefined || spec.announce !== 'span' || presetOfSpec(spec) === undefined;
}

export function parseRival(text: string): Result<RivalName> {
  const rival = LOCAL_RIVALS.find((known) => known === fold(text));
  return rival ? accept(rival) : refuse(unknownWord('opponent', text, LOCAL_RIVALS));
}
