import type { Result } from '../../../common/result';
import type { AttackRequest, BotCommandLine, PlannedAttack } from '../../../controls/bots';
import { makeTask, type Task, type TaskMaker } from '../../../controls/task';
import type { Update } from '../../../controls/update';
import type { CommonProducts, CommonWork } from '../../../controls/work';
import type { Cell } from '../../../engine/cell';
import type { Deal } from '../../../engine/deal';
import type { Fleet } from '../../../engine/fleet';
import type { RulesSpec } from '../../../engine/rules-spec';
import type { SeedSeries } from '../../../engine/seed';
import type { MoveRequest } from '../../../opponents/roster';
import type { Match, MatchOptions, SeenMatch, Wins } from '../../../records/match';
import type { Invitation } from '../../../records/network/invitation';
import type { DealRequest } from '../../../records/new-match';
import type { Summary } from '../../../records/summary';
import type { Link, Secrets } from '../network/link';
import type { Draft, Rearrangement } from '../placement/draft';
import type { BattleEvent } from './events';
import type { BattleMode, ChatLine, GameMode, Lobby } from './modes';

/** A fleet that is too dense to deal between two keys, or a bot's attack. */
export type Dealing =
  | { readonly kind: 'deal'; readonly request: DealRequest }
  | { readonly kind: 'rearrange'; readonly draft: Draft; readonly change: Rearrangement }
  | ({ readonly kind: 'attack' } & AttackRequest);

/** What the run remembers of battles, whether or not one is open. */
export type BattleMemory = {
  readonly seeds: SeedSeries;
  /** Every solo game shows its ships. */
  readonly revealsShips: boolean;
  /** From `--beat` and `--bot`. */
  readonly beat?: number;
  readonly bot?: BotCommandLine;
  /** The newest options that were more than a rule set. */
  readonly lastSetup?: MatchOptions;
  /** The player's fleet in the last duel. */
  readonly lastFleet?: { readonly rules: string; readonly fleet: Fleet };
  /** Each side's wins in the games of this series before the one with this id. */
  readonly series?: { readonly id: string; readonly before: Wins };
  /** The last finished daily, whose lines stay on the screen after leaving. */
  readonly lastDaily?: SeenMatch;
  /** The stored dailies, as last read. */
  readonly dailies?: readonly Summary[];
  readonly dealing?: Dealing;
  /** To the rival of the open game. */
  readonly link?: Link;
  readonly isMuted?: boolean;
  /** What was said in the open duel, oldest first. It is never stored. */
  readonly chat?: readonly ChatLine[];
  /** The id of a finished duel whose key is to be deleted. */
  readonly spentKey?: string;
  /** One that was pasted into a game, until the next line takes it or not. */
  readonly invitation?: Invitation;
  /** The id of the network duel that is being closed. */
  readonly abandoning?: string;
};

export type BattleJob =
  | Exclude<Dealing, { kind: 'attack' }>
  | ({ readonly kind: 'move' } & MoveRequest)
  | { readonly kind: 'ownFleet'; readonly spec: RulesSpec; readonly seed: string };

export type BattleUpdate = Update<BattleMode, BattleEvent> & BattleMemory;

export type BattleWork =
  | CommonWork
  | BattleJob
  | Dealing
  | { readonly kind: 'fleets'; readonly rules: string }
  | { readonly kind: 'abandon'; readonly id: string }
  | { readonly kind: 'deleteKey'; readonly id: string }
  | { readonly kind: 'secrets' };

export type BattleProducts = CommonProducts & {
  readonly deal: Result<Match>;
  readonly rearrange: Result<Draft>;
  readonly attack: PlannedAttack;
  readonly move: readonly Cell[];
  readonly ownFleet: Result<Deal>;
  readonly fleets: readonly Fleet[];
  readonly abandon: Result<Summary>;
  readonly deleteKey: null;
  readonly secrets: Secrets;
};

export type BattleTask = Task<BattleUpdate, BattleWork>;

export const task: TaskMaker<BattleUpdate, BattleWork, BattleProducts> = makeTask;

type Stack = { readonly modes: readonly { readonly kind: string }[] };

export function isGameMode(mode: Stack['modes'][number] | undefined): mode is GameMode {
  return mode?.kind === 'battle' || mode?.kind === 'placement' || mode?.kind === 'handover';
}

/** The open match's mode, which is always at the bottom. */
export function gameMode({ modes }: Stack): GameMode | undefined {
  const bottom = modes.at(0);
  return isGameMode(bottom) ? bottom : undefined;
}

export function lobbyOf({ modes }: Stack): Lobby | undefined {
  return modes.find((mode): mode is Lobby => mode.kind === 'lobby');
}
