import { newDuel } from '../engine/duel';
import type { Fleet } from '../engine/fleet';
import type { Result } from '../engine/result';
import type { Moment } from './calendar';
import { drop, lengthsToPlace, type Placing, placeSpans } from './placing';
import { enterBattle, handOver } from './starting';
import { refusing, type Session } from './state';

export function withPlacing(state: Session, placing: Placing): Session {
  return state.phase.kind === 'placing' ? { ...state, phase: { ...state.phase, placing }, reports: [] } : state;
}

export function applyPlacing(state: Session, placing: Result<Placing>): Session {
  return placing.ok ? withPlacing(state, placing.value) : refusing(state, placing.error);
}

function acceptFleet(state: Session, { rules, side, fleet }: Placing, moment: Moment): Session {
  const { match, phase } = state;
  if (match.play.kind !== 'duel' || phase.kind !== 'placing') return state;
  const { games, salvo } = match.play.duel;
  const fleets: [Fleet, Fleet] = side === 0 ? [fleet, games[0].fleet] : [games[1].fleet, fleet];
  const placed = { ...state, match: { ...match, play: { ...match.play, duel: newDuel(rules, fleets, salvo) } } };
  return phase.next ? handOver(placed, phase.next) : enterBattle(placed, moment);
}

/** An empty line puts a lifted ship down, or else accepts the fleet. Line mode also goes on after the last span. */
export function submitToPlacing(state: Session, current: Placing, line: string, moment: Moment): Session {
  if (line.trim() === '') {
    return current.lifted ? applyPlacing(state, drop(current)) : acceptFleet(state, current, moment);
  }
  const placing = placeSpans(current, line, state.frontEnd === 'screen');
  const isComplete = placing.ok && state.frontEnd === 'line' && lengthsToPlace(placing.value).length === 0;
  return isComplete ? acceptFleet(state, placing.value, moment) : applyPlacing(state, placing);
}
