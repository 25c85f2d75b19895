import type { CommonEvent } from '../controls/events';
import { positionDescription } from './description';
import { alreadyBombed } from './game';
import { type Note, note, refusal } from './note';

export function commonNotes(event: CommonEvent): Note[] {
  switch (event.kind) {
    case 'refused':
      return refusal(event.error);
    case 'alreadyBombed':
      return refusal(alreadyBombed(event.rules, event.cell));
    case 'readOut':
      return positionDescription(event.observation, event.topic).map((text) => note(text));
    case 'skipped':
      return event.notices.map((notice) => note(notice, 'warning'));
    case 'won':
      return [];
  }
}

/** Reasons for a refusal that more than one feature gives. */
export const COMMON_OBJECTIONS = {
  'one at a time': 'No shot was fired: give your shots one at a time.',
  'nothing to undo': 'There is nothing to undo.',
} as const;
