import type { ReactElement } from 'react';
import { isOneRow } from '../../engine/cell';
import { allSunk, shipsAfloat } from '../../engine/observation';
import { inFull } from '../../engine/referee';
import { readyValue } from '../../engine/result';
import { isDuel } from '../../engine/turns';
import { endArrays } from '../../messages/battle/description';
import { verdict } from '../../messages/battle/result';
import { luckWords } from '../../messages/coach/review';
import { againCommand } from '../../messages/network/link';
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
import type { SeenRival } from '../../session/scene';
import type { Battle } from '../../session/state';
import { commandSpan } from '../actions';
import { useView } from '../context';
import { blank, flow, type Line, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import { listedFleet, shipList } from './fleet';
import { innerSize, Panel } from './frame';

const LABEL_WIDTH = 9;

function figure(label: string, value: string, remark: string = ''): Line {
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
function figures({ match, judgement }: Battle<SeenMatch>): Line[] {
  const side = playerSide(match);
  const seat = match.seats[side];
  const rival = rivalSeat(match);
  const [review, par] = [readyValue(judgement.reviews[side]), readyValue(judgement.pars[side])];
  const isJudged = judgement.reviews[side].status !== 'unavailable' && seat.shotCount > 0;
  const scores = review
    ? [figure('Skill', String(Math.round(review.skill)), 'of 100'), figure('Luck', luckWords(review))]
    : [figure('Skill', '...'), figure('Luck', '...')];
  return [
    ...(isHotSeat(match) ? [[span(`The figures of ${nameOf(match, side)}`, 'muted')]] : []),
    ...(isJudged ? scores : []),
    figure(
      isOneRow(seat.sees.rules) ? 'Guesses' : 'Shots',
      String(seat.shotCount),
      par && allSunk(seat.sees) ? `the coach took ${par}` : '',
    ),
    ...(rival ? [figure('Sunk', `${sunkOf(seat)},`, `lost ${sunkOf(rival)}`)] : []),
  ];
}

function nextLines(match: SeenMatch, rival: SeenRival | undefined, width: number, rows: number): Line[] {
  const next = [
    againCommand(rival),
    ...(playerSeat(match).shotCount > 0
      ? [
          ['review', 'learn from this game'],
          ['retry', 'try its mistakes again'],
        ]
      : []),
    isDuel(match) ? ['menu', 'another kind of game'] : ['share', 'challenge a friend'],
  ];
  const commands = next.map(([command]): Line => [commandSpan(command, 'accent')]);
  return rows >= next.length
    ? next.map(([command, what], index) => [
        ...commands[index],
        blank(LABEL_WIDTH - command.length),
        span(what, 'muted'),
      ])
    : flow([[span('Next', 'muted')], ...commands], 2, width);
}

function bannerLines(match: SeenMatch, width: number, rows: number): Line[] {
  const { text, isWin } = verdict(match);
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
  const arrays = isOneRow(rulesOf(match)) ? endArrays(seat) : [];
  const facts = [
    arrays.flatMap((text) => wrap(text, columns)),
    arrays.length > 0 ? flow(figures(battle), 3, columns) : figures(battle),
    record ? wrap(record, columns, 'strong') : [],
  ].filter((part) => part.length > 0);
  const left = rows - facts.flat().length;
  const banner = left > 1 ? bannerLines(match, columns, left >= 10 ? 3 : 1) : [];
  const next = nextLines(match, scene.rival, columns, left - banner.length - 1);
  const hulls =
    shipList(
      listedFleet(inFull(seat.sees, seat.shown)),
      { columns, rows: left - banner.length - next.length - 4 },
      look,
    ) ?? [];
  const parts = [banner, ...facts, arrays.length > 0 ? [] : hulls, next].filter((part) => part.length > 0);
  const gaps = rows - parts.flat().length;
  const lines = parts.flatMap((part, index) => (index > 0 && parts.length - index <= gaps ? [[], ...part] : part));
  const footer = match.daily ? [span('lines to share stay when you quit', 'muted')] : [];
  return <Panel size={size} title={[span('Result', 'strong')]} lines={lines} footer={footer} />;
}
