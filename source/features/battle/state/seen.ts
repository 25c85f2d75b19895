import type { NextStep } from '../../../controls/keys';
import type { Rules } from '../../../engine/rules';
import type { SeenMatch } from '../../../records/match';
import type { DailyStatus } from '../../../records/statistics/dailies';
import type { RivalStatus } from '../network/status';
import type { Battle, BotReport, ChatLine, DuelLog, Handover, Naming, OwnSea, Placing, Setup } from './modes';

// The modes as a front end gets them. No hidden fleet and no secret of a network duel is in them.

/** `url` is missing until there is an address to connect to. */
export type SeenLobby = {
  readonly kind: 'lobby';
  readonly purpose: 'host' | 'join' | 'rematch';
  readonly isAsking: boolean;
  readonly url: string | undefined;
  /** The rules of a rematch, which the guest has yet to agree to. */
  readonly newRules: Rules | undefined;
};

/** `rival` is missing in a solo game. */
type WithRival = { readonly rival: RivalStatus | undefined };

export type SeenBattle = Battle<SeenMatch> &
  WithRival & {
    readonly chat: readonly ChatLine[];
    /** The result card's list. */
    readonly nextSteps: readonly NextStep[];
    /** Only on a result: the admiral had studied most of the player's fleet in an earlier duel. */
    readonly wasRemembered: boolean;
    /** Only on a daily's result. */
    readonly daily: DailyStatus | undefined;
  };

export type SeenPlacing = Placing<SeenMatch> & WithRival;

export type SeenBattleMode =
  | SeenBattle
  | SeenPlacing
  | Handover<SeenMatch>
  | Setup
  | SeenLobby
  | Naming
  | BotReport
  | (DuelLog & { readonly battle: SeenBattle | undefined })
  | (OwnSea & { readonly game: SeenMatch | undefined });

/** Adds the players' names to a match. */
export type Namer = (match: SeenMatch) => SeenMatch;
