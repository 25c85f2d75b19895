import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PseudoTerminal } from '../../../../scripts/pseudo-terminal';
import { reduce } from '../../../../source/app/reducer/reducer';
import { PRESETS } from '../../../../source/engine/rules';
import { rulesWith } from '../../../../source/engine/rules-spec';
import { battleOf } from '../../../../source/features/battle/controls/starting';
import { newLink } from '../../../../source/features/battle/network/link';
import { codeFrom } from '../../../../source/records/network/invitation';
import { KEY, typed } from '../../../support/basics';
import { begun, hex } from '../../../support/duels';
import { LOOPBACK, refusingPort, SMALL } from '../../../support/players';
import { newHome, openTerminal } from '../../../support/program';
import { openScreen } from '../../../support/screen';
import { MOMENT, start } from '../../../support/sessions';

const HOSTING = ['host', ...SMALL, '--first', 'me', ...LOOPBACK];

const invitationOn = (text) => /battleship join (\S+)/.exec(text)[1];

test('two full screens: names, the invitation, chat, a restart, the result, and a restart before the rematch', async () => {
  const host = await openTerminal(HOSTING, {}, 'What should your rival call you?');
  host.send(typed('Ann'));
  await host.until(/no link yet.*Place your fleet.*── Send your friend this line.*Ctrl\+Y copies it/s);
  const invitation = invitationOn(host.text);
  const copies = () => host.output.split(btoa(`battleship join ${invitation}`)).length - 1;
  host.send('\x19');
  await host.until(() => copies() === 2);
  expect(host.emulator.modes.mouseTrackingMode).toBe('none');
  const env = newHome().env;
  let guest = await openTerminal([], { env });
  guest.send(KEY.escape);
  await guest.until('Duel…');
  guest.send(typed('join', invitation.replace('@', 'x@')));
  await guest.until('The code is mistyped');
  guest.send(typed(invitation));
  await guest.until('What should your rival call you?');
  guest.send(typed('Bob'));
  await guest.until(/link up.*Rules: 4x4, ships 3,2/s);
  await host.until(() => host.emulator.modes.mouseTrackingMode === 'any');
  // A line that says where a ship lies must not be taken for chat.
  guest.send(typed('a1 horizontal', 'a2-b2', ''));
  host.send(typed('b4-d4 a1-b1', ''));
  await host.until(/link up.*Your turn\..*Ctrl\+T say/s);
  await guest.until("Ann's turn.");
  guest.send(typed('good luck'));
  await guest.until(/Enter says it.*: say good luck/s);
  guest.send('\r');
  await host.until('Bob says: good luck');

  await guest.kill();
  await host.until(/link down.*Waiting for your rival to come back/s);
  host.send(typed('a1', 'b1'));
  await host.until('Waiting for your turn: B1');
  guest = await openTerminal(
    [],
    { env },
    /Ann may be waiting: "resume" goes back to the duel. They can claim it in\s+\d+\s+s/,
  );
  guest.send(typed('a1', 'menu'));
  await guest.until(/› Resume +duel with Ann, their turn/);
  guest.send(`${KEY.down}${KEY.up}\r`);
  await guest.until('Ann bombs A1: hit');
  guest.send(typed('d1', 'd2', 'd3', 'c3', 'b3'));
  host.send(typed('c1', 'a2', 'b2'));
  await host.until(
    /You win in 5 shots! Every answer is verified.*VICTORY.*Ann +Bob.*Shots +5 +4.*Lost +\d+ +\d+.*Hiding/s,
  );
  await guest.until(/Ann wins in 5 shots.*DEFEAT/s);
  host.send(`\t${KEY.up.repeat(9)}`);
  await host.until(/Log.*> Bob: good luck.*You +A1 +hit.*Bob +D1 +miss/s);
  host.send(KEY.escape);

  guest.send(typed('rematch'));
  await host.until('Accept the rematch');
  await guest.kill();
  host.send(typed('rematch'));
  await host.until('Place your fleet');
  guest = await openTerminal(['resume'], { env });
  for (const terminal of [host, guest]) await terminal.until(/link up.*Place your fleet/s);
  await guest.until(() => readdirSync(join(env.BATTLESHIP_HOME, 'keys')).length === 1);
});

test('a full screen plays volleys with line mode, and a person in line mode is asked about a rematch', async () => {
  const host = await openTerminal(
    [...HOSTING, '--turns', 'volley', '--my-layout', 'B4-D4,A1-B1'],
    { columns: 40, rows: 18 },
    'battleship join',
  );
  const invitation = /join(.*?:\d+)/.exec(host.text.replace(/\s/g, ''))[1];
  const guest = await openTerminal(['join', invitation, '--brief', '--my-layout', 'A1-C1,A2-B2'], {}, 'Rules:');
  await host.until(/link up.*Your turn/s);
  guest.send(typed('qiut', 'status'));
  await guest.until(/Did you mean "quit".*Your rival: 0 shots/s);
  host.send(typed('a1 b1'));
  await guest.until(/Rival bombs A1: hit\nRival bombs B1: hit\n.*volley of 2/s);
  guest.send(typed('resign'));
  await guest.until('Enter "rematch", or nothing to leave');
  guest.send(typed('stats'));
  await guest.until(/unnamed friends: 0 wins, 1 loss.*nothing to leave/s);
  host.send(typed('rematch'));
  await guest.until('Your rival asks for another game');
  guest.send('\r');
  expect((await guest.exited).exitCode).toBe(0);
  expect(guest.text.trimEnd()).toMatch(/\nYour rival wins: you resigned. Every answer is verified.$/);
  await host.until(/You win: your rival resigned.*Your rival has left/s);
});

test('a failure to join leaves the full screen, with its cause and status 1', async () => {
  const terminal = new PseudoTerminal(['join', `${codeFrom(new Uint8Array(15))}@127.0.0.1:${await refusingPort()}`]);
  expect((await terminal.exited).exitCode).toBe(1);
  expect(terminal.text).toMatch(/^Cannot reach 127\.0\.0\.1:\d+: the connection is refused/);
});

test.each([
  [14, false],
  [15, true],
])('a turn that comes after %i seconds rings the bell: %s', (seconds, rings) => {
  const rules = rulesWith({ ...PRESETS.pacific, width: 4, height: 4, first: 'rival' }, [3, 2]);
  const [match] = begun(rules, ['A1-C1,A2-B2', 'A1-C1,A2-B2']);
  const link = { ...newLink('', { role: 'host', code: '', seat: hex('') }, 'new', MOMENT.time), status: 'up' };
  const unlinked = { ...start({ storing: false }), modes: [battleOf(match)] };
  const state = { ...unlinked, battle: { ...unlinked.battle, link } };
  const event = { kind: 'message', message: { type: 'shot', cells: ['D4'] } };
  const later = { ...MOMENT, time: new Date(Date.parse(MOMENT.time) + 1000 * seconds).toISOString() };
  const { events } = reduce(state, { type: 'link', key: link.key, event }, later);
  const screen = openScreen({ state: { ...unlinked, events } });
  expect(screen.calls).toEqual(rings ? ['ring'] : []);
});

test('a host who waits at a terminal can invite anew, on the same address', async () => {
  const host = await openTerminal([...HOSTING, '--my-layout', 'B4-D4,A1-B1', '--brief'], {}, 'battleship join');
  host.send(typed('host', '', '', ''));
  const text = await host.until(/battleship join.*battleship join \S+:\d+/s);
  expect(new Set(text.match(/\S+@127\.0\.0\.1:/g)).size).toBe(2);
});
