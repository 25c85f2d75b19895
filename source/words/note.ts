/** A `refusal` answers what the player has just done. A `problem` stands until it is mended. */
export type Tone =
  | 'plain'
  | 'heading'
  | 'hit'
  | 'miss'
  | 'sunk'
  | 'triumph'
  | 'refusal'
  | 'problem'
  | 'warning'
  | 'to copy'
  | 'damage'
  | 'chat';

/** A sentence, and the tone that decides its style. */
export type Note = { readonly text: string; readonly tone: Tone; readonly byRival?: boolean };

export function note(text: string, tone: Tone = 'plain'): Note {
  return { text, tone };
}

export function refusal(text: string): Note[] {
  return [note(text, 'refusal')];
}

/** A note on the full screen, with the kind of event that it is about. */
export type SceneNote = Note & { readonly about: string };

/** The headline of a result card. */
export type Banner = { readonly text: string; readonly mood: 'triumph' | 'win' | 'plain' | 'loss' };
