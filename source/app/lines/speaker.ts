import { asciiJson } from '../../common/text';
import { isCommonEvent } from '../../controls/events';
import { advisorJson } from '../../features/advisor/lines';
import { reviewJson } from '../../features/review/lines/json';
import { statisticsJson } from '../../features/stats/lines';
import type { LineStyle } from '../../words/seas';
import type { GameEvent } from '../state/events';
import type { Session } from '../state/session';
import { sentencesOf } from '../words/events';
import { eventLines, printoutOf } from './printouts';

/** How line mode tells the session. */
export type Speaker = {
  /** JSON has no prompt, echo or parting word. */
  readonly isForPeople: boolean;
  readonly isBrief: boolean;
  tell(event: GameEvent): string[];
  /** The whole output of `stats` or `review`, in pieces, since a file may hold a million shots. */
  report(state: Session): Iterable<string>;
};

/** A screen reader would speak these by their long names. */
const FACES = / [🙂🙁]/gu;

export function inWords(style: LineStyle): Speaker {
  return {
    isForPeople: true,
    isBrief: style.brief,
    tell: (event) =>
      eventLines(event, style).map((line) => (style.brief && event.kind === 'shot' ? line.replace(FACES, '.') : line)),
    *report(state) {
      for (const line of printoutOf(state, { isBrief: style.brief })?.lines ?? []) yield `${line}\n`;
    },
  };
}

export const IN_JSON: Speaker = {
  isForPeople: false,
  isBrief: false,
  report({ modes: [mode] }) {
    if (mode.kind === 'stats') return [`${statisticsJson(mode)}\n`];
    return mode.kind === 'review' ? reviewJson(mode) : [];
  },
  tell(event) {
    if (event.from === 'advisor' && !isCommonEvent(event)) return advisorJson(event);
    const errors = event.kind === 'readOut' ? ['With --json the advisor takes no questions.'] : sentencesOf(event);
    return errors.map((error) => asciiJson({ error }));
  },
};
