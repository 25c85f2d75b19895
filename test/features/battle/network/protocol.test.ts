import { createHash, scryptSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fire, newGame } from '../../../../source/engine/game';
import { HOUSE_RULES } from '../../../../source/engine/house-rules';
import { PRESETS } from '../../../../source/engine/rules';
import { specOf } from '../../../../source/engine/rules-spec';
import { parseSpans } from '../../../../source/engine/ship';
import { keysOf } from '../../../../source/features/battle/network/transport/encryption';
import { newNetworkMatch, withExchange } from '../../../../source/records/duel-steps';
import { makeRecord } from '../../../../source/records/file-writer';
import { withMoveTime } from '../../../../source/records/match';
import { parseInvitation } from '../../../../source/records/network/invitation-text';
import { rulesOfTerms, sentAnswer } from '../../../../source/records/network/protocol';
import { writeMatch } from '../../../../source/storage/credentials';
import { unwrap } from '../../../support/basics';
import { stepped } from '../../../support/duels';
import { playerProcess, rawGuest } from '../../../support/players';
import { newHome } from '../../../support/program';
import { MOMENT } from '../../../support/sessions';

// The page's values are checked twice: by its own words, and against the program.
const page = readFileSync('docs/protocol.md', 'utf8');
const value = (name) => new RegExp(`\\| ${name} \\| \`(.*)\` \\|`).exec(page)[1];
const GAME = [...page.matchAll(/^(host|guest) +(\{.*)/gm)].map(([, sender, line]) => ({
  sender,
  packet: JSON.parse(line),
}));
const messageOf = (from, type) =>
  GAME.find(({ sender, packet }) => sender === from && packet.message?.type === type).packet.message;

test("the example's code gives its check character, key and room", async () => {
  const { code } = unwrap(parseInvitation(value('Invitation')));
  const [, alphabet] = /`([0-9a-z]{32})`\./.exec(page);
  const check = [...code.slice(0, 15)].reduce((total, symbol) => {
    const doubled = 2 * (total ^ alphabet.indexOf(symbol));
    return doubled >= 32 ? doubled ^ 37 : doubled;
  }, 0);
  expect(alphabet[check]).toBe(code[15]);
  expect(scryptSync(code, 'battleship duel', 48, { N: 16384, r: 8, p: 1 }).toString('hex')).toBe(
    value('Key') + value('Room'),
  );
  const { key, room } = await keysOf(code);
  expect([key.toString('hex'), room]).toEqual([value('Key'), value('Room')]);
});

test("the example's hashes follow from its texts", () => {
  const texts = [value("Text of the guest's `fleet`"), value("Text of the guest's `coin`")];
  const { fleet, coin } = messageOf('guest', 'commit');
  expect(texts.map((text) => createHash('sha256').update(text).digest('hex'))).toEqual([fleet, coin]);
});

test.each(HOUSE_RULES.announce)("the page's answers under %s are the referee's", (announce) => {
  const [, ...written] = new RegExp(`^\\| \`${announce}\` \\| \`(.*)\` \\| \`(.*)\` \\|`, 'm').exec(page);
  const { sees } = fire(fire(newGame({ ...PRESETS.pacific, announce, lengths: [2] }, [[0, 1]]), 0), 1);
  expect(sees.answers.map((answer) => JSON.stringify(sentAnswer(sees.rules, answer)))).toEqual(written);
});

/** The built program as the example's host: it resumes a stored game that has the example's secrets. */
async function exampleHost() {
  const { code } = unwrap(parseInvitation(value('Invitation')));
  const [terms, { salt, fleet }, { nonce }] = ['terms', 'reveal', 'coin'].map((type) => messageOf('host', type));
  const rules = unwrap(rulesOfTerms(terms));
  const dealt = { rules, fleet: unwrap(parseSpans(rules, fleet)) };
  const placed = stepped(newNetworkMatch('a', terms.game, specOf(rules), dealt, { role: 'host', salt, nonce }), {
    me: 'place',
  });
  const match = withMoveTime(
    withExchange(placed, { credentials: { role: 'host', code, bind: '127.0.0.1', port: 0 } }),
    MOMENT.time,
  );
  const home = newHome();
  writeMatch(join(home.folder, 'a.json'), makeRecord(match), match);
  const host = playerProcess(['resume'], { home, cells: messageOf('host', 'shot').cells });
  return { host, guest: await rawGuest(await host.invitation(), GAME[0].packet) };
}

async function nextPacket({ connection }, isWanted) {
  for (;;) {
    const { value: packet } = await connection.packets.next();
    if (!packet || isWanted(packet)) return packet;
  }
}

test.each([
  ['as it is written', (packet) => `${JSON.stringify(packet)}\n`],
  [
    'with nulls, blank lines and unknown packets',
    (packet) =>
      `\r\n{"type":"wave"}\n${JSON.stringify({ name: null, claimed: null, ...packet }).replace('"miss"', '"miss","length":null,"span":null')}\r\n`,
  ],
])('the program plays the whole example, %s', async (_, written) => {
  const { host, guest } = await exampleHost();
  expect(guest.greeting).toEqual(GAME[1].packet);
  for (const { sender, packet } of GAME.slice(2)) {
    const isWanted = ({ type, received }) => type !== 'status' || received === packet.received;
    if (sender === 'guest') guest.socket.write(written(packet));
    else expect(await nextPacket(guest, isWanted)).toMatchObject(packet);
  }
  expect(await host.ended()).toMatchObject({
    status: 0,
    last: 'Your rival wins in 2 shots. Every answer is verified.',
  });
});

test.each([
  ['nonsense', 'A message was malformed'],
  ['{"type":"status","received":"1","rematch":false}', '"received" is missing or wrong'],
  ['{"type":"message","number":2,"message":{"type":"resign"}}', 'A message is missing.'],
  ['{"type":"message","number":1,"message":{"type":"resign"}}', '"resign" was refused. It came out of turn.'],
])('after %s, the close says why', async (line, cause) => {
  const { guest } = await exampleHost();
  guest.socket.write(`${line}\n`);
  expect(await nextPacket(guest, ({ type }) => type === 'bye')).toMatchObject({
    reason: 'error',
    detail: expect.stringContaining(cause),
  });
});

test("a peer's reason for ending the link is told, as text", async () => {
  const { host, guest } = await exampleHost();
  await guest.connection.end('error', { detail: 'Bad \x1b[2J salt' });
  expect(await host.until(/gave the reason.*\n/)).toMatch(/gave the reason "Bad [ -~]*salt"/);
});
