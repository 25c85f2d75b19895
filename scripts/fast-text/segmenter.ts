import { isNarrow } from '../../source/tui/terminal/narrow';

type Segment = { readonly segment: string; readonly index: number };

let real: Intl.Segmenter | undefined;

/**
 * Takes the place of `Intl.Segmenter` in the bundle. Ink segments every line of every frame,
 * and nearly all of them are text in which each character stands alone.
 */
class QuickSegmenter {
  segment(text: string): Iterable<Segment> {
    if (isNarrow(text.replaceAll('\x1b', ''))) return text.split('').map((segment, index) => ({ segment, index }));
    real ??= new globalThis.Intl.Segmenter();
    return real.segment(text);
  }
}

export { QuickSegmenter as 'Intl.Segmenter' };
