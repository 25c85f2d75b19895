import { ifQuick } from '../../common/progress';
import { PENDING, type Result, UNAVAILABLE } from '../../common/result';
import { lastCell } from '../../engine/game';
import { rulesKey } from '../../engine/rules';
import { advanced, dailySeed, seriesFrom } from '../../engine/seed';
import { isDuel, type Side } from '../../engine/turns';
import type { Daily } from '../../records/calendar';
import { isNetworked } from '../../records/duel-steps';
import { isMatch } from '../../records/kinds';
import {
  assisted,
  isAssisted,
  isBlank,
  isHotSeat,
  isOver,
  isStorable,
  keyboardSides,
  type Match,
  type MatchOptions,
  optionsOf,
  played,
  playerSeat,
  rivalOf,
  rulesOf,
  seen,
  stageOf,
} from '../../records/match';
import { hasBegun } from '../../records/network/exchange';
import { type DealRequest, dealMatch, fleetOf, isCustom, type Layouts, SOLO_PACIFIC } from '../../records/new-match';
import type { PuzzleGame } from '../../records/puzzle-game';
import { EMPTY_BAR } from '../input/bar';
import { startDraft } from '../modes/placement/draft';
import { gameMode, openGame, puzzleMode } from '../modes/stack';
import { clearMessages, declined, refused, tell } from '../outbox';
import { withNewLink } from '../rivals/peer/duel';
import { newLink } from '../rivals/peer/link';
import { rivalIn } from '../rivals/rivals';
import type { Battle, Session } from '../state';
import { announceEnd, rememberingFleet } from './ending';
import { NO_JUDGEMENT } from './judging';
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
    precomputedUpTo: 0,
    standing: PENDING,
    judgement: NO_JUDGEMENT,
  };
}

/** The next person gets a clean bar too: its history holds the spans that were typed. */
export function handOver(state: Session, match: Match, toPlace: readonly Side[]): Session {
  return { ...state, modes: [{ kind: 'handover', match, toPlace }], bar: EMPTY_BAR };
}

export function placeFleets(state: Session, dealt: Match, [side, ...toPlace]: readonly Side[]): Session {
  // Player 2 is shown the fleet that this seed hides in a solo game, so from here on the duel is stored.
  const match = side === 1 ? played({ ...dealt, isPlacing: true }, state.now.time) : dealt;
  const rules = rulesOf(match);
  // A rival over the network has seen the last fleet and knows the seed, so there a secret salt deals the ships.
  const salt = match.network?.salt;
  // Nor is the last fleet offered against a friend here or the admiral, who would both remember it.
  const forgets = match.seats[1].player.kind === 'computer' && rivalOf(match) !== 'admiral';
  const last = forgets && state.lastFleet?.rules === rulesKey(rules) ? state.lastFleet.fleet : undefined;
  const draft = startDraft(rules, side, last ?? fleetOf(match, side), salt ?? match.seed);
  return { ...state, modes: [{ kind: 'placement', match, draft, toPlace, isLastFleet: last !== undefined }] };
}

export function enterBattle(before: Session, dealt: Match): Session {
  // The bar's history holds the spans that Player 2 typed.
  const state = isHotSeat(dealt) ? { ...before, bar: EMPTY_BAR } : rememberingFleet(before, dealt);
  const { time } = state.now;
  const committed = rivalIn(dealt).takeFleet(dealt, time);
  const revealed = state.run.reveal && !isDuel(dealt) ? assisted(dealt, 'reveal', time) : committed;
  const match = isAssisted(revealed) && !isStorable(revealed) ? played(revealed, time) : revealed;
  return tell({ ...state, modes: [battleOf(match)] }, { kind: 'began', match: seen(match) });
}

function withoutOldGame(state: Session): Session {
  return { ...clearMessages(state), request: undefined, dealing: undefined, puzzleRequest: undefined, link: undefined };
}

/** Drops all that belonged to the game before, and says so where that game can be resumed. */
export function leaveGameFor(before: Session, next: Match | PuzzleGame): Session {
  const state = { ...before, series: isMatch(next) ? seriesFor(before, next) : undefined };
  const match = gameMode(state)?.match;
  const puzzle = puzzleMode(state);
  const isBegun = match
    ? !isOver(match) && !isBlank(match)
    : puzzle && !puzzle.isSolved && puzzle.cells !== puzzle.game.puzzle.givens;
  const left = isBegun ? openGame(state) : undefined;
  const isKept = left && left.id !== next.id && state.saving.failedId !== left.id;
  if (!isKept) return withoutOldGame(state);
  const hasRival = match?.network !== undefined && hasBegun(match.network);
  return tell(withoutOldGame(state), { kind: 'replaced', daily: next.daily, hasRival });
}

export function resumeMatch(before: Session, match: Match): Session {
  if (isHotSeat(match) && !before.run.hasScreen) return declined(before, 'cannot hide seas');
  const credentials = match.network?.credentials;
  if (isNetworked(match) && !credentials) return declined(before, 'no key');
  const cleared = withoutOldGame(before);
  const state = credentials
    ? withNewLink(cleared, newLink(match.id, credentials, 'resumed', before.now.time))
    : cleared;
  if (isOver(match)) return announceEnd({ ...state, modes: [{ ...battleOf(match), standing: UNAVAILABLE }] }, match);
  const learned = { kind: 'learned', count: match.learnedFleets?.length ?? 0 } as const;
  const told = tell(state, { kind: 'resumed', match: seen(match, 'none') }, learned);
  if (match.isPlacing) return handOver(told, match, [1]);
  return stageOf(match) === 'placing' ? placeAgreedFleet(told, match) : enterBattle(told, match);
}

/** In a network duel the rules are told first, since the guest did not choose them. */
export function placeAgreedFleet(state: Session, match: Match): Session {
  return placeFleets(tell(state, { kind: 'agreed', match: seen(match, 'none') }), match, [0]);
}

export function nextId(state: Session): string {
  return `${state.run.id}-${state.gamesBegun + 1}`;
}

/** Begins the match that was dealt, or reports why dealing failed. */
export function takeDeal(before: Session, { options, layouts = {} }: DealRequest, dealt: Result<Match>): Session {
  if (!dealt.ok) return refused({ ...before, dealing: undefined }, dealt.error);
  const match = dealt.value;
  const series = match.seed === before.seeds.next ? before.seeds : seriesFrom(match.seed, before.seeds);
  const seeds = match.daily ? before.seeds : advanced(series);
  const lastSetup = isCustom(options) ? options : before.lastSetup;
  const state = { ...leaveGameFor(before, match), seeds, lastSetup, gamesBegun: before.gamesBegun + 1 };
  const given = [layouts.own, layouts.hidden];
  const toPlace = isDuel(match) ? keyboardSides(match).filter((side) => !given[side]) : [];
  if (toPlace.length === 0) return enterBattle(state, match);
  return toPlace[0] === 0 ? placeFleets(state, match, toPlace) : handOver(state, match, toPlace);
}

export function dealRequestFor(state: Session, options: MatchOptions, layouts?: Layouts, daily?: Daily): DealRequest {
  return { id: nextId(state), options, layouts, daily, seed: daily ? dailySeed(daily.date) : state.seeds.next };
}

function startDeal(state: Session, request: DealRequest): Session {
  const dealt = ifQuick((progress) => dealMatch(request, progress));
  return dealt ? takeDeal(state, request, dealt) : { ...state, dealing: { job: { kind: 'deal', request }, lines: [] } };
}

export function startMatch(state: Session, options: MatchOptions): Session {
  return startDeal(state, dealRequestFor(state, options));
}

export function startSeed(state: Session, seed: string): Session {
  return startDeal(state, { ...dealRequestFor(state, currentOptions(state)), seed });
}

export function startDaily(state: Session, date: string): Session {
  return startDeal(state, dealRequestFor(state, SOLO_PACIFIC, {}, { date, begunOnDate: date >= state.now.today }));
}

export function currentOptions(state: Session): MatchOptions {
  const match = gameMode(state)?.match;
  return match ? optionsOf(match) : SOLO_PACIFIC;
}
