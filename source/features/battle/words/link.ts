import { pluralize } from '../../../common/text';
import { cellName } from '../../../engine/cell';
import { presetOf, type Rules } from '../../../engine/rules';
import { specOf } from '../../../engine/rules-spec';
import type { Side } from '../../../engine/turns';
import { isOver, type PublicMatch, rivalOf, rulesOf, stageOf, unansweredShots } from '../../../records/match';
import type { Summary } from '../../../records/summary';
import { optionsPhrase } from '../../../words/game';
import { type Note, note } from '../../../words/note';
import { shellWord } from '../../../words/replay';
import type { Countdown, InvitationOffer, Presence, RivalStatus } from '../network/status';
import type { SeenLobby } from '../state/seen';
import { placeOf, problemLine } from './problems';

// What a network duel says of its link.

export const INVITATION_PROMPT = 'Enter the invitation that your friend sent: ';
export function claimPrompt(victor: Side | undefined): string {
  return `Enter "claim" to ${victor === 0 ? 'win by forfeit' : 'end the duel'}, or "quit" to keep the game: `;
}

function claimOutcome(victor: Side | undefined): string {
  if (victor === undefined) return 'ends the duel with no result';
  return victor === 0 ? 'wins by forfeit' : 'ends the duel as a loss';
}

export function countdownLine({ side, seconds }: Countdown): string {
  if (side === 1) return `You can claim the duel in ${pluralize(Math.max(1, seconds), 'second')}.`;
  return seconds > 0
    ? `Fire within ${pluralize(seconds, 'second')}, or your rival can claim the duel.`
    : 'Your shot is overdue. Your rival can claim the duel until you fire.';
}
export const REMATCH_OFFERED_PROMPT = 'Your rival asks for another game. Enter "rematch", or nothing to leave: ';
export const TYPED_EARLY = 'That waits for your turn, and so does all that you type after it. Ctrl+C leaves.';
export const LAST_MESSAGE_OWED =
  'Your rival may not have your fleet yet. Run "battleship resume" when they are back, or they can claim the game.';
export const REMATCH_PROMPT = 'Enter "rematch", or nothing to leave: ';

/** The line to send. A shell would take the brackets of an IPv6 address for a pattern. */
export function joinLine({ invitation }: InvitationOffer): string {
  return `battleship join ${invitation.includes('[') ? shellWord(invitation) : invitation}`;
}

export function invitedLine(url: string): string {
  return `That is an invitation to a duel at ${placeOf({ url })}. Enter "join" to take it.`;
}

export function addressesLine({ otherAddresses }: InvitationOffer): string {
  return otherAddresses.length > 0
    ? `If that fails, your friend can try these after the "@": ${otherAddresses.join(', ')}`
    : 'It has no other address.';
}

export function presenceNotes(presence: Presence): Note[] {
  switch (presence.kind) {
    case 'here':
      return [];
    case 'invited':
      return [note('Send your friend this line:'), note(joinLine(presence), 'to copy')];
    case 'invited again':
      return [note('Waiting for your rival. If this address is new, send them:'), note(joinLine(presence), 'to copy')];
    case 'connecting':
      return [note('Connecting…')];
    case 'joining a rematch':
      return [note('Waiting for your rival…')];
    case 'connected':
      return [note('Your rival is connected.')];
    case 'awaited':
      return [note('The link is down. Waiting for your rival to come back…', 'problem')];
    case 'reconnecting':
      return [note('The link is down. Reconnecting…', 'problem')];
    case 'left':
      return [note('Your rival has left. The duel goes on when they resume it.', 'problem')];
    case 'claimed':
      return [note('Your rival has claimed this duel. "abandon" closes it here, with no result.', 'warning')];
    case 'in violation':
      return [note(`Your rival's program broke the rules, so the link was ended. ${presence.cause}`, 'problem')];
    case 'silent':
      return [
        note(
          `Your rival has been silent for two minutes. "claim" ${claimOutcome(presence.victor)}, or wait on.`,
          'heading',
        ),
      ];
    case 'shot overdue':
      return [note(`Your rival has not fired for two minutes. "claim" ${claimOutcome(0)}, or wait on.`, 'heading')];
    case 'incompatible':
    case 'stopped':
      return [note(problemLine(presence.fault), presence.kind === 'stopped' ? 'warning' : 'problem')];
  }
}

/** What is awaited from a rival over the network, other than their shot. */
export function awaitedLine(match: PublicMatch): string | undefined {
  const [stage, aimed] = [stageOf(match), unansweredShots(match)];
  if (stage === 'checking') return "Waiting for your rival's fleet, to check their answers…";
  if (stage === 'tossing') return 'Waiting for the start…';
  if (stage !== 'playing') return 'Waiting for your rival to place their fleet…';
  const cells = aimed.map((cell) => cellName(rulesOf(match), cell));
  return cells.length > 0 ? `Waiting for the answer at ${cells.join(' ')}…` : undefined;
}

/** Who is waited for, where it is not the player. */
export function waitingLine(match: PublicMatch): string | undefined {
  if (rivalOf(match) !== 'network' || isOver(match) || stageOf(match) === 'placing') return undefined;
  return awaitedLine(match) ?? (match.turn.side === 1 ? RIVALS_TURN : undefined);
}

export const RIVALS_TURN = "It is your rival's turn.";

export function termsLine(rules: Rules): string {
  const preset = presetOf(rules);
  const first = { me: 'you start', rival: 'your rival starts', coin: 'a coin decides who starts' }[rules.first];
  const options = { spec: specOf({ ...rules, first: 'me' }), rival: undefined };
  return `Rules: ${preset ? `${preset}, ` : ''}${optionsPhrase(options)}; ${first}.`;
}

export function tossLine(match: PublicMatch): string {
  const who = match.turn.side === 0 ? 'You shoot' : `${match.names?.[1] ?? 'Your rival'} shoots`;
  return rulesOf(match).first === 'coin'
    ? `The coin has fallen. ${who} first.`
    : `Both fleets are placed. ${who} first.`;
}

/** Where a finished duel stands on another. */
export const REMATCH_LINES: Readonly<Partial<Record<RivalStatus['rematch'], string>>> = {
  asked: 'Waiting for your rival to agree to a rematch…',
  offered: 'Your rival asks for another game: "rematch" agrees.',
  'rival left': 'Your rival has left.',
};

export function lobbyLine({ isAsking, url, newRules }: SeenLobby): string {
  if (newRules) return `Your rival wants to play under other rules. ${termsLine(newRules)}`;
  if (isAsking)
    return 'Your friend runs "battleship host", and sends you a line. Paste it here, or type the part after "join".';
  return url === undefined ? 'Setting up the duel…' : `Connecting to ${placeOf({ url })}…`;
}

/** What a player who leaves in the middle of a network duel should know. */
export function leavingLines(match: PublicMatch | undefined): string[] {
  if (!match || rivalOf(match) !== 'network' || isOver(match)) return [];
  const risk = ['placing', 'placed'].includes(stageOf(match)) ? '' : ' After two minutes your rival can claim it.';
  return [`The duel is kept: "battleship resume" goes on with it, and "battleship abandon" closes it.${risk}`];
}

export function abandonedLine({ rules, shots, resigned, victor }: Summary): string {
  const result = resigned && victor === 1 ? 'as a loss' : 'with no result';
  return `The network duel (${rules}, ${pluralize(shots, 'shot')}) is closed ${result}, and its key is deleted.`;
}

export const NEW_RULES_PROMPT = 'Enter "yes" to play under these rules, or "no": ';
export const RIVAL_GONE =
  'Your rival has been gone for two minutes. The duel is kept: "battleship resume" goes on with it, and there you can "claim" it.';
