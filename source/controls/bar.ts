import { fold, withoutControls } from '../common/text';

export const LONGEST_LINE = 1000;
export const LONGEST_PASTE = 1000;
const REMEMBERED_LINES = 100;

export type Bar = {
  readonly text: string;
  /** Submitted lines, newest first. */
  readonly history: readonly string[];
  /** Which of them the text was recalled from, and the text that it replaced. */
  readonly recall?: { readonly index: number; readonly draft: string };
  /** The start that Tab is completing, while it cycles through several commands. */
  readonly stem?: string;
};

export const EMPTY_BAR: Bar = { text: '', history: [] };

/** Cuts a line to just over the limit, where it is still known to be too long. */
export function capLine(line: string): string {
  return line.length > LONGEST_LINE ? [...line].slice(0, LONGEST_LINE + 1).join('') : line;
}

export function isOverlong(line: string): boolean {
  return line.length > LONGEST_LINE && [...line].length > LONGEST_LINE;
}

export function withText({ history }: Bar, text: string): Bar {
  return { text: capLine(withoutControls(text)), history };
}

export function withoutLastWord(text: string): string {
  return text.trimEnd().replace(/(?<!\S)\S+$/, '');
}

export function remember({ history }: Bar, line: string): Bar {
  const isNew = line.trim() !== '' && line !== history[0];
  return { text: '', history: isNew ? [line, ...history.slice(0, REMEMBERED_LINES - 1)] : history };
}

/** Goes `steps` lines further back, or forward to the draft. */
export function recall(bar: Bar, steps: number): Bar {
  const { history } = bar;
  const index = (bar.recall?.index ?? -1) + steps;
  const draft = bar.recall?.draft ?? bar.text;
  if (index >= history.length || index < -1) return bar;
  return index === -1 ? { text: draft, history } : { text: history[index], history, recall: { index, draft } };
}

export function completionsOf(bar: Bar, words: readonly string[]): string[] {
  const stem = fold(bar.stem ?? bar.text);
  return words.filter((word) => word.startsWith(stem));
}

export function complete(bar: Bar, words: readonly string[]): Bar {
  const matches = completionsOf(bar, words);
  if (matches.length === 0) return bar;
  const text = matches[(matches.indexOf(bar.text) + 1) % matches.length];
  return { text, history: bar.history, stem: bar.stem ?? bar.text };
}
