import { COMMON_OBJECTIONS } from '../../../words/events';
import { type Note, note, refusal } from '../../../words/note';
import type { ReviewEvent, ReviewObjection, ReviewUpdate } from '../state';
import { clueLine, coachsAnswerLine, gradedNote, retriedLine, retryPositionLine } from './retry';
import { GRADE_WORDS } from './review';

const OBJECTIONS: Readonly<Record<ReviewObjection, string>> = {
  ...COMMON_OBJECTIONS,
  'review unfinished': 'This game is unfinished, and only a finished game can be reviewed.',
  'nothing to review': 'No shot was fired in this game, so there is nothing to review.',
  'no exact odds': 'There is no review or par under these rules: their odds can only be estimated.',
  'doubtful answers': "There is no review: no fleet fits your rival's answers, or the odds can only be estimated.",
};

export const REVIEW_HELP: Readonly<Record<ReviewUpdate['modes'][number]['kind'], readonly string[]>> = {
  review: [
    "A review shows the sea before each shot, with every cell's chance in percent. [ ] is the shot that was fired, and ( ) the coach's choice.",
    'A shot loses from 0 to 1: little if its cell had to be bombed anyway, and a whole shot if good play would never touch it. A mistake is small from 0.2, and big from 0.75.',
    "Par is the coach's mean under these rules. Your shots are par, plus those that you lost, less those that luck saved.",
  ],
  retry: ['Each position is the one before a mistake. Your new shot is graded as in a review, and is not fired.'],
  share: ['Each square is a shot: a miss, a hit or a sinking. The command deals your friend the same fleet.'],
};

export function reviewNotes(event: ReviewEvent): Note[] {
  switch (event.kind) {
    case 'declined':
      return refusal(OBJECTIONS[event.objection]);
    case 'readyToShare':
      return [];
    case 'posed':
      return [note(retryPositionLine(event.position))];
    case 'clue':
      return [note(clueLine(event.position))];
    case 'answered':
      return [note(coachsAnswerLine(event.position))];
    case 'graded':
      return [gradedNote(event.rules, event.shot)];
    case 'retried':
      return [note(retriedLine(event.count, event.solved), 'heading')];
  }
}

/** The full screen has plainer words for the grades, and keys to name. */
export function reviewScreenNotes(event: ReviewEvent): Note[] {
  switch (event.kind) {
    case 'graded':
      return [gradedNote(event.rules, event.shot, GRADE_WORDS[event.shot.grade])];
    case 'retried':
      return [...reviewNotes(event), note('Enter starts a new game.')];
    default:
      return reviewNotes(event);
  }
}
