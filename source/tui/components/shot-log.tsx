import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { type Attack, type Shot, shotsOf } from '../../engine/game';
import type { Rules } from '../../engine/rules';
import { commandSpan } from '../actions';
import { blank, firstThatFits, type Line, span } from '../layout/line';
import type { Size } from '../layout/viewport';
import { innerSize, Panel } from './frame';

const TIPS = [
  ['menu', 'more games'],
  ['vs hard', 'a duel'],
  ['hint', 'the coach'],
  ['daily', "today's sea"],
  ['classic', 'other ships'],
  ['theme light', 'colours'],
] as const;

/** Before the first shot, the log's room points to the rest of the game. */
function Tips({ size }: { size: Size }): ReactElement {
  const { columns, rows } = innerSize(size);
  const isWide = columns >= 24;
  const tips = TIPS.map(([command, what]): Line[] => {
    const name = commandSpan(command, 'accent');
    return isWide ? [[name, blank(12 - command.length), span(what, 'muted')]] : [[name], [span(` ${what}`, 'muted')]];
  });
  const gap = rows >= TIPS.length * (tips[0].length + 1) ? [[]] : [];
  const lines = tips.slice(0, Math.floor(rows / tips[0].length)).flatMap((tip) => [...gap, ...tip]);
  return <Panel size={size} title={[span('Try', 'strong')]} lines={lines} />;
}

/** A ship's length stands after the outcome, unless the sea shows its hull. */
export function logLine(
  rules: Rules,
  number: number,
  { cell, outcome, repeat, length, sunkShip }: Shot,
  width: number,
): Line {
  const result = repeat ? 'again' : length && !sunkShip ? `${outcome} ${length}` : outcome;
  const name = cellName(rules, cell);
  const parts = (cellWidth: number, gap: string): Line => [
    span(`${String(number).padStart(2)} `, 'muted'),
    span(`${name} `.padEnd(cellWidth)),
    span(result.replace(' ', gap), repeat || outcome === 'miss' ? 'muted' : 'hit'),
  ];
  return firstThatFits([parts(4, ' '), parts(0, ' '), parts(0, '')], width);
}

export function ShotLog({ attack, size }: { attack: Attack; size: Size }): ReactElement {
  if (attack.shotCount === 0) return <Tips size={size} />;
  const shots = shotsOf(attack, size.rows - 2);
  const first = attack.shotCount - shots.length + 1;
  const lines = shots.map((shot, index) => logLine(attack.sees.rules, first + index, shot, innerSize(size).columns));
  return <Panel size={size} title={[span('Shots', 'strong')]} lines={lines} />;
}
