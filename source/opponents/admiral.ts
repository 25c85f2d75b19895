// `admiral` shoots by odds that mix several guesses of how people place ships, and `hideFleet` places its own.
// A player whose earlier fleets lay along the edges is bombed there sooner.

import { pick, type Random } from '../common/random';
import { isOneRow } from '../engine/cell';
import { randomlyMoved } from '../engine/deal';
import type { Fleet } from '../engine/fleet';
import { dealKey, type Rules } from '../engine/rules';
import type { Ship } from '../engine/ship';
import { choose } from '../solver/choice';
import { mixedOdds, type Prior } from '../solver/mixture';
import { chooseVolley } from '../solver/volley';
import { DEFAULT_SETTINGS, type Opponent } from './opponent';
import { normalise, outward, priorFromFleets, shareApart, type Weigh } from './priors';

/** The admiral learns from this many of the player's fleets, the newest. */
export const MOST_LEARNED = 5;

/** What it expects of a stranger: how far outward the ships lie, and each prior's share. */
const PRIORS = [
  { power: 0.3, share: 0.5 },
  { power: 1.3, share: 0.5 },
] as const;
const LEARNED = { power: 0.5, share: 1 } as const;
/** Many people never let ships touch. This makes that a quarter of what it expects of a stranger. */
const APART = { power: 0.5, share: 1 / 3 } as const;
/** While it hunts, each cell's score is raised at random by up to this part, so that no hunt repeats. */
const JITTER = 0.1;
/**
 * The shortest ship costs the most to find, so it goes furthest out. A long one at the border is only quicker to
 * sink. In one row, a greater power would make the ends a habit.
 */
const HIDING_POWER = { shortest: 3.5, others: 0.7, row: 0.4 } as const;

let known: { readonly key: string; readonly priors: readonly Prior[] } | undefined;

function priorsFor(rules: Rules, learnedFleets: readonly Fleet[]): readonly Prior[] {
  const key = JSON.stringify([dealKey(rules), learnedFleets]);
  if (known?.key === key) return known.priors;
  const toward = outward(rules);
  const prior = (share: number, weigh: Weigh): Prior => ({ share, weightOf: normalise(rules, weigh) });
  const priors = PRIORS.map(({ power, share }) => prior(share, toward(power)));
  if (learnedFleets.length > 0) {
    const [alike, level] = [priorFromFleets(rules, learnedFleets), toward(LEARNED.power)];
    priors.push(prior(LEARNED.share, (ship) => alike(ship) * level(ship)));
  }
  // The other priors weigh about as much as all layouts do, so this one is scaled up from its part of them.
  const apart = prior(APART.share, toward(APART.power));
  const part = rules.touch && rules.lengths.length > 1 ? shareApart(rules, apart.weightOf) : 0;
  if (part > 0) priors.push({ ...apart, share: apart.share / part, isApart: true });
  known = { key, priors };
  return priors;
}

/** Plays the coach's way, but by odds that expect a person's fleet, and above all this person's. */
export const admiral: Opponent = (
  observation,
  random,
  progress,
  count,
  { learnedFleets, effort } = DEFAULT_SETTINGS,
) => {
  const odds = mixedOdds(observation, priorsFor(observation.rules, learnedFleets), progress, effort);
  const { cells } = choose(observation, odds, { jitter: () => 1 + JITTER * random.fraction() });
  const first = pick(cells, random);
  return count > 1 ? chooseVolley(observation, odds, first, count) : [first];
};

/** Moves a dealt fleet about, away from the middle where plain odds look first. Every layout stays possible. */
export function hideFleet(rules: Rules, fleet: Fleet, random: Random): Fleet {
  const toward = outward(rules);
  const shortest = Math.min(...rules.lengths);
  const powerOf = ({ length }: Ship): number =>
    HIDING_POWER[isOneRow(rules) ? 'row' : length === shortest ? 'shortest' : 'others'];
  return randomlyMoved(rules, fleet, random, (ship) => toward(powerOf(ship))(ship));
}
