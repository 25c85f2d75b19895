import { groupBy, sum } from '../../common/numbers';
import { holdTogether, RISK, tailChance } from '../../common/significance';
import type { HabitKind } from '../../solver/habits';
import { HABIT_KINDS } from '../../solver/habits';
import type { Score } from '../match';
import type { Summary } from '../summary';
import { setsRecord } from '../verdict';
import { costliestHabit, RECENT_GAMES } from './solo';

// What a player's games say of how they are getting on.

/** Each of the two groups that are compared needs this many games. */
const LEAST_IN_GROUP = 3;

/** The means of a figure over the earlier games and over the latest, and the chance of so large a gap by luck alone. */
export type Change = { readonly before: number; readonly now: number; readonly chance: number };

export type Improvement = {
  /** The shots lost in the games that count and are scored, oldest first. */
  readonly losses: readonly number[];
  /** How many more such games it takes to tell a change. */
  readonly gamesNeeded: number;
  readonly lost: Change | undefined;
  /** The habit whose cost has fallen most. */
  readonly betterHabit: HabitKind | undefined;
  readonly toWorkOn: HabitKind | undefined;
};

/** Student's t-test of the latest games against the earlier ones. Undefined with too few games. */
function changeIn(values: readonly number[]): Change | undefined {
  const latest = Math.min(RECENT_GAMES, values.length >> 1);
  if (latest < LEAST_IN_GROUP) return undefined;
  const groups = [values.slice(0, -latest), values.slice(-latest)];
  const means = groups.map((group) => sum(group) / group.length);
  const squares = sum(groups.map((group, index) => sum(group.map((value) => (value - means[index]) ** 2))));
  const error = Math.sqrt((squares / (values.length - 2)) * (1 / latest + 1 / groups[0].length));
  const [before, now] = means;
  // A figure that never varies, as in a handful of tiny games, is no evidence.
  return { before, now, chance: error > 0 ? tailChance(Math.abs(now - before) / error, values.length - 2) : 1 };
}

function fallenHabit(scores: readonly Score[], claimsBeside: number): HabitKind | undefined {
  const changes = HABIT_KINDS.flatMap((kind) => {
    const costs = scores.map(({ habits }) => habits.find((habit) => habit.kind === kind)?.cost ?? 0);
    const change = costs.some((cost) => cost > 0) ? changeIn(costs) : undefined;
    return change ? { kind, ...change } : [];
  });
  const areReal = holdTogether(changes.map(({ chance }) => chance * claimsBeside));
  const fallen = changes.filter(({ before, now }, index) => areReal[index] && now < before);
  return fallen.sort((first, second) => second.before - second.now - (first.before - first.now)).at(0)?.kind;
}

/**
 * What has changed under each set of rules. The sets share the risk of a false claim, and habits are tested only once
 * the shots lost have really fallen, so the whole page keeps to that risk. `games` are newest first.
 */
export function improvementsIn(games: readonly Summary[]): Record<string, Improvement> {
  const solo = groupBy(
    games.filter(({ rival, finished }) => finished && !rival),
    ({ rules }) => rules,
  );
  const histories = [...solo].map(([rules, group]) => {
    const scores = group.flatMap((game) => (setsRecord(game) && game.score) || []).reverse();
    const losses = scores.map(({ lost }) => lost);
    return { rules, scores, losses, change: changeIn(losses) };
  });
  const claims = histories.filter(({ change }) => change).length;
  const improvements = histories.map(({ rules, scores, losses, change }) => {
    const lost = change && change.chance * claims <= RISK ? change : undefined;
    const latest = scores.slice(-Math.min(RECENT_GAMES, Math.max(LEAST_IN_GROUP, scores.length >> 1)));
    const improvement: Improvement = {
      losses,
      gamesNeeded: Math.max(0, 2 * LEAST_IN_GROUP - scores.length),
      lost,
      betterHabit: lost && lost.now < lost.before ? fallenHabit(scores, claims) : undefined,
      toWorkOn: (scores.length >= LEAST_IN_GROUP && costliestHabit(latest)) || undefined,
    };
    return [rules, improvement] as const;
  });
  return Object.fromEntries(improvements);
}
