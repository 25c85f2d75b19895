import { isNarrow } from '../../source/ui/terminal/narrow';

type Segment = { readonly segment: string; readonly index: number };
type Segments = Iterable<Segment> & { containing(index: number): Segment | undefined };

/**
 * Takes the place of `Intl.Segmenter` in the text libraries. The first real one is slow to make, and they segment
 * every line of every frame, though nearly all of those are text in which each character stands alone.
 */
export class QuickSegmenter {
  private readonly locales: Intl.LocalesArgument;
  private readonly options: Intl.SegmenterOptions;
  private real: Intl.Segmenter | undefined;

  constructor(locales?: Intl.LocalesArgument, options: Intl.SegmenterOptions = {}) {
    this.locales = locales;
    this.options = options;
  }

  segment(text: string): Segments {
    const isPlain = (this.options.granularity ?? 'grapheme') === 'grapheme' && isNarrow(text.replaceAll('\x1b', ''));
    if (isPlain) {
      const segments = text.split('').map((segment, index) => ({ segment, index }));
      return Object.assign(segments, { containing: (index: number) => segments[index] });
    }
    this.real ??= new Intl.Segmenter(this.locales, this.options);
    return this.real.segment(text);
  }
}
