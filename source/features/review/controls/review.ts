import { clamp } from '../../../common/numbers';
import { PENDING, readyValue, toDeferred, UNAVAILABLE } from '../../../common/result';
import type { Controls } from '../../../controls/commands';
import { refuseWithReason } from '../../../controls/events';
import { hidingTask, type Judgement, NO_JUDGEMENT, parTask, reviewTask, scoreTask } from '../../../controls/judging';
import { ARROWS, type Binding, backKey, HELP_KEY, QUIT_KEY, stepOf, UP_AND_DOWN } from '../../../controls/keys';
import { pushMode, withMode } from '../../../controls/update';
import type { CommonWork } from '../../../controls/work';
import { isDuel, otherSide } from '../../../engine/turns';
import type { Use } from '../../../records/choosing';
import { shotNames } from '../../../records/file-writer';
import { isOver, keyboardSides, type Match, redact, rulesOf, SENT_ID, type Wins } from '../../../records/match';
import { fingerprintOf, fleetKey } from '../../../records/summary';
import { isPoor } from '../../../solver/grading';
import { type Judged, type Retry, type ReviewMode, type ReviewTask, type ReviewUpdate, task } from '../state';
import { closeUnjudged, isUnjudgeable, reviewedPeople, reviewedSides, whyUnjudged } from './judging';
import { showRetryPosition } from './retry';

/** Opens a finished game's review, retry or share screen. `known` is what the coach has made of the game so far. */
export function openFinished(state: ReviewUpdate, known: Judged, use: Use, series?: Wins): ReviewUpdate {
  const { match } = known;
  if (!isOver(match)) return refuseWithReason(state, 'review unfinished');
  const { judgement } = state.modes.findLast((mode) => mode.match.id === match.id) ?? known;
  if (use === 'share') return pushMode(state, { kind: 'share', match, judgement, series });
  const people = reviewedPeople(match);
  if (people.length === 0) return refuseWithReason(state, 'nothing to review');
  if (isUnjudgeable(judgement)) return refuseWithReason(state, whyUnjudged(match));
  if (use === 'review') {
    const own = match.id === SENT_ID && !isDuel(match) ? PENDING : UNAVAILABLE;
    return pushMode(state, { kind: 'review', match, judgement, side: people[0], selected: 0, shipsShown: false, own });
  }
  const reviewed = state.modes.find((mode) => mode.kind === 'review')?.side;
  const side = people.find((person) => person === reviewed) ?? people[0];
  const retry: Retry = {
    kind: 'retry',
    match,
    judgement,
    side,
    isTurned: state.context.hasScreen,
    index: 0,
    solved: 0,
    cursor: 0,
    isClueShown: false,
    isAnswerShown: false,
  };
  return showRetryPosition(pushMode(state, retry), retry);
}

/** A row of the lesson: one of the moments that decided the game, or a way on. */
export type LessonRow =
  { readonly kind: 'moment'; readonly step: number } | { readonly kind: 'retry' | 'shots' | 'rival' };

export function lessonRows({ match, side, judgement }: ReviewMode): LessonRow[] {
  const review = readyValue(judgement.reviews[side]);
  if (!review) return [];
  const moments = review.moments.map((step) => ({ kind: 'moment', step }) as const);
  return [
    ...moments,
    ...(moments.length > 0 && keyboardSides(match).includes(side) ? [{ kind: 'retry' } as const] : []),
    { kind: 'shots' },
    ...(reviewedSides(match).length > 1 ? [{ kind: 'rival' } as const] : []),
  ];
}

function otherSideOf(mode: ReviewMode): ReviewMode {
  return { ...mode, side: otherSide(mode.side), step: undefined, selected: 0 };
}

function openRow(state: ReviewUpdate, mode: ReviewMode, row: LessonRow | undefined): ReviewUpdate {
  switch (row?.kind) {
    case undefined:
      return state;
    case 'moment':
      return withMode(state, { ...mode, step: row.step });
    case 'shots':
      return withMode(state, { ...mode, step: 0 });
    case 'retry':
      return openFinished(withMode(state, mode), mode, 'retry');
    case 'rival':
      return withMode(state, otherSideOf(mode));
  }
}

function lessonKeys(mode: ReviewMode, state: ReviewUpdate): Binding<ReviewUpdate>[] {
  const rows = lessonRows(mode);
  return [
    {
      keys: UP_AND_DOWN,
      label: '↑↓',
      hint: 'choose',
      help: 'choose a row',
      does: (now, press) =>
        withMode(now, { ...mode, selected: clamp(mode.selected + stepOf(press).rows, 0, rows.length - 1) }),
    },
    {
      keys: ['enter', 'click'],
      label: 'Enter',
      hint: 'open',
      help: 'open it; a click does too',
      does: (now, { item = mode.selected, choice: step }) =>
        step === undefined
          ? openRow(now, { ...mode, selected: item }, rows.at(item))
          : withMode(now, { ...mode, step }),
    },
    backKey(state),
    { keys: ['right'], label: '→', help: 'all the shots', does: (now) => withMode(now, { ...mode, step: 0 }) },
  ];
}

function shotKeys(mode: ReviewMode, step: number): Binding<ReviewUpdate>[] {
  const shots = readyValue(mode.judgement.reviews[mode.side])?.shots ?? [];
  const goTo = (now: ReviewUpdate, to: number): ReviewUpdate =>
    withMode(now, { ...mode, step: clamp(to, 0, mode.match.seats[mode.side].shotCount - 1) });
  const nextMistake = (from: number): number => shots.findIndex(({ grade }, other) => other > from && isPoor(grade));
  return [
    {
      keys: ARROWS,
      label: '←→',
      hint: 'step',
      help: 'an earlier or a later shot',
      does: (now, press) => goTo(now, step + stepOf(press).rows + stepOf(press).columns),
    },
    {
      keys: ['escape', 'enter'],
      label: 'Esc',
      hint: 'lesson',
      does: (now) => withMode(now, { ...mode, step: undefined }),
    },
    {
      keys: ['tab'],
      label: 'Tab',
      hint: 'next mistake',
      help: 'the next mistake',
      does: (now) => goTo(now, [nextMistake(step), nextMistake(-1)].find((found) => found >= 0) ?? step),
    },
    { keys: ['click'], label: 'click', does: (now, { item = step, choice = item }) => goTo(now, choice) },
  ];
}

function keys(mode: ReviewMode, state: ReviewUpdate): Binding<ReviewUpdate>[] {
  return [
    ...(mode.step === undefined ? lessonKeys(mode, state) : shotKeys(mode, mode.step)),
    {
      keys: [' '],
      label: 'Space',
      hint: 'fleet',
      help: 'show the real fleet',
      does: (now) => withMode(now, { ...mode, shipsShown: !mode.shipsShown }),
    },
    HELP_KEY,
    QUIT_KEY,
  ];
}

/** For a friend's file: the player's own game against that fleet, and its review. */
function comparisonTasks(mode: ReviewMode, state: ReviewUpdate): ReviewTask[] {
  if (mode.own.status === 'unavailable') return [];
  const { match } = mode;
  const own = readyValue(mode.own);
  if (own) {
    const update = (judgement: Judgement): ReviewUpdate =>
      withMode(state, { ...mode, own: toDeferred({ ...own, judgement }) });
    const request = { ...own, urgency: 'awaited', update } as const;
    return [...reviewTask(request, 0), ...scoreTask(request)];
  }
  const settle = (found: Match | undefined): ReviewUpdate => {
    // The file may hold the player's own game, which is then scored like any other of theirs.
    if (
      found &&
      fingerprintOf(found) === fingerprintOf(match) &&
      shotNames(found.seats[0]).join() === shotNames(match.seats[0]).join()
    )
      return withMode(state, { ...mode, match: redact(found), own: UNAVAILABLE });
    return withMode(state, { ...mode, own: toDeferred(found && { match: redact(found), judgement: NO_JUDGEMENT }) });
  };
  const query = {
    kind: 'twin',
    ships: fleetKey(rulesOf(match), match.seats[0].shown),
    fingerprint: fingerprintOf(match),
  } as const;
  return [task('twin', 'awaited', { kind: 'findMatch', query }, { done: settle, failed: () => settle(undefined) })];
}

function tasks(mode: ReviewMode, state: ReviewUpdate): ReviewTask[] {
  const { match, judgement } = mode;
  const update = (next: Judgement): ReviewUpdate =>
    isUnjudgeable(next) ? closeUnjudged(state, mode) : withMode(state, { ...mode, judgement: next });
  const request = { match, judgement, urgency: 'awaited', update } as const;
  const [first, ...others] = reviewedSides(match);
  const people = reviewedPeople(match);
  return [
    ...reviewTask(request, first),
    ...scoreTask(request),
    ...others.flatMap((side) => reviewTask(request, side)),
    ...parTask(request),
    ...people.flatMap((side) => hidingTask(request, side)),
    ...comparisonTasks(mode, state),
  ];
}

export const REVIEW: Controls<ReviewUpdate, ReviewMode, CommonWork> = {
  commands: [
    {
      name: 'rival',
      summary: "the other side's shots",
      screenOnly: true,
      unless: ({ match }) => (reviewedSides(match).length > 1 ? undefined : 'not now'),
      run: (state, mode) => withMode(state, otherSideOf(mode)),
    },
  ],
  keys,
  tasks,
};
