import { sum } from '../../../common/numbers';
import type { Command } from '../../../controls/commands';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { withBarText } from '../../../controls/update';
import { parseChat, parseName } from '../../../records/names';
import type { Link, LinkEvent } from '../network/link';
import type { GameMode } from '../state/modes';
import { type BattleUpdate, gameMode } from '../state/update';

// Names and chat. Neither is part of the game, and neither is in its file.

/** More messages are accepted than may be sent, since a slow connection delivers them in bursts. */
const MOST_IN_A_WHILE = { said: 5, heard: 7 } as const;
const WHILE_MILLISECONDS = 10_000;
const MOST_LOGGED = 200;

/** The link with one more message counted, or nothing where they come too fast. */
function withinLimit(link: Link, way: 'said' | 'heard', time: string): Link | undefined {
  const now = Date.parse(time);
  const recent = link.chatTimes[way].filter((earlier) => now - earlier < WHILE_MILLISECONDS);
  if (recent.length >= MOST_IN_A_WHILE[way]) return undefined;
  return { ...link, chatTimes: { ...link.chatTimes, [way]: [...recent, now] } };
}

/** A name that breaks the rules for names is passed over. */
export function withIntroduction(link: Link, { name = '', hasChat }: Extract<LinkEvent, { kind: 'introduced' }>): Link {
  const parsed = parseName(name);
  return { ...link, hasChat, rivalsName: parsed.ok ? parsed.value : undefined };
}

/** The name is announced once for each game, so that changing it cannot flood line mode. */
export function tellName(state: BattleUpdate): BattleUpdate {
  const { link } = state;
  if (!link?.rivalsName || link.isNameTold) return state;
  return tell({ ...state, link: { ...link, isNameTold: true } }, { kind: 'rivalNamed', name: link.rivalsName });
}

/** The log keeps the latest lines. */
function tellChat(state: BattleUpdate, { isOwn }: { isOwn: boolean }, text: string): BattleUpdate {
  const shots = sum(gameMode(state)?.match.seats.map(({ shotCount }) => shotCount) ?? []);
  const chat = [...(state.chat ?? []), { isOwn, text, shots }].slice(-MOST_LOGGED);
  return tell({ ...state, chat }, { kind: 'chat', isOwn, text });
}

/** The bar then holds the line after `say`, so that Enter sends it. */
export function offerToSay(state: BattleUpdate, text: string): BattleUpdate {
  return tell(withBarText(state, `say ${text.trim()}`), { kind: 'sayOffered' });
}

export function hear(state: BattleUpdate, before: Link, text: string): BattleUpdate {
  const chat = parseChat(text);
  const link = chat.ok && !state.isMuted && withinLimit(before, 'heard', state.context.now.time);
  return chat.ok && link ? tellChat({ ...state, link }, { isOwn: false }, chat.value) : state;
}

function say(state: BattleUpdate, _: GameMode, text: string): BattleUpdate {
  const chat = parseChat(text);
  if (!chat.ok) return refuseWithText(state, chat.error);
  if (state.link?.status !== 'up') return refuseWithReason(state, 'nobody to hear');
  if (!state.link.hasChat) return refuseWithReason(state, 'no chat');
  const link = withinLimit(state.link, 'said', state.context.now.time);
  if (!link) return refuseWithReason(state, 'chat too fast');
  const said = [...link.said, chat.value];
  return tellChat({ ...state, link: { ...link, said } }, { isOwn: true }, chat.value);
}

function muteCommand(
  name: string,
  label: string,
  summary: string,
  { isMuted }: { isMuted: boolean },
): Command<BattleUpdate, GameMode> {
  return {
    name,
    label,
    summary,
    unless: (_, state) => ((state.isMuted ?? false) === isMuted ? (isMuted ? 'muted' : 'not muted') : undefined),
    run: (state) => tell({ ...state, isMuted }, { kind: 'muted', isMuted }),
  };
}

export const CHAT_COMMANDS: readonly Command<BattleUpdate, GameMode>[] = [
  { name: 'say', label: 'Say', argument: 'TEXT', needsArgument: true, summary: 'a word to your rival', run: say },
  muteCommand('mute', 'Mute', "stop your rival's chat", { isMuted: true }),
  muteCommand('unmute', 'Unmute', "hear your rival's chat again", { isMuted: false }),
];
