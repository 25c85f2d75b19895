import type { Daily } from './calendar';

// Whether a finished game of any kind sets a record. It is decided here, once, at the last move, and then only read.

/** Why a game sets no record. `replayed`: another stored game had shown its ships, or fired at them. */
export const FLAWS = ['resigned', 'assisted', 'replayed', 'copy'] as const;

export type Flaw = (typeof FLAWS)[number];

export type Verdict = { readonly flaws: readonly Flaw[] };

/** What a summary holds of every kind of game. */
export type Attempt = {
  readonly id: string;
  /** The same for all attempts that may have the same ships, such as the matches on one seed and sea. */
  readonly deal: string;
  /** The hidden ships, where one deal can give different ones. */
  readonly ships?: string;
  /** What it has shown or fired at. */
  readonly exposes: 'nothing' | 'its ships' | 'its deal';
  /** It has no move and no mark. It is stored only for what it has shown. */
  readonly isBlank: boolean;
  readonly finished: boolean;
  readonly resigned: boolean;
  readonly assisted: boolean;
  readonly copy: boolean;
  readonly daily: Daily | undefined;
  readonly started: number;
  readonly played: number;
  readonly verdict: Verdict | undefined;
  /** Only for a file in a format without verdicts: when it first exposed its ships. */
  readonly exposedAt?: number;
};

export function givesAway(other: Attempt, game: Attempt): boolean {
  if (other.id === game.id || other.deal !== game.deal || other.exposes === 'nothing') return false;
  const ships = game.ships?.split(' ') ?? [];
  return other.exposes === 'its deal' || ships.some((ship) => other.ships?.split(' ').includes(ship));
}

export function decideVerdict(game: Attempt, others: readonly Attempt[]): Verdict {
  const facts = { ...game, replayed: others.some((other) => givesAway(other, game)) };
  return { flaws: FLAWS.filter((flaw) => facts[flaw]) };
}

export function hasFlaw({ verdict }: { readonly verdict?: Verdict }, flaw: Flaw): boolean {
  return verdict?.flaws.includes(flaw) ?? false;
}

export function setsRecord({ verdict }: { readonly verdict?: Verdict }): boolean {
  return verdict?.flaws.length === 0;
}

/** The games that set a record. A backup of a file holds the same game, which counts once. */
export function gamesThatCount<Game extends Attempt>(games: readonly Game[]): Game[] {
  return [
    ...new Map(games.filter(setsRecord).map((game) => [`${game.deal} ${game.ships} ${game.started}`, game])).values(),
  ];
}
