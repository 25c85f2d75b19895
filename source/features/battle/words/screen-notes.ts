import { latestShots } from '../../../engine/turns';
import { isHotSeat, isOver, isVolley, rulesOf } from '../../../records/match';
import { type Note, note, type SceneNote } from '../../../words/note';
import type { BattleEvent } from '../state/events';
import type { SeenBattle, SeenPlacing } from '../state/seen';
import { ownVolleyNote, shotsNote } from './duel';
import { battleNotes } from './events';
import { countdownLine, joinLine, presenceNotes, REMATCH_LINES } from './link';

/** The full screen has no room for a line a shot, so some of the events that it shows are told together. */
export function battleScreenNotes(event: BattleEvent, events: readonly BattleEvent[], rivalsName: string): Note[] {
  if (event.kind === 'addresses' && events.some(({ kind }) => kind === 'tossed'))
    return event === events.at(-1) ? battleNotes(event) : [];
  if (event.kind === 'chat') return [note(`${event.isOwn ? 'You say' : `${rivalsName} says`}: ${event.text}`, 'chat')];
  if (event.kind === 'tossed' && events.some(({ kind }) => kind === 'shot')) return [];
  if (event.kind !== 'shot') return battleNotes(event);
  const { match, side } = event;
  const isOwn = side === 0 && !isHotSeat(match);
  if (isOwn && !isVolley(match)) return battleNotes(event);
  if (event !== events.findLast((other) => other.kind === 'shot' && other.side === side)) return [];
  const shots = latestShots(match, side);
  return [isOwn ? ownVolleyNote(rulesOf(match), shots) : shotsNote(match, side, shots)];
}

/** What stays on the screen while the link is not simply up. Where room is short, the reply to a line goes first. */
export function linkStatusNotes(
  { rival, match }: SeenBattle | SeenPlacing,
  said: readonly SceneNote[],
  { isRoomy }: { isRoomy: boolean },
): Note[] {
  const hasReply = said.some(({ about, tone }) => about === 'described' || tone === 'refusal');
  if (!rival || (!isRoomy && hasReply)) return [];
  const { presence, rematch, countdown } = rival;
  if (isOver(match)) return [REMATCH_LINES[rematch] ?? []].flat().map((text) => note(text, 'heading'));
  const isListed = presence.kind === 'invited' && said.some(({ about }) => about === 'addresses');
  if (presence.kind === 'stopped') return [...presenceNotes(presence), note('"reconnect" tries again.')];
  return [
    ...(presence.kind === 'connected' || isListed ? [] : presenceNotes(presence)),
    ...(countdown ? [note(countdownLine(countdown), countdown.side === 0 ? 'warning' : 'heading')] : []),
  ];
}

/** The invitation, where this event gives it. */
export function invitationToCopy(event: BattleEvent): string | undefined {
  if (event.kind === 'linked' && event.presence.kind === 'invited') return joinLine(event.presence);
  return event.kind === 'addresses' || event.kind === 'invitationCopied' ? joinLine(event) : undefined;
}
