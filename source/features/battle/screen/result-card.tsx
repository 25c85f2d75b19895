import type { ReactElement } from 'react';
import { readyValue } from '../../../common/result';
import type { Breakdown } from '../../../controls/judging';
import { breakdownOf, parIn, rounded } from '../../../controls/judging';
import { isOneRow } from '../../../engine/cell';
import { allSunk, hitCount } from '../../../engine/observation';
import { placeCount } from '../../../engine/rules';
import { isDuel, type Side } from '../../../engine/turns';
import { isHotSeat, isVolley, nameOf, playerSeat, rulesOf, type SeenSeat, type Wins } from '../../../records/match';
import { knownPar } from '../../../solver/par';
import { bannerLines, figure, stepLines } from '../../../ui/components/card';
import { useView } from '../../../ui/components/context';
import { innerSize, Panel } from '../../../ui/components/frame';
import { blank, fit, type Line, mergeSpans, sideBySide, span, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import type { StyleName } from '../../../ui/theme/palettes';
import { barChart, stretch } from '../../../words/charts';
import { luckWords } from '../../../words/score';
import type { SeenBattle } from '../state/seen';
import { ADMIRAL_REMEMBERED } from '../words/duel';
import { recordLine } from '../words/records';
import { verdict } from '../words/result';

const LABEL_COLUMNS = 11;
const LEAST_PLOT_ROWS = 3;
const MOST_PLOT_ROWS = 8;
/** A card this wide, as under a one-row sea, has its steps beside the figures. */
const TWO_COLUMNS = 66;

const LATE = '...';

function isScored({ match, judgement }: SeenBattle, side: Side): boolean {
  return judgement.reviews[side].status !== 'unavailable' && match.seats[side].shotCount > 0;
}

function hasLuck({ match, judgement }: SeenBattle, side: Side): boolean {
  return allSunk(match.seats[side].sees) && !isVolley(match) && judgement.par.status !== 'unavailable';
}

function wholeShots({ match, judgement }: SeenBattle, side: Side): Breakdown | undefined {
  const breakdown = breakdownOf(match, judgement, side);
  return breakdown && rounded(breakdown);
}

/** A sum, from par down to the shots. Dots keep the place of a figure that comes late. */
function soloFigures(battle: SeenBattle): Line[] {
  const { match, judgement } = battle;
  const [{ sees, shotCount }] = match.seats;
  const row = (label: string, value: string | number = LATE, remark: string = ''): Line =>
    figure(label, `${value}`.padStart(3), remark);
  const shots = row(isOneRow(sees.rules) ? 'Guesses' : 'Shots', shotCount);
  if (!isScored(battle, 0)) return [shots];
  const { lost, luck } = wholeShots(battle, 0) ?? {};
  if (!hasLuck(battle, 0)) return [shots, row('Lost', lost, 'to poor shots')];
  const par = parIn(match, judgement);
  return [
    row(knownPar(sees.rules) ? 'Par' : 'Par, about', par && Math.round(par), "the coach's mean"),
    row('Lost', lost === undefined ? LATE : `+${lost}`, 'to poor shots'),
    luck === undefined
      ? row('Luck')
      : row('Luck', luck > 0 ? -luck : `+${-luck}`, luck === 0 ? 'even' : luck > 0 ? 'good luck' : 'bad luck'),
    shots,
  ];
}

/** Both players side by side. */
function duelFigures(battle: SeenBattle, series: Wins | undefined, columns: number): Line[] {
  const { match } = battle;
  const width = Math.min(14, (columns - LABEL_COLUMNS) >> 1);
  const row = (label: string, textOf: (side: Side) => string | number, style: StyleName = 'strong'): Line => [
    span(label.padEnd(LABEL_COLUMNS), 'muted'),
    ...([0, 1] as const).flatMap((side) => [...fit([span(String(textOf(side)), style)], width - 1), blank(1)]),
  ];
  const scored = ([0, 1] as const).filter((side) => isScored(battle, side));
  const lostOf = (side: Side): string | number =>
    scored.includes(side) ? (wholeShots(battle, side)?.lost ?? LATE) : '-';
  const luckOf = (side: Side): string => {
    const luck = wholeShots(battle, side)?.luck;
    return luck !== undefined ? luckWords(luck) : scored.includes(side) && hasLuck(battle, side) ? LATE : '-';
  };
  return [
    row('', (side) => (side === 0 && !isHotSeat(match) ? (match.names?.[0] ?? 'You') : nameOf(match, side)), 'accent'),
    row('Shots', (side) => match.seats[side].shotCount),
    ...(scored.length > 0 ? [row('Lost', lostOf)] : []),
    ...(scored.some((side) => hasLuck(battle, side)) ? [row('Luck', luckOf)] : []),
    row('Yet to hit', (side) => placeCount(rulesOf(match)) - hitCount(match.seats[side].sees)),
    ...(series ? [row('Series', (side) => series[side])] : []),
  ];
}

/** The player's hits so far, shot by shot. A column in which a shot hit is bright. */
function gamePlot({ sees }: SeenSeat, { columns, rows }: Size): Line[] {
  if (rows <= LEAST_PLOT_ROWS || sees.answers.length < 2) return [];
  const totals: number[] = [];
  for (const { outcome } of sees.answers) totals.push((totals.at(-1) ?? 0) + Number(outcome !== 'miss'));
  const shown = stretch(totals, columns);
  const bars = barChart(
    shown.map((total) => total / placeCount(sees.rules)),
    Math.min(MOST_PLOT_ROWS, rows - 1),
  );
  const styleAt = (column: number): StyleName => (shown[column] > (shown[column - 1] ?? 0) ? 'hit' : 'muted');
  return [
    [span('Hits, shot by shot', 'muted')],
    ...bars.map((text) => mergeSpans([...text].map((bar, column) => span(bar, styleAt(column))))),
  ];
}

/** The parts one under another. The gaps between them go first where rows are few. */
function stacked(all: readonly (readonly Line[])[], rows: number): Line[] {
  const parts = all.filter((part) => part.length > 0);
  const gaps = rows - parts.flat().length;
  return parts.flatMap((part, index) => (index > 0 && parts.length - index <= gaps ? [[], ...part] : part));
}

/** The verdict, the figures and what to do next. */
export function ResultCard({ battle, size }: { battle: SeenBattle; size: Size }): ReactElement {
  const { scene } = useView();
  const { match, nextSteps, chosen } = battle;
  const standing = readyValue(battle.standing);
  const { columns, rows } = innerSize(size);
  const hasTwoColumns = columns >= TWO_COLUMNS && isOneRow(rulesOf(match));
  const width = hasTwoColumns ? columns >> 1 : columns;
  const record = battle.wasRemembered
    ? ADMIRAL_REMEMBERED
    : standing && recordLine(match, standing, scene.isUnsaved, readyValue(battle.judgement.reviews[0])?.lost);
  const facts = [
    isDuel(match) ? duelFigures(battle, scene.game?.series, width) : soloFigures(battle),
    record ? wrap(record, width, 'strong') : [],
  ];
  const left = rows - facts.flat().length;
  const banner = left > Number(!hasTwoColumns) ? bannerLines(verdict(match), columns, left >= 10 ? 3 : 1) : [];
  const steps = stepLines(nextSteps, chosen, { columns: width, rows: (hasTwoColumns ? rows : left) - banner.length });
  const plot = gamePlot(playerSeat(match), { columns, rows: left - banner.length - steps.length - 4 });
  const body = hasTwoColumns ? [sideBySide(facts.flat(), width, steps), plot] : [...facts, plot, steps];
  return (
    <Panel
      size={size}
      title={[span(banner.length > 0 ? 'Result' : `Result: ${verdict(match).text}`, 'strong')]}
      lines={stacked([banner, ...body], rows)}
    />
  );
}
