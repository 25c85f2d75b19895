import { clamp } from '../../engine/numbers';
import { readyValue, settled, UNAVAILABLE } from '../../engine/result';
import { isDuel, otherSide, type Side } from '../../engine/turns';
import { shotNames } from '../../records/file-writer';
import { isHotSeat, keyboardSides, type Match, rulesOf, type SeenMatch, seen } from '../../records/match';
import { scoreKey } from '../../records/scores';
import { fleetKey } from '../../records/summary';
import { hidingTask, isUnjudgeable, NO_JUDGEMENT, parTask, reviewTask, scoreTask } from '../games/judging';
import type { Binding, Controls } from '../input/controls';
import { HELP_KEY, QUIT_KEY, stepOf, UP_AND_DOWN } from '../input/controls';
import type { Judgement, ReviewMode, Session } from '../state';
import type { Task } from '../tasks/task';
import { task } from '../tasks/task';
import { backKey, unjudged } from './navigation';
import { withMode } from './stack';

export function reviewedSides(match: SeenMatch): Side[] {
  const sides = [...keyboardSides(match), ...(isDuel(match) && !isHotSeat(match) ? ([1] as const) : [])];
  return sides.filter((side) => match.seats[side].shotCount > 0);
}

/** Those of them who played at this keyboard. */
export function reviewedPeople(match: SeenMatch): Side[] {
  return reviewedSides(match).filter((side) => keyboardSides(match).includes(side));
}

/** The step after a side's last shot is its summary, and then come the other side's shots. */
function stepped(mode: ReviewMode, steps: number): ReviewMode {
  const sides = reviewedSides(mode.match);
  const last = mode.match.seats[mode.side].shotCount;
  const other = sides.at(sides.indexOf(mode.side) + Math.sign(steps));
  if (steps === 1 && mode.step === last && other !== undefined) return { ...mode, side: other, step: 0 };
  if (steps === -1 && mode.step === 0 && mode.side !== sides[0])
    return { ...mode, side: sides[0], step: mode.match.seats[sides[0]].shotCount };
  return { ...mode, step: clamp(mode.step + steps, 0, last) };
}

function nextCostlyShot(mode: ReviewMode): ReviewMode {
  const costliest = readyValue(mode.judgement.reviews[mode.side])?.costliest ?? [];
  return {
    ...mode,
    step: costliest.at((costliest.indexOf(mode.step) + 1) % Math.max(1, costliest.length)) ?? mode.step,
  };
}

function keys(mode: ReviewMode, state: Session): Binding[] {
  const does: Binding['does'] = (now, press) =>
    withMode(now, stepped(mode, stepOf(press).rows + stepOf(press).columns));
  return [
    { keys: ['left', 'right', ...UP_AND_DOWN], label: '←→', hint: 'step', help: 'earlier, later shot', does },
    backKey(state),
    {
      keys: ['tab'],
      label: 'Tab',
      hint: 'costliest',
      help: 'next costly shot',
      does: (now) => withMode(now, nextCostlyShot(mode)),
    },
    {
      keys: [' '],
      label: 'Space',
      hint: 'fleet',
      help: 'the real fleet',
      does: (now) => withMode(now, { ...mode, shipsShown: !mode.shipsShown }),
    },
    { keys: ['end', 'home'], label: 'End', hint: 'habits', help: 'habits; Home: start', does },
    { keys: ['click'], label: 'click', does: (now, { item = mode.step }) => withMode(now, { ...mode, step: item }) },
    HELP_KEY,
    QUIT_KEY,
  ];
}

/** For a friend's file: the player's own game against that fleet, and its review. */
function comparisonTasks(mode: ReviewMode, state: Session): Task[] {
  if (mode.own.status === 'unavailable') return [];
  const { match } = mode;
  const own = readyValue(mode.own);
  if (own) {
    const update = (judgement: Judgement): Session => withMode(state, { ...mode, own: settled({ ...own, judgement }) });
    const request = { ...own, urgency: 'awaited', update } as const;
    return [...reviewTask(request, 0), ...scoreTask(request)];
  }
  const take = (found: Match | undefined): Session => {
    // The file may hold the player's own game, which is then scored like any other of theirs.
    if (
      found &&
      scoreKey(found) === scoreKey(match) &&
      shotNames(found.seats[0]).join() === shotNames(match.seats[0]).join()
    )
      return withMode(state, { ...mode, match: seen(found), own: UNAVAILABLE });
    return withMode(state, { ...mode, own: settled(found && { match: seen(found), judgement: NO_JUDGEMENT }) });
  };
  const query = {
    kind: 'twin',
    fleet: fleetKey(rulesOf(match), match.seats[0].shown),
    scoreKey: scoreKey(match),
  } as const;
  return [
    task(
      'twin',
      'awaited',
      { kind: 'open', query },
      { done: ({ found }) => take(found.ok ? found.value : undefined), failed: () => take(undefined) },
    ),
  ];
}

function tasks(mode: ReviewMode, state: Session): Task[] {
  const { match, judgement } = mode;
  const update = (next: Judgement): Session =>
    isUnjudgeable(next) ? unjudged(state, mode) : withMode(state, { ...mode, judgement: next });
  const request = { match, judgement, urgency: 'awaited', update } as const;
  const [first, ...others] = reviewedSides(match);
  const people = reviewedPeople(match);
  return [
    ...reviewTask(request, first),
    ...people.flatMap((side) => parTask(request, side)),
    ...others.flatMap((side) => reviewTask(request, side)),
    ...people.flatMap((side) => hidingTask(request, side)),
    ...scoreTask(request),
    ...comparisonTasks(mode, state),
  ];
}

export const REVIEW: Controls<ReviewMode> = {
  commands: [
    {
      name: 'rival',
      summary: "the other side's shots",
      screenOnly: true,
      unless: ({ match }) => (reviewedSides(match).length > 1 ? undefined : 'not now'),
      run: (state, mode) => withMode(state, { ...mode, side: otherSide(mode.side), step: 0 }),
    },
  ],
  keys,
  tasks,
};
