import { range } from '../../common/numbers';
import { randomFor } from '../../common/random';
import { deal, dealAround } from '../../engine/deal';
import type { RulesSpec } from '../../engine/rules-spec';
import { type GameSetup, type PlayedGame, shotsCounted } from './refereeing';
import { Histogram, type Pair, PlayerResults } from './results';
import type { Entrant, Series } from './schedule';
import { judgePairs, type PairVerdict } from './verdicts';

/** Fits a signed 32-bit integer, which every language's generator takes. */
const BOT_SEEDS = 2 ** 31;

export type ContestOptions = {
  readonly spec: RulesSpec;
  readonly seed: string;
  /** For each player or, in duels, for each pair. */
  readonly games: number;
  readonly duels: boolean;
};

export function botSeedsFor(seed: string, count: number): string[] {
  const random = randomFor(seed, 'bots');
  return range(count).map(() => `${random.below(BOT_SEEDS)}`);
}

/** A search for a very dense fleet may give up on one seed and succeed on the next. */
function setupOf(options: ContestOptions, index: number, attempt: number = 0): GameSetup {
  const { spec, duels } = options;
  const seed = `${options.seed}-${index + 1}${attempt > 0 ? `-${attempt}` : ''}`;
  const dealt = deal(spec, seed);
  const own = dealt.ok && duels ? dealAround(dealt.value.rules, [], randomFor(seed, 'own fleet')) : undefined;
  if (!dealt.ok || own?.ok === false) return setupOf(options, index, attempt + 1);
  const { rules, fleet } = dealt.value;
  const targets = own ? [fleet, own.value] : [fleet];
  const botSeeds = botSeedsFor(seed, targets.length);
  return { number: index + 1, seed, rules, targets, botSeeds, first: duels && index % 2 === 1 ? 1 : 0 };
}

/** Who plays which games, and the results so far. */
export class Contest {
  readonly options: ContestOptions;
  readonly tallies: readonly PlayerResults[];
  readonly pairs: readonly Pair[];
  readonly series: readonly Series[];
  /** Each player's shots in each solo game, and 0 until it is played. */
  private readonly shots: readonly Uint16Array[];

  constructor(options: ContestOptions, entrants: readonly Entrant[]) {
    const players = range(entrants.length);
    this.options = options;
    this.tallies = players.map(() => new PlayerResults());
    this.shots = players.map(() => new Uint16Array(options.duels ? 0 : options.games));
    this.pairs = players.flatMap((first) =>
      players.slice(first + 1).map((second) => ({ first, second, differences: new Histogram() })),
    );
    // Pairs with the same remainder have no player in common, so they can play at the same time.
    const round = ({ first, second }: Pair): number => (first + second) % players.length;
    const lineUps = options.duels
      ? this.pairs.toSorted((one, other) => round(one) - round(other)).map(({ first, second }) => [first, second])
      : players.map((player) => [player]);
    this.series = lineUps.map((lineUp) => ({
      entrants: lineUp.map((player) => entrants[player]),
      games: options.games,
      setupOf: (index) => setupOf(options, index),
      record: (game) => this.record(lineUp, game),
      isCalledOff: () => lineUp.some((player) => this.tallies[player].isWithdrawn),
    }));
  }

  /** One for each of `pairs`. */
  judge(): PairVerdict[] {
    const differences = this.pairs.map((pair) => pair.differences.estimate);
    return judgePairs(differences, this.options.duels);
  }

  private record([player, rival]: readonly number[], game: PlayedGame): void {
    this.tallies[player].add({ game, side: 0, rival });
    if (this.options.duels) {
      this.tallies[rival].add({ game, side: 1, rival: player });
      const pair = this.pairs.find(({ first, second }) => first === player && second === rival);
      pair?.differences.add(game.winner === 0 ? 1 : -1);
      return;
    }
    const index = game.setup.number - 1;
    this.shots[player][index] = shotsCounted(game, 0);
    for (const { first, second, differences } of this.pairs) {
      const [one, other] = [this.shots[first][index], this.shots[second][index]];
      if ((first === player || second === player) && one > 0 && other > 0) differences.add(one - other);
    }
  }
}
