import type { Daily } from './calendar';

// Whether a finished game of any kind sets a record. It is decided here, once, at the last move, and then only read.

/**
 * Why a game sets no record. `replayed`: another stored game had shown its ships, or fired at them.
 * Only old files have `copy`.
 */
export const FLAWS = ['resigned', 'assisted', 'replayed', 'copy'] as const;

export type Flaw = (typeof FLAWS)[number];

export type Verdict = { readonly flaws: readonly Flaw[] };

/** What a summary holds of every kind of game. */
export type Attempt = {
  readonly id: string;
  /** The same for all attempts that may have the same ships, such as the matches on one seed and sea. */
  readonly deal: string;
  /** The same for all versions of one game, whatever their files are called. */
  readonly identity: string;
  /** What the player has been told, as texts that only grow: each side's shots, and the end. */
  readonly told: readonly string[];
  readonly assists: readonly string[];
  /** A puzzle's moves tell the player nothing, and can be undone. */
  readonly standingMoves?: string;
  readonly undoneMoves?: string;
  /** The hidden ships, where one deal can give different ones. */
  readonly ships?: string;
  /** What it has shown or fired at. */
  readonly exposes: 'nothing' | 'its ships' | 'its deal';
  /** The game has no move and no mark, and is stored only for what it has shown. */
  readonly isBlank: boolean;
  readonly finished: boolean;
  readonly resigned: boolean;
  readonly daily: Daily | undefined;
  readonly started: number;
  readonly played: number;
  readonly verdict: Verdict | undefined;
  readonly old?: OldFile;
  /** Only a match has these. */
  readonly link?: object;
  readonly score?: object;
};

/** What decides the verdict of a file in a format without verdicts: when it exposed its ships, and whether it is a copy. */
export type OldFile = { readonly exposedAt: number; readonly isCopy: boolean };

/** Whether `game` is a version of `other` that has all that `other` has told the player. */
export function includes(game: Attempt, other: Attempt): boolean {
  return (
    game.identity === other.identity &&
    other.told.every((text, index) => game.told[index].startsWith(text)) &&
    other.assists.every((assist) => game.assists.includes(assist))
  );
}

export function givesAway(other: Attempt, game: Attempt): boolean {
  if (other.identity === game.identity) return !includes(game, other);
  if (other.deal !== game.deal || other.exposes === 'nothing') return false;
  const ships = game.ships?.split(' ') ?? [];
  return other.exposes === 'its deal' || ships.some((ship) => other.ships?.split(' ').includes(ship));
}

export function decideVerdict(game: Attempt, others: readonly Attempt[]): Verdict {
  const replayed = others.some((other) => givesAway(other, game));
  const facts = { resigned: game.resigned, assisted: game.assists.length > 0, replayed, copy: false };
  return { flaws: FLAWS.filter((flaw) => facts[flaw]) };
}

export function hasFlaw({ verdict }: { readonly verdict?: Verdict }, flaw: Flaw): boolean {
  return verdict?.flaws.includes(flaw) ?? false;
}

export function setsRecord({ verdict }: { readonly verdict?: Verdict }): boolean {
  return verdict?.flaws.length === 0;
}
