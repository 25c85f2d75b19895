import { latestShots } from '../engine/turns';
import { ownVolleyNote, rivalShotsNote } from '../messages/duel';
import { notesOf } from '../messages/events';
import { oldGameKept } from '../messages/game';
import { moreSkippedLine } from '../messages/history';
import { joinLine, linkNotes, rematchLine } from '../messages/link';
import { type Note, note } from '../messages/note';
import { workLine } from '../messages/work';
import { keyboardSides, rulesOf } from '../records/match';
import type { GameEvent } from '../session/events';
import { isVolley } from '../session/modes/battle/volley';
import { phaseOf } from '../session/network/link';
import type { Scene } from '../session/scene';

const MOST_NOTICES = 2;

/** The full screen has no room for a line a shot or a line a file, so some events are told together. */
function screenNotes(event: GameEvent, events: readonly GameEvent[]): Note[] {
  if (event.kind === 'replaced' && !event.hasRival) return [note(oldGameKept(event.match))];
  if (event.kind === 'addresses' && events.some(({ kind }) => kind === 'tossed'))
    return event === events.at(-1) ? notesOf(event) : [];
  if (event.kind === 'skipped' && event.notices.length > MOST_NOTICES) {
    return [event.notices[0], moreSkippedLine(event.notices.length - 1)].map((text) => note(text, 'warning'));
  }
  if (event.kind === 'tossed' && events.some(({ kind }) => kind === 'shot')) return [];
  if (event.kind !== 'shot') return notesOf(event);
  const { match, side } = event;
  const isOwn = keyboardSides(match).includes(side);
  if (isOwn && !isVolley(match)) return notesOf(event);
  if (event !== events.findLast((other) => other.kind === 'shot' && other.side === side)) return [];
  const shots = latestShots(match, side);
  return [isOwn ? ownVolleyNote(rulesOf(match), shots) : rivalShotsNote(match, shots)];
}

/** All that the screen has to say. */
export function sceneNotes({ events, progress }: Scene): Note[] {
  return [
    ...events.flatMap((event) => screenNotes(event, events)),
    ...(progress ? [note(`${workLine(progress.work)} ${Math.floor(100 * progress.done)}%`)] : []),
  ];
}

/** What stays on the screen while the link is not simply up. Where room is short, the reply to a line goes first. */
export function linkStatusNotes({ link, match, events }: Scene, isRoomy: boolean): Note[] {
  const isReply = (event: GameEvent): boolean =>
    event.kind === 'described' || notesOf(event).some(({ tone }) => tone === 'refusal');
  if (!link || !match?.network || (!isRoomy && events.some(isReply))) return [];
  if (match.network.audit) return [rematchLine(link) ?? []].flat().map((text) => note(text, 'heading'));
  const phase = phaseOf(link, match.network);
  const isListed = phase === 'inviting' && events.some(({ kind }) => kind === 'addresses');
  if (phase === 'up' || isListed) return [];
  return [...linkNotes(link, match.network), ...(phase === 'stopped' ? [note('"reconnect" tries again.')] : [])];
}

export function showsTextToCopy(scene: Scene): boolean {
  const { mode, link } = scene;
  if (mode.kind === 'share') return true;
  if (!link?.addresses.length || (mode.kind !== 'placement' && mode.kind !== 'battle')) return false;
  return [...sceneNotes(scene), ...linkStatusNotes(scene, true)].some(({ text }) => text === joinLine(link));
}
