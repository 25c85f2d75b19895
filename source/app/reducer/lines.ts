import { nearestWord } from '../../common/spelling';
import { fold } from '../../common/text';
import { EMPTY_BAR, isOverlong, remember, withText } from '../../controls/bar';
import type { LineKind } from '../../controls/commands';
import type { Confirmation } from '../../controls/confirmation';
import { refuseWithReason, tell } from '../../controls/events';
import { parseCell } from '../../engine/position';
import { offerToJoin } from '../../features/battle/controls/commands';
import { offerToSay } from '../../features/battle/rivals/chat';
import { holdsPuzzle } from '../../features/puzzle/formats/reference';
import { holdsInvitation } from '../../records/network/invitation-text';
import type { GameEvent } from '../state/events';
import type { Mode } from '../state/features';
import { isRefusal, withoutMessages } from '../state/messages';
import { bottomGame, hasGameEnded, situationOf } from '../state/open-game';
import type { Session } from '../state/session';
import { closeTopMode, openMode, topMode } from '../state/stack';
import { replyMeantBy } from './confirmation';
import { BATTLE_FEATURE, runIn } from './features';
import type { SessionCommand } from './lifting';
import {
  ALL_COMMANDS,
  commandsOf,
  controlsOf,
  inputMode,
  type Offer,
  offeredCommands,
  reachableCommands,
} from './routing';

/** People type these as if they were commands. */
const SETUP_WORDS = ['size', 'ships', '--size', '--ships'];

function isNamed({ name, aliases }: SessionCommand, word: string): boolean {
  return name === word || (aliases?.includes(word) ?? false);
}

function commandNamed(word: string): SessionCommand | undefined {
  // Most lines are positions, and no command's name has a digit.
  return /\d/.test(word) ? undefined : ALL_COMMANDS.find((command) => isNamed(command, word));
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
  return 'rules' in situation && parseCell(situation.rules, line).ok;
}

/** The command that the line would run here. */
export function offerFor(state: Session, line: string): Offer | undefined {
  const { word, argument } = wordsOf(line);
  const named = commandNamed(word);
  if (!named) return undefined;
  const taker = inputMode(state);
  const { values } = controlsOf(taker);
  const offer = reachableCommands(state).find(({ command }) => isNamed(command, word));
  // Among values, "q 1 miss" is an answer in column Q.
  const isValue = values && ((argument !== '' && !(offer?.command ?? named).argument) || values.isValue?.(taker, line));
  if (isValue || isPosition(state, line)) return undefined;
  // Any screen can make the offer to join, so any screen lets it be taken.
  return offer ?? (state.battle.invitation && named.name === 'join' ? { command: named, owner: undefined } : undefined);
}

/** Help steps aside while the bar holds a line for the screen under it, so that Enter acts only on what shows. */
export function shownMode(state: Session): Mode {
  const [top, taker] = [topMode(state), inputMode(state)];
  const { text } = state.bar;
  if (top === taker || text === '') return top;
  const isMove = taker === bottomGame(state) && !isUnknownWord(text);
  return isMove || offerFor(state, text)?.owner ? taker : top;
}

/** A question is drawn on the screen that it is about. */
export function drawnMode(state: Session): Exclude<Mode, Confirmation> {
  const mode = shownMode(state);
  return mode.kind === 'confirmation' ? drawnMode({ ...state, modes: state.modes.slice(0, -1), bar: EMPTY_BAR }) : mode;
}

/** A position or a span has a digit, or is the letter that starts one. */
function isUnknownWord(line: string): boolean {
  return !/\d|^\p{L}$/u.test(fold(line));
}

/** Whether the line has a word that no position has. */
function hasWords(line: string): boolean {
  return (
    /\s/.test(line.trim()) &&
    fold(line)
      .split(' ')
      .some((word) => /^\p{L}{3,}/u.test(word) && !/^(row|col|and)/.test(word))
  );
}

/** Refuses a command, or else a shot, that the screen does not take. */
function notNow(state: Session, command: SessionCommand | undefined): Session {
  const game = bottomGame(state);
  const isForGame = game && !hasGameEnded(game) && (!command || commandsOf(game).includes(command));
  return isForGame && game !== inputMode(state)
    ? tell(state, { kind: 'gameHidden', command: command?.name })
    : tell(state, { kind: 'notNow', command: command?.name, situation: situationOf(state) });
}

/** A mode's own command first closes the screens above that mode. */
function runCommand(state: Session, { command, owner }: Offer, argument: string, kind: LineKind): Session {
  const objection = owner && command.unless?.(owner, state);
  if (objection) return objection === 'not now' ? notNow(state, command) : objection;
  const { name, choices } = command;
  if (argument !== '' && !command.argument)
    return tell(state, { kind: 'tooManyWords', command: name, extra: argument });
  if (argument === '' && command.needsArgument) return tell(state, { kind: 'needsArgument', command: name, choices });
  return command.run(owner ? openMode(state, owner) : state, owner ?? topMode(state), argument, kind);
}

/** Refuses a line that looks like neither a position nor a span. */
function misunderstood(state: Session, line: string, kind: LineKind): Session | undefined {
  if (isPosition(state, line)) return undefined;
  const elsewhere = commandNamed(wordsOf(line).word);
  if (elsewhere) return notNow(state, elsewhere);
  const known = offeredCommands(state).map(({ name }) => name);
  if (SETUP_WORDS.includes(wordsOf(line).word) && known.includes('setup') && !known.includes('say')) {
    const offering = state.run.hasScreen && !state.paste ? { ...state, bar: withText(state.bar, 'setup') } : state;
    return refuseWithReason(offering, 'is for setup');
  }
  // Short commands are left out: too many positions are one typo away from them.
  const isSlip = nearestWord(
    line,
    known.filter((name) => name.length > 3),
  );
  // While ships are placed, a line with a digit may say where one lies, which the rival must not be sent.
  const isSentence = inputMode(state).kind !== 'placement' && hasWords(line);
  const isChat =
    kind === 'submit' && !state.paste && known.includes('say') && !isSlip && (isUnknownWord(line) || isSentence);
  if (isChat) return runIn(BATTLE_FEATURE, state, (battle) => offerToSay(battle, line));
  const isMeantAsPlace = !isUnknownWord(line) && !isSlip;
  return isMeantAsPlace
    ? undefined
    : tell(state, { kind: 'unknown', text: line, known, situation: situationOf(state) });
}

function answerQuestion(state: Session, question: Confirmation, line: string): Session {
  const reply = replyMeantBy(question, line);
  if (!reply) return tell(state, { kind: 'noReply', replies: question.replies.map(({ label }) => label) });
  return reply.command ? runLine(closeTopMode(state), reply.command, 'answer') : closeTopMode(state);
}

/** Runs a line without adding it to the history. */
export function runLine(before: Session, line: string, kind: LineKind): Session {
  const state = withoutMessages(before);
  const offer = offerFor(state, line);
  if (state.battle.dealing && !['quit', 'help'].includes(offer?.command.name ?? '')) {
    return { ...state, heldLines: [...state.heldLines, line] };
  }
  if (offer) return runCommand(state, offer, wordsOf(line).argument, kind);
  const taker = inputMode(state);
  if (taker.kind === 'confirmation') return answerQuestion(state, taker, line);
  if (holdsPuzzle(line) && offerFor(state, 'puzzle')) return runLine(state, `puzzle ${line}`, kind);
  if (taker.kind !== 'lobby' && holdsInvitation(line))
    return runIn(BATTLE_FEATURE, state, (battle) => offerToJoin(battle, line));
  const controls = controlsOf(taker);
  const answer = kind === 'answer' ? controls.answer : undefined;
  // Blanks are no position, and must not fire at the cursor.
  if (line.trim() === '') return answer ? answer(state, taker, '') : state;
  const refusal = controls.values ? undefined : misunderstood(state, line, kind);
  return refusal ?? (answer ?? controls.submit)?.(state, taker, line) ?? notNow(state, undefined);
}

export function submitLine(before: Session, line: string, kind: LineKind): Session {
  const { paste, battle } = before;
  const state = {
    ...before,
    paste: paste && { ...paste, line, lines: paste.lines + 1 },
    battle: fold(line) === 'join' ? battle : { ...battle, invitation: undefined },
  };
  if (isOverlong(line)) return refuseWithReason({ ...state, bar: withText(state.bar, '') }, 'long line');
  // Ctrl+P would show an invitation's code to the next person at the keyboard.
  return runLine({ ...state, bar: remember(state.bar, holdsInvitation(line) ? '' : line) }, line, kind);
}

export function startPaste(state: Session): Session {
  return { ...state, paste: { line: '', lines: 0, refusals: 0 } };
}

/** Counts the refusal, if there is one, among the events of one action. */
export function countRefusal(state: Session, events: readonly GameEvent[]): Session {
  const { paste } = state;
  const event = paste && events.find(isRefusal);
  if (!event) return state;
  const firstRefusal = paste.firstRefusal ?? { line: paste.line, event };
  return { ...state, paste: { ...paste, refusals: paste.refusals + 1, firstRefusal } };
}

export function endPaste({ paste, ...state }: Session): Session {
  if (!paste?.firstRefusal || paste.lines < 2) return state;
  return tell(state, { kind: 'pasteRefused', count: paste.refusals, ...paste.firstRefusal });
}
