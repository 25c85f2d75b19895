import { currentProgress } from '../../session/pending';
import { type Note, note, type Tone } from '../../session/state';
import { workLine } from '../../session/words/coach';
import { clip, flow, type Line, span, wrap } from '../line';
import type { StyleName } from '../theme';
import { type View, worded } from '../view';

const MOST_ROWS_ON_A_PAGE = 3;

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

/** Warnings stay longest, since they are given only once. Then come results, and the first and the last note. */
function leastNeeded(notes: readonly Note[]): number {
  const need = ({ tone, byRival }: Note, index: number): number => {
    if (tone === 'warning') return 5;
    if (byRival || tone === 'triumph' || tone === 'heading') return 4;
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
  const words = notes.flatMap((note) => note.text.split(/ +/).map((text) => ({ ...note, text })));
  const packed = flow(noteLines(view, words), 1, width);
  if (packed.length <= rows) return packed;
  if (notes.length === 1) return [...packed.slice(0, rows - 1), [...clip(packed[rows - 1], width - 3), span('...')]];
  return messageLines(view, notes.toSpliced(leastNeeded(notes), 1), rows);
}

export function pageMessages(view: View): Line[] {
  return messageLines(view, notesOf(view), MOST_ROWS_ON_A_PAGE);
}

/** A screen without an ocean has all the rows that its messages leave. */
export function pageRows(view: View): number {
  return view.layout.middleRows - pageMessages(view).length;
}
