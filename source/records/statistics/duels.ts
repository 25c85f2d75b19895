import { groupBy } from '../../common/numbers';
import { fold } from '../../common/text';
import type { RivalName } from '../match';
import { RIVALS } from '../match';
import type { Summary } from '../summary';
import { isAgainstComputer, newestFirst } from '../summary';
import { hasFlaw } from '../verdict';

export type DuelStatistics = {
  readonly wins: number;
  readonly losses: number;
  readonly assisted: number;
  /** Wins against a fleet that the computer had hidden before. They are no part of `wins`. */
  readonly replayed: number;
  /** Only over the network: the wins that were claimed from a rival who had gone. */
  readonly unverified?: number;
};

/** The running score against one named friend or bot, or against all that gave no name in one way of playing. */
export type FriendStatistics = {
  readonly name: string | null;
  /** Who played them, where that was not the folder's own player. */
  readonly player: string | null;
  /** Of the latest duel. */
  readonly rival: RivalName;
  readonly wins: number;
  readonly losses: number;
  readonly unverified: number;
};

/** Oldest first. A duel that was finished in two windows counts as it ended first. */
function decidedDuels(summaries: readonly Summary[]): Summary[] {
  const decided = newestFirst(summaries.filter(({ victor }) => victor !== undefined)).reverse();
  return [...groupBy(decided, ({ identity }) => identity).values()].map(([first]) => first);
}

function duelStatistics(duels: readonly Summary[]): DuelStatistics {
  const wins = duels.filter((game) => game.victor === 0);
  const replayed = wins.filter((game) => isAgainstComputer(game) && hasFlaw(game, 'replayed')).length;
  const assisted = duels.filter((game) => hasFlaw(game, 'assisted')).length;
  const claims = duels[0].rival === 'network' ? { unverified: duels.filter((game) => game.unverified).length } : {};
  return { wins: wins.length - replayed, losses: duels.length - wins.length, assisted, replayed, ...claims };
}

/** By level, with a key of its own for each way of announcing. Network duels are one group. */
export function statisticsByRival(summaries: readonly Summary[]): Record<string, DuelStatistics> {
  const keyOf = ({ rival, options }: Summary): string =>
    rival === 'network' || !options || options.spec.announce === 'span'
      ? `${rival}`
      : `${rival}:announce-${options.spec.announce}`;
  const placeOf = ({ rival }: Summary): number => (rival ? RIVALS.indexOf(rival) : 0);
  const duels = decidedDuels(summaries).sort(
    (first, second) => placeOf(first) - placeOf(second) || keyOf(first).localeCompare(keyOf(second)),
  );
  return Object.fromEntries([...groupBy(duels, keyOf)].map(([key, group]) => [key, duelStatistics(group)]));
}

/** Most played first. Two people who swap seats at the keyboard keep one score. */
export function friendStatistics(summaries: readonly Summary[]): FriendStatistics[] {
  const duels = decidedDuels(summaries);
  const firstSeats = groupBy(
    duels.flatMap(({ players }) => players?.[0] || []),
    fold,
  );
  const [owner] = [...firstSeats].sort(([, first], [, second]) => second.length - first.length).at(0) ?? [''];
  const results = duels.flatMap((duel) => {
    if (!duel.rival || isAgainstComputer(duel)) return [];
    const [first = '', second = ''] = duel.players ?? [];
    const isOwner = (name: string): boolean => name === '' || fold(name) === owner;
    const isSwapped =
      duel.rival === 'human' && !isOwner(first) && second !== '' && (isOwner(second) || fold(second) < fold(first));
    const [player, name] = isSwapped ? [second, first] : [first, second];
    const isOwn = isOwner(player) || duel.rival !== 'human';
    return { ...duel, rival: duel.rival, name, player: isOwn ? '' : player, isWin: (duel.victor === 0) !== isSwapped };
  });
  const groups = groupBy(results, ({ name, player, rival }) =>
    fold(`${player},${name},${name && rival !== 'bot' ? '' : rival}`),
  );
  const scores = [...groups.values()].map((group) => {
    const { name, player, rival } = group[group.length - 1];
    const wins = group.filter(({ isWin }) => isWin).length;
    const unverified = group.filter((duel) => duel.unverified).length;
    return { name: name || null, player: player || null, rival, wins, losses: group.length - wins, unverified };
  });
  return scores.sort((first, second) => second.wins + second.losses - first.wins - first.losses);
}
