import { lastCell } from '../engine/game';
import { ifQuick } from '../engine/progress';
import type { Result } from '../engine/result';
import { rulesKey } from '../engine/rules';
import { advanced, dailySeed, seriesFrom } from '../engine/seed';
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
  optionsOf,
  played,
  playerSeat,
  rulesOf,
  seen,
} from '../records/match';
import { hasBegun } from '../records/network/exchange';
import { isNetworked } from '../records/network/steps';
import {
  dealMatch,
  fleetOf,
  isCustom,
  type Layouts,
  type MatchOrder,
  matchId,
  SOLO_PACIFIC,
} from '../records/new-match';
import { EMPTY_BAR } from './bar';
import { UNJUDGED } from './judging';
import { startDraft } from './modes/placement/draft';
import { ownStep, tellLink } from './network/duel';
import { type Link, newLink } from './network/link';
import { declined, gameMode, refused, tell, tellOnly } from './stack';
import type { Battle, Session } from './state';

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
    studied: 0,
    judgement: UNJUDGED,
  };
}

/** The next person gets a clean bar too: its history holds the spans that were typed. */
export function handOver(state: Session, match: Match, toPlace: readonly Side[] = []): Session {
  return { ...state, modes: [{ kind: 'handover', match, toPlace }], bar: EMPTY_BAR };
}

export function placeFleets(state: Session, dealt: Match, [side, ...toPlace]: readonly Side[]): Session {
  // Player 2 is shown the fleet that this seed hides in a solo game, so from here on the duel is stored.
  const match = side === 1 ? played(dealt, state.now.time) : dealt;
  const rules = rulesOf(match);
  // A rival over the network has seen the last fleet, and knows the game's id.
  const last =
    !match.network && state.lastFleets?.rules === rulesKey(rules) ? state.lastFleets.fleets[side] : undefined;
  const draft = startDraft(rules, side, last ?? fleetOf(match, side), match.network?.salt ?? match.seed);
  return { ...state, modes: [{ kind: 'placement', match, draft, toPlace, isLastFleet: last !== undefined }] };
}

function rememberingFleets(state: Session, match: Match): Session {
  if (!isDuel(match)) return state;
  const fleets = ([0, 1] as const).map((side) =>
    keyboardSides(match).includes(side) ? fleetOf(match, side) : undefined,
  );
  return { ...state, lastFleets: { rules: rulesKey(rulesOf(match)), fleets } };
}

export function enterBattle(before: Session, dealt: Match): Session {
  // While two people play, either could ask for a new game and so be shown the other's fleet.
  const state = isHotSeat(dealt) ? { ...before, lastFleets: undefined } : rememberingFleets(before, dealt);
  const { time } = state.now;
  const committed = isNetworked(dealt) ? ownStep(dealt, { me: 'place' }, time) : dealt;
  const revealed = state.run.reveal && !isDuel(dealt) ? assisted(dealt, 'reveal', time) : committed;
  const match = isAssisted(revealed) && !isStorable(revealed) ? played(revealed, time) : revealed;
  if (isHotSeat(match)) return handOver(state, match);
  return tell({ ...state, modes: [battleOf(match)] }, { kind: 'began', match: seen(match) });
}

export function announceEnd(state: Session, match: Match): Session {
  const ended = seen(match);
  return tell(
    { ...rememberingFleets(state, match), lastDaily: match.daily ? ended : state.lastDaily },
    { kind: 'ended', match: ended },
  );
}

/** Drops all that belonged to the game before. */
function makeWayFor(state: Session, match: Match): Session {
  const left = gameMode(state)?.match;
  const isKept = left && left.id !== match.id && isStorable(left) && !isOver(left) && state.saving.failedId !== left.id;
  const hasRival = left?.network !== undefined && hasBegun(left.network);
  const events = isKept ? [{ kind: 'replaced', match: seen(match, 'none'), hasRival } as const] : [];
  return { ...state, request: undefined, dealing: undefined, link: undefined, events };
}

export function resumeMatch(before: Session, match: Match): Session {
  if (isHotSeat(match) && !before.run.hidesSeas) return declined(before, 'cannot hide seas');
  const pass = match.network?.pass;
  if (match.network && !pass) return declined(before, 'no key');
  const link = pass && newLink(match.id, pass, 'resumed', before.now.time);
  const state = {
    ...tellOnly(makeWayFor(before, match)),
    link,
    saving: { ...before.saving, isOn: before.saving.isOn || !!link },
  };
  if (isOver(match)) return announceEnd({ ...state, modes: [{ ...battleOf(match), standing: null }] }, match);
  const told = tell(state, { kind: 'resumed', match: seen(match, 'none') });
  return match.network?.stage === 'placing' ? placeNetworkFleet(told, match) : enterBattle(told, match);
}

function placeNetworkFleet(state: Session, match: Match): Session {
  return placeFleets(tell(state, { kind: 'agreed', match: seen(match, 'none') }), match, [0]);
}

/** A network duel is always stored. */
export function enterNetworkDuel(before: Session, match: Match, link: Link, isPlaced: boolean): Session {
  const saving = { ...before.saving, isOn: true };
  const state = { ...makeWayFor(before, match), link, saving, gamesBegun: before.gamesBegun + 1 };
  const placing = tellLink(placeNetworkFleet(state, match));
  return isPlaced ? enterBattle(placing, match) : placing;
}

export function nextId(state: Session, daily?: Daily): string {
  return matchId(`${state.run.id}-${state.gamesBegun + 1}`, daily);
}

/** Begins the match that an order dealt, or says why none could be. */
export function takeDeal(before: Session, { options, layouts = {} }: MatchOrder, dealt: Result<Match>): Session {
  if (!dealt.ok) return refused({ ...before, dealing: undefined }, dealt.error);
  const match = dealt.value;
  const series = match.seed === before.seeds.next ? before.seeds : seriesFrom(match.seed, before.seeds);
  const seeds = match.daily ? before.seeds : advanced(series);
  const lastSetup = isCustom(options) ? options : before.lastSetup;
  const state = { ...makeWayFor(before, match), seeds, lastSetup, gamesBegun: before.gamesBegun + 1 };
  const given = [layouts.own, layouts.hidden];
  const toPlace = isDuel(match) ? keyboardSides(match).filter((side) => !given[side]) : [];
  if (toPlace.length === 0) return enterBattle(state, match);
  return toPlace[0] === 0 ? placeFleets(state, match, toPlace) : handOver(state, match, toPlace);
}

export function orderFor(state: Session, options: MatchOptions, layouts?: Layouts, daily?: Daily): MatchOrder {
  return { id: nextId(state, daily), options, layouts, daily, seed: daily ? dailySeed(daily.date) : state.seeds.next };
}

function startOrder(state: Session, order: MatchOrder): Session {
  const dealt = ifQuick((progress) => dealMatch(order, progress));
  return dealt ? takeDeal(state, order, dealt) : { ...state, dealing: { job: { kind: 'deal', order }, lines: [] } };
}

export function startMatch(state: Session, options: MatchOptions): Session {
  return startOrder(state, orderFor(state, options));
}

export function startSeed(state: Session, seed: string): Session {
  return startOrder(state, { ...orderFor(state, currentOptions(state)), seed });
}

export function startDaily(state: Session, date: string): Session {
  return startOrder(state, orderFor(state, SOLO_PACIFIC, {}, { date, begunOnDate: date >= state.now.today }));
}

export function currentOptions(state: Session): MatchOptions {
  const match = gameMode(state)?.match;
  return match ? optionsOf(match) : SOLO_PACIFIC;
}
