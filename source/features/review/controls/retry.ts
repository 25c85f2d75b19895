import { readyValue } from '../../../common/result';
import type { Controls } from '../../../controls/commands';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { reviewTask } from '../../../controls/judging';
import { ARROWS, aimHint, type Binding, backKey, HELP_KEY, QUIT_KEY, stepOf } from '../../../controls/keys';
import { questionsAbout } from '../../../controls/questions';
import { clearMessages, pushMode, withBarText, withMode } from '../../../controls/update';
import type { CommonWork } from '../../../controls/work';
import { type Cell, stepWithin } from '../../../engine/cell';
import { answerAt, observationOf } from '../../../engine/observation';
import { parseShots } from '../../../engine/position';
import { rulesOf } from '../../../records/match';
import { isPoor, judge } from '../../../solver/grading';
import { turnPosition } from '../../../solver/turning';
import type { Retry, RetryPosition, ReviewUpdate } from '../state';
import { closeUnjudged } from './judging';

function momentsIn({ judgement, side }: Retry): readonly number[] | undefined {
  return readyValue(judgement.reviews[side])?.moments;
}

/** The position is undefined while the coach works, and once all have been tried. */
export function retryPositionOf({ match, side, judgement, index, isTurned }: Retry): RetryPosition | undefined {
  const review = readyValue(judgement.reviews[side]);
  const number = review?.moments.at(index);
  if (!review || number === undefined) return undefined;
  const shot = review.shots[number];
  const { rules, answers } = match.seats[side].sees;
  const played = { shot, before: observationOf(rules, answers.slice(0, shot.known)) };
  return {
    index,
    count: review.moments.length,
    number: number + 1,
    ...(isTurned ? turnPosition(played, number) : played),
  };
}

export function isRetryDone(mode: Retry): boolean {
  return mode.index >= (momentsIn(mode)?.length ?? Infinity);
}

/** Sets up the position at the mode's index, once the review is there. */
export function showRetryPosition(state: ReviewUpdate, mode: Retry): ReviewUpdate {
  if (mode.judgement.reviews[mode.side].status === 'unavailable') return closeUnjudged(state, mode);
  const position = retryPositionOf(mode);
  const cursor = position?.before.answers.at(-1)?.cell ?? 0;
  const posed = withMode(state, { ...mode, cursor, attempt: undefined, isClueShown: false, isAnswerShown: false });
  if (position) return tell(posed, { kind: 'posed', position });
  return isRetryDone(mode) ? tell(posed, { kind: 'retried', count: mode.index, solved: mode.solved }) : posed;
}

function next(state: ReviewUpdate, mode: Retry): ReviewUpdate {
  return showRetryPosition(state, { ...mode, index: mode.index + 1 });
}

/** Only a first try, without a clue or the answer, counts as solved. The full screen gives the answer after any try. */
function attemptAt(state: ReviewUpdate, mode: Retry, cell: Cell, { goesOn }: { goesOn: boolean }): ReviewUpdate {
  const position = retryPositionOf(mode);
  if (!position) return state;
  const { before, shot } = position;
  const attempt = judge(before, shot.advice, cell, 'miss', shot.best);
  const isFirst = !mode.attempt && !mode.isClueShown && !mode.isAnswerShown;
  const tried = { ...mode, cursor: cell, attempt, solved: mode.solved + Number(isFirst && !isPoor(attempt.grade)) };
  const told = tell(clearMessages(pushMode(state, tried)), { kind: 'graded', rules: before.rules, shot: attempt });
  if (state.context.hasScreen) return showAnswer(told, tried);
  return goesOn && !isPoor(attempt.grade) ? next(told, tried) : told;
}

function attemptLine(state: ReviewUpdate, mode: Retry, line: string, { goesOn }: { goesOn: boolean }): ReviewUpdate {
  const cells = parseShots(rulesOf(mode.match), line);
  if (!cells.ok) return refuseWithText(state, cells.error);
  return cells.value.length > 1
    ? refuseWithReason(state, 'one at a time')
    : attemptAt(state, mode, cells.value[0], { goesOn });
}

function showClue(state: ReviewUpdate, mode: Retry): ReviewUpdate {
  const position = retryPositionOf(mode);
  return position ? tell(withMode(state, { ...mode, isClueShown: true }), { kind: 'clue', position }) : state;
}

function showAnswer(state: ReviewUpdate, mode: Retry): ReviewUpdate {
  const position = retryPositionOf(mode);
  return position ? tell(withMode(state, { ...mode, isAnswerShown: true }), { kind: 'answered', position }) : state;
}

export function retryAim({ match, cursor }: Retry, text: string): Cell {
  const cells = text === '' ? undefined : parseShots(rulesOf(match), text);
  return cells?.ok && cells.value.length === 1 ? cells.value[0] : cursor;
}

function keys(mode: Retry, state: ReviewUpdate): Binding<ReviewUpdate>[] {
  const position = retryPositionOf(mode);
  if (!position) {
    const newGame: Binding<ReviewUpdate>[] = isRetryDone(mode)
      ? [{ keys: ['enter'], label: 'Enter', hint: 'new game', does: { command: 'restart' } }]
      : [];
    return [...newGame, backKey(state), QUIT_KEY];
  }
  const rules = rulesOf(mode.match);
  const aim = retryAim(mode, state.context.barText);
  const aimAt = (now: ReviewUpdate, cursor: Cell): ReviewUpdate =>
    withMode(aim === mode.cursor ? now : withBarText(now, ''), { ...mode, cursor });
  const isTried = mode.attempt?.cell === aim;
  // As in a game, a bombed cell costs nothing by cursor or mouse.
  const tryAim = (now: ReviewUpdate): ReviewUpdate =>
    answerAt(position.before, aim)
      ? tell(now, { kind: 'alreadyBombed', rules, cell: aim })
      : attemptAt(now, mode, aim, { goesOn: false });
  return [
    {
      keys: ['enter'],
      label: 'Enter',
      hint: isTried ? 'next' : 'try',
      help: 'try the aimed cell',
      shoots: true,
      does: (now) => (isTried ? next(clearMessages(now), mode) : tryAim(now)),
    },
    {
      keys: [' '],
      label: 'Space',
      hint: mode.isAnswerShown ? undefined : mode.isClueShown ? 'answer' : 'clue',
      help: 'a clue, and then the answer',
      does: { command: mode.isClueShown ? 'answer' : 'hint' },
    },
    {
      keys: ['tab'],
      label: 'Tab',
      hint: isTried ? undefined : mode.isAnswerShown ? 'next' : 'skip',
      help: 'the next position',
      does: { command: 'next' },
    },
    {
      keys: ARROWS,
      label: 'arrows',
      hint: aimHint(rules, aim),
      lasting: true,
      help: 'aim',
      does: (now, press) => aimAt(now, stepWithin(rules, aim, stepOf(press))),
    },
    {
      keys: ['click'],
      label: 'click',
      does: (now, { cell = aim }) => (cell === aim ? tryAim(now) : aimAt(now, cell)),
    },
    backKey(state),
    HELP_KEY,
  ];
}

const whilePosed = (mode: Retry): 'not now' | undefined => (retryPositionOf(mode) ? undefined : 'not now');

export const RETRY: Controls<ReviewUpdate, Retry, CommonWork> = {
  commands: [
    { name: 'hint', summary: 'a clue', aliases: ['clue'], unless: whilePosed, run: showClue },
    {
      name: 'answer',
      summary: "the coach's shot, and why",
      aliases: ['give up', 'resign', 'surrender'],
      unless: whilePosed,
      run: showAnswer,
    },
    { name: 'next', summary: 'the next position', aliases: ['skip'], unless: whilePosed, run: next },
    ...questionsAbout<ReviewUpdate, Retry>({
      sea: ({ match }) => rulesOf(match),
      event: (mode, topic) => ({
        kind: 'readOut',
        observation: retryPositionOf(mode)?.before ?? mode.match.seats[mode.side].sees,
        topic,
      }),
    }),
  ],
  keys,
  submit: (state, mode, line) => attemptLine(state, mode, line, { goesOn: false }),
  answer: (state, mode, line) => (line === '' ? state : attemptLine(state, mode, line, { goesOn: true })),
  tasks: (mode, state) =>
    reviewTask(
      { ...mode, urgency: 'blocking', update: (judgement) => showRetryPosition(state, { ...mode, judgement }) },
      mode.side,
    ),
};
