import { randomBytes, scrypt } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { connect, createServer, type TLSSocket } from 'node:tls';
import { createWebSocketStream, type WebSocket } from 'ws';
import { CODE_SYMBOLS, codeFrom } from '../../../../records/network/invitation';
import type { Secrets } from '../link';
import { MILLISECONDS } from './limits';

const KEY_BYTES = 32;
const ROOM_BYTES = 16;
/** The same in every version, so that two versions meet and can say that they differ. */
const KEY_SALT = 'battleship duel';
/** Node's pre-shared keys work only with SHA-256. */
const TLS = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256' } as const;

export type Keys = { readonly key: Buffer; readonly room: string };

export function drawSecrets(): Secrets {
  const hex = (): string => randomBytes(32).toString('hex');
  return { game: hex(), salt: hex(), nonce: hex(), seat: hex(), code: codeFrom(randomBytes(CODE_SYMBOLS)) };
}

export function keysOf(code: string): Promise<Keys> {
  return new Promise((resolve, reject) =>
    scrypt(code, KEY_SALT, KEY_BYTES + ROOM_BYTES, (error, bytes) =>
      error
        ? reject(error)
        : resolve({ key: bytes.subarray(0, KEY_BYTES), room: bytes.subarray(KEY_BYTES).toString('hex') }),
    ),
  );
}

/** Gives nothing where the other end hangs up, is slow, or does not have the key. */
function handshake(
  socket: WebSocket,
  begin: (stream: Duplex, finish: (secure?: TLSSocket) => void) => void,
): Promise<TLSSocket | undefined> {
  return new Promise((resolve) => {
    const stream = createWebSocketStream(socket).on('error', () => {});
    const timer = setTimeout(finish, MILLISECONDS.handshake);
    function finish(secure?: TLSSocket): void {
      clearTimeout(timer);
      resolve(secure);
      if (!secure) socket.terminate();
      // TLS over a WebSocket's stream emits `end`, but never `close`.
      secure
        ?.on('error', () => {})
        .on('end', () => secure.destroy())
        .on('close', () => socket.terminate());
    }
    socket.on('close', () => {
      clearTimeout(timer);
      resolve(undefined);
    });
    begin(stream, finish);
  });
}

/** With no certificate of its own, a host can finish a handshake only by the key. */
export function secureAsHost(socket: WebSocket, key: Buffer, firstBytes?: unknown): Promise<TLSSocket | undefined> {
  return handshake(socket, (stream, finish) => {
    if (firstBytes) stream.push(firstBytes);
    createServer({ ...TLS, pskCallback: () => key })
      .on('secureConnection', finish)
      .on('tlsClientError', () => finish())
      .emit('connection', stream);
  });
}

/** Left alone, Node would take a server that has no key but a trusted certificate. */
export function secureAsGuest(socket: WebSocket, key: Buffer): Promise<TLSSocket | undefined> {
  return handshake(socket, (stream, finish) => {
    const secure = connect({
      ...TLS,
      socket: stream,
      ca: [],
      pskCallback: () => ({ psk: key, identity: 'guest' }),
      checkServerIdentity: () => undefined,
    });
    secure.on('error', () => finish());
    secure.on('secureConnect', () =>
      finish(secure.isSessionReused() && !secure.getPeerX509Certificate() ? secure : undefined),
    );
  });
}
