import { type Cell, cellName, type Sea } from '../../engine/cell';
import { percent } from '../../session/words/coach';
import { blank, type Line, span } from '../line';
import { HEAT_STYLES } from '../theme';

/** The heat map's colours, and the chance of one cell in full. */
export function heatLegend(sea: Sea, cell: Cell, chance: number, isExact: boolean): Line {
  const swatches = HEAT_STYLES.map((style) => blank(1, style));
  return [
    ...(isExact
      ? [span('low ', 'muted'), ...swatches, span(' high', 'muted')]
      : [span('estimate', 'bad'), blank(1), ...swatches]),
    span(`  ${cellName(sea, cell)} ${percent(chance)}`, 'strong'),
  ];
}
