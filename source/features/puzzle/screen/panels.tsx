import type { ReactElement } from 'react';
import { groupBy } from '../../../common/numbers';
import { readyValue } from '../../../common/result';
import { capitalise, pluralize } from '../../../common/text';
import type { ShipStatus } from '../../../engine/observation';
import { bannerLines, figure, stepLines } from '../../../ui/components/card';
import { useLook, useView } from '../../../ui/components/context';
import { innerSize, Panel } from '../../../ui/components/frame';
import { blank, fit, joinLines, type Line, span, widthOf, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import type { Abilities } from '../../../ui/theme/theme';
import { admissions } from '../../../words/game';
import { puzzleSteps } from '../controls/next-steps';
import type { Puzzle } from '../logic/puzzle';
import { suppositionIn } from '../logic/steps';
import { levelKey, secondsOf } from '../records/statistics';
import type { PuzzleHint, PuzzleMode } from '../state';
import { durationWords, foundShips, SEEN_BEFORE } from '../words/game';
import { suppositionClauses } from '../words/hints';
import { shapeGlyph } from './tiles';

type Props = { readonly mode: PuzzleMode; readonly size: Size };

const GAP = 2;

/** As on the sea, with this many columns a cell. */
function hullLine({ length, ship }: ShipStatus, width: number, look: Abilities): Line {
  const shapes = length === 1 ? 'o' : `<${'#'.repeat(length - 2)}>`;
  const cells = [...shapes].map((shape) =>
    shapeGlyph(shape, look)
      .padStart((width + 1) >> 1)
      .padEnd(width),
  );
  return [span(cells.join(''), ship ? 'banner' : 'shipMark')];
}

/** A row for each length. Where its ships do not fit side by side, one stands for them all. */
function fleetLines(ships: readonly ShipStatus[], room: Size, look: Abilities): Line[] {
  const groups = [...groupBy(ships, ({ length }) => String(length)).values()];
  const labelOf = (group: readonly ShipStatus[]): Line => {
    const left = group.filter(({ ship }) => !ship).length;
    return [left > 0 ? span(`${left} of ${group.length} left`, 'muted') : span(`${group.length} found`, 'good')];
  };
  const rowsFor = (width: number, { isWhole }: { isWhole: boolean }): Line[] =>
    groups.map((group) =>
      joinLines(
        (isWhole ? group : group.slice(-1)).map((ship) => hullLine(ship, width, look)),
        blank(GAP),
      ),
    );
  const hullColumns = room.columns - GAP - Math.max(...groups.map((group) => widthOf(labelOf(group))));
  const choices = [rowsFor(3, { isWhole: true }), rowsFor(1, { isWhole: true }), rowsFor(1, { isWhole: false })];
  const rows = choices.find((lines) => lines.every((line) => widthOf(line) <= hullColumns)) ?? choices[2];
  const width = Math.min(hullColumns, Math.max(...rows.map(widthOf)));
  const lines = rows.map((line, index) => [...fit(line, width), blank(GAP), ...labelOf(groups[index])]);
  return 2 * lines.length <= room.rows ? lines.flatMap((line) => [[], line]) : lines;
}

export function PuzzleFleet({ mode: { game, cells }, size }: Props): ReactElement {
  const ships = foundShips(game, cells);
  const footer = [span(`${ships.filter(({ ship }) => ship).length} of ${ships.length} found`, 'muted')];
  return (
    <Panel
      size={size}
      title={[span('Fleet', 'strong')]}
      lines={fleetLines(ships, innerSize(size), useLook())}
      footer={footer}
    />
  );
}

/** The steps of a supposition, with the numbers that they have on the sea. Nothing where they do not fit. */
export function suppositionLines(puzzle: Puzzle, { step, part }: PuzzleHint, room: Size): Line[] | undefined {
  const supposition = suppositionIn(step, part);
  if (!supposition) return undefined;
  const clauses = suppositionClauses(puzzle, step, supposition);
  const listed = clauses.flatMap((clause, index) => {
    const isLast = index === clauses.length - 1;
    const label = span(`${isLast ? (supposition.end ? '!' : '') : index + 1}`.padStart(2), isLast ? 'bad' : 'strong');
    const lines = wrap(`${capitalise(clause)}.`, room.columns - 3, isLast ? 'strong' : 'plain');
    return lines.map((line, row) => [row === 0 ? label : blank(2), blank(1), ...line]);
  });
  return listed.length <= room.rows ? listed : undefined;
}

export function PuzzleCard({ mode: { game, standing, chosen }, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const statistics = readyValue(standing);
  const best = statistics?.levels[levelKey(game.recipe)]?.bestSeconds;
  const streak = game.daily && statistics?.daily.streak;
  const figures = [
    figure('Time', durationWords(secondsOf(game)), admissions(game.verdict, [], SEEN_BEFORE).at(0)),
    ...(game.recipe && typeof best === 'number' ? [figure('Best', durationWords(best))] : []),
    ...(streak ? [figure('Streak', pluralize(streak, 'day'))] : []),
  ];
  const steps = puzzleSteps(game, useView().scene.now.today);
  const spare = rows - figures.length - steps.length;
  const gap = spare >= 3 ? [[]] : [];
  const lines = [
    ...bannerLines({ text: 'SOLVED', mood: 'win' }, columns, spare >= 5 ? 3 : 1),
    ...gap,
    ...figures,
    ...gap,
    ...stepLines(steps, chosen, { columns, rows }),
  ];
  return <Panel size={size} title={[span('Result', 'strong')]} lines={lines} />;
}
