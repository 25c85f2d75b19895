import { type Cell, cellName, type Sea } from '../../engine/cell';
import { percent } from '../../messages/coach';
import { blank, type Line, span } from '../layout/line';
import { HEAT_STYLES, type Look } from '../theme';

/** The heat map's colours, and the chance of one cell in full. */
export function heatLegend(look: Look, sea: Sea, cell: Cell, chance: number, isExact: boolean): Line {
  const swatches = HEAT_STYLES.map((style) => blank(1, style));
  const scale = look.depth > 0 ? [span('low ', 'muted'), ...swatches, span(' high', 'muted')] : [span('chance in %')];
  return [
    ...(isExact ? scale : [span('estimate, in %', 'bad')]),
    span(`  ${cellName(sea, cell)}: ${percent(chance)}`, 'strong'),
  ];
}
