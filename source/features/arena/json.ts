import { asciiJson } from '../../common/text';
import { isRandom, planName, smallestRules } from '../../engine/rules-spec';
import { storedRules } from '../../engine/stored-rules';
import { coachingOf } from './coaching';
import type { Contest } from './contest';
import type { FaultReport } from './faults';
import type { PlayerResults } from './results';

/** Without the side, which means nothing outside its game. */
function faultJson({ kind, message, game, lastLines, stderr }: FaultReport): FaultReport {
  return { kind, message, game, lastLines, stderr };
}

function coachingJson(tally: PlayerResults): object | undefined {
  const coaching = coachingOf(tally);
  return (
    coaching && {
      reviewed: coaching.games,
      lost: coaching.lost,
      skill: coaching.skill,
      habits: coaching.habits.map(({ kind, times, cost }) => ({ kind, times, cost })),
    }
  );
}

export function reportJson(contest: Contest, names: readonly string[], wasStopped: boolean): string {
  const { options, tallies, pairs } = contest;
  const { spec, seed, games, duels } = options;
  const verdicts = contest.judge();
  return asciiJson({
    rules: storedRules(smallestRules(spec), isRandom(spec.ships) ? planName(spec.ships) : undefined),
    seed,
    games,
    stopped: wasStopped,
    players: tallies.map((tally, player) => ({
      name: names[player],
      games: tally.games,
      faults: tally.faults,
      mean: tally.shots.estimate.mean,
      error: tally.shots.estimate.error,
      best: tally.shots.values.at(0) ?? null,
      worst: tally.shots.values.at(-1) ?? null,
      millisecondsPerShot: tally.millisecondsPerShot,
      ...(duels && { wins: tally.wins, losses: tally.games - tally.wins }),
      ...coachingJson(tally),
      withdrawn: tally.isWithdrawn,
      firstFault: tally.firstFault ? faultJson(tally.firstFault.report) : null,
    })),
    pairs: pairs.map(({ first, second, differences: { estimate } }, pair) => ({
      first: names[first],
      second: names[second],
      difference: estimate.mean,
      error: estimate.error,
      verdict: verdicts[pair].kind,
    })),
  });
}
