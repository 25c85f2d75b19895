import { positionInWords } from '../../../words/description';
import { type LineStyle, oceanLines, type Printout } from '../../../words/seas';
import { isRetryDone } from '../controls/retry';
import type { Retry, ReviewEvent, ReviewMode, Share } from '../state';
import { reviewLines } from '../words/review';
import { challengeLines } from '../words/share';

/** What line mode prints of an event after its sentences. */
export function reviewPictures(event: ReviewEvent, { brief }: LineStyle): string[] {
  if (event.kind !== 'posed') return [];
  const { before } = event.position;
  return brief ? positionInWords(before) : oceanLines('<<Try Again>>', { sees: before, shown: [] });
}

/** A retry that the command line asked for is never closed, since the run ends with it. */
export function reviewPrintout(
  mode: ReviewMode | Retry | Share,
  isBrief: boolean,
  isAlone: boolean,
): Printout | undefined {
  switch (mode.kind) {
    case 'review':
      return { lines: reviewLines(mode, isBrief) };
    case 'retry':
      return isRetryDone(mode) && !isAlone ? { lines: [] } : undefined;
    case 'share':
      return { lines: challengeLines(mode, isBrief), isOffered: true };
  }
}
