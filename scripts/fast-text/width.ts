import type { Options } from 'string-width';
import { isNarrow } from '../../source/ui/terminal/narrow';

// biome-ignore lint/suspicious/noControlCharactersInRegex: styles are escape sequences
const STYLES = /\x1b\[[\d;]*m/g;

/** Takes the place of string-width in the bundle, and loads it, with its large emoji tables, only for outside text. */
export default function quickWidth(text: string, options?: Options): number {
  const plain = text.replace(STYLES, '');
  // Each of the game's two faces is two code units long, and two columns wide.
  if (isNarrow(plain.replace(/\ud83d[\ude41\ude42]/g, ''))) return plain.length;
  return (require('string-width') as typeof import('string-width')).default(text, options);
}
