import type { Sea } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import { hitCount } from '../engine/observation';
import { dealKey, placeCount, rulesKey } from '../engine/rules';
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
import type { Pass } from './network/invitation';
import type { Rival } from './rivals';
import { type Score, scoreKey } from './scores';

/** What the statistics and the list of games need of a stored game. */
export type Summary = {
  readonly id: string;
  readonly rules: string;
  /** The rules that the fleet depends on, and the seed. */
  readonly deal: string;
  readonly seed: string;
  /** The fleet that the first player bombs, and when it was first shown in play. */
  readonly fleet: string;
  readonly disclosed: number | undefined;
  readonly rival: Rival | undefined;
  readonly options: MatchOptions;
  /** Over, by the last ship or by a resignation. */
  readonly finished: boolean;
  readonly resigned: boolean;
  /** The first player lost a duel. */
  readonly lost: boolean;
  readonly shots: number;
  /** The share of the fleet's cells that were hit. */
  readonly found: number;
  readonly assisted: boolean;
  readonly copy: boolean;
  readonly daily: Daily | undefined;
  readonly started: number;
  readonly played: number;
  readonly scoreKey: string;
  /** A network duel that was claimed from a rival who had gone. */
  readonly unverified: boolean;
  /** For a network duel that can still reach its rival. Another process may be playing it. */
  readonly link?: { readonly pass: Pass; readonly isInUse: boolean };
  /** Missing until the game has been reviewed. */
  readonly score?: Score;
};

/** A file that does not say when is taken to have shown its fleet from the start. */
function disclosureOf(match: StoredMatch): number | undefined {
  const wasShown = match.assists.some(discloses) || isHotSeat(match);
  return wasShown ? Date.parse(match.times.disclosed ?? match.times.started) : undefined;
}

/** A game whose fleet was shown in another is as assisted as if it had been shown here. */
export function judged<Game extends PublicMatch>(match: Game, summary: Summary | undefined): Game {
  if (!summary?.assisted || isAssisted(match) || !match.times) return match;
  return { ...match, assists: ['show'], times: { ...match.times, disclosed: match.times.played } };
}

export function fleetKey({ width }: Sea, fleet: Fleet): string {
  return `${width} ${fleet.toSorted((first, second) => first[0] - second[0]).join(' ')}`;
}

export function summaryOf(match: StoredMatch): Summary {
  return {
    id: match.id,
    rules: rulesKey(rulesOf(match)),
    deal: `${dealKey(rulesOf(match))} ${match.seed}`,
    seed: match.seed,
    fleet: fleetKey(rulesOf(match), match.seats[0].target),
    disclosed: disclosureOf(match),
    rival: rivalOf(match),
    finished: isOver(match),
    options: optionsOf(match),
    resigned: match.resigned !== undefined,
    lost: victorOf(match) === 1,
    shots: match.seats[0].shotCount,
    found: hitCount(match.seats[0].sees) / placeCount(rulesOf(match)),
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

export function newestFirst(summaries: readonly Summary[]): Summary[] {
  return summaries.toSorted((first, second) => second.played - first.played || (first.id < second.id ? 1 : -1));
}

/** What a finished game is opened for. */
export type Use = 'review' | 'retry' | 'share';

/** A call for one stored game. Without an id it is the newest that suits. */
export type Wanted =
  | { readonly kind: 'resume'; readonly id?: string; readonly except?: string }
  | { readonly kind: 'review'; readonly id?: string; readonly use?: Use }
  /** The player's first finish against this fleet, unless it is the very game with that key. */
  | { readonly kind: 'twin'; readonly fleet: string; readonly scoreKey: string }
  /** The seat that the player has already taken with this code. */
  | { readonly kind: 'seat'; readonly code: string }
  | { readonly kind: 'daily'; readonly date: string };

/** The stored game that a command means when it names none. A daily opens on its first finish. */
export function chooseGame(summaries: readonly Summary[], wanted: Wanted): Summary | undefined {
  const games = newestFirst(summaries);
  if ('id' in wanted && wanted.id !== undefined) return games.find((game) => game.id === wanted.id);
  switch (wanted.kind) {
    case 'resume': {
      // A finished network duel keeps its pass while the rival may lack its last message.
      const open = games.filter(
        (game) => (game.rival === 'network' ? game.link : !game.finished) && game.id !== wanted.except,
      );
      return open.find(({ link }) => !link?.isInUse) ?? open.at(0);
    }
    case 'seat':
      return games.find(
        ({ link, finished }) =>
          !finished && link?.pass.role === 'guest' && link.pass.code === wanted.code && !link.isInUse,
      );
    case 'review':
      return games.find((game) => game.finished && game.shots > 0 && !(wanted.use === 'share' && game.rival));
    case 'twin': {
      const twins = games.filter(
        (game) => game.fleet === wanted.fleet && game.finished && !game.resigned && !game.rival,
      );
      return twins.some((game) => game.scoreKey === wanted.scoreKey) ? undefined : twins.at(-1);
    }
    case 'daily': {
      const dailies = games.filter((game) => game.daily?.date === wanted.date);
      return dailies.findLast((game) => game.finished) ?? dailies.find((game) => !game.copy) ?? dailies.at(0);
    }
  }
}
