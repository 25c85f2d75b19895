import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';
import { capitalise } from '../../common/text';
import { type Look, type Style, textStyle } from './theme';

const brushes = new WeakMap<Look, Map<Style, ChalkInstance>>();

/** A colour is written as Ink takes it: by its name, as `#rrggbb` or as `ansi256(n)`. */
function withColour(
  brush: ChalkInstance,
  colour: string | undefined,
  layer: 'foreground' | 'background',
): ChalkInstance {
  if (!colour) return brush;
  const isBack = layer === 'background';
  const index = /^ansi256\((\d+)\)$/.exec(colour)?.[1];
  if (index) return brush[isBack ? 'bgAnsi256' : 'ansi256'](Number(index));
  if (colour.startsWith('#')) return brush[isBack ? 'bgHex' : 'hex'](colour);
  return brush[(isBack ? `bg${capitalise(colour)}` : colour) as ForegroundColorName];
}

function newBrush(look: Look, style: Style): ChalkInstance {
  const { color, backgroundColor, bold, dimColor, inverse } = textStyle(look, style);
  const coloured = withColour(withColour(chalk, color, 'foreground'), backgroundColor, 'background');
  const weighted = bold ? coloured.bold : dimColor ? coloured.dim : coloured;
  return inverse ? weighted.inverse : weighted;
}

/** The function that puts a text into a style's escape sequences. */
export function brushFor(look: Look, style: Style): ChalkInstance {
  const known = brushes.get(look)?.get(style);
  if (known) return known;
  const brush = newBrush(look, style);
  brushes.set(look, (brushes.get(look) ?? new Map()).set(style, brush));
  return brush;
}
