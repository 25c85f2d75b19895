import { WebSocket } from 'ws';
import { messageOf, shorten } from '../../../../common/text';
import type { Role } from '../../../../records/network/protocol';
import { errorCode } from '../../../../storage/files';
import type { LinkProblem } from '../status';
import { LIMIT, MILLISECONDS, REFUSAL_HEADER, STATUS } from './limits';

const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'the connection is refused',
  ECONNRESET: 'the connection was cut',
  EHOSTUNREACH: 'there is no route to it',
  ENETUNREACH: 'there is no route to it',
  ENOTFOUND: 'there is no such name',
  EAI_AGAIN: 'its name cannot be looked up',
  ETIMEDOUT: 'there is no answer',
  EPROTO: 'it does not speak TLS',
};

/** Starts the closing handshake, but does not wait long for the other end. */
export function hangUp(socket: WebSocket, code?: number): Promise<void> {
  if (socket.readyState === WebSocket.CLOSED) return Promise.resolve();
  const timer = setTimeout(() => socket.terminate(), MILLISECONDS.bye);
  socket.close(code);
  return new Promise((resolve) => socket.once('close', () => resolve(clearTimeout(timer))));
}

/** ws's own pongs would pile up without limit for a peer that pings and never reads. */
export function answerPings(socket: WebSocket): void {
  socket.on('ping', (payload) => socket.bufferedAmount < LIMIT.backlogBytes && socket.pong(payload));
}

/** Calls a room, at a relay or at a host's own port. `onOpen` comes before any message can. */
export function dial<Value>(
  url: string,
  room: string,
  role: Role,
  onOpen: (socket: WebSocket) => Promise<Value>,
): Promise<Value | LinkProblem> {
  // ws hands the options that it does not know on to Node.
  const forNode = { autoSelectFamilyAttemptTimeout: MILLISECONDS.address };
  const socket = new WebSocket(`${url}/${room}?${role}`, {
    ...forNode,
    maxPayload: LIMIT.frameBytes,
    perMessageDeflate: false,
    autoPong: false,
  });
  answerPings(socket);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      resolve({ kind: 'no answer' });
      socket.terminate();
    }, MILLISECONDS.handshake);
    for (const event of ['open', 'close']) socket.on(event, () => clearTimeout(timer));
    socket.on('open', () => resolve(onOpen(socket)));
    socket.on('error', (error) =>
      resolve({ kind: 'unreachable', detail: CAUSES[errorCode(error) ?? ''] ?? shorten(messageOf(error), 100) }),
    );
    socket.on('unexpected-response', (_, { statusCode, headers }) => {
      if (statusCode === STATUS.full && REFUSAL_HEADER in headers) resolve({ kind: 'full' });
      else if (statusCode === STATUS.nobodyWaiting && role === 'guest') resolve({ kind: 'absent' });
      else resolve({ kind: 'unreachable', detail: `it answers with HTTP status ${statusCode}` });
      socket.terminate();
    });
  });
}
