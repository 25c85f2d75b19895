import type { Note, Tone } from '../../words/note';
import type { StyleName } from '../theme/palettes';
import { inCharset, type Look } from '../theme/theme';
import { clip, flow, type Line, span, styleFor, wrap } from './line';
import type { Size } from './viewport';

const TONE_STYLES: Readonly<Record<Tone, StyleName>> = {
  plain: 'plain',
  heading: 'strong',
  'to copy': 'strong',
  miss: 'plain',
  hit: 'hit',
  sunk: 'hit',
  triumph: 'good',
  refusal: 'bad',
  problem: 'bad',
  warning: 'bad',
  damage: 'bad',
  chat: 'accent',
};

export function noteLines(look: Look, notes: readonly Note[], width: number): Line[] {
  return notes.flatMap(({ text, tone }) => wrap(inCharset(look, text), width, TONE_STYLES[tone]));
}

/** A refusal stays longest, and then warnings, since they are given only once. Then come results, and the first and the last note. */
function leastNeeded(notes: readonly Note[]): number {
  const need = ({ tone, byRival }: Note, index: number): number => {
    if (tone === 'refusal') return 6;
    if (tone === 'warning') return 5;
    if (byRival || ['triumph', 'heading', 'to copy'].includes(tone)) return 4;
    if (index === 0 || index === notes.length - 1) return 3;
    return ['miss', 'hit'].includes(tone) ? Number(tone === 'hit') : 2;
  };
  const needs = notes.map(need);
  return needs.indexOf(Math.min(...needs));
}

function cutShort(lines: readonly Line[], { columns, rows }: Size): Line[] {
  return lines.length <= rows
    ? [...lines]
    : [...lines.slice(0, rows - 1), [...clip(lines[rows - 1], columns - 3), span('...')]];
}

/**
 * Chat never shares a line, and each of its lines starts with ">", so that none can pass for the game's. It leaves a
 * row for anything that the player has to act on.
 */
export function messageLines(look: Look, notes: readonly Note[], room: Size): Line[] {
  const own = notes.flatMap((note) =>
    note.tone === 'chat' ? [] : note.tone === 'damage' ? { ...note, text: `! ${note.text}` } : note,
  );
  const chat = noteLines(
    look,
    notes.filter(({ tone }) => tone === 'chat'),
    room.columns - 2,
  );
  const refusals = noteLines(
    look,
    own.filter(({ tone }) => tone === 'refusal'),
    room.columns,
  );
  const hasNews = own.some(({ tone }) => ['warning', 'problem', 'heading', 'triumph'].includes(tone));
  const keptRows = Math.min(room.rows, Math.max(refusals.length, Number(hasNews)));
  const chatRows = Math.min(chat.length, room.rows - keptRows);
  const quoted =
    chatRows > 0
      ? cutShort(
          chat.map((line) => [span('> ', 'accent'), ...line]),
          { ...room, rows: chatRows },
        )
      : [];
  return [...(chatRows < room.rows ? packedLines(look, own, { ...room, rows: room.rows - chatRows }) : []), ...quoted];
}

/** Each note has its own line while there is room. Then they share lines, and at last the lesser ones go. */
function packedLines(look: Look, said: readonly Note[], room: Size): Line[] {
  const { columns: width, rows } = room;
  // An invitation that must break does so at its "@", where a blank makes no difference.
  const broken = (word: string): string => (word.length > width ? word.replace('@', ' @') : word);
  const notes = said.map((note) => ({ ...note, text: note.text.replace(/\S+/g, broken) }));
  const lines = noteLines(look, notes, width);
  if (lines.length <= rows) return lines;
  const shared = flow(lines, 2, width);
  if (shared.length <= rows) return shared;
  const words = notes.flatMap(({ text, tone }) =>
    inCharset(look, text)
      .split(/ +/)
      .flatMap((word) => wrap(word, width))
      .map(([part]) => [span(part.text, styleFor(text, TONE_STYLES[tone]))]),
  );
  const packed = flow(words, 1, width);
  if (packed.length <= rows) return packed;
  if (notes.length === 1) return cutShort(packed, room);
  return packedLines(look, notes.toSpliced(leastNeeded(notes), 1), room);
}
