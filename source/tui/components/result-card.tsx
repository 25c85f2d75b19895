import type { ReactElement } from 'react';
import { readyValue } from '../../common/result';
import { isOneRow } from '../../engine/cell';
import { allSunk, shipsAfloat } from '../../engine/observation';
import { inFull } from '../../engine/referee';
import { endArrays } from '../../messages/battle/description';
import { seriesLine } from '../../messages/battle/duel';
import { verdict } from '../../messages/battle/result';
import { luckWords } from '../../messages/coach/review';
import { recordLine } from '../../messages/records/history';
import {
  isHotSeat,
  nameOf,
  playerSeat,
  playerSide,
  rivalSeat,
  rulesOf,
  type SeenMatch,
  type SeenSeat,
} from '../../records/match';
import type { NextStep } from '../../session/modes/battle/result';
import type { Battle, Wins } from '../../session/state';
import { clickable } from '../actions';
import { useView } from '../context';
import { flow, type Line, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import type { StyleName } from '../palettes';
import { listedFleet, shipList } from './fleet';
import { innerSize, Panel } from './frame';

const LABEL_WIDTH = 9;
const STEP_COLUMNS = 29;
const LEAST_STEP_COLUMNS = 23;
const COMMAND_COLUMNS = 8;

export function figure(label: string, value: string, remark: string = ''): Line {
  return [
    span(label.padEnd(LABEL_WIDTH), 'muted'),
    span(value.padEnd(remark ? 3 : 0), 'strong'),
    span(remark && ` ${remark}`, 'muted'),
  ];
}

function sunkOf(seat: SeenSeat): string {
  const sees = inFull(seat.sees, seat.shown);
  const ships = sees.rules.lengths.length;
  return `${ships - shipsAfloat(sees)} of ${ships}`;
}

/** Skill comes first, since the number of shots is mostly luck. */
function figures({ match, judgement }: Battle<SeenMatch>, series: Wins | undefined): Line[] {
  const side = playerSide(match);
  const seat = match.seats[side];
  const rival = rivalSeat(match);
  const [review, par] = [readyValue(judgement.reviews[side]), readyValue(judgement.pars[side])];
  const isJudged = judgement.reviews[side].status !== 'unavailable' && seat.shotCount > 0;
  const scores = review
    ? [figure('Skill', String(Math.round(review.skill)), 'of 100'), figure('Luck', luckWords(review))]
    : [figure('Skill', '...'), figure('Luck', '...')];
  return [
    ...(series ? [figure('Series', seriesLine(match, series))] : []),
    ...(isHotSeat(match) && !series ? [[span(`The figures of ${nameOf(match, side)}`, 'muted')]] : []),
    ...(isJudged ? scores : []),
    figure(
      isOneRow(seat.sees.rules) ? 'Guesses' : 'Shots',
      String(seat.shotCount),
      par && allSunk(seat.sees) ? `the coach took ${par}` : '',
    ),
    ...(rival ? [figure('Sunk', `${sunkOf(seat)},`, `lost ${sunkOf(rival)}`)] : []),
  ];
}

/** One row a step where there is room, and else their commands side by side. */
export function stepLines(steps: readonly NextStep[], chosen: number | undefined, room: Size): Line[] {
  const pointer = (index: number): string => (index === chosen ? '›' : ' ');
  const style = (index: number, usual: StyleName): StyleName => (index === chosen ? 'selected' : usual);
  const pieces = steps.map(({ command, label }, index) => {
    const text = `${pointer(index)} ${label}`.padEnd(Math.min(STEP_COLUMNS, room.columns - COMMAND_COLUMNS));
    const row = [span(text, style(index, 'strong')), span(command.padEnd(COMMAND_COLUMNS), style(index, 'accent'))];
    const word = [span(`${pointer(index)}${command} `, style(index, 'accent'))];
    const isRoomy = room.rows >= steps.length && room.columns >= LEAST_STEP_COLUMNS + COMMAND_COLUMNS;
    return clickable(isRoomy ? row : word, { type: 'command', line: command });
  });
  return room.rows >= steps.length ? pieces : flow(pieces, 0, room.columns);
}

export function bannerLines({ text, isWin }: ReturnType<typeof verdict>, width: number, rows: number): Line[] {
  const style = isWin ? 'banner' : 'darkSunkMark';
  const line = (words: string): Line => [span(words.padStart((width + words.length) >> 1).padEnd(width), style)];
  return rows > 1
    ? [line(''), line([...text].join(' ').length <= width ? [...text].join(' ') : text), line('')]
    : [line(text)];
}

/** The verdict, the figures and what to do next. The gaps between them go first where rows are few. */
export function ResultCard({ battle, size }: { battle: Battle<SeenMatch>; size: Size }): ReactElement {
  const { scene, look } = useView();
  const { match } = battle;
  const standing = readyValue(battle.standing);
  const { columns, rows } = innerSize(size);
  const seat = playerSeat(match);
  const record = standing && recordLine(match, standing, scene.isUnsaved);
  const arrays = isOneRow(rulesOf(match)) ? endArrays(seat).filter(({ length }) => length <= columns) : [];
  const facts = [
    arrays.flatMap((text) => wrap(text, columns)),
    arrays.length > 0 ? flow(figures(battle, scene.series), 3, columns) : figures(battle, scene.series),
    record ? wrap(record, columns, 'strong') : [],
  ].filter((part) => part.length > 0);
  const left = rows - facts.flat().length;
  const banner = left > 1 ? bannerLines(verdict(match), columns, left >= 10 ? 3 : 1) : [];
  const next = stepLines(scene.nextSteps, battle.chosen, { columns, rows: left - banner.length });
  const hulls =
    shipList(
      listedFleet(inFull(seat.sees, seat.shown)),
      { columns, rows: left - banner.length - next.length - 4 },
      look,
    ) ?? [];
  const parts = [banner, ...facts, arrays.length > 0 ? [] : hulls, next].filter((part) => part.length > 0);
  const gaps = rows - parts.flat().length;
  const lines = parts.flatMap((part, index) => (index > 0 && parts.length - index <= gaps ? [[], ...part] : part));
  return <Panel size={size} title={[span('Result', 'strong')]} lines={lines} />;
}
