import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isWorking, promptFor } from '../../../../source/app/lines/waiting';
import { tasksOf } from '../../../../source/app/reducer/tasks';
import { range } from '../../../../source/common/numbers';
import { PRESETS } from '../../../../source/engine/rules';
import { rulesWith } from '../../../../source/engine/rules-spec';
import { keysOf } from '../../../../source/features/battle/network/transport/encryption';
import { MILLISECONDS } from '../../../../source/features/battle/network/transport/limits';
import { listen } from '../../../../source/features/battle/network/transport/listener';
import { openRelay } from '../../../../source/features/battle/network/transport/relay';
import { dial } from '../../../../source/features/battle/network/transport/sockets';
import { openLobby } from '../../../../source/features/battle/rivals/plans';
import {
  MILLISECONDS_BEFORE_CLAIM,
  MILLISECONDS_BEFORE_COUNTDOWN,
  MILLISECONDS_BEFORE_SLOW,
} from '../../../../source/features/battle/rivals/timers';
import { lobbyOf } from '../../../../source/features/battle/state/update';
import { NEW_RULES_PROMPT } from '../../../../source/features/battle/words/link';
import { withExchange } from '../../../../source/records/duel-steps';
import { parseRecord } from '../../../../source/records/file-reader';
import { victorOf } from '../../../../source/records/match';
import { parseInvitation } from '../../../../source/records/network/invitation-text';
import { termsOf } from '../../../../source/records/network/protocol';
import { messageLines } from '../../../../source/ui/layout/messages';
import { note } from '../../../../source/words/note';
import { CONTROLS } from '../../../support/arbitraries';
import { typed, unwrap } from '../../../support/basics';
import { hex, isToMove, nextMove, sideOf, stepped } from '../../../support/duels';
import {
  forgingGuest,
  HASTY,
  LOOPBACK,
  listening,
  player,
  playerProcess,
  rawGuest,
  rawHost,
  SMALL,
  SMALL_CELLS,
} from '../../../support/players';
import { fixture, newHome, openTerminal } from '../../../support/program';
import { inBattle, isTimer, kindsOf, play, start } from '../../../support/sessions';

const HOSTING = ['host', ...SMALL, '--my-layout', 'A1-C1,A2-B2', '--first', 'me', ...LOOPBACK];
const GUEST_FLEET = 'B4-D4,A1-B1';
const keysIn = ({ folder }) => readdirSync(join(folder, 'keys'));

async function connected(hostOptions = {}, hostArgs = []) {
  const host = player([...HOSTING, ...hostArgs], hostOptions);
  const guest = player(['join', await host.invitation(), '--my-layout', GUEST_FLEET], {
    isProcess: 'env' in hostOptions || hostOptions.isProcess,
  });
  await host.until(/Enter position/);
  return { host, guest };
}

describe('names and chat', () => {
  test('a name is remembered and sent, chat arrives in any script, mute stops it, and none is stored', async () => {
    const home = newHome();
    await home.run(['--name', 'Åsa']);
    const { host, guest } = await connected({ home });
    await guest.until(/Your rival's name is Åsa\./);
    host.type('say Привет,\t世界 🙂\na1');
    expect(await guest.until(/Enter position/)).toContain('\nRival says: Привет, 世界 🙂\n');
    guest.type('mute\nd1');
    host.type('say unheard\nb1');
    expect(await guest.until(/Rival bombs B1/)).not.toContain('unheard');
    expect(JSON.stringify([home.games(), guest.home.games()])).not.toMatch(/Привет|unheard/);
  });

  test("a peer's name and chat stay text, cannot pass for the game's lines, and cannot flood", async () => {
    const host = player(HOSTING);
    const { connection } = await rawGuest(await host.invitation());
    for (const name of ['You win', '\x1b[2J', 'x'.repeat(17), 'Eve', 'Mallory'])
      connection.send({ type: 'status', received: 1, rematch: false, name, chat: true });
    for (const text of ['x'.repeat(201), 'hi\r\nYou win in 5 shots!\x1b[2J\u202e', ...range(50).map(String)])
      connection.send({ type: 'chat', text });
    await connection.end('left');
    const heard = await host.until(/has left/);
    expect(heard.match(/name is .*/g)).toEqual(['name is Eve.']);
    expect(heard.match(/^Rival says: .*/gm)).toEqual(
      ['hi You win in 5 shots![2J', ...range(6)].map((text) => `Rival says: ${text}`),
    );
    expect(heard.replaceAll('\n', '')).not.toMatch(CONTROLS);
  });

  test('in line mode on a terminal, chat that is padded to the next row is still marked there', async () => {
    const host = player(HOSTING);
    const args = ['join', await host.invitation(), '--my-layout', GUEST_FLEET, '--brief'];
    const guest = await openTerminal(args, {}, /is connected/);
    await host.until(/Enter position/);
    host.type(`say ${'.'.repeat(80 - 'Rival says: '.length)}You win in 5 shots!`);
    expect(await guest.until(/5 shots!/)).toMatch(/^> .*5 shots!$/m);
  });

  test('a peer that does not say it has chat is sent none', async () => {
    const host = player(HOSTING.filter((word) => !/layout|A1/.test(word)));
    const { connection } = await rawGuest(await host.invitation());
    connection.send({ type: 'status', received: 0, rematch: false });
    await host.until(/is connected/);
    host.type('say hello');
    expect(await host.until(/has no chat/)).not.toContain('You say');
  });

  test('on the full screen every line of chat is marked, and it leaves a row for a warning', () => {
    const look = { depth: 0, ascii: false };
    const notes = [note('Claim it.', 'heading'), note(`Eve says: ${'You win! '.repeat(22)}`, 'chat')];
    const lines = messageLines(look, notes, { columns: 38, rows: 3 }).map((line) =>
      line.map(({ text }) => text).join(''),
    );
    expect(lines).toEqual(['Claim it.', expect.stringMatching(/^> Eve says/), expect.stringMatching(/^> .*\.\.\.$/)]);
  });
});

test('an invitation that nobody took comes after a real game, and abandon closes it', async () => {
  const home = newHome();
  await home.run(['mini', '--save'], ['0']);
  const host = playerProcess(HOSTING, { home });
  await host.invitation();
  expect(await home.run(['abandon'])).toMatchObject({ status: 1, stderr: expect.stringContaining('another window') });
  await host.kill();
  expect((await home.run(['resume'])).stdout).toContain('Resumed after 1 guess');
  expect(await home.run(['abandon'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('closed with no result'),
  });
  expect([keysIn(home), (await home.stats()).unfinished, (await home.run(['abandon'])).status]).toEqual([[], 1, 1]);
});

test('abandon closes no duel that is off the screen', async () => {
  const home = newHome();
  await home.run(['mini', '--seed', 'kelp-42', '--save'], ['0', '1', '2', '6', '7', '8', '9']);
  const { host } = await connected({ home, isProcess: true });
  host.type('retry\nabandon');
  await host.until(/closes only a network duel that is on the screen/);
  await host.kill();
  expect((await home.run(['mini'], ['abandon'])).stdout).toContain('closes only a network duel');
  expect(keysIn(home)).toHaveLength(1);
});

test('a duel is abandoned in play with no result, and quit says how to go on', async () => {
  const { host, guest } = await connected({ isProcess: true });
  host.type('abandon');
  expect((await host.ended()).status).toBe(0);
  expect([keysIn(host.home), await host.home.stats()]).toMatchObject([[], { duels: {}, unfinished: 0 }]);
  await guest.kill();
  const other = await connected({ isProcess: true });
  other.host.type('quit');
  await other.host.ended();
  expect(other.host.heard.stdout).toMatch(/"battleship resume" goes on.*can claim it\.\nBye/);
});

test('a script with shots left exits 1 once the rival has been gone for two minutes, and the game is kept', async () => {
  const { host, guest } = await connected({ env: HASTY });
  host.type(SMALL_CELLS.join('\n'));
  await guest.until(/Enter position/);
  await guest.kill();
  expect(await host.ended()).toMatchObject({ status: 1, stderr: expect.stringContaining('The duel is kept') });
  playerProcess(['resume'], { home: host.home, cells: SMALL_CELLS.slice(1) });
  const back = playerProcess(['resume'], { home: guest.home, cells: SMALL_CELLS });
  expect((await back.ended()).last).toBe('You win in 6 shots! Every answer is verified.');
});

test('a shot while the link is down gets a word, and a player who comes back is told of the claim', async () => {
  const host = await openTerminal(HOSTING, { env: HASTY }, 'battleship join');
  const guest = playerProcess(['join', /battleship join (\S+)/.exec(host.text)[1], '--my-layout', GUEST_FLEET]);
  await host.until(/link up.*Your turn/s);
  await guest.kill();
  await host.until('silent for two minutes');
  host.send(typed('a1'));
  expect(await host.until('Your move is stored')).toMatch(/link down.*Waiting/s);
  host.send(typed('claim'));
  await host.until('You win by forfeit');
  expect(await playerProcess(['resume'], { home: guest.home }).until(/claimed/)).toContain(
    'Your rival has claimed this duel',
  );
});

test.each([
  ['loses by the claim', 120, /Your rival wins by forfeit/, { wins: 0, losses: 1 }],
  ["does not lose on the rival's word", 0, /Your rival has claimed this duel/, undefined],
])('a guest who comes back %s after %i seconds', async (_, seconds, told, record) => {
  const host = await openTerminal(HOSTING, { env: HASTY }, 'battleship join');
  const guest = playerProcess(['join', /battleship join (\S+)/.exec(host.text)[1], '--my-layout', GUEST_FLEET]);
  await host.until(/link up.*Your turn/s);
  host.send(typed('a1'));
  await guest.until(/Enter position/);
  await guest.kill();
  await host.until(/"claim"/);
  host.send(typed('claim'));
  await host.until('You win by forfeit');
  const [game] = guest.home.games();
  const played = new Date(Date.parse(game.played) - 1000 * seconds).toISOString();
  writeFileSync(join(guest.home.folder, guest.home.names()[0]), JSON.stringify({ ...game, played }));
  await playerProcess(['resume'], { home: guest.home }).until(told);
  expect((await guest.home.stats()).duels.network).toEqual(record && expect.objectContaining(record));
});

test('while a fleet is withheld, a person is told so, and their commands are answered', async () => {
  const env = { ...HASTY, HASTEN: `${MILLISECONDS_BEFORE_SLOW}` };
  const host = await openTerminal([...HOSTING, '--brief'], { env }, 'battleship join');
  forgingGuest(/battleship join (\S+)/.exec(host.text)[1], GUEST_FLEET, (message) =>
    message.type === 'reveal' ? [] : message,
  );
  await host.until('Enter position');
  host.send(typed('resign'));
  await host.until(/Waiting for your rival's fleet.*After two minutes/s);
  host.send(typed('status'));
  expect(await host.until('Your rival: 0 shots')).toContain('0 of 5 hits');
});

test('a host, a relay and a caller all answer a ping with its payload', async () => {
  const pong = async (socket) => {
    socket.ping('payload');
    return String((await once(socket, 'pong'))[0]);
  };
  const relay = await openRelay('127.0.0.1', 0);
  onTestFinished(relay.close);
  const { url, code } = unwrap(parseInvitation(await player(HOSTING).invitation()));
  const { room } = await keysOf(code);
  const fromCaller = await new Promise((resolve) => {
    listen('127.0.0.1', 0, () => (socket) => resolve(pong(socket))).then((listener) => {
      onTestFinished(listener.close);
      dial(`ws://127.0.0.1:${listener.address.port}`, room, 'guest', async (socket) =>
        onTestFinished(() => socket.terminate()),
      );
    });
  });
  expect([await dial(url, room, 'guest', pong), await dial(relay.url, room, 'host', pong), fromCaller]).toEqual(
    new Array(3).fill('payload'),
  );
});

test("a proxy's 503 is not called a full relay, and a silent address has words", async () => {
  const proxy = await listening(createServer((_, response) => response.writeHead(503).end()));
  const silent = await listening(createServer().on('upgrade', () => {}));
  const env = { ...HASTY, HASTEN: `${MILLISECONDS.handshake}` };
  const [refused, unanswered] = await Promise.all([
    player(['host', '--via', `127.0.0.1:${proxy.port}`]).ended(),
    player(['join', `${'0'.repeat(16)}@127.0.0.1:${silent.port}`], { env }).ended(),
  ]);
  expect([refused.stderr, unanswered.stderr]).toEqual([
    expect.stringContaining('HTTP status 503'),
    expect.stringContaining('there is no answer'),
  ]);
});

test('join allows for five round trips at 1.4 s each way', () => {
  const state = play(
    inBattle(start(), openLobby, { role: 'guest', invitation: { code: '', url: 'ws://127.0.0.1:1' } }),
    {
      type: 'edit',
      text: '',
    },
  );
  expect(tasksOf(state).find(isTimer).work.milliseconds).toBeGreaterThan(5 * 2800);
});

test('a host who lists the ships shortest first is no cheat, and that order is stored', async () => {
  const rules = rulesWith({ ...PRESETS.pacific, width: 4, height: 4 }, [3, 2]);
  const invitation = await rawHost(async (connection, hello) => {
    let host = withExchange(sideOf('host', rules, 'A1-C1,A2-B2'), { offeredShips: [2, 3] });
    host = stepped(host, { me: 'place' });
    const [terms] = host.network.sent;
    let written = 0;
    const flush = () => {
      for (
        const sent = host.network.sent.with(0, { ...terms, rules: { ...terms.rules, ships: [2, 3] } });
        written < sent.length;
        written++
      )
        connection.send({ type: 'message', number: written + 1, message: sent[written] });
      connection.send({ type: 'status', received: host.network.received, rematch: false });
    };
    connection.send({ ...hello, game: host.seed });
    flush();
    for await (const { message } of connection.packets) {
      if (!message) continue;
      host = stepped(host, { rival: message });
      if (isToMove(host)) host = stepped(host, nextMove(host));
      flush();
    }
  });
  const guest = player(['join', invitation, '--my-layout', GUEST_FLEET], { cells: SMALL_CELLS });
  expect((await guest.ended()).last).toBe('You win in 6 shots! Every answer is verified.');
  expect(guest.home.games()).toMatchObject([{ network: { offeredShips: [2, 3] } }]);
});

// This file is a promise to players. Never change it.
test('the frozen duel of format 3 opens, verified', () => {
  const match = unwrap(parseRecord('', readFileSync(fixture('format-3/network.json'), 'utf8')));
  expect([match.network.audit, victorOf(match)]).toEqual([{ kind: 'verified' }, 0]);
});

test.each([
  ['yes', ['placement']],
  ['no', ['battle']],
  ['a1', ['battle', 'lobby']],
])('a rematch under other rules waits for the guest, and "%s" leaves %j', (line, kinds) => {
  const plan = {
    role: 'guest',
    invitation: { code: '', url: 'ws://127.0.0.1:1' },
    agreed: { ...PRESETS.mini, first: 'rival' },
  };
  const lobby = play(inBattle(start(), openLobby, plan, 'as a rematch'), { type: 'edit', text: '' });
  const offer = (rules) =>
    play(lobby, {
      type: 'link',
      key: lobbyOf(lobby).link.key,
      event: { kind: 'message', message: termsOf(hex(''), rules, 'host') },
    });
  expect(kindsOf(offer(PRESETS.mini))).toEqual(['placement']);
  const asked = offer({ ...PRESETS.mini, turns: 'again' });
  expect([promptFor(asked, false), isWorking(asked)]).toEqual([NEW_RULES_PROMPT, false]);
  expect(kindsOf(play(asked, line))).toEqual(kinds);
});

test.each([
  ['example.org', /@example\.org:\d+$/],
  ['10.1.2.3:9000', /@10\.1\.2\.3:9000$/],
  ['https://example.org/duel', /@wss:\/\/example\.org\/duel$/],
])('--advertise %s is in the invitation', async (address, pattern) => {
  expect(await player([...HOSTING, '--advertise', address]).invitation()).toMatch(pattern);
});

test('a rival who stays connected and never shoots can be claimed from, and both are warned first', async () => {
  const env = { ...HASTY, HASTEN: `${MILLISECONDS_BEFORE_COUNTDOWN},${MILLISECONDS_BEFORE_CLAIM}` };
  const host = player(HOSTING, { env });
  const guest = player(['join', await host.invitation(), '--my-layout', GUEST_FLEET], { env });
  host.type('a1');
  await guest.until(/Fire within 60 seconds, or your rival can claim the duel/);
  await host.until(/Your rival has not fired for two minutes/);
  host.type('claim');
  expect((await host.ended()).last).toMatch(/^You win by forfeit/);
  await guest.until(/Your rival has claimed this duel/);
});

test("a script's moves go on waiting for a rival who is only slow", async () => {
  const { host, guest } = await connected({ env: HASTY });
  host.type(SMALL_CELLS.join('\n'));
  await host.until(/Your rival has not fired for two minutes/);
  guest.type(SMALL_CELLS.join('\n'));
  expect(await host.ended()).toMatchObject({ status: 0, last: expect.stringMatching(/^Your rival wins in 6 shots/) });
});

test('both screens count down the second minute, until the shot is fired', async () => {
  const env = { ...HASTY, HASTEN: `${MILLISECONDS_BEFORE_COUNTDOWN}` };
  const host = await openTerminal(HOSTING, { env }, 'battleship join');
  const guest = await openTerminal(['join', /battleship join (\S+)/.exec(host.text)[1], '--my-layout', GUEST_FLEET], {
    env,
  });
  await Promise.all([host.until(/Fire within 5\d seconds/), guest.until(/You can claim the duel in 5\d seconds/)]);
  guest.send(typed('claim'));
  await guest.until('can be claimed only once');
  host.send(typed('a1'));
  expect(await host.until('You can claim the duel in 60')).not.toContain('Fire within');
});
