import type { Sea } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import { rulesKey } from '../engine/rules';
import { LEVELS } from '../opponents/roster';
import {
  type Daily,
  discloses,
  isAssisted,
  isHotSeat,
  isOver,
  type MatchOptions,
  optionsOf,
  type PublicMatch,
  rivalOf,
  rulesOf,
  type StoredMatch,
  victorOf,
} from './match';
import type { Credentials } from './network/invitation';
import { type Score, scoreKey } from './scores';
import type { RivalName } from './stored-rules';

/** What the statistics and the list of games need of a stored game. */
export type Summary = {
  readonly id: string;
  readonly rules: string;
  readonly seed: string;
  /** The fleet that the first player bombs. */
  readonly fleet: string;
  /** When that fleet was first shown or fired at. */
  readonly exposed: number | undefined;
  /** Another game had shown those ships, or fired at them, before this one's last move. */
  readonly replayed: boolean;
  readonly rival: RivalName | undefined;
  readonly options: MatchOptions;
  /** Over, by the last ship or by a resignation. */
  readonly finished: boolean;
  readonly resigned: boolean;
  /** The first player lost a duel. */
  readonly lost: boolean;
  readonly shots: number;
  readonly assisted: boolean;
  readonly copy: boolean;
  readonly daily: Daily | undefined;
  readonly started: number;
  readonly played: number;
  readonly scoreKey: string;
  /** A network duel that was claimed from a rival who had gone. */
  readonly unverified: boolean;
  /** For a network duel that can still reach its rival. Another process may be playing it. */
  readonly link?: { readonly credentials: Credentials; readonly isInUse: boolean };
  /** Missing until the game has been reviewed. */
  readonly score?: Score;
};

/** A file has no time for its first shot, so its start stands in. The end of a game shows the fleet. */
function exposureOf(match: StoredMatch): number | undefined {
  const { started, disclosed = started, played } = match.times;
  if (match.seats[0].shotCount > 0 || isHotSeat(match)) return Date.parse(started);
  if (match.assists.some(discloses)) return Date.parse(disclosed);
  return isOver(match) ? Date.parse(played) : undefined;
}

export function markedIfReplayed<Game extends PublicMatch>(match: Game, summary: Summary | undefined): Game {
  return summary?.replayed && !match.replayed ? { ...match, replayed: true } : match;
}

export function fleetKey({ width }: Sea, fleet: Fleet): string {
  return `${width} ${fleet.toSorted((first, second) => first[0] - second[0]).join(' ')}`;
}

export function summaryOf(match: StoredMatch): Summary {
  return {
    id: match.id,
    rules: rulesKey(rulesOf(match)),
    seed: match.seed,
    fleet: fleetKey(rulesOf(match), match.seats[0].target),
    exposed: exposureOf(match),
    replayed: false,
    rival: rivalOf(match),
    finished: isOver(match),
    options: optionsOf(match),
    resigned: match.resigned !== undefined,
    lost: victorOf(match) === 1,
    shots: match.seats[0].shotCount,
    assisted: isAssisted(match),
    scoreKey: scoreKey(match),
    unverified: match.network?.audit?.kind === 'forfeit',
    copy: match.copy,
    daily: match.daily,
    started: Date.parse(match.times.started),
    played: Date.parse(match.times.played),
  };
}

export function isAgainstComputer({ rival }: Summary): boolean {
  return LEVELS.some((level) => level === rival);
}

/** An invitation that nobody has taken, which `resume` opens only after any real game. */
export function isUntaken({ link }: Summary): boolean {
  return link !== undefined && !link.credentials.seat;
}

/** A network duel that has no result and no key, and so can never go on. */
export function isClosed({ rival, finished, link }: Summary): boolean {
  return rival === 'network' && !finished && !link;
}

export function newestFirst<Stored extends Pick<Summary, 'id' | 'played'>>(summaries: readonly Stored[]): Stored[] {
  return summaries.toSorted((first, second) => second.played - first.played || (first.id < second.id ? 1 : -1));
}

/** What a finished game is opened for. */
export type Use = 'review' | 'retry' | 'share';

/** A call for one stored game. Without an id it is the newest that suits. */
export type GameQuery =
  | { readonly kind: 'resume'; readonly id?: string; readonly except?: string }
  | { readonly kind: 'review'; readonly id?: string; readonly use?: Use }
  /** The player's first finish against this fleet, or else the very game with that key. */
  | { readonly kind: 'twin'; readonly fleet: string; readonly scoreKey: string }
  /** The seat that the player has already taken with this code. */
  | { readonly kind: 'seat'; readonly code: string }
  | { readonly kind: 'daily'; readonly date: string };

/** The stored game that a command means when it names none. A daily opens on its first finish. */
export function chooseGame(summaries: readonly Summary[], query: GameQuery): Summary | undefined {
  const games = newestFirst(summaries);
  if ('id' in query && query.id !== undefined) return games.find((game) => game.id === query.id);
  switch (query.kind) {
    case 'resume': {
      // A finished network duel keeps its credentials while the rival may lack its last message.
      const open = games.filter(
        (game) => (game.rival === 'network' ? game.link : !game.finished) && game.id !== query.except,
      );
      const free = open.filter(({ link }) => !link?.isInUse);
      return free.find((game) => !isUntaken(game)) ?? free.at(0) ?? open.at(0);
    }
    case 'seat':
      return games.find(
        ({ link, finished }) =>
          !finished && link?.credentials.role === 'guest' && link.credentials.code === query.code && !link.isInUse,
      );
    case 'review':
      return games.find((game) => game.finished && game.shots > 0);
    case 'twin': {
      const twins = games.filter((game) => game.fleet === query.fleet && game.finished && !game.rival);
      return twins.find((game) => game.scoreKey === query.scoreKey) ?? twins.findLast((game) => !game.resigned);
    }
    case 'daily': {
      const dailies = games.filter((game) => game.daily?.date === query.date);
      return dailies.findLast((game) => game.finished) ?? dailies.find((game) => !game.copy) ?? dailies.at(0);
    }
  }
}
