import { cellName } from '../engine/cell';
import { presetOf, type Rules } from '../engine/rules';
import { specOf } from '../engine/rules-spec';
import { isDuel } from '../engine/turns';
import { type PublicMatch, rulesOf } from '../records/match';
import type { Exchange } from '../records/network/exchange';
import { invitationText } from '../records/network/invitation';
import { hasEnded, type Link, phaseOf } from '../session/network/link';
import type { Lobby } from '../session/state';
import { optionsPhrase } from './game';
import { placeOf, problemLine } from './link-problems';
import { type Note, note } from './note';

// What a network duel says of its link.

export const INVITATION_PROMPT = 'Enter the invitation that your friend sent: ';
export const CLAIM_PROMPT = 'Enter "claim" to win by forfeit, or "quit" to keep the game: ';
export const REMATCH_OFFERED_PROMPT = 'Your rival asks for another game. Enter "rematch", or nothing to leave: ';
export const TYPED_EARLY = 'That waits for your turn, and so does all that you type after it. Ctrl+C leaves.';
export const LAST_MESSAGE_OWED =
  'Your rival may not have your fleet yet. Run "battleship resume" when they are back, or they can claim the game.';
export const REMATCH_PROMPT = 'Enter "rematch", or nothing to leave: ';

/** The line to send. A shell would take the brackets of an IPv6 address for a pattern. */
export function joinLine({ pass, addresses }: Link): string {
  const invitation = invitationText(pass.code, addresses[0]);
  return `battleship join ${invitation.includes('[') ? `'${invitation}'` : invitation}`;
}

export function invitedLine(url: string): string {
  return `That is an invitation to a duel at ${placeOf({ url })}. Enter "join" to take it.`;
}

export function addressesLine({ addresses }: Link): string {
  return addresses.length > 1
    ? `If that fails, your friend can try these after the "@": ${addresses.slice(1).join(', ')}`
    : 'It has no other address.';
}

export function linkNotes(link: Link, network: Exchange): Note[] {
  const { problem, pass } = link;
  switch (phaseOf(link, network)) {
    case 'inviting':
      return [note('Send your friend this line:'), note(joinLine(link), 'heading')];
    case 'opening':
      return [note(link.origin === 'rematch' ? 'Waiting for your rival…' : 'Connecting…')];
    case 'up':
      return [note('Your rival is connected.')];
    case 'down':
      if (link.origin === 'resumed' && link.addresses.length > 0 && link.seat === undefined && !problem) {
        return [note('Waiting for your rival. If this address is new, send them:'), note(joinLine(link), 'heading')];
      }
      if (problem?.kind === 'version') return [note(problemLine(problem, pass), 'refusal')];
      return [
        note(
          `The link is down. ${pass.role === 'host' && !problem ? 'Waiting for your rival to come back…' : 'Reconnecting…'}`,
          'refusal',
        ),
      ];
    case 'left':
      return [note('Your rival has left. The duel goes on when they resume it.', 'refusal')];
    case 'foul':
      return [note(`Your rival's program broke the rules, so the link was ended. ${link.foul}`, 'refusal')];
    case 'claimable':
      return [note('Your rival has been silent for two minutes. "claim" wins by forfeit, or wait on.', 'heading')];
    case 'stopped':
      return problem ? [note(problemLine(problem, pass), 'warning')] : [];
  }
}

/** Who is waited for, where it is not the player. */
export function waitingLine(match: PublicMatch): string | undefined {
  const { stage, aimed, audit } = match.network ?? {};
  if (audit || stage === undefined || stage === 'placing') return undefined;
  if (stage === 'checking') return "Waiting for your rival's fleet, to check their answers…";
  if (stage === 'tossing') return 'Waiting for the start…';
  if (stage !== 'playing') return 'Waiting for your rival to place their fleet…';
  if (aimed) return `Waiting for the answer at ${aimed.map((cell) => cellName(rulesOf(match), cell)).join(' ')}…`;
  return match.turn.side === 1 ? RIVALS_TURN : undefined;
}

export const RIVALS_TURN = "It is your rival's turn.";

export function termsLine(rules: Rules): string {
  const preset = presetOf(rules);
  const first = { me: 'you start', rival: 'your rival starts', coin: 'a coin decides who starts' }[rules.first];
  const options = { spec: specOf({ ...rules, first: 'me' }), rival: undefined };
  return `Rules: ${preset ? `${preset}, ` : ''}${optionsPhrase(options)}; ${first}.`;
}

export function tossLine(match: PublicMatch): string {
  const who = match.turn.side === 0 ? 'You shoot' : 'Your rival shoots';
  return rulesOf(match).first === 'coin'
    ? `The coin has fallen. ${who} first.`
    : `Both fleets are placed. ${who} first.`;
}

/** Where a finished duel stands on another. */
export function rematchLine({ rematch, status }: Link): string | undefined {
  if (status === 'left') return rematch.theirs ? undefined : 'Your rival has left.';
  if (rematch.mine) return 'Waiting for your rival to agree to a rematch…';
  return rematch.theirs ? 'Your rival asks for another game: "rematch" agrees.' : undefined;
}

export function lobbyLine({ plan, link }: Lobby): string {
  if (!plan)
    return 'Your friend runs "battleship host", and sends you a line. Paste it here, or type the part after "join".';
  return link?.pass.url === undefined ? 'Setting up the duel…' : `Connecting to ${placeOf(link.pass)}…`;
}

/** The command for another game with the same rival, and what it does. */
export function againCommand(match: PublicMatch, link: Link | undefined): readonly [string, string] {
  if (!match.network) return ['init', isDuel(match) ? 'a rematch' : 'play again'];
  return link && !hasEnded(link) ? ['rematch', 'if your rival agrees'] : ['host', 'a new invitation'];
}
