import { parseCell } from '../engine/position';
import { nearestWord } from '../engine/spelling';
import { fold } from '../engine/text';
import { isOverlong, remember, withText } from './bar';
import type { Command, LineKind } from './controls';
import { ALL_COMMANDS, controlsOf, lineTaker, type Offer, offeredCommands, reachableCommands } from './routing';
import { declined, opened, situationOf, tellOnly, topMode } from './stack';
import type { Session } from './state';

function isNamed({ name, aliases }: Command, word: string): boolean {
  return name === word || (aliases?.includes(word) ?? false);
}

function commandNamed(word: string): Command | undefined {
  return ALL_COMMANDS.find((command) => isNamed(command, word));
}

/** The argument keeps its case, since a seed's matters. */
function wordsOf(line: string): { word: string; argument: string } {
  const [first] = line.trim().split(/\s/, 1);
  const argument = line.trim().slice(first.length).trim();
  if (argument !== '' && commandNamed(fold(line))) return { word: fold(line), argument: '' };
  return { word: fold(first).replace(/^["'/]|["']$/g, ''), argument };
}

/** "row 4 column g" is a position, although it starts like a command. */
function isPosition(state: Session, line: string): boolean {
  const situation = situationOf(state);
  return situation.stage !== 'none' && parseCell(situation.rules, line).ok;
}

/** The command that the line would run here. */
export function offerFor(state: Session, line: string): Offer | undefined {
  const { word, argument } = wordsOf(line);
  const named = commandNamed(word);
  if (!named) return undefined;
  // Among values, "q 1 miss" is an answer in column Q.
  const taker = lineTaker(state);
  const isValue = taker && controlsOf(taker).values && argument !== '' && !named.argument;
  const isCommand = !isValue && !isPosition(state, line);
  return isCommand ? reachableCommands(state).find(({ command }) => isNamed(command, word)) : undefined;
}

function notNow(state: Session, command: string | undefined): Session {
  return tellOnly(state, { kind: 'notNow', command, situation: situationOf(state) });
}

/** A mode's own command first closes what lies over that mode. */
function runCommand(state: Session, { command, owner }: Offer, argument: string, kind: LineKind): Session {
  const objection = owner && command.unless?.(owner, state);
  if (objection) return objection === 'not now' ? notNow(state, command.name) : declined(state, objection);
  const { name, choices } = command;
  if (argument !== '' && !command.argument)
    return tellOnly(state, { kind: 'tooManyWords', command: name, extra: argument });
  if (argument === '' && /^[A-Z]{2}/.test(command.argument ?? ''))
    return tellOnly(state, { kind: 'needsArgument', command: name, choices });
  return command.run(owner ? opened(state, owner) : state, owner ?? topMode(state), argument, kind);
}

/** Why a line that is no command here is no position or span either. */
function misunderstood(state: Session, line: string): Session | undefined {
  if (isPosition(state, line)) return undefined;
  const elsewhere = commandNamed(wordsOf(line).word);
  if (elsewhere) return notNow(state, elsewhere.name);
  const known = offeredCommands(state).map(({ name }) => name);
  // A short command is one slip away from too many positions.
  const isSlip = nearestWord(
    line,
    known.filter((name) => name.length > 3),
  );
  const isMeantAsPlace = /\d|^\p{L}$/u.test(fold(line)) && !isSlip;
  return isMeantAsPlace
    ? undefined
    : tellOnly(state, { kind: 'unknown', text: line, known, situation: situationOf(state) });
}

/** Carries out a line, without a trace in the bar. */
export function runLine(before: Session, line: string, kind: LineKind): Session {
  const state = tellOnly(before);
  const offer = offerFor(state, line);
  if (state.dealing && !['quit', 'help'].includes(offer?.command.name ?? '')) {
    return { ...state, dealing: { ...state.dealing, lines: [...state.dealing.lines, line] } };
  }
  if (offer) return runCommand(state, offer, wordsOf(line).argument, kind);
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
