import { currentProgress } from '../../session/pending';
import { type Note, note, type Tone } from '../../session/state';
import { workLine } from '../../session/words/coach';
import { clip, flow, type Line, span, wrap } from '../line';
import type { StyleName } from '../theme';
import { type View, worded } from '../view';

const TONE_STYLES: Readonly<Record<Tone, StyleName>> = {
  plain: 'plain',
  heading: 'strong',
  miss: 'plain',
  hit: 'hit',
  sunk: 'hit',
  triumph: 'good',
  refusal: 'bad',
  warning: 'bad',
};

export function notesOf({ state }: View): Note[] {
  const progress = currentProgress(state);
  return [
    ...state.reports.filter((report) => report.kind === 'note'),
    ...(progress ? [note(`${workLine(progress.kind)} ${Math.floor(100 * progress.done)}%`)] : []),
  ];
}

export function noteLines({ look, layout }: View, notes: readonly Note[]): Line[] {
  return notes.flatMap(({ text, tone }) => wrap(worded(look, text), layout.width, TONE_STYLES[tone]));
}

/** The first and the last note stay longest, apart from warnings, which are given only once. */
function leastNeeded(notes: readonly Note[]): number {
  const need = ({ tone }: Note, index: number): number => {
    if (tone === 'warning') return 4;
    if (index === 0 || index === notes.length - 1) return 3;
    return ['miss', 'hit'].includes(tone) ? Number(tone === 'hit') : 2;
  };
  const needs = notes.map(need);
  return needs.indexOf(Math.min(...needs));
}

/** Each note has its own line while there is room. Then they share lines, and at last the lesser ones go. */
export function messageLines(view: View, notes: readonly Note[], rows: number): Line[] {
  const { width } = view.layout;
  const lines = noteLines(view, notes);
  if (lines.length <= rows) return lines;
  const shared = flow(lines, 2, width);
  if (shared.length <= rows) return shared;
  if (notes.length === 1) return [...shared.slice(0, rows - 1), [...clip(shared[rows - 1], width - 3), span('...')]];
  return messageLines(view, notes.toSpliced(leastNeeded(notes), 1), rows);
}
