import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { messageOf } from '../../../../common/text';
import type { Role } from '../../../../records/network/protocol';
import { errorCode } from '../../../../storage/files';
import type { LinkProblem } from '../status';
import { LIMIT, MILLISECONDS, REFUSAL_HEADER, STATUS } from './limits';
import { answerPings } from './sockets';

const CALL = /\/([0-9a-f]{32})\?(host|guest)$/;

/** Gives the status that turns a caller away, or what to do with their socket. */
export type Admit = (room: string, role: Role) => number | ((socket: WebSocket) => void);

export type ListeningServer = { readonly address: AddressInfo; close(): void };

/** Listens for WebSockets that name a room. Anyone else is dropped in time, and cannot crowd the others out. */
export async function listen(bind: string | undefined, port: number, admit: Admit): Promise<ListeningServer> {
  const strangers = new Map<Duplex, NodeJS.Timeout>();
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    maxPayload: LIMIT.frameBytes,
  });
  const server = createServer((_, response) => response.writeHead(426, { connection: 'close' }).end());

  function forget(socket: Duplex): void {
    clearTimeout(strangers.get(socket));
    strangers.delete(socket);
  }

  server.on('connection', (socket) => {
    const [oldest] = strangers.keys();
    if (strangers.size >= LIMIT.strangers) forget(oldest.destroy());
    strangers.set(
      socket,
      setTimeout(() => socket.destroy(), MILLISECONDS.handshake),
    );
    socket.on('error', () => {}).on('close', () => forget(socket));
  });
  server.on('upgrade', (request, socket, head) => {
    const [, room, role] = CALL.exec(request.url ?? '') ?? [];
    const verdict = room ? admit(room, role as Role) : STATUS.nobodyWaiting;
    if (typeof verdict === 'number') {
      socket.end(
        `HTTP/1.1 ${verdict} ${STATUS_CODES[verdict]}\r\n${REFUSAL_HEADER}: 1\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
        () => socket.destroy(),
      );
      return;
    }
    sockets.handleUpgrade(request, socket, head, (caller) => {
      forget(socket);
      answerPings(caller);
      // Every error is followed by `close`.
      verdict(caller.on('error', () => {}));
    });
  });
  await once(server.listen({ host: bind, port }), 'listening');
  // Running out of file descriptors costs one caller, not the server.
  server.on('error', () => {});
  return {
    address: server.address() as AddressInfo,
    close(): void {
      server.close();
      for (const socket of strangers.keys()) socket.destroy();
    },
  };
}

export function listeningProblem(error: unknown): LinkProblem {
  const causes: Readonly<Record<string, string>> = {
    EADDRNOTAVAIL: 'this machine has no such address',
    ENOTFOUND: 'there is no such name',
    EACCES: 'permission is denied',
  };
  const code = errorCode(error) ?? '';
  return code === 'EADDRINUSE'
    ? { kind: 'port in use' }
    : { kind: 'cannot listen', detail: causes[code] ?? messageOf(error) };
}
