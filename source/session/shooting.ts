import type { Cell } from '../engine/cell';
import { fireInDuel } from '../engine/duel';
import { fire, isBombed, type Shot } from '../engine/game';
import { withCursor } from './aiming';
import type { Moment } from './calendar';
import {
  isComputersTurn,
  isOver,
  type Match,
  played,
  playerGame,
  playerSide,
  rivalOf,
  rivalVolley,
  rulesOf,
} from './match';
import { handOver } from './starting';
import { note, refusing, type Session, tell, withCoach } from './state';
import { rivalShotsNote } from './words/duel';
import { alreadyBombed, COMPUTERS_TURN, shotNotes } from './words/game';

function fireInMatch(match: Match, cell: Cell, moment: Moment): { match: Match; shot: Shot } {
  const { play } = match;
  const { shot, ...changed } = play.kind === 'solo' ? fire(play.game, cell) : fireInDuel(play.duel, cell);
  return { match: played({ ...match, play: { ...play, ...changed } }, moment.time), shot };
}

export function finish(state: Session): Session {
  const { match } = state;
  return tell({ ...state, lastDaily: match.daily ? match : state.lastDaily }, { kind: 'ending' });
}

function afterShot(state: Session): Session {
  if (isComputersTurn(state.match)) return state;
  if (!isOver(state.match)) return tell(state, { kind: 'board' });
  return state.frontEnd === 'screen' || state.match.daily ? { ...state, errand: { kind: 'standing' } } : finish(state);
}

/** A repeat costs a shot only when it was typed in a solo game, so that a held Enter costs nothing. */
export function playerShoots(state: Session, cell: Cell, how: 'typed' | 'aimed', moment: Moment): Session {
  const rules = rulesOf(state.match);
  if (isComputersTurn(state.match)) return tell(state, note(COMPUTERS_TURN, 'refusal'));
  if (isBombed(playerGame(state.match), cell) && (how === 'aimed' || rivalOf(state.match))) {
    return refusing(state, alreadyBombed(rules, cell));
  }
  const { match, shot } = fireInMatch(state.match, cell, moment);
  const aimed = withCoach(withCursor(state, cell), { hintWanted: false });
  const fired = { ...aimed, match, shown: false, panel: undefined, reports: shotNotes(rules, shot) };
  return playerSide(match) === playerSide(state.match) ? afterShot(fired) : handOver(fired);
}

export function computerShoots(state: Session, cell: Cell, moment: Moment): Session {
  const { match, shot } = fireInMatch(state.match, cell, moment);
  if (state.frontEnd === 'line') return afterShot(tell({ ...state, match }, rivalShotsNote(match, [shot])));
  // The full screen has no room for a line a shot, so one note grows with the salvo.
  const reports = state.reports.filter((report) => report.kind !== 'note' || !report.byRival);
  return afterShot(tell({ ...state, match, reports }, rivalShotsNote(match, rivalVolley(match))));
}
