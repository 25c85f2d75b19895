import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { range } from '../../source/common/numbers';
import { cellName } from '../../source/engine/cell';
import { specOf } from '../../source/engine/rules-spec';
import { parseSpans } from '../../source/engine/ship';
import { desiredLink, newLink } from '../../source/features/battle/network/link';
import { openLink } from '../../source/features/battle/network/transport/connecting';
import { Connection } from '../../source/features/battle/network/transport/connection';
import {
  drawSecrets,
  keysOf,
  secureAsGuest,
  secureAsHost,
} from '../../source/features/battle/network/transport/encryption';
import { listen } from '../../source/features/battle/network/transport/listener';
import { dial } from '../../source/features/battle/network/transport/sockets';
import { MILLISECONDS_BEFORE_CLAIM, MILLISECONDS_FOR_LAST_MESSAGE } from '../../source/features/battle/rivals/timers';
import { newNetworkMatch } from '../../source/records/duel-steps';
import { invitationText } from '../../source/records/network/invitation';
import { parseInvitation } from '../../source/records/network/invitation-text';
import { PROTOCOL_VERSION, rulesOfTerms } from '../../source/records/network/protocol';
import { unwrap } from './basics';
import { hex, isToMove, nextMove, stepped } from './duels';
import { converse, converseHere, fixture, newHome } from './program';

// The built program on loopback, and peers that the test drives by hand.

export const LOOPBACK = ['--bind', '127.0.0.1', '--port', '0'];
export const SMALL = ['--size', '4', '--ships', '3,2'];
export const SMALL_CELLS = range(16).map((cell) => cellName({ width: 4, height: 4 }, cell));

/** The program in line mode. Given cells, it plays them in order whenever it is asked. Only a process can be killed. */
export function player(
  args,
  { home = newHome(), cells = undefined, env = undefined, isProcess = env !== undefined } = {},
) {
  const talk = (isProcess ? converse : converseHere)([...args, '--brief'], { ...home.env, ...env });
  const left = [...(cells ?? [])];
  let asked = 0;
  talk.child.stdin.on('error', () => {});
  talk.child.stdout.on('data', () => {
    const prompts = talk.heard.stdout.match(/^Enter .*?: /gm) ?? [];
    for (; cells && asked < prompts.length; asked++)
      talk.child.stdin.write(`${prompts[asked].includes('spans') ? '' : left.shift()}\n`);
  });
  const until = (pattern) => talk.say(undefined, pattern);
  return {
    ...talk,
    home,
    until,
    type: (line) => talk.child.stdin.write(`${line}\n`),
    invitation: async () => /battleship join (\S+)\n/.exec(await until(/battleship join \S+\n/))[1],
    async ended() {
      const status = await talk.exited;
      return { status, stderr: talk.heard.stderr, last: talk.heard.stdout.trimEnd().split('\n').at(-1) };
    },
    kill() {
      talk.child.kill('SIGKILL');
      return talk.exited;
    },
  };
}

export const playerProcess = (args, options) => player(args, { ...options, isProcess: true });

export async function startRelay(port = 0) {
  const talk = converse(['relay', '--port', String(port)]);
  const url = (await talk.say(undefined, /\n/)).trim();
  return { ...talk, url, port: Number(new URL(url).port) };
}

export async function listening(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    server.close();
    cut();
  });
  return { port: server.address().port, cut };
}

/** Forwards a socket to a port of loopback, or to a socket file. */
export function forwarded(socket, to) {
  const onward = connect(typeof to === 'string' ? { path: to } : { port: to, host: '127.0.0.1' }).on('error', () =>
    socket.destroy(),
  );
  socket.on('error', () => {}).on('close', () => onward.destroy());
  socket.pipe(onward).pipe(socket);
  return onward;
}

/** A port that refuses connections. It is the local end of an open socket, so no other test can be given it. */
export async function refusingPort() {
  const { port } = await listening(createServer());
  const socket = connect({ port, host: '127.0.0.1', localAddress: '127.0.0.1' }).on('error', () => {});
  await once(socket, 'connect');
  return socket.localPort;
}

/** An environment in which the program's waits for a rival pass at once. */
export const HASTY = {
  NODE_OPTIONS: `--require ${fixture('hasten.cjs')}`,
  HASTEN: [MILLISECONDS_BEFORE_CLAIM, MILLISECONDS_FOR_LAST_MESSAGE].join(),
};

/** A guest that has the key, and says whatever it is told to. */
export async function rawGuest(invitation, hello = {}) {
  const { code, url } = unwrap(parseInvitation(invitation));
  const { key, room } = await keysOf(code);
  const socket = await dial(url, room, 'guest', (open) => secureAsGuest(open, key));
  const connection = new Connection(socket);
  onTestFinished(() => socket.destroy());
  connection.send({ type: 'hello', version: PROTOCOL_VERSION, seat: hex('seat'), game: null, received: 0, ...hello });
  const rest = async () => {
    const packets = [];
    for await (const packet of connection.packets) packets.push(packet);
    return packets;
  };
  return { socket, connection, rest, greeting: (await connection.packets.next()).value };
}

/** A host that has the key, and does with each guest's connection what it is told to. */
export async function rawHost(serve) {
  const { code } = drawSecrets();
  const { key } = await keysOf(code);
  const listener = await listen('127.0.0.1', 0, () => async (socket) => {
    const secure = await secureAsHost(socket, key);
    if (!secure) return;
    const connection = new Connection(secure);
    const { value: hello } = await connection.packets.next();
    serve(connection, { ...hello, game: hex('game'), received: 0 });
  });
  onTestFinished(listener.close);
  return invitationText(code, `127.0.0.1:${listener.address.port}`);
}

/** A guest that plays by the program's own rules, and may change or hold back what it sends. */
export function forgingGuest(invitation, layout, forge) {
  const credentials = { role: 'guest', seat: hex('seat'), ...unwrap(parseInvitation(invitation)) };
  let match = null;
  const order = () => {
    const honest = desiredLink(newLink('', credentials, 'new', ''), match);
    return { ...honest, sent: honest.sent.flatMap(forge) };
  };
  const link = openLink(order(), ({ message }) => {
    if (!message) return;
    if (match) match = stepped(match, { rival: message });
    else {
      const rules = unwrap(rulesOfTerms(message));
      const entry = { role: 'guest', salt: hex('salt'), nonce: hex('nonce') };
      match = stepped(
        newNetworkMatch('', message.game, specOf(rules), { rules, fleet: unwrap(parseSpans(rules, layout)) }, entry),
        { me: 'place' },
      );
    }
    if (isToMove(match)) match = stepped(match, nextMove(match));
    link.update(order());
  });
  onTestFinished(link.close);
}
