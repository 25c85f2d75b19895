import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { type Game, shotsOf } from '../../engine/game';
import { type Line, span } from '../line';
import type { Size } from '../viewport';
import { Frame } from './frame';

export function ShotLog({ game, size }: { game: Game; size: Size }): ReactElement {
  const shots = shotsOf(game, size.rows - 2);
  const first = game.shotCount - shots.length + 1;
  const lines = shots.map(
    ({ cell, outcome, repeat }, index): Line => [
      span(`${String(first + index).padStart(3)} `, 'muted'),
      span(cellName(game.rules, cell).padEnd(4)),
      repeat || outcome === 'miss' ? span(repeat ? 'again' : outcome, 'muted') : span(outcome, 'hit'),
    ],
  );
  const title = [span('Shots', 'strong')];
  return <Frame size={size} title={title} lines={lines.length > 0 ? lines : [[span('none yet', 'muted')]]} />;
}
