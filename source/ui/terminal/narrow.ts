/** Printable ASCII and the game's own drawing characters: signs, arrows, borders, blocks and shapes. */
const NARROW = /^[ -~\u00b1\u2026\u2039\u203a\u2190-\u2193\u2248\u2500-\u25fc\u2713]*$/;

/** Whether each character is sure to take exactly one column. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}
