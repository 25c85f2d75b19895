import { deal, dealAround } from '../engine/deal';
import { newDuel } from '../engine/duel';
import { type Fleet, lengthsOf } from '../engine/fleet';
import { newGame } from '../engine/game';
import { randomFor } from '../engine/random';
import { recipeOf, rulesWith } from '../engine/recipe';
import { accept, type Result } from '../engine/result';
import { PRESETS } from '../engine/rules';
import { advanced, dailySeed } from '../engine/seed';
import { EMPTY_BAR } from './bar';
import type { Moment } from './calendar';
import { assisted, gamesOf, isAssisted, isOver, isStorable, type Match, played, rivalOf, type Terms } from './match';
import { type Placing, startPlacing } from './placing';
import { IDLE_COACH, note, type Session, tell } from './state';
import { oldGameKept } from './words/game';

/** Fleets given on the command line: the one to bomb, and the first player's own. */
export type Layouts = { readonly hidden?: Fleet; readonly own?: Fleet };

const SOLO_PACIFIC: Terms = { recipe: recipeOf(PRESETS.pacific), rival: undefined, salvo: false };

export function dailyPrefix(date: string): string {
  return `${dailySeed(date)}-`;
}

export function takeId(state: Session, date: string | undefined): { state: Session; id: string } {
  const idsUsed = state.idsUsed + 1;
  return { state: { ...state, idsUsed }, id: `${date ? dailyPrefix(date) : ''}${state.runId}-${idsUsed}` };
}

export function dealMatch(id: string, terms: Terms, seed: string, { hidden, own }: Layouts = {}): Result<Match> {
  const { recipe, rival } = terms;
  const dealt = hidden ? accept({ rules: rulesWith(recipe, lengthsOf(hidden)), fleet: hidden }) : deal(recipe, seed);
  if (!dealt.ok) return dealt;
  const { rules, fleet } = dealt.value;
  const match = { id, recipe, seed, assists: hidden ? (['layout'] as const) : [], copy: false };
  if (!rival) return accept({ ...match, play: { kind: 'solo', game: newGame(rules, fleet) } });
  const ownFleet = own ? accept(own) : dealAround(rules, [], randomFor(seed, 'own fleet'));
  if (!ownFleet.ok) return ownFleet;
  return accept({
    ...match,
    play: { kind: 'duel', rival, duel: newDuel(rules, [ownFleet.value, fleet], terms.salvo) },
  });
}

/** The next person gets a clean bar too: its history holds the spans that were typed. */
export function handOver(state: Session, next?: Placing): Session {
  return { ...state, phase: { kind: 'handover', next }, bar: EMPTY_BAR, coach: IDLE_COACH, panel: undefined };
}

export function enterBattle(state: Session, moment: Moment): Session {
  const reveals = state.reveal && state.match.play.kind === 'solo';
  const revealed = reveals ? assisted(state.match, 'reveal', moment.time) : state.match;
  const match = isAssisted(revealed) && !isStorable(revealed) ? played(revealed, moment.time) : revealed;
  const entered = tell({ ...state, match, phase: { kind: 'battle' } }, { kind: 'opening' });
  return rivalOf(match) === 'human' && !isOver(match) ? handOver(entered) : entered;
}

/** Puts a game in play, in place of the one before and all that belonged to it. */
export function withMatch(state: Session, match: Match): Session {
  const left = state.match;
  const leavesUnfinished = left.id !== match.id && isStorable(left) && !isOver(left) && !state.unsaved;
  return {
    ...state,
    match,
    panel: undefined,
    cursors: [0, 0],
    shown: false,
    coach: IDLE_COACH,
    errand: undefined,
    standing: undefined,
    unsaved: false,
    reports: leavesUnfinished && state.frontEnd === 'screen' ? [note(oldGameKept(match))] : [],
  };
}

function placingsFor(match: Match, layouts: Layouts): Placing[] {
  const games = gamesOf(match);
  const rival = rivalOf(match);
  const { rules } = games[0];
  return [
    ...(rival && !layouts.own ? [startPlacing(rules, 0, games[1].fleet, match.seed)] : []),
    ...(rival === 'human' && !layouts.hidden ? [startPlacing(rules, 1, games[0].fleet, match.seed)] : []),
  ];
}

export function beginMatch(state: Session, match: Match, moment: Moment, layouts: Layouts = {}): Session {
  const begun = withMatch(state, match);
  const [placing, next] = placingsFor(match, layouts);
  if (!placing) return enterBattle(begun, moment);
  return placing.side === 1 ? handOver(begun, placing) : { ...begun, phase: { kind: 'placing', placing, next } };
}

export function startMatch(before: Session, terms: Terms, moment: Moment): Result<Session> {
  const { state, id } = takeId(before, undefined);
  const match = dealMatch(id, terms, state.seeds.next);
  if (!match.ok) return match;
  return accept(beginMatch({ ...state, seeds: advanced(state.seeds) }, match.value, moment));
}

export function pacificMatch(id: string, seed: string): Match {
  const match = dealMatch(id, SOLO_PACIFIC, seed);
  if (!match.ok) throw new Error(`Pacific could not be dealt: ${match.error}`);
  return match.value;
}

export function startDaily(before: Session, date: string, moment: Moment): Session {
  const { state, id } = takeId(before, date);
  const daily = { date, begunOnDate: date === moment.today };
  return beginMatch(state, { ...pacificMatch(id, dailySeed(date)), daily }, moment);
}
