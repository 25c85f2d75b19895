export type Tone =
  'plain' | 'heading' | 'hit' | 'miss' | 'sunk' | 'triumph' | 'refusal' | 'warning' | 'to copy' | 'damage' | 'chat';

/** A sentence, and the tone that decides its style. */
export type Note = { readonly text: string; readonly tone: Tone; readonly byRival?: boolean };

export function note(text: string, tone: Tone = 'plain'): Note {
  return { text, tone };
}
