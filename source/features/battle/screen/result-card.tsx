import type { ReactElement } from 'react';
import { range } from '../../../common/numbers';
import type { Deferred } from '../../../common/result';
import { PENDING, readyValue } from '../../../common/result';
import type { Breakdown } from '../../../controls/judging';
import { breakdownOf, parIn, rounded } from '../../../controls/judging';
import { isOneRow } from '../../../engine/cell';
import { allSunk } from '../../../engine/observation';
import { placeCount } from '../../../engine/rules';
import { isDuel, type Side } from '../../../engine/turns';
import type { SeenMatch } from '../../../records/match';
import { isVolley, keyboardSides, playerSeat, rulesOf, type SeenSeat } from '../../../records/match';
import { knownPar } from '../../../solver/par';
import { bannerLines, figure, stepLines } from '../../../ui/components/card';
import { useView } from '../../../ui/components/context';
import { innerSize, Panel } from '../../../ui/components/frame';
import { blank, fit, type Line, mergeSpans, sideBySide, span, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import type { StyleName } from '../../../ui/theme/palettes';
import { barChart, stretch } from '../../../words/charts';
import { shortName } from '../../../words/game';
import { luckWords } from '../../../words/score';
import type { SeenBattle } from '../state/seen';
import { NOT_SAVED, recordLines } from '../words/records';
import { bannerOf } from '../words/result';

const LABEL_COLUMNS = 8;
const WIDEST_RECORD = 33;
const LEAST_PLOT_ROWS = 3;
const MOST_PLOT_ROWS = 8;
/** A card this wide, as under a one-row sea, has its steps beside the figures. */
const TWO_COLUMNS = 66;

const LATE = '...';

function hasLuck(match: SeenMatch, side: Side): boolean {
  return allSunk(match.seats[side].sees) && !isVolley(match);
}

function wholeShots({ match, judgement }: SeenBattle, side: Side): Breakdown | undefined {
  const breakdown = breakdownOf(match, judgement, side);
  return breakdown && rounded(breakdown);
}

/** What stands in place of a figure: dots until it comes, and a dash where it never will. */
function missing({ match, judgement }: SeenBattle, side: Side, needs: Deferred<unknown> = judgement.par): string {
  const isRuledOut = [judgement.reviews[side], needs].some(({ status }) => status === 'unavailable');
  return isRuledOut || match.seats[side].shotCount === 0 ? '-' : LATE;
}

function signed(shots: number): string {
  return `${shots < 0 ? '' : '+'}${shots}`;
}

/** A sum, from par down to the shots. Its rows depend on no figure that comes late. */
function soloFigures(battle: SeenBattle): Line[] {
  const { match, judgement } = battle;
  const [{ sees, shotCount }] = match.seats;
  const row = (label: string, value: string | number | undefined, remark: string = ''): Line =>
    figure(label, `${value ?? missing(battle, 0)}`.padStart(3), value === undefined ? '' : remark);
  const shots = row(isOneRow(sees.rules) ? 'Guesses' : 'Shots', shotCount, match.beat ? `against ${match.beat}` : '');
  const { lost, luck } = wholeShots(battle, 0) ?? {};
  if (!hasLuck(match, 0)) return [shots, row('Lost', lost, 'to poor shots')];
  const par = parIn(match, judgement);
  return [
    row(knownPar(sees.rules) ? 'Par' : 'Par, about', par && Math.round(par), "the coach's mean"),
    row('Lost', lost === undefined ? lost : signed(lost), 'to poor shots'),
    row('Luck', luck === undefined ? luck : signed(-luck), !luck ? 'even' : luck > 0 ? 'good luck' : 'bad luck'),
    shots,
  ];
}

/** The shots that the coach needs for this side's fleet, beyond those for a random one. */
function hidingWords({ match, judgement }: SeenBattle, side: Side): string {
  const hiding = judgement.hidings[side];
  const par = knownPar(rulesOf(match)) ?? readyValue(judgement.par);
  if (!keyboardSides(match).includes(side)) return '';
  if (hiding.status !== 'ready' || par === undefined)
    return hiding.status === 'unavailable' || judgement.par.status === 'unavailable' ? '-' : LATE;
  const shots = Math.round(hiding.value) - Math.round(par);
  return `${signed(shots)} ${Math.abs(shots) === 1 ? 'shot' : 'shots'}`;
}

/** Both players side by side. */
function duelFigures(battle: SeenBattle, columns: number): Line[] {
  const { match } = battle;
  const width = Math.min(14, (columns - LABEL_COLUMNS) >> 1);
  const row = (label: string, textOf: (side: Side) => string | number, style: StyleName = 'strong'): Line => [
    span(label.padEnd(LABEL_COLUMNS), 'muted'),
    ...([0, 1] as const).flatMap((side) => [...fit([span(String(textOf(side)), style)], width - 1), blank(1)]),
  ];
  const luckOf = (side: Side): string => {
    const luck = wholeShots(battle, side)?.luck;
    return luck !== undefined ? luckWords(luck) : hasLuck(match, side) ? missing(battle, side) : '-';
  };
  return [
    row('', (side) => shortName(match, side), 'accent'),
    row('Shots', (side) => match.seats[side].shotCount),
    row('Lost', (side) => wholeShots(battle, side)?.lost ?? missing(battle, side, PENDING)),
    ...(hasLuck(match, 0) || hasLuck(match, 1) ? [row('Luck', luckOf)] : []),
    row('Hiding', (side) => hidingWords(battle, side)),
  ];
}

/** Always of the same height, since the stored games are read late. */
function standingLines({ match, standing, judgement }: SeenBattle, isUnsaved: boolean, columns: number): Line[] {
  if (isDuel(match)) return isUnsaved ? wrap(NOT_SAVED, columns, 'bad') : [];
  const known = readyValue(standing);
  const texts = isUnsaved
    ? [NOT_SAVED]
    : known
      ? recordLines(match, known, readyValue(judgement.reviews[0])?.lost)
      : [];
  const lines = texts.flatMap((text) => wrap(text, columns));
  return range(columns < WIDEST_RECORD ? 3 : 2).map((row) => lines.at(row) ?? []);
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
  const { columns, rows } = innerSize(size);
  const hasTwoColumns = columns >= TWO_COLUMNS && isOneRow(rulesOf(match));
  const width = hasTwoColumns ? columns >> 1 : columns;
  const headline = bannerOf(match, parIn(match, battle.judgement));
  const figures = isDuel(match) ? duelFigures(battle, width) : soloFigures(battle);
  // The steps keep a row, whatever else has to go.
  const standingRows = Math.max(0, rows - figures.length - Number(!hasTwoColumns));
  const facts = [figures, standingLines(battle, scene.isUnsaved, width).slice(0, standingRows)];
  const left = rows - facts.flat().length;
  const banner = left > Number(!hasTwoColumns) ? bannerLines(headline, columns, left >= 10 ? 3 : 1) : [];
  const steps = stepLines(nextSteps, chosen, { columns: width, rows: (hasTwoColumns ? rows : left) - banner.length });
  const plot = gamePlot(playerSeat(match), { columns, rows: left - banner.length - steps.length - 4 });
  const body = hasTwoColumns ? [sideBySide(facts.flat(), width, steps), plot] : [...facts, plot, steps];
  return (
    <Panel
      size={size}
      title={[span(banner.length > 0 ? 'Result' : `Result: ${headline.text}`, 'strong')]}
      lines={stacked([banner, ...body], rows)}
    />
  );
}
