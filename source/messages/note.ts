export type Tone = 'plain' | 'heading' | 'hit' | 'miss' | 'sunk' | 'triumph' | 'refusal' | 'warning';

/** A sentence, and how it should sound. */
export type Note = { readonly text: string; readonly tone: Tone; readonly byRival?: boolean };

export function note(text: string, tone: Tone = 'plain'): Note {
  return { text, tone };
}
