import { winnerOf } from '../engine/duel';
import { rulesKey } from '../engine/rules';
import type { Fetch } from './errand';
import { type Daily, gamesOf, isAssisted, isOver, type Rival, rivalOf, rulesOf, type StoredMatch } from './match';

/** What the statistics and the list of games need of a stored game. */
export type Summary = {
  readonly id: string;
  readonly rules: string;
  readonly seed: string;
  readonly rival: Rival | undefined;
  readonly finished: boolean;
  /** The first player lost a duel. */
  readonly lost: boolean;
  readonly shots: number;
  readonly assisted: boolean;
  readonly copy: boolean;
  readonly daily: Daily | undefined;
  readonly started: number;
  readonly played: number;
};

export function summaryOf(match: StoredMatch): Summary {
  return {
    id: match.id,
    rules: rulesKey(rulesOf(match)),
    seed: match.seed,
    rival: rivalOf(match),
    finished: isOver(match),
    lost: match.play.kind === 'duel' && winnerOf(match.play.duel) === 1,
    shots: gamesOf(match)[0].shotCount,
    assisted: isAssisted(match),
    copy: match.copy,
    daily: match.daily,
    started: Date.parse(match.times.started),
    played: Date.parse(match.times.played),
  };
}

export function newestFirst(summaries: readonly Summary[]): Summary[] {
  return summaries.toSorted((first, second) => second.played - first.played || (first.id < second.id ? 1 : -1));
}

/** The stored game that a command means when it names none. A daily opens on its first finish. */
export function chooseGame(summaries: readonly Summary[], fetch: Fetch): Summary | undefined {
  const games = newestFirst(summaries);
  switch (fetch.kind) {
    case 'resume':
      return games.find((game) => !game.finished && game.id !== fetch.except);
    case 'review':
      return games.find((game) => game.finished);
    case 'daily': {
      const dailies = games.filter((game) => game.daily?.date === fetch.date);
      return dailies.findLast((game) => game.finished) ?? dailies.find((game) => !game.copy) ?? dailies.at(0);
    }
  }
}
