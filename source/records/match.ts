import type { Cell } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import type { Attack, Game, Shot } from '../engine/game';
import { USUAL_TURNS } from '../engine/house-rules';
import type { Rules } from '../engine/rules';
import type { RulesSpec } from '../engine/rules-spec';
import { isDuel, latestShots, otherSide, type Side, shotsInTurn, type Table, winnerOf } from '../engine/turns';
import { LEVELS, type Level } from '../opponents/roster';
import type { Habit } from '../solver/habits';
import type { Daily } from './calendar';
import type { Exchange, NetworkProgress, Stage } from './network/exchange';
import type { Audit } from './network/fairness';
import type { OldFile, Verdict } from './verdict';

/** By side. */
export type Wins = readonly [number, number];

/** The rivals that `--vs` can name. */
export const LOCAL_RIVALS = [...LEVELS, 'human'] as const;

export const RIVALS = [...LOCAL_RIVALS, 'network', 'bot'] as const;

/** A second player, by the name that flags, files and statistics use. */
export type RivalName = (typeof RIVALS)[number];

export const ASSISTS = ['show', 'hint', 'heat', 'odds', 'reveal', 'layout'] as const;

export type Assist = (typeof ASSISTS)[number];

/** Where a seat's moves come from. */
export type Player =
  { readonly kind: 'keyboard' | 'peer' } | { readonly kind: 'computer'; readonly level: Level | 'bot' };

/** What a new game is dealt under. Without a rival it is solo. */
export type MatchOptions = { readonly spec: RulesSpec; readonly rival: RivalName | undefined };

/** ISO times: when a game was first stored, and when it was last played. They only put games in order. */
export type Times = { readonly started: string; readonly played: string };

/** What the review made of a solo game. It is stored with the game, so that statistics need no solver. */
export type Score = { readonly lost: number; readonly habits: readonly Habit[] };

export type PublicSeat = Attack & {
  readonly player: Player;
  /** The cells that the player has marked as "no ship here". */
  readonly pencilMarks?: readonly Cell[];
};

/** What anyone may know of a solo game or a duel. */
export type PublicMatch<AnySeat extends PublicSeat = PublicSeat> = Table<AnySeat> & {
  readonly id: string;
  readonly spec: RulesSpec;
  readonly seed: string;
  readonly assists: readonly Assist[];
  readonly daily?: Daily;
  /** The side that gave up. */
  readonly resigned?: Side;
  readonly network?: NetworkProgress;
  /** A game gets its verdict once it is over and saved. */
  readonly verdict?: Verdict;
  /** The score of a friend who has set this fleet as a challenge. */
  readonly beat?: number;
  /** By side, what the players of a duel called themselves. An empty one gave no name. */
  readonly players?: readonly string[];
  /** By side, where the full screen has a name for one. */
  readonly names?: readonly (string | undefined)[];
  /** A game has times once there is something to store. */
  readonly times?: Times;
};

/** `erasedMarks` keeps an older version of the game from bringing a pencil mark back. */
export type Seat = PublicSeat & Game & { readonly erasedMarks?: readonly Cell[] };

/** All that is stored, the hidden fleets too. It never reaches a screen. */
export type Match = Omit<PublicMatch<Seat>, 'network'> & {
  /** The player's earlier fleets, which the admiral learns from. Missing until it has looked for them. */
  readonly learnedFleets?: readonly Fleet[];
  /** Every shot that a bot would fire, in order. They are hidden as its fleet is. */
  readonly plannedShots?: readonly Cell[];
  readonly network?: Exchange;
  /** At one keyboard, Player 2 has yet to accept a fleet. */
  readonly isPlacing?: boolean;
  readonly score?: Score;
  /** The game's score was on the scale of format 4 or earlier, and is yet to be worked out anew. */
  readonly needsScore?: boolean;
  readonly old?: OldFile;
  readonly lastSaved?: StoredMatch;
};

export type StoredMatch = Match & { readonly times: Times };

/** `shown` is the fleet that the seat bombs where it may be shown, and empty elsewhere. */
export type SeenSeat = PublicSeat & { readonly shown: Fleet };

export type SeenMatch = PublicMatch<SeenSeat>;

export const KEYBOARD: Player = { kind: 'keyboard' };

/** What a seat is called, at the start of a sentence. */
export function nameOf({ seats, names }: PublicMatch, side: Side): string {
  return (
    names?.[side] ?? { keyboard: `Player ${side + 1}`, computer: 'Computer', peer: 'Rival' }[seats[side].player.kind]
  );
}

export function playerFor(rival: RivalName): Player {
  if (rival === 'network') return { kind: 'peer' };
  return rival === 'human' ? KEYBOARD : { kind: 'computer', level: rival };
}

export function rivalOf({ seats }: PublicMatch): RivalName | undefined {
  const player = seats.at(1)?.player;
  switch (player?.kind) {
    case undefined:
      return undefined;
    case 'keyboard':
      return 'human';
    case 'peer':
      return 'network';
    case 'computer':
      return player.level;
  }
}

export function rulesOf({ seats }: PublicMatch): Rules {
  return seats[0].sees.rules;
}

/** What another game like this one is dealt under. Only `host` and `rematch` ever go on the network. */
export function optionsOf(match: PublicMatch): MatchOptions {
  return match.network
    ? { spec: { ...match.spec, ...USUAL_TURNS }, rival: undefined }
    : { spec: match.spec, rival: rivalOf(match) };
}

export function isStorable(match: Match): match is StoredMatch {
  return match.times !== undefined;
}

/** Only a network duel has stages other than `playing`. */
export function stageOf({ network }: PublicMatch): Stage {
  return network?.stage ?? 'playing';
}

/** The player's shots whose answers are still on their way. */
export function unansweredShots({ network }: PublicMatch): readonly Cell[] {
  return network?.aimed ?? [];
}

/** What the check of a finished network duel found. */
export function auditOf({ network }: PublicMatch): Audit | undefined {
  return network?.audit;
}

/** Over the network the last shot settles nothing until the fleets are checked. */
export function isOver(match: PublicMatch): boolean {
  if (match.network) return match.network.audit !== undefined;
  return match.resigned !== undefined || winnerOf(match) !== undefined;
}

/** Who wins if the player claims a network duel. A resignation is a loss, and an unverified defeat has no result. */
export function victorByClaim(match: PublicMatch): Side | undefined {
  if (match.resigned !== undefined) return otherSide(match.resigned);
  return winnerOf(match) === 1 ? undefined : 0;
}

/** Nobody wins a solo game that was given up. A rival who is caught cheating loses. */
export function victorOf(match: PublicMatch): Side | undefined {
  const audit = auditOf(match)?.kind;
  if (audit === 'forfeit') return victorByClaim(match);
  if (audit === 'conceded') return 1;
  if (match.network && audit !== 'verified') return audit ? 0 : undefined;
  if (match.resigned === undefined) return winnerOf(match);
  return isDuel(match) ? otherSide(match.resigned) : undefined;
}

export function isAssisted(match: PublicMatch): boolean {
  return match.assists.length > 0;
}

export function keyboardSides({ seats }: PublicMatch): Side[] {
  return ([0, 1] as const).filter((side) => seats.at(side)?.player.kind === 'keyboard');
}

/** Someone at the keyboard has won. */
export function isWonHere(match: PublicMatch): boolean {
  return keyboardSides(match).some((side) => side === victorOf(match));
}

/** Two people share the keyboard. */
export function isHotSeat(match: PublicMatch): boolean {
  return keyboardSides(match).length > 1;
}

/** The fleet that the player bombs was not dealt evenly, as the coach's odds take it to be. */
export function isPlacedByRival(match: PublicMatch): boolean {
  return isHotSeat(match) || rivalOf(match) === 'admiral' || rivalOf(match) === 'bot' || match.network !== undefined;
}

/** The side of the person at the keyboard. */
export function playerSide({ seats, turn }: PublicMatch): Side {
  return seats[turn.side].player.kind === 'keyboard' ? turn.side : otherSide(turn.side);
}

export function playerSeat<AnySeat extends PublicSeat>(match: PublicMatch<AnySeat>): AnySeat {
  return match.seats[playerSide(match)];
}

/** The seat that bombs the player's own fleet. */
export function rivalSeat<AnySeat extends PublicSeat>(match: PublicMatch<AnySeat>): AnySeat | undefined {
  return match.seats.at(otherSide(playerSide(match)));
}

/** What the rival fired in its latest turn. */
export function rivalShots(match: PublicMatch): Shot[] {
  return isDuel(match) ? latestShots(match, otherSide(playerSide(match))) : [];
}

/** The next move is not the keyboard's. */
export function isRivalsTurn(match: PublicMatch): boolean {
  const isHeldUp = stageOf(match) !== 'playing' || unansweredShots(match).length > 0;
  return (isHeldUp || playerSide(match) !== match.turn.side) && !isOver(match);
}

/**
 * Lists each field that a screen may have. The hidden fleet shows once it is revealed. The player's own shows too,
 * but two people at one keyboard have to ask for it.
 */
export function redact(match: Match, fleets: 'usual' | 'own' | 'all' | 'none' = 'usual'): SeenMatch {
  const showsOwn = fleets === 'own' || !isHotSeat(match);
  const showsAll = fleets === 'all' || isOver(match) || match.assists.includes('reveal');
  const seats = match.seats.map(({ player, sees, log, shotCount, pencilMarks, target }, side) => {
    const isShown = fleets !== 'none' && (showsAll || (showsOwn && side !== playerSide(match)));
    return { player, sees, log, shotCount, pencilMarks, shown: isShown ? target : [] };
  });
  const { id, spec, seed, turn, assists, daily, resigned, verdict, times, beat, players } = match;
  const { stage, aimed, audit } = match.network ?? {};
  const network = stage && { stage, aimed, audit };
  return { id, spec, seed, seats, turn, assists, daily, resigned, verdict, times, beat, players, network };
}

export function withMoveTime(match: Match, time: string): StoredMatch {
  return { ...match, times: { started: match.times?.started ?? time, played: time } };
}

export function showsFleet(assist: Assist): boolean {
  return assist === 'show' || assist === 'reveal' || assist === 'layout';
}

export function withAssist(match: Match, assist: Assist, time: string): Match {
  if (isOver(match) || match.assists.includes(assist)) return match;
  return withMoveTime({ ...match, assists: [...match.assists, assist] }, time);
}

/** No shot is fired, no mark is left, and no fleet has been placed for a duel. */
export function isBlank(match: PublicMatch): boolean {
  const isUntouched = match.seats.every(({ shotCount, pencilMarks }) => shotCount === 0 && !pencilMarks);
  return isUntouched && !isOver(match) && !isHotSeat(match) && !match.network && !(isDuel(match) && match.times);
}

/** The id of a game that was read from a file outside the folder of games. */
export const SENT_ID = 'sent file';

export function isVolley(match: PublicMatch): boolean {
  return rulesOf(match).turns === 'volley';
}

/** During the rival's turn this is the size as things stand, and may yet shrink. */
export function volleySize(match: PublicMatch): number {
  return shotsInTurn(match.seats, playerSide(match));
}
