import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { type Attack, shotsOf } from '../../engine/game';
import { type Line, span } from '../layout/line';
import type { Size } from '../layout/viewport';
import { Panel } from './frame';

export function ShotLog({ attack, size }: { attack: Attack; size: Size }): ReactElement {
  const shots = shotsOf(attack, size.rows - 2);
  const first = attack.shotCount - shots.length + 1;
  const lines = shots.map(
    ({ cell, outcome, repeat }, index): Line => [
      span(`${String(first + index).padStart(3)} `, 'muted'),
      span(cellName(attack.sees.rules, cell).padEnd(4)),
      repeat || outcome === 'miss' ? span(repeat ? 'again' : outcome, 'muted') : span(outcome, 'hit'),
    ],
  );
  const title = [span('Shots', 'strong')];
  return <Panel size={size} title={title} lines={lines.length > 0 ? lines : [[span('none yet', 'muted')]]} />;
}
