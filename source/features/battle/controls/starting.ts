import { ifQuick } from '../../../common/progress';
import { PENDING, type Result, UNAVAILABLE } from '../../../common/result';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { NO_JUDGEMENT } from '../../../controls/judging';
import { clearHistory, showGame } from '../../../controls/update';
import type { Fleet } from '../../../engine/fleet';
import { lastCell } from '../../../engine/game';
import { rulesKey } from '../../../engine/rules';
import { advanceSeries, dailySeed, seriesFrom } from '../../../engine/seed';
import { isDuel, type Side } from '../../../engine/turns';
import type { Daily } from '../../../records/calendar';
import { dailyBegunAt } from '../../../records/calendar';
import { isNetworked } from '../../../records/duel-steps';
import {
  isAssisted,
  isHotSeat,
  isOver,
  isStorable,
  keyboardSides,
  type Match,
  type MatchOptions,
  optionsOf,
  playerSeat,
  redact,
  rivalOf,
  rulesOf,
  stageOf,
  withAssist,
  withMoveTime,
} from '../../../records/match';
import { type DealRequest, dealMatch, fleetOf, isCustom, type Layouts, SOLO_PACIFIC } from '../../../records/new-match';
import { newLink } from '../network/link';
import { startDraft } from '../placement/draft';
import { announceEnd, rememberFleet } from '../rivals/ending';
import { withOwnNames } from '../rivals/players';
import { rivalIn } from '../rivals/rivals';
import type { Battle } from '../state/modes';
import { type BattleMemory, type BattleUpdate, gameMode } from '../state/update';
import { askForName } from './naming';
import { seriesFor } from './series';

// How a game begins, and goes from one of its modes to the next.

export function battleOf(match: Match): Battle {
  const cursor = lastCell(playerSeat(match));
  return {
    kind: 'battle',
    match,
    cursor,
    waiting: [],
    shipsShown: false,
    heat: false,
    hintWanted: false,
    // V8 is slow to add a field after a spread, and each shot sets these.
    isArmed: false,
    advice: undefined,
    isHinted: undefined,
    precomputedUpTo: 0,
    standing: PENDING,
    judgement: NO_JUDGEMENT,
  };
}

/** The next person gets a clean bar too: its history holds the spans that were typed. */
export function handOver(state: BattleUpdate, match: Match, toPlace: readonly Side[]): BattleUpdate {
  return showGame(clearHistory(state), { kind: 'handover', match, toPlace });
}

export function placeFleets(state: BattleUpdate, dealt: Match, [side, ...toPlace]: readonly Side[]): BattleUpdate {
  // Player 2 is shown the fleet that this seed hides in a solo game, so from here on the duel is stored.
  const match = side === 1 ? withMoveTime({ ...dealt, isPlacing: true }, state.context.now.time) : dealt;
  const rules = rulesOf(match);
  // A rival over the network has seen the last fleet and knows the seed, so there a secret salt deals the ships.
  const salt = match.network?.salt;
  // Nor is the last fleet offered against a friend here or the admiral, who would both remember it.
  const forgets = match.seats[1].player.kind === 'computer' && rivalOf(match) !== 'admiral';
  const last = forgets && state.lastFleet?.rules === rulesKey(rules) ? state.lastFleet.fleet : undefined;
  const draft = startDraft(rules, side, last ?? fleetOf(match, side), salt ?? match.seed);
  return showGame(state, { kind: 'placement', match, draft, toPlace, isLastFleet: last !== undefined });
}

/** A bot's shots depend only on its own results, so it plays its whole attack before the duel begins. */
export function awaitBot(state: BattleUpdate, fleet: Fleet): BattleUpdate {
  const { bot } = state;
  const match = gameMode(state)?.match;
  return bot && match
    ? { ...state, dealing: { kind: 'attack', ...bot, rules: rulesOf(match), seed: match.seed, fleet } }
    : state;
}

export function enterBattle(before: BattleUpdate, dealt: Match): BattleUpdate {
  // The bar's history holds the spans that Player 2 typed.
  const state = isHotSeat(dealt) ? clearHistory(before) : rememberFleet(before, dealt);
  const { time } = state.context.now;
  const committed = rivalIn(dealt).commitFleet(dealt, time);
  // A daily or a stored game has a record at stake, so only the command line that opens it can reveal it.
  const mayReveal = state.context.isLaunching || !(dealt.daily || dealt.lastSaved);
  const revealed = state.revealsShips && mayReveal && !isDuel(dealt) ? withAssist(dealt, 'reveal', time) : committed;
  const match = isAssisted(revealed) && !isStorable(revealed) ? withMoveTime(revealed, time) : revealed;
  return tell(showGame(state, battleOf(match)), { kind: 'began', match: redact(match) });
}

/** Drops all that belonged to the previous match. */
export function withoutOldMatch<Memory extends BattleMemory>(memory: Memory): Memory {
  return { ...memory, dealing: undefined, link: undefined, abandoning: undefined, chat: undefined };
}

export function leaveGameFor(state: BattleUpdate, next: Match): BattleUpdate {
  const nextGame = { id: next.id, daily: next.daily, announcesOldGame: true };
  return { ...withoutOldMatch(state), series: seriesFor(state, next), nextGame };
}

/** Only the game that the command line opens takes its `--beat`. */
function withRunOptions(state: BattleUpdate, match: Match): Match {
  const { beat, context } = state;
  return withOwnNames(state, context.isLaunching && beat !== undefined ? { ...match, beat } : match);
}

export function resumeMatch(before: BattleUpdate, opened: Match): BattleUpdate {
  const match = withRunOptions(before, opened);
  if (isHotSeat(match) && !before.context.hasScreen) return refuseWithReason(before, 'cannot hide seas');
  const stored = match.network?.credentials;
  const credentials = stored && { awaySince: Date.parse(match.times?.played ?? ''), ...stored };
  if (isNetworked(match) && !credentials) return refuseWithReason(before, 'no key');
  const cleared = { ...withoutOldMatch(before), nextGame: { id: match.id, announcesOldGame: false } };
  const state = credentials
    ? { ...cleared, link: newLink(match.id, credentials, 'resumed', before.context.now.time) }
    : cleared;
  if (isOver(match)) {
    const ended = announceEnd(showGame(state, { ...battleOf(match), standing: UNAVAILABLE }), match);
    return credentials?.wantsRematch ? tell(ended, { kind: 'rematchAsked' }) : ended;
  }
  const learned = { kind: 'learned', count: match.learnedFleets?.length ?? 0 } as const;
  const told = tell(state, { kind: 'resumed', match: redact(match, 'none') }, learned);
  if (match.isPlacing) return handOver(told, match, [1]);
  return stageOf(match) === 'placing' ? placeAgreedFleet(told, match) : enterBattle(told, match);
}

/** In a network duel the rules are told first, since the guest did not choose them. */
export function placeAgreedFleet(state: BattleUpdate, match: Match): BattleUpdate {
  return placeFleets(tell(state, { kind: 'agreed', match: redact(match, 'none') }), match, [0]);
}

/** Begins the match that was dealt, or reports why dealing failed. */
export function applyDeal(
  before: BattleUpdate,
  { options, layouts = {} }: DealRequest,
  dealt: Result<Match>,
): BattleUpdate {
  if (!dealt.ok) return refuseWithText({ ...before, dealing: undefined }, dealt.error);
  const match = withRunOptions(before, dealt.value);
  const seedSeries = match.seed === before.seeds.next ? before.seeds : seriesFrom(match.seed, before.seeds);
  const seeds = match.daily ? before.seeds : advanceSeries(seedSeries);
  const lastSetup = isCustom(options) ? options : before.lastSetup;
  const state = { ...leaveGameFor(before, match), seeds, lastSetup };
  const given = [layouts.own, layouts.hidden];
  const toPlace = isDuel(match) ? keyboardSides(match).filter((side) => !given[side]) : [];
  if (toPlace.length === 0)
    return rivalOf(match) === 'bot'
      ? awaitBot(placeFleets(state, match, [0]), fleetOf(match, 0))
      : enterBattle(state, match);
  return isHotSeat(match) ? askForName(handOver(state, match, toPlace), 1) : placeFleets(state, match, toPlace);
}

export function dealRequestFor(
  state: BattleUpdate,
  options: MatchOptions,
  layouts?: Layouts,
  daily?: Daily,
): DealRequest {
  return { id: state.context.nextId, options, layouts, daily, seed: daily ? dailySeed(daily.date) : state.seeds.next };
}

function startDeal(state: BattleUpdate, request: DealRequest): BattleUpdate {
  const { rival, spec } = request.options;
  if (rival === 'bot' && !state.bot) return refuseWithReason(state, 'no bot');
  if (rival === 'bot' && spec.turns === 'volley') return refuseWithReason(state, 'bot in volleys');
  const dealt = ifQuick((progress) => dealMatch(request, progress));
  return dealt ? applyDeal(state, request, dealt) : { ...state, dealing: { kind: 'deal', request } };
}

export function startMatch(state: BattleUpdate, options: MatchOptions): BattleUpdate {
  return startDeal(state, dealRequestFor(state, options));
}

export function startSeed(state: BattleUpdate, seed: string): BattleUpdate {
  return startDeal(state, { ...dealRequestFor(state, currentOptions(state)), seed });
}

export function startDaily(state: BattleUpdate, date: string): BattleUpdate {
  return startDeal(state, dealRequestFor(state, SOLO_PACIFIC, {}, dailyBegunAt(date, state.context.now)));
}

export function currentOptions(state: BattleUpdate): MatchOptions {
  const match = gameMode(state)?.match;
  const options = match ? optionsOf(match) : SOLO_PACIFIC;
  // A stored duel never supplies its bot's command.
  return options.rival === 'bot' && !state.bot ? { ...options, rival: undefined } : options;
}
