import { isOneRow } from '../engine/cell';
import { stirred } from '../engine/deal';
import type { Fleet } from '../engine/fleet';
import type { Random } from '../engine/random';
import { pick } from '../engine/random';
import type { Rules } from '../engine/rules';
import { dealKey } from '../engine/rules';
import type { Ship } from '../engine/ship';
import { choose } from '../solver/choice';
import { mixedOdds, type Style } from '../solver/mixture';
import { chooseVolley } from '../solver/volley';
import { type Opponent, USUAL_BRIEF } from './opponent';
import { normalised, outward, resembling, type Weigh } from './styles';

/** It learns from this many of the player's fleets, the newest. */
export const MOST_STUDIED = 5;

/** What it expects of a stranger: how far outward the ships lie, and each style's share. */
const STYLES = [
  { power: 0.3, share: 0.5 },
  { power: 1.3, share: 0.5 },
] as const;
const LEARNED = { power: 0.5, share: 1 } as const;
/** While it hunts, each cell's score is raised at random by up to this part, so that no hunt repeats. */
const WHIM = 0.1;
/**
 * The shortest ship costs the most to find, so it goes furthest out. A long one at the border is only quicker to
 * sink. In one row, a greater power would make the ends a habit.
 */
const HIDING_POWER = { shortest: 3.5, others: 0.7, row: 0.4 } as const;

let known: { readonly key: string; readonly styles: readonly Style[] } | undefined;

function stylesFor(rules: Rules, studied: readonly Fleet[]): readonly Style[] {
  const key = JSON.stringify([dealKey(rules), studied]);
  if (known?.key === key) return known.styles;
  const toward = outward(rules);
  const style = (share: number, weigh: Weigh): Style => ({ share, weightOf: normalised(rules, weigh) });
  const styles = STYLES.map(({ power, share }) => style(share, toward(power)));
  if (studied.length > 0) {
    const [alike, level] = [resembling(rules, studied), toward(LEARNED.power)];
    styles.push(style(LEARNED.share, (ship) => alike(ship) * level(ship)));
  }
  known = { key, styles };
  return styles;
}

/** Plays the coach's way, but by odds that expect a person's fleet, and above all this person's. */
export const admiral: Opponent = (observation, random, progress, count, { studied, effort } = USUAL_BRIEF) => {
  const odds = mixedOdds(observation, stylesFor(observation.rules, studied), progress, effort);
  const { cells } = choose(observation, odds, { whim: () => 1 + WHIM * random.fraction() });
  const first = pick(cells, random);
  return count > 1 ? chooseVolley(observation, odds, first, count) : [first];
};

/** Moves a dealt fleet about, away from the middle where plain odds look first. Every layout stays possible. */
export function hideFleet(rules: Rules, fleet: Fleet, random: Random): Fleet {
  const toward = outward(rules);
  const shortest = Math.min(...rules.lengths);
  const powerOf = ({ length }: Ship): number =>
    HIDING_POWER[isOneRow(rules) ? 'row' : length === shortest ? 'shortest' : 'others'];
  return stirred(rules, fleet, random, (ship) => toward(powerOf(ship))(ship));
}
