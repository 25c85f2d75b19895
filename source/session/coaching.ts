import type { Advice } from '../solver/advice';
import { withCursor } from './aiming';
import type { Moment } from './calendar';
import type { JobResult } from './job';
import { assisted, rulesOf } from './match';
import { currentAdvice, pendingJob } from './pending';
import { computerShoots } from './shooting';
import { note, refusing, type Session, tell, withCoach } from './state';
import { hintLine, NO_EXACT_ODDS } from './words/coach';

function giveHint(state: Session, advice: Advice): Session {
  if (!state.coach.hintWanted || !advice.choice) return state;
  const hinted = withCursor(withCoach(state, { hintWanted: false }), advice.choice.cells[0]);
  return tell(hinted, note(hintLine(rulesOf(state.match), advice, advice.choice)));
}

/** Hands out what was asked for, once the advice is there. Line mode prints its heat map once. */
function deliver(state: Session): Session {
  const advice = currentAdvice(state);
  if (!advice) return state;
  const hinted = giveHint(state, advice);
  const printsHeat = state.frontEnd === 'line' && state.coach.heat;
  return printsHeat ? tell(withCoach(hinted, { heat: false }), { kind: 'heat' }) : hinted;
}

export function askForHint(state: Session, moment: Moment): Session {
  return deliver(withCoach({ ...state, match: assisted(state.match, 'hint', moment.time) }, { hintWanted: true }));
}

export function toggleHeat(state: Session, moment: Moment): Session {
  const match = assisted(state.match, 'heat', moment.time);
  return deliver(withCoach({ ...state, match }, { heat: !state.coach.heat }));
}

/** Drops the answer unless the state still waits for that very job. */
export function takeJobResult(before: Session, key: string, result: JobResult, moment: Moment): Session {
  if (pendingJob(before)?.key !== key) return before;
  const state = { ...before, progress: undefined };
  switch (result.kind) {
    case 'move':
      return computerShoots(state, result.cell, moment);
    case 'par':
      return withCoach(state, { par: result.par });
    case 'advice':
      return deliver(withCoach(state, { advice: { ...result.advice, key } }));
    case 'trial':
      return state;
    case 'review':
      return result.reviews && state.panel?.kind === 'review'
        ? { ...state, panel: { ...state.panel, reviews: result.reviews } }
        : refusing({ ...state, panel: undefined }, NO_EXACT_ODDS);
  }
}
