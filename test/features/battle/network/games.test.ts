import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { generate } from 'selfsigned';
import { describe, expect, test } from 'vitest';
import { inChunks, range } from '../../../../source/common/numbers';
import { randomFor, shuffle } from '../../../../source/common/random';
import { parseInvitation } from '../../../../source/records/network/invitation-text';
import { EVERY_CELL, runs, unwrap } from '../../../support/basics';
import {
  forwarded,
  LOOPBACK,
  listening,
  player,
  playerProcess,
  SMALL,
  SMALL_CELLS,
  startRelay,
} from '../../../support/players';
import { converse, fixture, newHome, run, runProcess } from '../../../support/program';

const HOST_FLEET = 'B4-D4,A1-B1';
const GUEST_FLEET = 'A3-C3,C1-D1';
const HOSTING = ['host', ...SMALL, '--my-layout', HOST_FLEET, '--first', 'me'];
const HOST_WINS = [
  { status: 0, stderr: '', last: 'You win in 11 shots! Every answer is verified.' },
  { status: 0, stderr: '', last: 'Your rival wins in 11 shots. Every answer is verified.' },
];

async function duel(
  hosting,
  {
    cells = SMALL_CELLS,
    joining = ['--my-layout', GUEST_FLEET],
    env = undefined,
    homes = [],
    isProcess = undefined,
  } = {},
) {
  const host = player(hosting, { cells, env, isProcess, home: homes[0] });
  const invitation = await host.invitation();
  return {
    host,
    invitation,
    guest: player(['join', invitation, ...joining], { cells, env, isProcess, home: homes[1] }),
  };
}

const endOf = ({ host, guest }) => Promise.all([host.ended(), guest.ended()]);
const shotsOfFile = ({ games }) => games.map(({ shots }) => shots);

test('a whole game: its lines, its files, its statistics and its review', async () => {
  const { host, guest, invitation } = await duel([...HOSTING, ...LOOPBACK]);
  expect(await endOf({ host, guest })).toEqual(HOST_WINS);
  expect(guest.heard.stdout).toMatch(/^Rules: 4x4, ships 3,2; your rival starts\.\n/);
  expect(
    guest.heard.stdout
      .match(/^Rival bombs .*/gm)
      .join('|')
      .replaceAll('Rival bombs ', ''),
  ).toBe('A1: miss|B1: miss|C1: hit|D1: sunk|A2: miss|B2: miss|C2: miss|D2: miss|A3: hit|B3: hit|C3: sunk');
  for (const [{ home }, wins] of [
    [host, 1],
    [guest, 0],
  ]) {
    const file = join(home.folder, home.names()[0]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readFileSync(file, 'utf8')).not.toContain(unwrap(parseInvitation(invitation)).code);
    expect(readdirSync(join(home.folder, 'keys'))).toEqual([]);
    expect((await home.stats()).duels).toEqual({
      network: { wins, losses: 1 - wins, assisted: 0, replayed: 0, unverified: 0 },
    });
  }
  const review = JSON.parse((await run(['review', join(host.home.folder, host.home.names()[0]), '--json'])).stdout);
  expect([review.shots.length, review.rival.shots.length]).toEqual([11, 10]);
});

test.each([
  [['mini', '--turns', 'again'], range(20)],
  [['russian', '--turns', 'volley', '--announce', 'length'], EVERY_CELL],
  [['classic', '--salvo', '--announce', 'hits', '--first', 'rival'], EVERY_CELL],
  [['--size', '4', '--ships', '2x1-3', '--announce', 'none'], SMALL_CELLS],
])('other rules, with dealt fleets: %j', async (rules, cells) => {
  const players = await duel(['host', ...rules, ...LOOPBACK], { cells, joining: [] });
  const ends = (await endOf(players)).map(({ last }) => last).sort();
  expect(ends).toEqual([
    expect.stringMatching(/^You win in .*verified/),
    expect.stringMatching(/^Your rival wins in .*verified/),
  ]);
  expect(shotsOfFile(players.host.home.games()[0])).toEqual(shotsOfFile(players.guest.home.games()[0]).reverse());
});

describe.each(['directly', 'through a relay'])('%s', (way) => {
  test('no shot is lost or doubled, whoever is killed at whichever moment', async () => {
    const random = randomFor(`${way} ${process.env.PROPERTY_SEED ?? 1}`, 'kills');
    const playOne = async (victims, points) => {
      let relay = way === 'directly' ? undefined : await startRelay();
      // One folder for both, as on one machine: `resume` must not take the other's game.
      const home = newHome();
      const players = await duel([...HOSTING, ...(relay ? ['--via', relay.url] : LOOPBACK)], {
        isProcess: true,
        homes: [home, home],
      });
      for (const [index, victim] of victims.entries()) {
        const watched = players[victim === 'guest' ? 'host' : 'guest'];
        await Promise.race([watched.until(new RegExp(`(Rival bombs[^]*?){${points[index]}}`)), watched.exited]);
        if (victim === 'relay') {
          relay.child.kill('SIGKILL');
          await relay.exited;
          relay = await startRelay(relay.port);
        } else {
          await players[victim].kill();
          players[victim] = playerProcess(['resume'], { cells: SMALL_CELLS, home });
        }
      }
      expect(await endOf(players)).toEqual(HOST_WINS);
      const whole = [SMALL_CELLS.slice(0, 11), SMALL_CELLS.slice(0, 10)];
      expect(home.games().map(shotsOfFile)).toEqual(expect.arrayContaining([whole, whole.toReversed()]));
    };
    const victims = ['host', 'guest', ...(way === 'directly' ? [] : ['relay'])];
    const plans = range(runs(2).numRuns).map(() => [shuffle(victims, random), victims.map(() => 1 + random.below(2))]);
    for (const pair of inChunks(plans, 2)) await Promise.all(pair.map((plan) => playOne(...plan)));
  });
});

test('both sides can be killed before they have placed, and the guest may simply join again', async () => {
  const host = playerProcess(['host', ...SMALL, '--first', 'me', ...LOOPBACK]);
  const invitation = await host.invitation();
  await host.kill();
  const resumed = playerProcess(['resume'], { home: host.home });
  expect(await resumed.invitation()).toBe(invitation);
  const guest = playerProcess(['join', invitation]);
  await guest.until(/Enter spans/);
  await guest.kill();
  const again = playerProcess(['join', invitation], { home: guest.home });
  resumed.type([HOST_FLEET, ...SMALL_CELLS].join('\n'));
  again.type([GUEST_FLEET, ...SMALL_CELLS].join('\n'));
  expect(await endOf({ host: resumed, guest: again })).toEqual(HOST_WINS);
  expect(guest.home.games()).toHaveLength(1);
});

test('a winner who is killed before the loser has the reveal delivers it by resume', async () => {
  const host = playerProcess([...HOSTING, ...LOOPBACK]);
  const { code, url } = unwrap(parseInvitation(await host.invitation()));
  let mute = () => {};
  const gate = await listening(
    createServer((socket) => {
      const onward = forwarded(socket, Number(new URL(url).port));
      // The next bytes from the host are its last shot. None after them get through.
      mute = () => onward.once('data', () => onward.unpipe(socket));
    }),
  );
  const guest = playerProcess(['join', `${code}@127.0.0.1:${gate.port}`, '--my-layout', GUEST_FLEET], {
    cells: SMALL_CELLS,
  });
  host.type(SMALL_CELLS.slice(0, 10).join('\n'));
  await guest.until(/(You (missed|hit).*?){10}/s);
  mute();
  host.type('c3');
  await host.until(/You win/);
  await host.kill();
  gate.cut();
  expect(guest.home.games()[0].games[0].fleet).toEqual([]);
  expect(await endOf({ host: playerProcess(['resume'], { home: host.home }), guest })).toEqual(HOST_WINS);
  expect((await host.home.run(['resume'])).stderr).toContain('no unfinished game');
});

test('help is refused, resign ends the game for a rival who is being asked, and a rematch needs no new invitation', async () => {
  const host = player([...HOSTING, ...LOOPBACK]);
  const guest = player(['join', await host.invitation(), '--my-layout', GUEST_FLEET]);
  host.type(['show', 'hint', 'heat', 'claim', 'rematch', 'a1', 'a1-c1 a2-b2', 'resign'].join('\n'));
  guest.type(['resign', 'rematch', ''].join('\n'));
  expect((await endOf({ host, guest })).map(({ last }) => last)).toEqual([
    'Your rival wins: you resigned. Every answer is verified.',
    'You win: your rival resigned! Every answer is verified.',
  ]);
  expect(host.heard.stdout).toMatch(
    /shown only at the end.*silent until the end.*silent until the end.*waiting for two minutes/s,
  );
  expect((await host.home.stats()).duels.network).toMatchObject({ wins: 1, losses: 1, assisted: 0 });
  const [first, second] = host.home.games();
  expect(second.network.salt).not.toBe(first.network.salt);
});

test('a second window takes the duel over, and the first stops', async () => {
  const host = playerProcess([...HOSTING, ...LOOPBACK]);
  const guest = playerProcess(['join', await host.invitation(), '--my-layout', GUEST_FLEET]);
  await host.until(/Enter position/);
  const second = playerProcess(['resume'], { home: guest.home, cells: SMALL_CELLS });
  expect(await guest.ended()).toMatchObject({ status: 1, stderr: expect.stringContaining('another window') });
  host.type(SMALL_CELLS.join('\n'));
  expect(await endOf({ host, guest: second })).toEqual(HOST_WINS);
  expect(guest.home.games()).toHaveLength(1);
});

test('a duel that cannot be saved stops, sends nothing more, and is resumed whole', async () => {
  const host = player([...HOSTING, ...LOOPBACK], { cells: SMALL_CELLS });
  const home = newHome();
  const joining = ['join', await host.invitation(), '--my-layout', GUEST_FLEET];
  const guest = converse(joining, home.env, ['sh', '-c', 'ulimit -f 6; exec "$@"', 'sh']);
  guest.child.stdin.write(`${SMALL_CELLS.join('\n')}\n`);
  expect(await guest.exited).toBe(1);
  expect(guest.heard.stderr).toMatch(/cannot be saved: .*the limit on a file's size/);
  expect(home.games()[0].games[0].shots.length).toBeGreaterThan(0);
  expect(await endOf({ host, guest: player(['resume'], { home, cells: SMALL_CELLS }) })).toEqual(HOST_WINS);
});

test('through https, a capture at the relay holds no shot', async () => {
  const relay = await startRelay();
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  // What a relay sends is not masked, so this is all that it has read.
  const capture = [];
  const front = await listening(
    createTlsServer({ cert, key }, (socket) =>
      forwarded(socket, relay.port).on('data', (bytes) => capture.push(bytes)),
    ),
  );
  const via = ['--via', `https://127.0.0.1:${front.port}/games`];
  expect(await player([...HOSTING, ...via]).ended()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('certificate'),
  });
  const trusted = join(newHome().folder, 'cert.pem');
  writeFileSync(trusted, cert);
  const players = await duel([...HOSTING, ...via], { env: { NODE_EXTRA_CA_CERTS: trusted } });
  expect(players.invitation).toContain('@wss://127.0.0.1:');
  expect(await endOf(players)).toEqual(HOST_WINS);
  const text = Buffer.concat(capture).toString('latin1');
  expect(text.length).toBeGreaterThan(20 * 256);
  expect(text).not.toMatch(/"type"|"cells"|outcome|"[A-D][1-4]"|B4-D4/);
});

test('no other command loads the network, or listens', () => {
  const probe = join(newHome().folder, 'probe.cjs');
  writeFileSync(
    probe,
    "process.on('exit', () => console.error(Object.keys(require.cache).join(), process.moduleLoadList.join()));",
  );
  const loaded = (args) => runProcess(args, 'a1\n', { NODE_OPTIONS: `--require ${probe}` }).stderr;
  expect(loaded(['--vs', 'easy'])).not.toMatch(/network\.cjs|NativeModule (tls|http|crypto)\b/);
  expect(loaded(['relay', '--bind', '127.0.0.1', '--port', '65536'])).not.toContain('network.cjs');
  expect(runProcess(['host', ...LOOPBACK], '', { NODE_OPTIONS: `--require ${probe}` }).stderr).toMatch(
    /network\.cjs.*NativeModule tls\b/,
  );
});

test('both sides in one folder can be resumed at once, and a host can move', async () => {
  const home = newHome();
  const host = playerProcess([...HOSTING, ...LOOPBACK], { home });
  const guest = playerProcess(['join', await host.invitation(), '--my-layout', GUEST_FLEET], { home });
  await host.until(/Enter position/);
  await Promise.all([host.kill(), guest.kill()]);
  const both = range(2).map(() => playerProcess(['resume'], { home }));
  await Promise.all(both.map(({ until }) => until(/rival is connected/)));
  const [mover, other] = both[0].heard.stdout.includes('Your turn') ? both : both.toReversed();
  await mover.kill();
  const moved = playerProcess(['resume', '--via', (await startRelay()).url], { home, cells: SMALL_CELLS });
  const invitation = await moved.invitation();
  await other.kill();
  expect(
    await endOf({ host: moved, guest: playerProcess(['join', invitation], { home, cells: SMALL_CELLS }) }),
  ).toEqual(HOST_WINS);
  expect(home.games()).toHaveLength(2);
});

// These files are a promise to players. Never change them.
test('the frozen halves of an unfinished duel of format 2 meet again, and verify each other', async () => {
  const home = newHome();
  cpSync(fixture('format-2/network'), home.folder, { recursive: true });
  const guestsHome = newHome();
  cpSync(home.folder, guestsHome.folder, { recursive: true });
  rmSync(join(home.folder, 'guest.json'));
  const host = player(['resume', '--port', '0'], { home, cells: SMALL_CELLS });
  const guest = player(['join', await host.invitation()], { home: guestsHome, cells: SMALL_CELLS });
  expect(await endOf({ host, guest })).toEqual(HOST_WINS);
  expect(guest.heard.stdout).toContain('Resumed after 4 shots');
});

test('a piped invitation may be broken over two lines', async () => {
  const host = player(['host', ...SMALL, ...LOOPBACK]);
  const guest = player(['join']);
  guest.type((await host.invitation()).replace('127.0.', '127.0.\n'));
  expect(await guest.until(/Rules: .*\n/)).toContain('Rules: 4x4');
});
