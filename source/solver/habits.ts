import type { ReviewedShot } from './grading';
import { isHit, isPoor } from './grading';

export const HABIT_KINDS = [
  'openHit',
  'line',
  'gap',
  'besideSunk',
  'cornerOfHit',
  'checkerboard',
  'shortSide',
  'edge',
  'besideMiss',
  'byHits',
  'room',
  'fleet',
  'repeat',
] as const;

export type HabitKind = (typeof HABIT_KINDS)[number];

/** The poor shots with one kind of reason. `cost` is in shots, and includes the small losses for that reason. */
export type Habit = { readonly kind: HabitKind; readonly times: number; readonly cost: number };

/** The lesson has this many moments, and names this many habits. */
export const MOST_IN_LESSON = 3;

/** Every reason has a habit, so every poor shot has one. */
export function habitOf({ why }: ReviewedShot): HabitKind | undefined {
  switch (why?.kind) {
    case 'shutEnd':
      return 'shortSide';
    case 'noLayout':
    case 'likelyShip':
    case 'certain':
    case 'chance':
      return 'fleet';
    default:
      return why?.kind;
  }
}

/** Costliest first. */
export function habitsOf(shots: readonly ReviewedShot[]): Habit[] {
  const habits = new Map(HABIT_KINDS.map((kind) => [kind, { kind, times: 0, cost: 0 }]));
  for (const shot of shots) {
    const kind = habitOf(shot);
    const habit = kind && habits.get(kind);
    if (!habit) continue;
    habit.times += Number(isPoor(shot.grade));
    habit.cost += shot.cost;
  }
  return [...habits.values()].filter(({ times }) => times > 0).sort((first, second) => second.cost - first.cost);
}

/**
 * The indices of the shots that the lesson shows and the retry sets up: one for each of the costliest habits, and then
 * the costliest others. A repeat is a slip of the hand, and teaches nothing.
 */
export function momentsOf(shots: readonly ReviewedShot[], habits: readonly Habit[]): number[] {
  const poor: number[] = [];
  for (const [index, { grade, outcome }] of shots.entries())
    if (isPoor(grade) && outcome !== 'repeat') poor.push(index);
  // A miss that is set against the coach's own cell is the plainest example.
  const clarity = ({ cost, outcome, best, better }: ReviewedShot): number =>
    cost + Number(!isHit(outcome)) + Number(best === better) / 2;
  poor.sort((first, second) => clarity(shots[second]) - clarity(shots[first]));
  const examples = habits.flatMap(({ kind }) => poor.find((index) => habitOf(shots[index]) === kind) ?? []);
  const moments = new Map<number, number>();
  for (const index of [...examples.slice(0, MOST_IN_LESSON), ...poor])
    if (!moments.has(shots[index].known)) moments.set(shots[index].known, index);
  return [...moments.values()].slice(0, MOST_IN_LESSON);
}
