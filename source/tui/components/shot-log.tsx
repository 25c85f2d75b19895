import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { type Attack, shotsOf } from '../../engine/game';
import { commandSpan } from '../actions';
import { blank, type Line, span } from '../layout/line';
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

export function ShotLog({ attack, size }: { attack: Attack; size: Size }): ReactElement {
  if (attack.shotCount === 0) return <Tips size={size} />;
  const shots = shotsOf(attack, size.rows - 2);
  const first = attack.shotCount - shots.length + 1;
  const lines = shots.map(
    ({ cell, outcome, repeat }, index): Line => [
      span(`${String(first + index).padStart(2)} `, 'muted'),
      span(cellName(attack.sees.rules, cell).padEnd(4)),
      repeat || outcome === 'miss' ? span(repeat ? 'again' : outcome, 'muted') : span(outcome, 'hit'),
    ],
  );
  return <Panel size={size} title={[span('Shots', 'strong')]} lines={lines} />;
}
