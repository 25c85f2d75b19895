import { parseCell } from '../engine/position';
import { nearestWord } from '../engine/spelling';
import { fold } from '../engine/text';
import { isOverlong, remember, withText } from './bar';
import type { Command } from './controls';
import { ALL_COMMANDS, controlsOf, lineTaker, type Offer, offeredCommands, reachableCommands } from './routing';
import { declined, opened, situationOf, tellOnly, topMode } from './stack';
import type { Session } from './state';

/** Whether a line stands by itself, or answers the question that a mode is asking. */
export type LineKind = 'submit' | 'answer';

function isNamed({ name, aliases }: Command, word: string): boolean {
  return name === word || (aliases?.includes(word) ?? false);
}

function wordsOf(line: string): { word: string; argument: string } {
  const folded = fold(line);
  const [first] = folded.split(' ', 1);
  return { word: first.replace(/^["']|["']$/g, ''), argument: folded.slice(first.length + 1) };
}

/** The command that the line would run here. */
export function offerFor(state: Session, line: string): Offer | undefined {
  const { word } = wordsOf(line);
  const isCommand = ALL_COMMANDS.some((command) => isNamed(command, word));
  return isCommand ? reachableCommands(state).find(({ command }) => isNamed(command, word)) : undefined;
}

function notNow(state: Session, command: string | undefined): Session {
  return tellOnly(state, { kind: 'notNow', command, situation: situationOf(state) });
}

/** A mode's own command first closes what lies over that mode. */
function runCommand(state: Session, { command, owner }: Offer, argument: string): Session {
  const objection = owner && command.unless?.(owner);
  if (objection) return objection === 'not now' ? notNow(state, command.name) : declined(state, objection);
  if (argument !== '' && !command.takesArgument) {
    return tellOnly(state, { kind: 'tooManyWords', command: command.name, extra: argument });
  }
  return command.run(owner ? opened(state, owner) : state, owner ?? topMode(state), argument);
}

/** Why a line that is no command here is no position or span either. */
function misunderstood(state: Session, line: string): Session | undefined {
  const situation = situationOf(state);
  if (situation.stage !== 'none' && parseCell(situation.rules, line).ok) return undefined;
  const { word } = wordsOf(line);
  const elsewhere = ALL_COMMANDS.find((command) => isNamed(command, word));
  if (elsewhere) return notNow(state, elsewhere.name);
  const known = offeredCommands(state).map(({ name }) => name);
  const isMeantAsPlace = /\d|^[a-z]$/.test(fold(line)) && !nearestWord(line, known);
  return isMeantAsPlace ? undefined : tellOnly(state, { kind: 'unknown', text: line, known, situation });
}

/** Carries out a line, without a trace in the bar. */
export function runLine(before: Session, line: string, kind: LineKind): Session {
  const state = tellOnly(before);
  const offer = offerFor(state, line);
  if (state.dealing && (!offer || offer.owner)) {
    return { ...state, dealing: { ...state.dealing, lines: [...state.dealing.lines, line] } };
  }
  if (offer) return runCommand(state, offer, wordsOf(line).argument);
  const taker = lineTaker(state);
  const controls = taker && controlsOf(taker);
  const answer = kind === 'answer' ? controls?.answer : undefined;
  // Blanks are no position, and must not fire at the cursor.
  if (line.trim() === '') return taker && answer ? answer(state, taker, '') : state;
  const refusal = controls?.values ? undefined : misunderstood(state, line);
  return refusal ?? (taker && (answer ?? controls?.submit)?.(state, taker, line)) ?? notNow(state, undefined);
}

export function takeLine(state: Session, line: string, kind: LineKind): Session {
  if (isOverlong(line)) return declined({ ...state, bar: withText(state.bar, '') }, 'long line');
  return runLine({ ...state, bar: remember(state.bar, line) }, line, kind);
}
