import type { Note } from '../../words/note';
import { note } from '../../words/note';
import type { Line } from '../layout/line';
import { messageLines } from '../layout/messages';
import type { Size } from '../layout/viewport';
import type { Button } from './choices';
import { buttonLine } from './choices';
import type { View } from './context';

/** The lines under a screen's content. A refusal and a question are added here, so that no screen can leave one out. */
export function messageArea({ scene, look }: View, wanted: readonly Note[], room: Size): Line[] {
  const { question } = scene;
  const notes = question ? [note(question.text, 'heading')] : wanted;
  const refusals = scene.notes.filter(({ tone }) => tone === 'refusal');
  const isRefused = ({ text }: Note): boolean => refusals.some((refusal) => refusal.text === text);
  const said = refusals.every((refusal) => notes.includes(refusal))
    ? notes
    : [...refusals, ...notes.filter((each) => !isRefused(each))];
  if (!question) return messageLines(look, said, room);
  const buttons = question.replies.map(({ label }): Button => ({ label, action: { type: 'command', line: label } }));
  return [...messageLines(look, said, { ...room, rows: room.rows - 1 }), buttonLine(buttons, question.chosen)];
}
