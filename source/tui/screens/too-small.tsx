import type { ReactElement } from 'react';
import { Rows } from '../components/rows';
import { wrap } from '../layout/line';
import { LEAST_SIZE } from '../layout/plan';
import type { Size } from '../layout/viewport';

export function TooSmallScreen({ window }: { window: Size }): ReactElement {
  const needed = `Needs ${LEAST_SIZE.columns}x${LEAST_SIZE.rows}: the window is too small at ${window.columns}x${window.rows}.`;
  const texts = [needed, 'The game goes on when it grows. Ctrl+C quits.'];
  return <Rows lines={texts.flatMap((text) => wrap(text, Math.max(1, window.columns - 1))).slice(0, window.rows)} />;
}
