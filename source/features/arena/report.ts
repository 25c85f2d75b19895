import stringWidth from 'string-width';
import { range, sum } from '../../common/numbers';
import { asciiJson, capitalise, pluralize, printable, shorten, withCommas } from '../../common/text';
import { sizeName } from '../../engine/rules';
import { isRandom, planName, presetOfSpec, smallestRules } from '../../engine/rules-spec';
import { storedRules } from '../../engine/stored-rules';
import { barOf, sparkline } from '../../words/charts';
import { ruleTags } from '../../words/house-rules';
import type { Contest } from './contest';
import type { FaultReport } from './faults';
import { FAULTS_TO_WITHDRAW, type Histogram, type Pair, type PlayerResults, type SampleMean } from './results';

const LONGEST_NAME_IN_TABLE = 20;
const PLOT_COLUMNS = 16;
const BAR_COLUMNS = 30;
/** With more, each is compared with the next in the table. */
const MOST_PLAYERS_COMPARED_IN_FULL = 3;
/** Below this, the error is itself too uncertain to judge by. */
const FEWEST_GAMES_TO_JUDGE = 20;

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
    const { games, wins, faults, shots, millisecondsPerShot } = tallies[player];
    return [
      shorten(names[player], LONGEST_NAME_IN_TABLE),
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

function pairLine({ first, second, differences }: Pair, names: readonly string[], duels: boolean): string[] {
  const estimate = differences.estimate;
  const { count, mean, error } = estimate;
  if (mean === null) return [];
  const isFirstAhead = duels ? mean >= 0 : mean <= 0;
  const [ahead, behind] = isFirstAhead ? [names[first], names[second]] : [names[second], names[first]];
  const gap = Math.abs(mean);
  const verdict =
    count < FEWEST_GAMES_TO_JUDGE
      ? 'too few games to tell'
      : gap > 2 * (error ?? 0)
        ? 'a real difference'
        : 'within chance';
  if (!duels && gap === 0) return [`${ahead} and ${behind} take the same number of shots on average.`];
  if (!duels)
    return [`${ahead} takes ${withError({ ...estimate, mean: gap })} shots fewer than ${behind}: ${verdict}.`];
  const wins = differences.counts.get(isFirstAhead ? 1 : -1) ?? 0;
  return [`${ahead} against ${behind}, ${withCommas(wins)} to ${withCommas(count - wins)}: ${verdict}.`];
}

export function indentUnder(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`  ${heading}`, ...lines.map((line) => `    ${line}`)] : [];
}

function faultLines({ firstFault, isWithdrawn }: PlayerResults, name: string): string[] {
  if (!firstFault) return [];
  const { game, kind, message, lastLines, stderr } = firstFault.report;
  return [
    '',
    `First fault of ${name}, in game ${game}: ${kind}.`,
    `  ${message}`,
    ...indentUnder('The last lines, to it (>) and from it (<):', lastLines),
    ...indentUnder('The end of its stderr:', stderr),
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
  const verdicts = pairs
    .filter((pair) => options.duels || order.length <= MOST_PLAYERS_COMPARED_IN_FULL || areNeighbours(pair))
    .sort((one, other) => sum(places(one)) - sum(places(other)))
    .flatMap((pair) => pairLine(pair, names, options.duels));
  return [
    title(contest),
    ...(wasStopped ? ['Stopped early. These are the results so far.'] : []),
    '',
    ...table(contest, names),
    ...(verdicts.length > 0 ? ['', ...verdicts] : []),
    ...tallies.flatMap((tally, player) => faultLines(tally, names[player])),
  ];
}

/** Without the side, which means nothing outside its game. */
function faultJson({ kind, message, game, lastLines, stderr }: FaultReport): FaultReport {
  return { kind, message, game, lastLines, stderr };
}

export function reportJson(
  { options, tallies, pairs }: Contest,
  names: readonly string[],
  wasStopped: boolean,
): string {
  const { spec, seed, games, duels } = options;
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
      withdrawn: tally.isWithdrawn,
      firstFault: tally.firstFault ? faultJson(tally.firstFault.report) : null,
    })),
    pairs: pairs.map(({ first, second, differences: { estimate } }) => ({
      first: names[first],
      second: names[second],
      difference: estimate.mean,
      error: estimate.error,
    })),
  });
}

export function progressLine({ tallies, series, options: { games, duels } }: Contest): string {
  const played = sum(tallies.map((tally) => tally.games)) / (duels ? 2 : 1);
  const all = series.length * games;
  return `${barOf(played / all, BAR_COLUMNS).padEnd(BAR_COLUMNS, '░')} ${withCommas(played)} of ${withCommas(all)} games`;
}
