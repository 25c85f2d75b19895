import { joinLine } from '../messages/link';
import { challengeLines } from '../messages/share';
import type { GameEvent } from '../session/events';
import { phaseOf } from '../session/network/link';
import type { Session } from '../session/state';

/** What a new state does to the terminal beyond its frame: the bell, and text for the clipboard. */
export type Signals = { readonly rings: boolean; readonly offer: string | undefined };

function invitationIn(event: GameEvent): string[] {
  const isInviting =
    event.kind === 'linked' && event.match.network && phaseOf(event.link, event.match.network) === 'inviting';
  return isInviting || event.kind === 'addresses' ? [joinLine(event.link)] : [];
}

export function signalsOf({ lastShared, events }: Session, before: Session | undefined): Signals {
  const news = events === before?.events ? [] : events.filter((event) => !before?.events.includes(event));
  const challenge = lastShared && lastShared !== before?.lastShared ? challengeLines(lastShared).join('\n') : undefined;
  return { rings: news.some(({ kind }) => kind === 'bell'), offer: challenge ?? news.flatMap(invitationIn).at(-1) };
}
