import stringWidth from 'string-width';
import { range, sum } from '../../common/numbers';
import { capitalise, pluralize, printable, withCommas } from '../../common/text';
import { sizeName } from '../../engine/rules';
import { planName, presetOfSpec } from '../../engine/rules-spec';
import { barOf, sparkline } from '../../words/charts';
import { ruleTags } from '../../words/house-rules';
import { coachingLines } from './coaching';
import type { Contest } from './contest';
import { faultDetails } from './fault-report';
import { FAULTS_TO_WITHDRAW, type Histogram, type Pair, type PlayerResults, type SampleMean } from './results';
import type { PairVerdict } from './verdicts';

const PLOT_COLUMNS = 16;
const BAR_COLUMNS = 30;

/** With more, each is compared with the next in the table, and with the first that was named. */
const MOST_PLAYERS_COMPARED_IN_FULL = 3;

function withError({ mean, error }: SampleMean, scale: number = 1): string {
  if (mean === null) return '-';
  return `${(scale * mean).toFixed(1)}${error === null ? '' : ` ± ${(scale * error).toFixed(1)}`}`;
}

function duration(milliseconds: number | null): string {
  return milliseconds === null ? '-' : `${milliseconds.toFixed(milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0)} ms`;
}

/** The first and the last column stand to the left, and the figures between them to the right. */
function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column]))));
  const padded = (text: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - stringWidth(text));
    return column === 0 || column === widths.length - 1 ? text + padding : padding + text;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

/** Columns of equal width from `least` on. One that holds no game is blank. */
function spreadPlot({ counts }: Histogram, least: number, step: number): string {
  const columns = range(PLOT_COLUMNS).map((column) =>
    sum(range(step).map((offset) => counts.get(least + column * step + offset) ?? 0)),
  );
  return columns.map((count) => (count === 0 ? ' ' : sparkline([count / Math.max(...columns)]))).join('');
}

/** The players' indices, the best first. Duels with a withdrawn player are left out, since not all got to play it. */
function rankPlayers({ tallies, pairs, options: { duels } }: Contest): number[] {
  const counting = pairs.filter(({ first, second }) => !tallies[first].isWithdrawn && !tallies[second].isWithdrawn);
  const lead = (player: number, { first, second, differences }: Pair): number =>
    (Number(first === player) - Number(second === player)) * (differences.estimate.mean ?? 0);
  const ranks = tallies.map(({ isWithdrawn, shots }, player) =>
    isWithdrawn
      ? Infinity
      : duels
        ? -sum(counting.map((pair) => lead(player, pair)))
        : (shots.estimate.mean ?? Infinity),
  );
  return range(tallies.length).sort((first, second) => ranks[first] - ranks[second]);
}

function table(contest: Contest, names: readonly string[]): string[] {
  const { tallies } = contest;
  const { duels } = contest.options;
  const values = tallies.flatMap(({ shots }) => shots.values);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = Math.ceil((most - least + 1) / PLOT_COLUMNS);
  const heading = duels ? ['Won', 'Lost', 'Shots to win'] : ['Games', 'Mean shots'];
  const rows = rankPlayers(contest).map((player) => {
    const { games, wins, faults, shots, millisecondsPerShot, isWithdrawn } = tallies[player];
    return [
      `${names[player]}${isWithdrawn ? ' (withdrawn)' : ''}`,
      ...(duels ? [wins, games - wins] : [games]).map(withCommas),
      withError(shots.estimate),
      withCommas(faults),
      duration(millisecondsPerShot),
      values.length > 0 ? spreadPlot(shots, least, step) : '',
    ];
  });
  const scale = values.length > 0 ? `${least} to ${most} shots` : '';
  return alignColumns([['Player', ...heading, 'Faults', 'A shot', scale], ...rows]);
}

function verdictWords(verdict: PairVerdict): string {
  if (verdict.kind !== 'within chance') return verdict.kind === 'real' ? 'a real difference' : 'too few games to tell';
  if (verdict.games === null) return verdict.kind;
  const games = verdict.games === Infinity ? 'Over a million' : `About ${withCommas(verdict.games)}`;
  return `${verdict.kind}. ${games} games would settle it`;
}

function pairLine(
  { first, second, differences }: Pair,
  judged: PairVerdict,
  names: readonly string[],
  duels: boolean,
): string[] {
  const estimate = differences.estimate;
  const { count, mean } = estimate;
  if (mean === null) return [];
  const isFirstAhead = duels ? mean >= 0 : mean <= 0;
  const [ahead, behind] = isFirstAhead ? [names[first], names[second]] : [names[second], names[first]];
  const gap = Math.abs(mean);
  const verdict = verdictWords(judged);
  if (!duels && gap === 0) return [`${ahead} and ${behind} take the same number of shots on average.`];
  if (!duels)
    return [`${ahead} takes ${withError({ ...estimate, mean: gap })} shots fewer than ${behind}: ${verdict}.`];
  const wins = differences.counts.get(isFirstAhead ? 1 : -1) ?? 0;
  return [`${ahead} against ${behind}, ${withCommas(wins)} to ${withCommas(count - wins)}: ${verdict}.`];
}

function faultLines({ firstFault, isWithdrawn }: PlayerResults, name: string): string[] {
  if (!firstFault) return [];
  const { report } = firstFault;
  return [
    '',
    `First fault of ${name}, in game ${report.game}: ${report.kind}.`,
    ...faultDetails(report),
    ...(isWithdrawn ? [`  It was withdrawn after ${FAULTS_TO_WITHDRAW} faults in a row.`] : []),
  ];
}

function title({ options: { spec, seed, games, duels } }: Contest): string {
  const rules =
    presetOfSpec(spec) ?? `${sizeName(spec)}, ships ${planName(spec.ships)}${spec.touch ? '' : ', no touching'}`;
  const each = duels ? `${pluralize(games, 'duel')} for each pair` : pluralize(games, 'fleet');
  return `${capitalise(rules)}${ruleTags(spec)}: ${each}, seed ${printable(seed)}`;
}

export function reportLines(contest: Contest, names: readonly string[], wasStopped: boolean): string[] {
  const { pairs, tallies, options } = contest;
  const order = rankPlayers(contest);
  const places = ({ first, second }: Pair): number[] => [order.indexOf(first), order.indexOf(second)];
  const areNeighbours = (pair: Pair): boolean => Math.abs(places(pair)[0] - places(pair)[1]) === 1;
  const judged = contest.judge();
  const verdicts = pairs
    .filter(
      (pair) =>
        options.duels || order.length <= MOST_PLAYERS_COMPARED_IN_FULL || areNeighbours(pair) || pair.first === 0,
    )
    .sort((one, other) => sum(places(one)) - sum(places(other)))
    .flatMap((pair) => pairLine(pair, judged[pairs.indexOf(pair)], names, options.duels));
  return [
    title(contest),
    ...(wasStopped ? ['Stopped early. These are the results so far.'] : []),
    '',
    ...table(contest, names),
    ...(verdicts.length > 0 ? ['', ...verdicts] : []),
    ...order.flatMap((player) => coachingLines(tallies[player], names[player])),
    ...tallies.flatMap((tally, player) => faultLines(tally, names[player])),
  ];
}

function barLine(done: number, all: number, what: string): string {
  return `${barOf(done / Math.max(1, all), BAR_COLUMNS).padEnd(BAR_COLUMNS, '░')} ${withCommas(done)} of ${withCommas(all)} ${what}`;
}

export function progressLine({ tallies, series, options: { games, duels } }: Contest): string {
  return barLine(sum(tallies.map((tally) => tally.games)) / (duels ? 2 : 1), series.length * games, 'games');
}

export function reviewProgressLine({ tallies }: Contest): string {
  const [done, all] = (['reviewed', 'sample'] as const).map((list) => sum(tallies.map((tally) => tally[list].length)));
  return barLine(done, all, 'games reviewed');
}
