import type { Deferred } from '../../../common/result';
import type { Judgement } from '../../../controls/judging';
import type { Cell } from '../../../engine/cell';
import type { Deal } from '../../../engine/deal';
import type { Fleet } from '../../../engine/fleet';
import type { Rules } from '../../../engine/rules';
import type { RulesSpec } from '../../../engine/rules-spec';
import type { Side } from '../../../engine/turns';
import type { Match, MatchOptions } from '../../../records/match';
import type { Invitation, Route } from '../../../records/network/invitation';
import type { Standing } from '../../../records/statistics/solo';
import type { Advice } from '../../../solver/advice';
import type { Link, Secrets } from '../network/link';
import type { Draft } from '../placement/draft';
import type { SetupForm } from '../setup/form';

export type Battle<Held = Match> = {
  readonly kind: 'battle';
  readonly match: Held;
  readonly cursor: Cell;
  /** Shots aimed and not yet fired: a volley's marks, or those given during the rival's turn. */
  readonly waiting: readonly Cell[];
  /** The volley is to be fired as soon as it is the player's turn. */
  readonly isArmed?: boolean;
  readonly shipsShown: boolean;
  /** Once the game is over: the result card gives way to the sea that it covers. */
  readonly isCardHidden?: boolean;
  /** The next step that is chosen on the result card. None is at first, so that a held Enter does nothing. */
  readonly chosen?: number;
  readonly heat: boolean;
  readonly hintWanted: boolean;
  /** A hint was given from this advice, so the sea draws its reason. */
  readonly isHinted?: boolean;
  /** For the position on the screen: a shot withdraws it. */
  readonly advice?: Advice;
  /** The advice is cached for the positions before this many answers. Estimated odds are not worth caching. */
  readonly precomputedUpTo: number | 'estimated';
  readonly judgement: Judgement;
  /** How the finished game stands among the stored ones. */
  readonly standing: Deferred<Standing>;
};

export type Placing<Held = Match> = {
  readonly kind: 'placement';
  readonly match: Held;
  readonly draft: Draft;
  /** The draft began as the player's fleet of the duel before, in place of the dealt one. */
  readonly isLastFleet: boolean;
  /** The sides that place after this one. */
  readonly toPlace: readonly Side[];
};

export type Handover<Held = Match> = {
  readonly kind: 'handover';
  readonly match: Held;
  readonly toPlace: readonly Side[];
};

export type Setup = {
  readonly kind: 'setup';
  readonly form: SetupForm;
  /** With `--setup` there is no game to go back to, so closing the form starts this one. */
  readonly fallback?: MatchOptions;
  /** Where to host. */
  readonly route?: Route;
};

/** The player's own sea, in the battle under it. */
export type OwnSea = {
  readonly kind: 'ownSea';
  /** At one keyboard it waits for the other player to look away. */
  readonly isCovered: boolean;
};

/** The question what a person is called. `last` is the last side that is asked. */
export type Naming = { readonly kind: 'naming'; readonly side: Side; readonly last: Side };

/** The shots and the chat of the duel under it, scrolled back by this many rows. */
export type DuelLog = { readonly kind: 'log'; readonly scroll: number };

/** The arena's report of a bot's fault, over the placement that it sends the player back to. */
export type BotReport = { readonly kind: 'botReport'; readonly report: readonly string[]; readonly scroll: number };

/** A line of chat, and how many shots both sides had fired by then. */
export type ChatLine = { readonly isOwn: boolean; readonly text: string; readonly shots: number };

/** A network duel that is yet to be set up. A rematch's host keeps its code. */
export type Plan =
  | {
      readonly role: 'host';
      readonly spec: RulesSpec;
      readonly route: Route;
      readonly own?: Fleet;
      readonly code?: string;
    }
  | {
      readonly role: 'guest';
      readonly invitation: Invitation;
      /** In a rematch, the rules of the last game. The guest is asked about any others. */
      readonly agreed?: Rules;
    };

export type Lobby = {
  readonly kind: 'lobby';
  /** The plan is missing while the invitation is asked for. */
  readonly plan: Plan | undefined;
  /** With `by flag` a failure ends the run. A person at a terminal is asked again instead. */
  readonly asked: 'by flag' | 'in play' | 'as a rematch';
  /** The guest's spans, which can be read only once the rules are known. */
  readonly layout?: string;
  readonly isNewHere?: boolean;
  /** The last line that was refused, which may be the first half of an invitation. */
  readonly lastLine?: string;
  readonly secrets?: Secrets;
  readonly link?: Link;
  readonly misses: number;
  readonly terms?: { readonly game: string; readonly rules: Rules; readonly offeredShips?: readonly number[] };
  readonly dealt?: Deal;
};

export type GameMode<Held = Match> = Battle<Held> | Placing<Held> | Handover<Held>;

export type BattleMode = GameMode | Setup | Lobby | OwnSea | Naming | DuelLog | BotReport;

const KINDS: Readonly<Record<BattleMode['kind'], true>> = {
  battle: true,
  placement: true,
  handover: true,
  setup: true,
  lobby: true,
  ownSea: true,
  naming: true,
  log: true,
  botReport: true,
};

/** The guard is generic, so that it serves for redacted modes too. */
export function isBattleMode<Mode extends { readonly kind: string }>(
  mode: Mode,
): mode is Extract<Mode, { kind: BattleMode['kind'] }> {
  return mode.kind in KINDS;
}
