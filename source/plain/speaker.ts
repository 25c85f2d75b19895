import { inChunks } from '../common/numbers';
import { asciiJson } from '../common/text';
import { cellName } from '../engine/cell';
import type { Observation } from '../engine/observation';
import { reviewJson } from '../messages/coach/review-json';
import { notesOf } from '../messages/events';
import type { GameEvent } from '../session/events';
import type { Session } from '../session/state';
import type { Advice } from '../solver/advice';
import { printoutOf } from './printouts';
import { puzzleLines } from './puzzle';
import { type LineStyle, picturesOf } from './views';

/** How line mode tells the session. */
export type Speaker = {
  /** JSON has no prompt, echo or parting word. */
  readonly isForPeople: boolean;
  readonly isBrief: boolean;
  tell(event: GameEvent): string[];
  /** The whole output of `stats` or `review`, in pieces, since a file may hold a million shots. */
  report(state: Session): Iterable<string>;
};

export function sentencesOf(event: GameEvent): string[] {
  return notesOf(event).map(({ text }) => text);
}

export function inWords(style: LineStyle): Speaker {
  return {
    isForPeople: true,
    isBrief: style.brief,
    tell: (event) =>
      event.kind === 'puzzle'
        ? puzzleLines(event.event, style.brief)
        : [...sentencesOf(event), ...picturesOf(event, style)],
    *report(state) {
      for (const line of printoutOf(state, style.brief)?.lines ?? []) yield `${line}\n`;
    },
  };
}

function adviceJson({ rules }: Observation, { layouts, margin, choice, chances }: Advice): string {
  return asciiJson({
    exact: layouts !== null,
    layouts,
    best: choice ? cellName(rules, choice.cells[0]) : null,
    odds: inChunks(chances, rules.width),
    margin,
  });
}

export const IN_JSON: Speaker = {
  isForPeople: false,
  isBrief: false,
  report({ modes: [mode] }) {
    if (mode.kind === 'stats') return [`${asciiJson({ ...mode.statistics, puzzles: mode.puzzles })}\n`];
    return mode.kind === 'review' ? reviewJson(mode) : [];
  },
  tell(event) {
    if (event.kind === 'advised') return [adviceJson(event.observation, event.advice)];
    if (event.kind === 'shipNamed') return [];
    const errors = event.kind === 'readOut' ? ['With --json the advisor takes no questions.'] : sentencesOf(event);
    return errors.map((error) => asciiJson({ error }));
  },
};
