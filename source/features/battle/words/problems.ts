import { printable } from '../../../common/text';
import type { Route } from '../../../records/network/invitation';
import { USUAL_PORT } from '../../../records/network/invitation';
import { PROTOCOL_VERSION } from '../../../records/network/protocol';
import type { LinkFault } from '../network/status';

export function placeOf({ url, bind, port }: Route): string {
  if (url !== undefined) return url.replace(/^ws:\/\/(?=[^/]*:\d+$)/, '');
  return `${bind === undefined ? '' : `${printable(bind)}, `}port ${port ?? USUAL_PORT}`;
}

/** Names the cause, and what to try. */
export function problemLine(fault: LinkFault): string {
  const { kind, detail, role, port } = fault;
  const place = placeOf(fault);
  switch (kind) {
    case 'absent':
      return `Nobody is waiting at ${place} with that code. Check the code, and that your friend is still hosting.`;
    case 'no answer':
      return problemLine({ ...fault, kind: 'unreachable', detail: 'there is no answer' });
    case 'unreachable':
      return role === 'host'
        ? `Cannot reach a relay at ${place}: ${detail}. Check the URL, and that the relay is running.`
        : `Cannot reach ${place}: ${detail}. Check that your friend is still hosting, and that no firewall is in the way. They can type "addresses" for others to try.`;
    case 'full':
      return `${place} has no room for another caller. Try again later${role === 'host' ? ', or use another relay' : ''}.`;
    case 'impostor':
      return `What answers at ${place} does not have the code's key, so it was refused. Check the invitation with your friend.`;
    case 'taken':
      return 'The seat is taken: someone has already joined this duel. If that was you, use "battleship resume" there. Otherwise ask for a new invitation.';
    case 'version':
      return `Your friend's battleship speaks protocol version ${detail}, and yours ${PROTOCOL_VERSION}. ${Number(detail) > PROTOCOL_VERSION ? 'Upgrade yours' : 'Ask them to upgrade'}, and try again.`;
    case 'replaced':
      return 'This duel has been resumed in another window. Play on there.';
    case 'objection':
      return `Your rival's program ended the link, and gave the reason ${detail}.`;
    case 'port in use':
      return `Port ${port} is in use. Close the program that has it, which may be this duel in another window, or give another --port; 0 takes any free one.`;
    case 'cannot listen':
      return `Cannot listen on ${place}: ${detail}. Try another --bind or --port.`;
    case 'bad terms':
      return `The host's rules are refused. ${detail} Ask your friend to host other rules.`;
    case 'needs Node':
      return "A network duel needs Node, since Bun's TLS has no pre-shared keys.";
    case 'unsaved':
      return `The duel has stopped, since it cannot be saved: ${detail} It can be resumed from its last save.`;
  }
}
