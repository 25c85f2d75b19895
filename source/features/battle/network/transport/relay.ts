import type { WebSocket } from 'ws';
import { addressesOf } from './addresses';
import { CLOSE_CODE, LIMIT, MILLISECONDS, STATUS } from './limits';
import { listen } from './listener';
import { hangUp } from './sockets';

type Room = { waiting?: WebSocket; calls: number };

export type Relay = { readonly url: string; close(): Promise<void> };

/** Pairs a guest with the host that waits in its room, and forwards their bytes. It has no key, and stores nothing. */
export async function openRelay(bind: string, port: number): Promise<Relay> {
  const rooms = new Map<string, Room>();
  const lastHeard = new Map<WebSocket, number>();

  function watch(socket: WebSocket, onClose: () => void): void {
    lastHeard.set(socket, performance.now());
    socket.on('pong', () => lastHeard.set(socket, performance.now()));
    socket.on('close', () => {
      lastHeard.delete(socket);
      onClose();
    });
  }

  function tidy(name: string): void {
    const room = rooms.get(name);
    if (room && !room.waiting && room.calls === 0) rooms.delete(name);
  }

  function wait(name: string, host: WebSocket): void {
    const room = rooms.get(name) ?? { calls: 0 };
    rooms.set(name, room);
    if (room.waiting) hangUp(room.waiting, CLOSE_CODE.replaced);
    room.waiting = host;
    // The guest sends the first message.
    host.on('message', () => room.waiting === host && host.terminate());
    watch(host, () => {
      if (room.waiting === host) room.waiting = undefined;
      tidy(name);
    });
  }

  function forward(from: WebSocket, to: WebSocket): void {
    from.on('message', (data) => (to.bufferedAmount > LIMIT.backlogBytes ? to.terminate() : to.send(data)));
    from.on('close', () => hangUp(to, CLOSE_CODE.peerLeft));
  }

  function pair(name: string, room: Room, host: WebSocket, guest: WebSocket): void {
    room.waiting = undefined;
    room.calls++;
    forward(host, guest);
    forward(guest, host);
    watch(guest, () => {
      room.calls--;
      tidy(name);
    });
  }

  const listener = await listen(bind, port, (name, role) => {
    const room = rooms.get(name);
    if (role === 'host') return room || rooms.size < LIMIT.rooms ? (host) => wait(name, host) : STATUS.full;
    const host = room?.waiting;
    if (!room || !host) return STATUS.nobodyWaiting;
    return room.calls < LIMIT.callsInRoom ? (guest) => pair(name, room, host, guest) : STATUS.full;
  });
  const pings = setInterval(() => {
    for (const [socket, time] of lastHeard) {
      if (performance.now() - time > MILLISECONDS.dead) socket.terminate();
      else socket.ping();
    }
  }, MILLISECONDS.ping);

  return {
    url: `ws://${addressesOf(listener.address)[0]}`,
    async close(): Promise<void> {
      clearInterval(pings);
      listener.close();
      await Promise.all([...lastHeard.keys()].map((socket) => hangUp(socket, CLOSE_CODE.stopping)));
    },
  };
}
