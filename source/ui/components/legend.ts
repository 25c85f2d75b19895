import { type Cell, cellName, type Sea } from '../../engine/cell';
import { answerAt, type Observation } from '../../engine/observation';
import type { Advice } from '../../solver/advice';
import { estimatePhrase, marginPoints, percent } from '../../words/odds';
import { blank, type Line, span } from '../layout/line';
import { CERTAIN } from '../sea/tiles';
import { HEAT_STYLES, type Look } from '../theme/theme';

/** The heat map's colours, and the chance of one cell in full. */
export function heatLegend(look: Look, sea: Sea, cell: Cell, chance: number, margin: number): Line {
  const points = marginPoints(margin);
  const swatches = HEAT_STYLES.map((style) => blank(1, style));
  const scale = look.depth > 0 ? [span('low ', 'muted'), ...swatches, span(' high', 'muted')] : [span('chance in %')];
  return [
    ...(margin === 0 ? scale : [span(points ? `about ±${points} points` : 'rough estimate', 'bad')]),
    span(`  ${cellName(sea, cell)}: ${percent(chance)}`, 'strong'),
  ];
}

export function heatHeadline(advice: Advice, sees: Observation): string {
  const anyCertain = advice.chances.some((chance, cell) => chance === 1 && !answerAt(sees, cell));
  const doubt = advice.layouts === null ? ` (${estimatePhrase(advice.margin)})` : '';
  return `Chance of a ship, in percent${doubt}.${anyCertain ? ` ${CERTAIN} is 100.` : ''}`;
}
