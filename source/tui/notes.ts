import { rivalShotsNote } from '../messages/duel';
import { notesOf } from '../messages/events';
import { oldGameKept } from '../messages/game';
import { moreSkippedLine } from '../messages/history';
import { type Note, note } from '../messages/note';
import { workLine } from '../messages/work';
import { keyboardSides, rivalShots } from '../records/match';
import type { GameEvent } from '../session/events';
import type { Scene } from '../session/scene';

const MOST_NOTICES = 2;

/** The full screen has no room for a line a shot or a line a file, so some events are told together. */
function screenNotes(event: GameEvent, events: readonly GameEvent[]): Note[] {
  const isRivalsShot = (other: GameEvent): boolean =>
    other.kind === 'shot' && !keyboardSides(other.match).includes(other.side);
  if (event.kind === 'replaced') return [note(oldGameKept(event.match))];
  if (event.kind === 'skipped' && event.notices.length > MOST_NOTICES) {
    return [event.notices[0], moreSkippedLine(event.notices.length - 1)].map((text) => note(text, 'warning'));
  }
  if (event.kind !== 'shot' || !isRivalsShot(event)) return notesOf(event);
  return event === events.findLast(isRivalsShot) ? [rivalShotsNote(event.match, rivalShots(event.match))] : [];
}

/** All that the screen has to say. */
export function sceneNotes({ events, progress }: Scene): Note[] {
  return [
    ...events.flatMap((event) => screenNotes(event, events)),
    ...(progress ? [note(`${workLine(progress.work)} ${Math.floor(100 * progress.done)}%`)] : []),
  ];
}
