import { randomKey } from '../common/random';
import type { Sea } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import { aimsOf } from '../engine/game';
import { rulesKey } from '../engine/rules';
import { isDuel, type Side } from '../engine/turns';
import { LEVELS } from '../opponents/roster';
import {
  auditOf,
  isBlank,
  isHotSeat,
  isOver,
  type MatchOptions,
  optionsOf,
  type PublicMatch,
  type RivalName,
  rivalOf,
  rulesOf,
  type Score,
  type StoredMatch,
  showsFleet,
  victorOf,
} from './match';
import { hasBegun } from './network/exchange';
import type { Credentials } from './network/invitation';
import { isCustom } from './new-match';
import type { Attempt } from './verdict';

/** What the statistics and the list of games need of a stored game. */
export type Summary = Attempt & {
  readonly rules: string;
  readonly rival: RivalName | undefined;
  /** A solo game under a rule set needs none, which keeps the cache small. */
  readonly options: MatchOptions | undefined;
  readonly players?: readonly string[];
  /** Of a duel that has a result. */
  readonly victor: Side | undefined;
  /** Whose turn it is in a duel that has begun. */
  readonly turn?: Side;
  readonly shots: number;
  readonly fingerprint: string;
  /** A network duel that was won by a claim. */
  readonly unverified: boolean;
  /** For a network duel that can still reach its rival. Another process may be playing it. */
  readonly link?: { readonly credentials: Credentials; readonly isInUse: boolean };
  /** A game has a score once it has been reviewed. */
  readonly score?: Score;
  readonly needsScore?: boolean;
};

/** A fingerprint tells one game from every other, whatever its file is called. */
export function fingerprintOf({ seed, times, seats: [seat] }: PublicMatch): string {
  const shots = seat.sees.answers.map(({ cell, outcome }) => `${cell}${outcome[0]}`);
  const text = `${times?.started} ${times?.played} ${seat.shotCount} ${seed} ${rulesKey(seat.sees.rules)} ${shots.join('')}`;
  const [first, second] = randomKey(text, 'score');
  return `${(first >>> 0).toString(36)} ${(second >>> 0).toString(36)}`;
}

export function fleetKey({ width }: Sea, fleet: Fleet): string {
  const ships = fleet.toSorted((first, second) => first[0] - second[0]);
  return ships.map((ship) => `${width}:${ship}`).join(' ');
}

/** Player 2 is shown the seed's fleet, and may then move it. Over the network the seed deals nothing. */
function exposureOf(match: StoredMatch): Attempt['exposes'] {
  if (isHotSeat(match)) return 'its deal';
  const isExposed = match.seats[0].shotCount > 0 || match.assists.some(showsFleet) || isOver(match);
  return isExposed && !match.network ? 'its ships' : 'nothing';
}

/** The deal and the start. The rules are part of it, since a pipe may begin two games in one millisecond. */
export function gameIdentity(match: PublicMatch): string {
  const { times, seed } = match;
  return `${Date.parse(times?.started ?? '')} ${seed} ${rulesKey(rulesOf(match))} ${rivalOf(match)}`;
}

function toldIn(match: StoredMatch): string[] {
  const shots = match.seats.map((seat) =>
    aimsOf(seat).cells.reduce((text, cell) => text + String.fromCharCode(48 + cell), ''),
  );
  const steps = match.network?.steps.map((step) =>
    ('me' in step ? step.me : step.rival.type.toUpperCase()).slice(0, 3),
  );
  return [...shots, steps?.join('') ?? (isOver(match) ? `${match.resigned ?? 'sunk'}` : '')];
}

export function summaryOf(match: StoredMatch): Summary {
  const [rules, options] = [rulesOf(match), optionsOf(match)];
  // Whoever has resigned has lost, even if the rival never hears of it.
  const victor = isDuel(match) ? (victorOf(match) ?? (match.resigned === 0 ? 1 : undefined)) : undefined;
  return {
    id: match.id,
    deal: `${rules.width} ${match.seed}`,
    // Both sides of a network duel may be in one folder.
    identity: gameIdentity(match) + (match.network?.role ?? ''),
    told: toldIn(match),
    ships: fleetKey(rules, match.seats[0].target),
    exposes: exposureOf(match),
    isBlank: isBlank(match),
    finished: isOver(match),
    resigned: match.resigned !== undefined,
    assists: match.assists,
    daily: match.daily,
    started: Date.parse(match.times.started),
    played: Date.parse(match.times.played),
    verdict: match.verdict,
    old: match.old,
    rules: rulesKey(rules),
    rival: rivalOf(match),
    options: isCustom(options) ? options : undefined,
    players: match.players,
    victor,
    turn: isDuel(match) && !isOver(match) && (!match.network || hasBegun(match.network)) ? match.turn.side : undefined,
    shots: match.seats[0].shotCount,
    fingerprint: fingerprintOf(match),
    unverified: auditOf(match)?.kind === 'forfeit' && victor === 0,
    score: match.score,
    needsScore: match.needsScore,
  };
}

export function isAgainstComputer({ rival }: Summary): boolean {
  return LEVELS.some((level) => level === rival);
}

/** A network duel that has no result and no key, and so can never go on. */
export function isAbandonedDuel({ rival, finished, link }: Summary): boolean {
  return rival === 'network' && !finished && !link;
}

export function newestFirst<Stored extends Pick<Summary, 'id' | 'played'>>(summaries: readonly Stored[]): Stored[] {
  return summaries.toSorted((first, second) => second.played - first.played || (first.id < second.id ? 1 : -1));
}
