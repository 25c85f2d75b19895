import { lastCell } from '../engine/game';
import { ifQuick } from '../engine/progress';
import type { Result } from '../engine/result';
import { advanced, dailySeed } from '../engine/seed';
import { isDuel, type Side } from '../engine/turns';
import {
  assisted,
  type Daily,
  isAssisted,
  isHotSeat,
  isOver,
  isStorable,
  keyboardSides,
  type Match,
  type MatchOptions,
  played,
  playerSeat,
  rulesOf,
  seen,
} from '../records/match';
import { dealMatch, fleetOf, type Layouts, type MatchOrder, matchId, SOLO_PACIFIC } from '../records/new-match';
import { EMPTY_BAR } from './bar';
import type { Binding } from './controls';
import { startDraft } from './modes/placement/draft';
import { declined, gameMode, refused, tell, tellOnly, topMode } from './stack';
import type { Battle, Session } from './state';

// How a game begins, and goes from one of its modes to the next.

export function battleOf(match: Match): Battle {
  const cursor = lastCell(playerSeat(match));
  return { kind: 'battle', match, cursor, waiting: [], shipsShown: false, heat: false, hintWanted: false };
}

/** The next person gets a clean bar too: its history holds the spans that were typed. */
export function handOver(state: Session, match: Match, toPlace: readonly Side[] = []): Session {
  return { ...state, modes: [{ kind: 'handover', match, toPlace }], bar: EMPTY_BAR };
}

export function placeFleets(state: Session, match: Match, [side, ...toPlace]: readonly Side[]): Session {
  const draft = startDraft(rulesOf(match), side, fleetOf(match, side), match.seed);
  return { ...state, modes: [{ kind: 'placement', match, draft, toPlace }] };
}

export function enterBattle(state: Session, dealt: Match): Session {
  const { time } = state.now;
  const revealed = state.run.reveal && !isDuel(dealt) ? assisted(dealt, 'reveal', time) : dealt;
  const match = isAssisted(revealed) && !isStorable(revealed) ? played(revealed, time) : revealed;
  if (isHotSeat(match)) return handOver(state, match);
  return tell({ ...state, modes: [battleOf(match)] }, { kind: 'began', match: seen(match) });
}

export function announceEnd(state: Session, match: Match): Session {
  const ended = seen(match);
  return tell({ ...state, lastDaily: match.daily ? ended : state.lastDaily }, { kind: 'ended', match: ended });
}

/** Drops all that belonged to the game before. */
function makeWayFor(state: Session, match: Match): Session {
  const left = gameMode(state)?.match;
  const isKept = left && left.id !== match.id && isStorable(left) && !isOver(left) && state.saving.failedId !== left.id;
  const events = isKept ? [{ kind: 'replaced', match: seen(match, 'none') } as const] : [];
  return { ...state, request: undefined, dealing: undefined, events };
}

export function resumeMatch(before: Session, match: Match): Session {
  if (isHotSeat(match) && !before.run.hidesSeas) return declined(before, 'cannot hide seas');
  const state = tellOnly(makeWayFor(before, match));
  if (isOver(match)) return announceEnd({ ...state, modes: [{ ...battleOf(match), standing: null }] }, match);
  return enterBattle(tell(state, { kind: 'resumed', match: seen(match, 'none') }), match);
}

/** Begins the match that an order dealt, or says why none could be. */
export function takeDeal(before: Session, { layouts = {} }: MatchOrder, dealt: Result<Match>): Session {
  if (!dealt.ok) return refused({ ...before, dealing: undefined }, dealt.error);
  const match = dealt.value;
  const seeds = match.seed === before.seeds.next && !match.daily ? advanced(before.seeds) : before.seeds;
  const state = { ...makeWayFor(before, match), seeds, gamesBegun: before.gamesBegun + 1 };
  const given = [layouts.own, layouts.hidden];
  const toPlace = isDuel(match) ? keyboardSides(match).filter((side) => !given[side]) : [];
  if (toPlace.length === 0) return enterBattle(state, match);
  return toPlace[0] === 0 ? placeFleets(state, match, toPlace) : handOver(state, match, toPlace);
}

export function orderFor(state: Session, options: MatchOptions, layouts?: Layouts, daily?: Daily): MatchOrder {
  const id = matchId(`${state.run.id}-${state.gamesBegun + 1}`, daily);
  return { id, options, layouts, daily, seed: daily ? dailySeed(daily.date) : state.seeds.next };
}

function startOrder(state: Session, order: MatchOrder): Session {
  const dealt = ifQuick((progress) => dealMatch(order, progress));
  return dealt ? takeDeal(state, order, dealt) : { ...state, dealing: { job: { kind: 'deal', order }, lines: [] } };
}

export function startMatch(state: Session, options: MatchOptions): Session {
  return startOrder(state, orderFor(state, options));
}

export function startDaily(state: Session, date: string): Session {
  return startOrder(state, orderFor(state, SOLO_PACIFIC, {}, { date, begunOnDate: date === state.now.today }));
}

/** Closes the top mode. With nothing under it, a game begins. */
export function closed(state: Session): Session {
  if (state.modes.length > 1) return { ...state, modes: state.modes.slice(0, -1), events: [] };
  const top = topMode(state);
  return startMatch(state, (top.kind === 'setup' && top.fallback) || SOLO_PACIFIC);
}

export const BACK_KEY: Binding = { keys: ['escape'], label: 'Esc', hint: 'back', does: closed };
