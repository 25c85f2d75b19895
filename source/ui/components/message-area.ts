import type { Note } from '../../words/note';
import type { Line } from '../layout/line';
import { messageLines } from '../layout/messages';
import type { Size } from '../layout/viewport';
import type { View } from './context';

/** The lines under a screen's content. A refusal is added here, so that no screen can leave one out. */
export function messageArea({ scene, look }: View, notes: readonly Note[], room: Size): Line[] {
  if (scene.question) return [];
  const refusals = scene.notes.filter(({ tone }) => tone === 'refusal');
  const isRefused = ({ text }: Note): boolean => refusals.some((refusal) => refusal.text === text);
  const said = refusals.every((refusal) => notes.includes(refusal))
    ? notes
    : [...refusals, ...notes.filter((each) => !isRefused(each))];
  return messageLines(look, said, room);
}
