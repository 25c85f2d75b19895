import { parseCell } from '../engine/position';
import { fold, quote } from '../engine/text';
import { aimOf } from './aiming';
import { isOverlong, remember, withText } from './bar';
import { type Moment, parseDailyDate } from './calendar';
import { askForHint, toggleHeat } from './coaching';
import { type Command, commandNamed, commandsAt } from './commands';
import { applyPlacing, submitToPlacing } from './deploying';
import { askForReview } from './history';
import { assisted, rivalOf, rivalVolley, rulesOf, termsOf } from './match';
import { openSelectedGame } from './panels';
import { rotate, shuffle } from './placing';
import { openSetup, submitToSetup } from './setting-up';
import { playerShoots } from './shooting';
import { nearestWord, unknownWord } from './spelling';
import { startMatch } from './starting';
import { note, type Panel, refusing, type Session, stageOf, tell } from './state';
import { rivalShotsNote } from './words/duel';
import { LINE_TOO_LONG, NO_SHOW_IN_DUEL, notNow, SETUP_INTRODUCTION, whatWorks } from './words/game';

function show(state: Session, moment: Moment): Session {
  const match = assisted(state.match, 'show', moment.time);
  return tell({ ...state, match, shown: state.frontEnd === 'screen' && !state.shown }, { kind: 'ships' });
}

function takeOver(state: Session): Session {
  const placing = state.phase.kind === 'handover' ? state.phase.next : undefined;
  const volley = rivalVolley(state.match);
  const reports = volley.length > 0 ? [rivalShotsNote(state.match, volley)] : [];
  return { ...state, phase: placing ? { kind: 'placing', placing } : { kind: 'battle' }, reports };
}

function askForDaily(state: Session, dateText: string | undefined, moment: Moment): Session {
  const date = parseDailyDate(dateText, moment.today);
  if (!date.ok) return refusing(state, date.error);
  return state.match.daily?.date === date.value
    ? tell(state, note(`This is the daily for ${date.value}.`))
    : { ...state, errand: { kind: 'daily', date: date.value } };
}

function runCommand(state: Session, { name }: Command, argument: string | undefined, moment: Moment): Session {
  const placing = state.phase.kind === 'placing' ? state.phase.placing : undefined;
  switch (name) {
    case 'show':
      return show(state, moment);
    case 'hint':
      return askForHint(state, moment);
    case 'heat':
      return toggleHeat(state, moment);
    case 'rotate':
      return placing ? applyPlacing(state, rotate(placing)) : state;
    case 'shuffle':
      return placing ? applyPlacing(state, shuffle(placing)) : state;
    case 'ready':
      return takeOver(state);
    case 'init': {
      const started = startMatch(state, termsOf(state.match), moment);
      return started.ok ? started.value : refusing(state, started.error);
    }
    case 'review':
      return askForReview(state);
    case 'setup': {
      const opened = openSetup(state, termsOf(state.match), 'in play');
      return state.frontEnd === 'line' ? tell(opened, note(SETUP_INTRODUCTION)) : opened;
    }
    case 'daily':
      return askForDaily(state, argument, moment);
    case 'resume':
      return { ...state, errand: { kind: 'resume', except: state.match.id } };
    case 'stats':
      return { ...state, errand: { kind: 'stats' } };
    case 'help':
      return { ...state, panel: { kind: 'help', scroll: 0 } };
    case 'quit':
      return { ...state, quitting: true };
  }
}

export function commandNames(state: Session): string[] {
  return commandsAt(state).map((command) => command.name);
}

function submitCommand(state: Session, command: Command, rest: readonly string[], moment: Moment): Session {
  const { name } = command;
  if (command.soloOnly && rivalOf(state.match)) return refusing(state, NO_SHOW_IN_DUEL);
  if (command.screenOnly && state.frontEnd === 'line') return refusing(state, `"${name}" needs the full screen.`);
  if (!commandNames(state).includes(name)) return refusing(state, notNow(`"${name}"`, state));
  const extra = rest.slice(name === 'daily' ? 1 : 0);
  if (extra.length > 0) return refusing(state, `"${name}" does not take ${quote(extra.join(' '))}.`);
  return runCommand({ ...state, panel: undefined }, command, rest[0], moment);
}

function submitWords(state: Session, line: string, moment: Moment): Session {
  const stage = stageOf(state);
  const cell = parseCell(rulesOf(state.match), line);
  if (cell.ok && stage === 'battle') return playerShoots(state, cell.value, 'typed', moment);
  const names = commandNames(state);
  const isMeantAsPlace = /\d|^[a-z]$/.test(fold(line)) && !nearestWord(line, names);
  if (!isMeantAsPlace) return refusing(state, unknownWord('command', line, names, whatWorks(state)));
  if (state.phase.kind === 'placing') {
    return submitToPlacing({ ...state, panel: undefined }, state.phase.placing, line, moment);
  }
  return refusing(state, !cell.ok && stage === 'battle' ? cell.error : notNow('A shot', state));
}

function enterOnPanel(state: Session, panel: Panel, moment: Moment): Session {
  switch (panel.kind) {
    case 'setup':
      return submitToSetup({ ...state, reports: [] }, panel.form, '', moment);
    case 'stats':
      return openSelectedGame({ ...state, reports: [] }, panel);
    case 'help':
      return { ...state, panel: undefined };
    case 'review':
      return state;
  }
}

/** Enter alone never leaves the end screen or the hand-over, and in line mode it only asks again. */
function submitNothing(state: Session, moment: Moment): Session {
  const { panel, phase } = state;
  if (panel) return enterOnPanel(state, panel, moment);
  if (phase.kind === 'placing') return submitToPlacing({ ...state, reports: [] }, phase.placing, '', moment);
  const fires = state.frontEnd === 'screen' && stageOf(state) === 'battle';
  return fires ? playerShoots(state, aimOf(state), 'aimed', moment) : state;
}

export function submit(before: Session, line: string, moment: Moment): Session {
  if (isOverlong(line)) return refusing({ ...before, bar: withText(before.bar, '') }, LINE_TOO_LONG);
  if (line === '') return submitNothing(before, moment);
  const state = { ...before, bar: remember(before.bar, line), reports: [] };
  const [word, ...rest] = fold(line).split(' ');
  // Blanks in the bar are no position, and must not fire at the cursor.
  if (word === '') return state.frontEnd === 'line' ? submitNothing(state, moment) : state;
  const command = commandNamed(word);
  const { panel } = state;
  if (panel?.kind === 'setup' && command?.name !== 'quit') return submitToSetup(state, panel.form, line, moment);
  return command ? submitCommand(state, command, rest, moment) : submitWords(state, line, moment);
}
