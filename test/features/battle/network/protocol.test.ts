import { createHash, scryptSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { specOf } from '../../../../source/engine/rules-spec';
import { parseSpans } from '../../../../source/engine/ship';
import { keysOf } from '../../../../source/features/battle/network/transport/encryption';
import { newNetworkMatch } from '../../../../source/records/duel-steps';
import { parseInvitation } from '../../../../source/records/network/invitation-text';
import { rulesOfTerms, termsOf } from '../../../../source/records/network/protocol';
import { unwrap } from '../../../support/basics';
import { stepped } from '../../../support/duels';

// The page's values are checked twice: by its own words, and against the program.
const page = readFileSync('docs/protocol.md', 'utf8');
const value = (name) => new RegExp(`\\| ${name} \\| \`(.*)\` \\|`).exec(page)[1];
const [terms, commit, coin] = page.match(/^\{"type":"message".*/gm).map((line) => JSON.parse(line).message);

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

test("the example's hashes follow from its texts, and the program sends those messages", () => {
  const texts = [value("Text of the fleet's hash"), value("Text of the coin's hash")];
  expect(texts.map((text) => createHash('sha256').update(text).digest('hex'))).toEqual([commit.fleet, commit.coin]);
  const [salt, spans] = JSON.parse(texts[0]).slice(-2);
  const rules = unwrap(rulesOfTerms(terms));
  const dealt = { rules, fleet: unwrap(parseSpans(rules, spans)) };
  const guest = newNetworkMatch('', terms.game, specOf(rules), dealt, { role: 'guest', salt, nonce: coin.nonce });
  expect(stepped(guest, { me: 'place' }, { rival: commit }).network.sent).toEqual([commit, coin]);
  expect(termsOf(terms.game, rules, 'guest')).toEqual(terms);
});
