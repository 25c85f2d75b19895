import type { Cell, Step } from '../engine/cell';
import { fold } from '../engine/text';
import { aimAt, aimOf, moveAim, visiblePanel } from './aiming';
import { completed, recalled, withText } from './bar';
import type { Moment } from './calendar';
import { takeJobResult } from './coaching';
import { commandNamed } from './commands';
import { applyPlacing, withPlacing } from './deploying';
import { type Fetch, type Fetched, isAwaited, type Survey, type Surveyed } from './errand';
import { goOnInCopy, takeFetched, takeSaveFailure, takeSurveyed } from './history';
import type { JobResult } from './job';
import { isComputersTurn } from './match';
import { movePanel, nextCostlyShot } from './panels';
import { clickAt, nudge, pickNext } from './placing';
import { closeSetup } from './setting-up';
import { fieldChoices, moveField } from './setup-form';
import { playerShoots } from './shooting';
import { refusing, type Session, stageOf } from './state';
import { commandNames, submit } from './submitting';
import { PASTE_TOO_LONG } from './words/game';

export type Action =
  | { readonly type: 'submit'; readonly line: string }
  | { readonly type: 'edit'; readonly text: string }
  | { readonly type: 'move'; readonly step: Step; readonly mostScroll?: number }
  | { readonly type: 'click'; readonly cell: Cell }
  | { readonly type: 'tab' }
  | { readonly type: 'longPaste' }
  | { readonly type: 'escape' }
  | { readonly type: 'recall'; readonly steps: number }
  | { readonly type: 'greet' }
  | { readonly type: 'progress'; readonly key: string; readonly done: number }
  | { readonly type: 'answered'; readonly key: string; readonly result: JobResult }
  | { readonly type: 'surveyed'; readonly survey: Survey; readonly surveyed: Surveyed }
  | { readonly type: 'fetched'; readonly fetch: Fetch; readonly fetched: Fetched }
  | { readonly type: 'changedElsewhere' }
  | { readonly type: 'notSaved'; readonly cause: string | undefined }
  | { readonly type: 'savedAgain' };

function move(state: Session, step: Step, mostScroll: number): Session {
  const panel = visiblePanel(state);
  if (panel) return { ...state, panel: movePanel(panel, step, mostScroll) };
  if (state.phase.kind === 'placing') return withPlacing(state, nudge(state.phase.placing, step));
  return state.phase.kind === 'battle' ? moveAim(state, step) : state;
}

function click(state: Session, cell: Cell, moment: Moment): Session {
  if (visiblePanel(state)) return state;
  if (state.phase.kind === 'placing') return applyPlacing(state, clickAt(state.phase.placing, cell));
  if (stageOf(state) !== 'battle') return state;
  const aimed = aimAt(state, cell);
  return cell === aimOf(state) ? playerShoots(aimed, cell, 'aimed', moment) : aimed;
}

/** What Tab can complete here. */
export function wordsToComplete(state: Session): readonly string[] {
  const { panel } = state;
  return panel?.kind === 'setup' ? (fieldChoices(panel.form, panel.form.field) ?? []) : commandNames(state);
}

/** On an empty bar, Tab goes to the next thing where there is a row of them. */
function tab(state: Session): Session {
  const { panel, phase, bar } = state;
  if (bar.text === '') {
    if (panel?.kind === 'review') return { ...state, panel: nextCostlyShot(panel) };
    if (panel?.kind === 'setup') return { ...state, panel: { ...panel, form: moveField(panel.form, 1) } };
    if (!panel && phase.kind === 'placing') return applyPlacing(state, pickNext(phase.placing));
  }
  return { ...state, bar: completed(bar, wordsToComplete(state)) };
}

function back(state: Session, moment: Moment): Session {
  const { panel, phase, bar } = state;
  if (bar.text !== '') return { ...state, bar: withText(bar, '') };
  if (panel?.kind === 'setup') return closeSetup(state, panel.form, moment);
  if (panel) return { ...state, panel: panel.kind === 'review' ? panel.from : undefined, reports: [] };
  return phase.kind === 'placing' ? withPlacing(state, { ...phase.placing, lifted: undefined }) : state;
}

/** Whether a key must wait its turn. One that `commits` could fire, which waits for the computer's shots. */
export function mustWait(state: Session, commits: boolean): boolean {
  if (isAwaited(state.errand)) return true;
  return commits && isComputersTurn(state.match) && commandNamed(fold(state.bar.text))?.name !== 'quit';
}

export function reduce(state: Session, action: Action, moment: Moment): Session {
  switch (action.type) {
    case 'submit':
      return submit(state, action.line, moment);
    case 'edit':
      return { ...state, bar: withText(state.bar, action.text) };
    case 'move':
      return move(state, action.step, action.mostScroll ?? 0);
    case 'click':
      return click(state, action.cell, moment);
    case 'longPaste':
      return refusing(state, PASTE_TOO_LONG);
    case 'tab':
      return tab(state);
    case 'escape':
      return back(state, moment);
    case 'recall':
      return { ...state, bar: recalled(state.bar, action.steps) };
    case 'greet':
      return { ...state, errand: state.errand ?? { kind: 'greet' } };
    case 'progress':
      return { ...state, progress: { key: action.key, done: action.done } };
    case 'answered':
      return takeJobResult(state, action.key, action.result, moment);
    case 'surveyed':
      return state.errand === action.survey ? takeSurveyed(state, action.survey, action.surveyed, moment) : state;
    case 'fetched':
      return state.errand === action.fetch ? takeFetched(state, action.fetch, action.fetched, moment) : state;
    case 'changedElsewhere':
      return goOnInCopy(state);
    case 'notSaved':
      return takeSaveFailure(state, action.cause);
    case 'savedAgain':
      return { ...state, unsaved: false };
  }
}
