import { latestShots } from '../engine/turns';
import { ownVolleyNote, shotsNote } from '../messages/battle/duel';
import { oldGameKept } from '../messages/battle/game';
import { gradedNote } from '../messages/coach/retry';
import { GRADE_WORDS } from '../messages/coach/review';
import { notesOf } from '../messages/events';
import { countdownLine, presenceNotes, REMATCH_LINES } from '../messages/network/link';
import { type Note, note } from '../messages/note';
import { moreSkippedLine } from '../messages/records/history';
import { workLine } from '../messages/work';
import { isHotSeat, isOver, rulesOf } from '../records/match';
import type { GameEvent } from '../session/events';
import { isVolley } from '../session/modes/battle/volley';
import type { Scene } from '../session/scene';

const MOST_NOTICES = 2;

/** The full screen has no room for a line a shot or a line a file, so some events are told together. */
function screenNotes(event: GameEvent, events: readonly GameEvent[], rivalsName: string): Note[] {
  if (event.kind === 'replaced' && !event.hasRival) return [note(oldGameKept(event.daily))];
  if (event.kind === 'addresses' && events.some(({ kind }) => kind === 'tossed'))
    return event === events.at(-1) ? notesOf(event) : [];
  if (event.kind === 'skipped' && event.notices.length > MOST_NOTICES) {
    return [event.notices[0], moreSkippedLine(event.notices.length - 1)].map((text) => note(text, 'warning'));
  }
  if (event.kind === 'chat') return [note(`${event.isOwn ? 'You say' : `${rivalsName} says`}: ${event.text}`, 'chat')];
  if (event.kind === 'graded') return [gradedNote(event.rules, event.shot, GRADE_WORDS[event.shot.grade])];
  if (event.kind === 'tossed' && events.some(({ kind }) => kind === 'shot')) return [];
  if (event.kind !== 'shot') return notesOf(event);
  const { match, side } = event;
  const isOwn = side === 0 && !isHotSeat(match);
  if (isOwn && !isVolley(match)) return notesOf(event);
  if (event !== events.findLast((other) => other.kind === 'shot' && other.side === side)) return [];
  const shots = latestShots(match, side);
  return [isOwn ? ownVolleyNote(rulesOf(match), shots) : shotsNote(match, side, shots)];
}

/** All that the screen has to say. */
export function sceneNotes({ messages, progress, rival }: Scene): Note[] {
  return [
    ...messages.flatMap((event) => screenNotes(event, messages, rival?.name ?? 'Rival')),
    ...(progress ? [note(`${workLine(progress.work)} ${Math.floor(100 * progress.done)}%`)] : []),
  ];
}

/** What stays on the screen while the link is not simply up. Where room is short, the reply to a line goes first. */
export function linkStatusNotes({ rival, match, messages }: Scene, isRoomy: boolean): Note[] {
  const isReply = (event: GameEvent): boolean =>
    event.kind === 'described' || notesOf(event).some(({ tone }) => tone === 'refusal');
  if (!rival || !match || (!isRoomy && messages.some(isReply))) return [];
  const { presence, rematch, countdown } = rival.status;
  if (isOver(match)) return [REMATCH_LINES[rematch] ?? []].flat().map((text) => note(text, 'heading'));
  const isListed = presence.kind === 'invited' && messages.some(({ kind }) => kind === 'addresses');
  if (presence.kind === 'stopped') return [...presenceNotes(presence), note('"reconnect" tries again.')];
  return [
    ...(presence.kind === 'connected' || isListed ? [] : presenceNotes(presence)),
    ...(countdown ? [note(countdownLine(countdown), countdown.side === 0 ? 'warning' : 'heading')] : []),
  ];
}

export function showsTextToCopy(scene: Scene): boolean {
  const { mode, rival } = scene;
  if (mode.kind === 'share') return true;
  if (mode.kind === 'puzzle') return sceneNotes(scene).some(({ tone }) => tone === 'to copy');
  if (rival?.kind !== 'peer' || (mode.kind !== 'placement' && mode.kind !== 'battle')) return false;
  return [...sceneNotes(scene), ...linkStatusNotes(scene, true)].some(({ tone }) => tone === 'to copy');
}
