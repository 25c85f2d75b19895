import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import fc from 'fast-check';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import { createWebSocketStream } from 'ws';
import { range } from '../../../../source/common/numbers';
import { randomFor } from '../../../../source/common/random';
import { PRESETS } from '../../../../source/engine/rules';
import { keysOf } from '../../../../source/features/battle/network/transport/encryption';
import { CLOSE_CODE, LIMIT } from '../../../../source/features/battle/network/transport/limits';
import { listen } from '../../../../source/features/battle/network/transport/listener';
import { openRelay } from '../../../../source/features/battle/network/transport/relay';
import { dial, hangUp } from '../../../../source/features/battle/network/transport/sockets';
import { codeFrom } from '../../../../source/records/network/invitation';
import { parseInvitation } from '../../../../source/records/network/invitation-text';
import { termsOf } from '../../../../source/records/network/protocol';
import { CONTROLS } from '../../../support/arbitraries';
import { runs, unwrap } from '../../../support/basics';
import { anyMessage, hex, sideOf, stepped } from '../../../support/duels';
import {
  forgingGuest,
  HASTY,
  LOOPBACK,
  listening,
  player,
  playerProcess,
  rawGuest,
  rawHost,
  refusingPort,
  SMALL,
  SMALL_CELLS,
  startRelay,
} from '../../../support/players';
import { converse, newHome, run } from '../../../support/program';

const HOSTING = ['host', ...SMALL, '--my-layout', 'A1-C1,A2-B2', '--first', 'me'];
const GUEST_FLEET = 'B4-D4,A1-B1';
const OTHER_CODE = codeFrom(new Uint8Array(15).fill(3));

async function expectFailure(args, cause, options = {}) {
  const { home, ended } = player(args, options);
  expect(await ended()).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  expect(home.games()).toEqual([]);
}

function noise(seed, length) {
  const random = randomFor(String(seed), 'noise');
  return Buffer.from(range(length).map(() => random.below(256)));
}

test.each([
  [['join', `${OTHER_CODE.replace('3', '4')}@127.0.0.1:1`], 'The code is mistyped'],
  [['join', OTHER_CODE], 'An invitation is a code, "@" and an address'],
  [['host', '--port', '70000'], '--port: "70000" is not a port'],
  [['host', '--via', 'ftp://127.0.0.1'], '--via: "ftp://127.0.0.1" is not an address'],
  [['host', '--via', 'ws://127.0.0.1:1', '--port', '1'], 'leave out --port and --bind'],
  [['host', '--seed', 'a'], '"host" does not take --seed'],
  [['host', '--size', '2', ...LOOPBACK], 'does not fit'],
  [['relay', 'x'], '"relay" does not take "x"'],
])('%j is refused before anything connects', async (args, cause) => {
  expect(await run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('join asks for the invitation that it was not given', async () => {
  expect(await run(['join'], [`${OTHER_CODE}x@127.0.0.1:1`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('17 characters'),
  });
  const host = player([...HOSTING, ...LOOPBACK]);
  const invitation = await host.invitation();
  const wrongFleet = player(['join', invitation, '--my-layout', 'A1-D1']);
  expect(await wrongFleet.ended()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/wrong lengths.*Rules: 4x4/),
  });
  const guest = player(['join']);
  guest.type(`Battleship join ${invitation.toUpperCase().replaceAll('-', ' ')}`);
  expect(await guest.until(/Enter spans/)).toMatch(/^Enter the invitation.*Rules: 4x4.*Enter spans/s);
});

test('a wrong code, an absent host, a taken seat and a port in use each say what to try', async () => {
  const host = player([...HOSTING, ...LOOPBACK]);
  const invitation = await host.invitation();
  const port = invitation.split(':')[1];
  const seated = player(['join', invitation]);
  await seated.until(/Enter spans/);
  const web = await listening(createHttpServer((_, response) => response.writeHead(502).end()));
  const closed = await refusingPort();
  await Promise.all([
    expectFailure(['join', `${OTHER_CODE}@127.0.0.1:${port}`], /Nobody is waiting .* Check the code/),
    expectFailure(['join', `${OTHER_CODE}@127.0.0.1:${closed}`], /the connection is refused.*still hosting/),
    expectFailure(['host', '--via', `127.0.0.1:${web.port}`], /Cannot reach a relay.*status 502/),
    expectFailure(['join', invitation], /The seat is taken/),
    expectFailure(['host', '--bind', '127.0.0.1', '--port', port], /is in use.*another --port/),
    expectFailure(['relay', '--port', port], /is in use.*another with --port/),
  ]);
  seated.type('quit');
  await host.until(/Your rival has left/);
  await expectFailure(['join', invitation], /The seat is taken/);
});

test('another version of the protocol is named to both sides', async () => {
  const newer = await rawHost((connection, hello) => connection.send({ ...hello, version: 2, seat: 'anything' }));
  await expectFailure(['join', newer], /protocol version 2, and yours 1\. Upgrade yours/);
  const host = player([...HOSTING, ...LOOPBACK]);
  const { greeting } = await rawGuest(await host.invitation(), { version: 0 });
  expect(greeting).toEqual({ type: 'bye', version: 1, reason: 'version' });
  expect(await host.until(/upgrade/)).toContain('protocol version 0, and yours 1. Ask them to upgrade');
});

test.each(['a trusted certificate', 'another key'])(
  'a server with %s in place of the key is refused, and told nothing',
  async (kind) => {
    const { cert, private: key } = await generate([{ name: 'commonName', value: 'localhost' }], {
      keyType: 'ec',
      algorithm: 'sha256',
    });
    const trusted = join(newHome().folder, 'cert.pem');
    writeFileSync(trusted, cert);
    let heard = '';
    const server = createTlsServer(
      kind === 'another key' ? { pskCallback: () => Buffer.alloc(32) } : { cert, key },
      (socket) =>
        socket
          .on('error', () => {})
          .on('data', (bytes) => {
            heard += bytes;
          }),
    );
    const listener = await listen(
      '127.0.0.1',
      0,
      () => (socket) =>
        server.emit(
          'connection',
          createWebSocketStream(socket).on('error', () => {}),
        ),
    );
    onTestFinished(listener.close);
    await expectFailure(['join', `${OTHER_CODE}@127.0.0.1:${listener.address.port}`], /does not have the code's key/, {
      env: { NODE_EXTRA_CA_CERTS: trusted },
    });
    expect(heard).toBe('');
  },
);

test('rules past our limits are refused, and what a host says stays text', async () => {
  const terms = termsOf(hex('game'), PRESETS.pacific, 'host');
  const offering = (message) =>
    rawHost((connection, hello) => {
      connection.send(hello);
      connection.send({ type: 'message', number: 1, message });
    });
  const withSea = (sea) => offering({ ...terms, rules: { ...terms.rules, ...sea } });
  await Promise.all([
    expectFailure(['join', await withSea({ width: 1e9 })], /too large/),
    expectFailure(['join', await withSea({ ships: [] })], /at least one ship/),
    expectFailure(
      ['join', await withSea({ ships: new Array(41).fill(1) })],
      /"message.rules.ships" is missing or wrong/,
    ),
    expectFailure(['join', await withSea({ width: 6, height: 6, ships: new Array(9).fill(4) })], /cannot fit|gave up/),
    expectFailure(['join', await offering({ ...terms, turns: '\x1b[2J' })], /^[ -~]+\n$/),
  ]);
});

test('each bad message ends the link and not the program, and the game goes on afterwards', async () => {
  const host = player([...HOSTING, ...LOOPBACK], { cells: SMALL_CELLS });
  const invitation = await host.invitation();
  const line = (packet) => `${JSON.stringify(packet)}\n`;
  const numbered = (message, number = 1) => line({ type: 'message', number, message });
  const outOfTurn = fc.sample(
    anyMessage.filter(({ type }) => type !== 'commit'),
    runs(6),
  );
  for (const bytes of [
    'x'.repeat(17_000),
    'hello\n',
    'null\n',
    line({ type: 'status', received: 99, rematch: false }),
    line({ type: 'hello', version: 1, seat: hex(''), game: null, received: 0 }),
    numbered({ type: 'commit', fleet: hex(''), coin: hex('') }, 2),
    numbered({ type: 'shot', cells: ['\x1b[2J'] }),
    ...outOfTurn.map((message) => numbered(message)),
    ...range(3).map((seed) => noise(seed, 3000)),
  ]) {
    const { socket, rest } = await rawGuest(invitation);
    socket.write(bytes);
    await rest();
  }
  expect(host.heard.stdout).toContain('so the link was ended. A message was over the limit of 16 KiB.');
  expect(host.home.games()[0].network.steps).toEqual([{ me: 'place' }]);
  forgingGuest(invitation, GUEST_FLEET, (message) => message);
  expect(await host.ended()).toEqual({
    status: 0,
    stderr: '',
    last: 'Your rival wins in 6 shots. Every answer is verified.',
  });
  expect(host.heard.stdout.replaceAll('\n', '')).not.toMatch(CONTROLS);
});

test.each(['a host', 'a relay'])(
  'strangers at %s, silent or noisy, neither join nor disturb the game',
  async (target) => {
    const relay = target === 'a relay' ? await startRelay() : undefined;
    const host = player([...HOSTING, ...(relay ? ['--via', relay.url] : LOOPBACK)]);
    const invitation = await host.invitation();
    const { url, code } = unwrap(parseInvitation(invitation));
    const { room } = await keysOf(code);
    const knock = async (bytes) => {
      const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
      onTestFinished(() => socket.destroy());
      await once(socket, 'connect');
      if (bytes) await new Promise((resolve) => socket.end(bytes).resume().on('close', resolve));
    };
    const upgrade = (path) =>
      `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;
    await Promise.all(range(LIMIT.strangers + 20).map(() => knock()));
    const guest = player(['join', invitation, '--my-layout', GUEST_FLEET], { cells: SMALL_CELLS });
    await host.until(/Enter position/);
    for (const seed of range(10)) {
      await knock(noise(seed, 500));
      await knock(
        Buffer.concat([
          Buffer.from(upgrade(`/${hex('x').slice(32)}?${seed % 2 ? 'host' : 'guest'}`)),
          noise(seed, 500),
        ]),
      );
      // Even one who has overheard the room's name.
      await dial(url, room, 'guest', async (socket) => {
        socket.send(noise(seed, seed === 0 ? LIMIT.frameBytes + 1 : 500));
        await hangUp(socket);
      });
    }
    await knock('GET / HTTP/1.1\r\nHost: x\r\n\r\n');
    host.type(SMALL_CELLS.join('\n'));
    expect((await guest.ended()).last).toBe('You win in 6 shots! Every answer is verified.');
    expect(await host.ended()).toMatchObject({ status: 0, stderr: '' });
    expect(host.heard.stdout + guest.heard.stdout).not.toMatch(/link|left/);
  },
);

test.each([
  [
    'lies',
    GUEST_FLEET,
    (message) => (message.answers ? { ...message, answers: [{ outcome: 'miss' }] } : message),
    /^You win: .* shot 1, at A1, was false/,
  ],
  ['places an illegal fleet', 'B4-D4', (message) => message, /^You win: your rival's fleet is illegal/],
])('a rival who %s is caught, and the game can be reviewed', async (_, layout, forge, result) => {
  const host = player([...HOSTING, ...LOOPBACK], { cells: SMALL_CELLS });
  forgingGuest(await host.invitation(), layout, forge);
  expect((await host.ended()).last).toMatch(result);
  expect((await host.home.stats()).duels.network).toMatchObject({ wins: 1, losses: 0 });
  expect(await host.home.run(['review'])).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('failed the check'),
  });
});

test('a rival who moves a ship in their own file is caught', async () => {
  const host = playerProcess([...HOSTING, ...LOOPBACK]);
  const guest = playerProcess(['join', await host.invitation(), '--my-layout', GUEST_FLEET]);
  await host.until(/Enter position/);
  await guest.kill();
  const file = join(guest.home.folder, guest.home.names()[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('A1-B1', 'C3-D3'));
  playerProcess(['resume'], { home: guest.home, cells: SMALL_CELLS });
  host.type(SMALL_CELLS.join('\n'));
  expect((await host.ended()).last).toContain('You win: the fleet that your rival revealed is not the one');
});

const withholdReveal = (message) => (message.type === 'reveal' ? [] : message);

test.each([
  [
    'sunk their fleet',
    ['b4', 'c4', 'd4', 'a1', 'b1'],
    /^You win by forfeit, unverified/,
    { wins: 1, losses: 0, unverified: 1 },
  ],
  ['resigned', ['resign'], /^Your rival wins: you resigned/, { wins: 0, losses: 1, unverified: 0 }],
  ['been sunk', SMALL_CELLS.slice(0, 6), /^No result/, undefined],
])('a claim from a rival who will not reveal, by a player who has %s', async (_, lines, result, tally) => {
  const host = player([...HOSTING, ...LOOPBACK], { env: HASTY });
  host.type(lines.join('\n'));
  forgingGuest(await host.invitation(), GUEST_FLEET, withholdReveal);
  await host.until(/Enter "claim"/);
  host.type('claim');
  expect((await host.ended()).last).toMatch(result);
  expect((await host.home.stats()).duels.network).toEqual(tally && expect.objectContaining(tally));
  expect(readdirSync(join(host.home.folder, 'keys'))).toEqual([]);
});

test.each(['SIGINT', 'SIGTERM'])('the relay stops cleanly on %s, and has stored nothing', async (signal) => {
  const home = newHome();
  const relay = converse(['relay', '--port', '0'], home.env);
  const url = (await relay.say(undefined, /\n/)).trim();
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+$/);
  const closeCode = await dial(url, hex('').slice(32), 'host', async (socket) => {
    relay.child.kill(signal);
    return (await once(socket, 'close'))[0];
  });
  expect([closeCode, await relay.exited, relay.heard.stderr, home.names()]).toEqual([1001, 0, '', []]);
});

test('a relay cuts off a reader who lets its backlog grow', async () => {
  const relay = await openRelay('127.0.0.1', 0);
  onTestFinished(relay.close);
  const open = (role) => dial(relay.url, hex('').slice(32), role, async (socket) => socket);
  (await open('host')).pause();
  const guest = await open('guest');
  const closed = once(guest, 'close');
  while (guest.readyState === guest.OPEN)
    await new Promise((resolve) => guest.send(Buffer.alloc(LIMIT.frameBytes), () => setImmediate(resolve)));
  expect((await closed)[0]).toBe(CLOSE_CODE.peerLeft);
});

test.each(['taken', 'replaced'])('a host who says "%s" in place of losing can be claimed from', async (reason) => {
  let calls = 0;
  let onThirdCall = null;
  const calledAgain = new Promise((resolve) => {
    onThirdCall = resolve;
  });
  const invitation = await rawHost((connection, hello) => {
    if (++calls === 3) onThirdCall();
    if (calls > 1) return connection.end(reason);
    const host = stepped(sideOf('host', { ...PRESETS.mini, lengths: [2] }, '0-1'), { me: 'place' });
    connection.send({ ...hello, game: host.seed });
    for (const [index, message] of host.network.sent.entries())
      connection.send({ type: 'message', number: index + 1, message });
    return connection.packets.next().then(() => connection.end(reason));
  });
  const guest = player(['join', invitation, '--my-layout', '0-1'], { env: HASTY });
  await calledAgain;
  await guest.until(/Enter "claim"/);
  guest.type('claim');
  expect((await guest.ended()).last).toMatch(/^You win by forfeit/);
});

test("a stranger who takes the host's place at a relay does not end the duel", async () => {
  const relay = await startRelay();
  const host = player([...HOSTING, '--via', relay.url]);
  const invitation = await host.invitation();
  const guest = player(['join', invitation, '--my-layout', GUEST_FLEET], { cells: SMALL_CELLS });
  await host.until(/Enter position/);
  const { room } = await keysOf(unwrap(parseInvitation(invitation)).code);
  expect((await dial(relay.url, room, 'host', (socket) => once(socket, 'close')))[0]).toBe(CLOSE_CODE.replaced);
  host.type(SMALL_CELLS.join('\n'));
  expect((await guest.ended()).last).toMatch(/^You win in 6 shots/);
});

test('an end that cannot be saved is an error, and one that was not delivered says what to do', async () => {
  const host = playerProcess([...HOSTING, ...LOOPBACK], { env: HASTY });
  const guest = playerProcess(['join', await host.invitation(), '--my-layout', GUEST_FLEET]);
  host.type('a1');
  await guest.until(/Enter position/);
  host.child.kill('SIGSTOP');
  guest.type('resign');
  await guest.until(/resign\n/);
  rmSync(guest.home.folder, { recursive: true });
  writeFileSync(guest.home.folder, '');
  host.child.kill('SIGCONT');
  expect(await guest.ended()).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot be saved') });
  expect(await host.ended()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('may not have your fleet yet'),
  });
});

test('a duel whose file is emptied goes on in a new one, and takes its key along', async () => {
  const host = playerProcess([...HOSTING, ...LOOPBACK]);
  const guest = playerProcess(['join', await host.invitation(), '--my-layout', GUEST_FLEET]);
  host.type('a1');
  await guest.until(/Enter position/);
  writeFileSync(join(guest.home.folder, guest.home.names()[0]), '');
  guest.type('a1');
  await host.until(/Rival bombs A1/);
  await guest.kill();
  expect(await playerProcess(['resume'], { home: guest.home }).until(/connected/)).toContain('Resumed after');
});
