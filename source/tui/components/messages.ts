import { currentProgress } from '../../session/pending';
import { type Note, note, type Tone } from '../../session/state';
import { workLine } from '../../session/words/coach';
import { clip, flow, type Line, span, wrap } from '../line';
import type { StyleName } from '../theme';
import { type View, worded } from '../view';

const TONE_STYLES: Readonly<Record<Tone, StyleName>> = {
  plain: 'plain',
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

/** Each note has its own line while there is room. Then they share lines, and at last the lesser ones go. */
export function messageLines(view: View, notes: readonly Note[], rows: number): Line[] {
  const { width } = view.layout;
  const lines = notes.flatMap(({ text, tone }) => wrap(worded(view.look, text), width, TONE_STYLES[tone]));
  if (lines.length <= rows) return lines;
  const shared = flow(lines, 2, width);
  if (shared.length <= rows) return shared;
  if (notes.length === 1) return [...shared.slice(0, rows - 1), [...clip(shared[rows - 1], width - 3), span('...')]];
  const lesser = notes.findIndex(({ tone }, index) => index > 0 && index < notes.length - 1 && tone !== 'warning');
  const dropped = lesser >= 0 ? lesser : notes.findIndex(({ tone }) => tone !== 'warning');
  return messageLines(view, notes.toSpliced(dropped, 1).slice(0, 2 * rows), rows);
}
