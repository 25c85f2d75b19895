import { pluralize } from '../../../common/text';
import { cellName, isOneRow, rowOf } from '../../../engine/cell';
import type { Rules } from '../../../engine/rules';
import { spanName } from '../../../engine/ship';
import { isPoor, type ReviewedShot } from '../../../solver/grading';
import { whyBest } from '../../../solver/reasons';
import { type Note, note } from '../../../words/note';
import { percent } from '../../../words/odds';
import { coachsShot, faultSentence } from '../../../words/reasons';
import type { RetryPosition } from '../state';

export const ANSWERED_PROMPT = 'Enter another shot, or "next": ';
export const RETRY_PROMPT = 'Enter a better shot, "answer" or "next": ';

export function retryPositionLine({ index, count, number, shot, before }: RetryPosition): string {
  const fired = `${cellName(before.rules, shot.cell)}, ${shot.grade === 'inaccuracy' ? 'an' : 'a'} ${shot.grade}`;
  return `Position ${index + 1} of ${count}: shot ${number} was ${fired}. Find a better one.`;
}

export function turnedPositionLine({ index, count, number }: RetryPosition, isAnswered: boolean): string {
  const task = isAnswered ? '' : ' Find the best shot.';
  return `Position ${index + 1} of ${count}: before shot ${number}, turned or mirrored.${task}`;
}

export function gamesShotLine({ before: { rules }, shot }: RetryPosition): string {
  const fault = shot.why ? ` ${faultSentence(rules, shot, shot.why)}` : '';
  return `The game's shot: ${cellName(rules, shot.cell)} at ${percent(shot.chance)}.${fault}`;
}

/** A poor try is also told what is wrong with it. */
export function gradedNote(rules: Rules, shot: ReviewedShot, grade: string = shot.grade): Note {
  const graded = `${cellName(rules, shot.cell)} at ${percent(shot.chance)}: ${grade}.`;
  if (!isPoor(shot.grade) || !shot.why) return note(graded, 'triumph');
  return note(`${graded} ${faultSentence(rules, shot, shot.why)}`, 'hit');
}

/** Points toward the coach's shot without naming its cell. */
export function clueLine({ before, shot }: RetryPosition): string {
  const { rules } = before;
  if (shot.why?.kind === 'shutEnd' || shot.why?.kind === 'shortSide')
    return 'Clue: see which way the ship that is hit has the most room.';
  const reason = whyBest(before, shot.advice, shot.best);
  if (reason.kind === 'line') return `Clue: look at the ends of the hits ${spanName(rules, reason.hits)}.`;
  if (reason.kind === 'openHit')
    return `Clue: the ship that was hit at ${cellName(rules, reason.hit)} is still afloat.`;
  const half = shot.best < rules.width / 2 ? 'left' : 'right';
  const where = isOneRow(rules) ? `the ${half} half` : `row ${rowOf(rules, shot.best) + 1}`;
  return `Clue: look in ${where}, for the cell that a ship can cross in the most ways.`;
}

export function coachsAnswerLine({ before: { rules }, shot }: RetryPosition): string {
  return `${coachsShot(rules, shot)}${shot.why ? ` ${faultSentence(rules, shot, shot.why)}` : ''}`;
}

export function retriedLine(count: number, solved: number): string {
  return count === 0
    ? 'This game has no mistake to try again.'
    : `You found a good shot at the first try in ${solved} of ${pluralize(count, 'position')}.`;
}
