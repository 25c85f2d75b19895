import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { type Route, USUAL_PORT, withAdvertised } from '../../../../records/network/invitation';
import type { DesiredLink, LinkEvent } from '../link';
import type { LinkProblem } from '../status';
import { addressesOf } from './addresses';
import { Conversation } from './conversation';
import { type Keys, keysOf, secureAsGuest, secureAsHost } from './encryption';
import { CLOSE_CODE, LIMIT, MILLISECONDS, STATUS } from './limits';
import { type Admit, listen, listeningProblem } from './listener';
import { dial, hangUp } from './sockets';

// How the host and the guest connect, and reconnect after a drop.

type Pauses = { readonly firstRetry: number; readonly longestRetry: number };

type Meeting = Keys & { readonly conversation: Conversation; readonly signal: AbortSignal; readonly pauses: Pauses };

/** Retries with exponential back-off. */
async function keepTrying(
  { conversation, signal, pauses }: Meeting,
  attempt: () => Promise<LinkProblem | 'at once' | 'soon' | 'later'>,
): Promise<void> {
  let pause = pauses.firstRetry;
  while (!signal.aborted) {
    const outcome = await attempt();
    if (typeof outcome === 'object') conversation.tell({ kind: 'problem', problem: outcome });
    if (outcome === 'at once' || outcome === 'soon') pause = pauses.firstRetry;
    if (outcome === 'at once') continue;
    await sleep(pause, undefined, { ref: false });
    pause = Math.min(2 * pause, pauses.longestRetry);
  }
}

function callHost(meeting: Meeting, url: string): Promise<void> {
  const { room, key, conversation } = meeting;
  return keepTrying(meeting, () =>
    dial(url, room, 'guest', async (socket) => {
      let hasSpoken = false;
      socket.once('message', () => {
        hasSpoken = true;
      });
      const secure = await secureAsGuest(socket, key);
      if (!secure) return { kind: hasSpoken ? 'impostor' : 'absent' } as const;
      return (await conversation.serve(secure)) ? 'soon' : 'later';
    }),
  );
}

async function answerCall({ key, conversation }: Meeting, socket: WebSocket, firstBytes?: unknown): Promise<void> {
  const secure = await secureAsHost(socket, key, firstBytes);
  if (secure) await conversation.serve(secure);
}

/** Keeps a spare socket waiting at the relay, so that a guest whose link has died can always come back. */
function waitAtRelay(meeting: Meeting, url: string): Promise<void> {
  const { room, conversation, signal, pauses } = meeting;
  let calls = 0;
  let lastCall = -Infinity;
  const wait = (socket: WebSocket): Promise<LinkProblem | 'at once' | 'soon' | 'later'> =>
    new Promise((resolve) => {
      const giveUp = (): void => void hangUp(socket).then(() => resolve('at once'));
      const timer = setTimeout(giveUp, MILLISECONDS.renewal);
      const stopWaiting = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
      };
      signal.addEventListener('abort', giveUp);
      socket.once('message', (firstBytes) => {
        stopWaiting();
        calls++;
        void answerCall(meeting, socket, firstBytes).finally(() => calls--);
        // Calls without the key, or a server that is no relay, must not keep us dialling without a pause.
        const isHurried = performance.now() - lastCall < pauses.firstRetry;
        lastCall = performance.now();
        resolve(calls >= LIMIT.callsInRoom ? 'later' : isHurried ? 'soon' : 'at once');
      });
      socket.on('close', (code) => {
        stopWaiting();
        // Deferred, so that `giveUp` resolves first when we closed the socket ourselves.
        setImmediate(resolve, code === CLOSE_CODE.replaced ? { kind: 'replaced' } : 'soon');
      });
      if (signal.aborted) giveUp();
      conversation.tell({ kind: 'listening', addresses: [url] });
    });
  return keepTrying(meeting, () => dial(url, room, 'host', wait));
}

/** Without a port of the player's choice, any free one will do where the usual one is taken. */
async function waitAtOwnPort(meeting: Meeting, { bind, port, advertise }: Route): Promise<void> {
  const { conversation, signal } = meeting;
  let calls = 0;
  const admit: Admit = (room, role) => {
    if (room !== meeting.room || role !== 'guest') return STATUS.nobodyWaiting;
    if (calls >= LIMIT.callsInRoom) return STATUS.full;
    return (socket) => {
      calls++;
      void answerCall(meeting, socket).finally(() => calls--);
    };
  };
  try {
    const listener = await listen(bind, port ?? USUAL_PORT, admit).catch((error: unknown) =>
      port === undefined ? listen(bind, 0, admit) : Promise.reject(error),
    );
    if (signal.aborted) return listener.close();
    signal.addEventListener('abort', listener.close);
    const { address } = listener;
    const addresses = withAdvertised(addressesOf(address), address.port, advertise);
    conversation.tell({ kind: 'listening', port: address.port, addresses });
  } catch (error) {
    conversation.tell({ kind: 'problem', problem: listeningProblem(error) });
  }
}

export type OpenLink = { update(desired: DesiredLink): void; close(): Promise<void> };

export function openLink(
  desired: DesiredLink,
  tell: (event: LinkEvent) => void,
  pauses: Pauses = MILLISECONDS,
): OpenLink {
  const { credentials } = desired;
  const conversation = new Conversation(desired, tell);
  const stop = new AbortController();
  void keysOf(credentials.code).then((keys) => {
    const meeting = { ...keys, conversation, signal: stop.signal, pauses };
    if (stop.signal.aborted) return undefined;
    if (process.versions.bun) return conversation.tell({ kind: 'problem', problem: { kind: 'needs Node' } });
    if (credentials.url === undefined) return waitAtOwnPort(meeting, credentials);
    return credentials.role === 'host' ? waitAtRelay(meeting, credentials.url) : callHost(meeting, credentials.url);
  });
  return {
    update: (next) => conversation.update(next),
    close(): Promise<void> {
      stop.abort();
      return conversation.close();
    },
  };
}
