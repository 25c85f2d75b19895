import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/common/numbers';
import { cellName } from '../../source/engine/cell';
import { deal } from '../../source/engine/deal';
import { shotsOf } from '../../source/engine/game';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { PRESETS } from '../../source/engine/rules';
import { rulesWith, specOf } from '../../source/engine/rules-spec';
import { winnerOf } from '../../source/engine/turns';
import { addressesOf } from '../../source/features/battle/network/transport/addresses';
import { resultLines } from '../../source/features/battle/words/result';
import { applyStep } from '../../source/records/duel-steps';
import { parseRecord } from '../../source/records/file-reader';
import { makeRecord } from '../../source/records/file-writer';
import { isOver, victorOf } from '../../source/records/match';
import { winnerOfToss } from '../../source/records/network/fairness';
import { codeFrom, invitationText, parseAddress } from '../../source/records/network/invitation';
import { parseInvitation } from '../../source/records/network/invitation-text';
import { MessageSchema } from '../../source/records/network/protocol';
import { summaryOf } from '../../source/records/summary';
import { CONTROLS, smallRules } from '../support/arbitraries';
import { runs, unwrap } from '../support/basics';
import {
  anyMessage,
  begun,
  delivered,
  hex,
  inFlight,
  isToMove,
  nextMove,
  playedToEnd,
  sideOf,
  stepped,
} from '../support/duels';

const RULES = rulesWith({ ...PRESETS.pacific, width: 4, height: 4 }, [3, 2]);
/** Bombing in order, the guest wins with its 6th shot, and the host would with its 16th. */
const LAYOUTS = ['A1-C1,A2-B2', 'B4-D4,A1-B1'];

const result = (match) => resultLines(match)[0];
const reread = (match) => unwrap(parseRecord(match.id, makeRecord(match)));

/** Changes the guest's answer to one shot. */
const lyingAt = (name, answer) => (message, host) =>
  message.type === 'answer' && cellName(RULES, host.network.aimed[0]) === name
    ? { ...message, answers: [answer] }
    : message;

describe('honest play', () => {
  const house = fc.record({
    turns: fc.constantFrom(...HOUSE_RULES.turns),
    first: fc.constantFrom(...HOUSE_RULES.first),
  });

  test('however messages and resignations cross, both sides verify one result, and every state is stored whole', () => {
    const property = fc.property(
      smallRules,
      house,
      fc.string(),
      fc.array(fc.nat(60), { minLength: 60 }),
      (sea, turns, seed, choices) => {
        const rules = { ...sea, ...turns };
        const deals = ['host', 'guest'].map((role) => deal(specOf(rules), role + seed));
        fc.pre(deals.every(({ ok }) => ok));
        let sides = ['host', 'guest'].map((role, side) => sideOf(role, rules, deals[side].value.fleet, seed));
        for (const choice of choices) {
          const [me, other] = [sides[choice % 2], sides[1 - (choice % 2)]];
          const message = inFlight(other, me);
          const step =
            choice > 57 && me.network.stage === 'playing'
              ? { me: 'resign' }
              : message && choice % 3 > 0
                ? { rival: message }
                : me.network.stage === 'placing'
                  ? { me: 'place' }
                  : isToMove(me) && nextMove(me);
          if (!step) continue;
          const next = stepped(me, step);
          expect(reread(next)).toEqual(next);
          expect(next.network.sent.every((sent) => v.is(MessageSchema, sent))).toBe(true);
          if (!isOver(next)) expect(JSON.parse(makeRecord(next)).games[0].fleet).toEqual([]);
          sides = sides.with(choice % 2, next);
        }
        const [host, guest] = playedToEnd(
          delivered(sides.map((side) => (side.network.stage === 'placing' ? stepped(side, { me: 'place' }) : side))),
        );
        expect([host, guest].map(({ network }) => network.audit)).toEqual([{ kind: 'verified' }, { kind: 'verified' }]);
        expect(victorOf(host) + victorOf(guest)).toBe(1);
        expect(host.seats.map((seat) => shotsOf(seat))).toEqual(guest.seats.toReversed().map((seat) => shotsOf(seat)));
      },
    );
    fc.assert(property, runs(60));
  });

  test('the result names the winner, and says that it is verified', () => {
    expect(playedToEnd(begun(RULES, LAYOUTS)).map(result)).toEqual([
      'Your rival wins in 6 shots. Every answer is verified.',
      'You win in 6 shots! Every answer is verified.',
    ]);
  });

  test("of two resignations that cross, the host's counts", () => {
    const sides = delivered(begun(RULES, LAYOUTS).map((side) => stepped(side, { me: 'resign' })));
    expect(sides.map(victorOf)).toEqual([1, 0]);
  });

  test('the coin falls both ways, and neither nonce alone decides it', () => {
    const starters = range(40).map((seed) =>
      begun({ ...RULES, first: 'coin' }, LAYOUTS, undefined, seed)
        .map(({ turn }) => turn.side)
        .join(),
    );
    expect(new Set(starters)).toEqual(new Set(['0,1', '1,0']));
    for (const own of ['0', '7', 'f']) {
      expect([...'0123456789abcdef'].filter((other) => winnerOfToss(own, other) === 'host')).toHaveLength(8);
      expect([...'0123456789abcdef'].filter((other) => winnerOfToss(other, own) === 'host')).toHaveLength(8);
    }
  });
});

describe('a guest who would have won, but cheats', () => {
  const hostAfter = (forge, layout = LAYOUTS[1], rules = RULES) =>
    playedToEnd(begun(rules, [LAYOUTS[0], layout], forge), forge)[0];

  test.each([
    [
      'calls a hit a miss',
      (message) => (message.answers ? { ...message, answers: [{ outcome: 'miss' }] } : message),
      'shot 1, at A1, was false. They said "miss", and it was "hit".',
    ],
    [
      'calls a miss a hit',
      lyingAt('C1', { outcome: 'hit' }),
      'shot 3, at C1, was false. They said "hit", and it was "miss".',
    ],
    ['hides a sinking', lyingAt('B1', { outcome: 'hit' }), 'They said "hit", and it was "sunk, ship of 2 (A1-B1)".'],
    [
      'sinks a ship that no fleet has',
      lyingAt('B1', { outcome: 'sunk', length: 9, span: 'A1-B1' }),
      'They said "sunk, ship of 9 (A1-B1)"',
    ],
    [
      'moves a ship',
      (message) => (message.type === 'reveal' ? { ...message, fleet: 'B3-D3,A1-B1' } : message),
      'not the one that they had committed',
    ],
    [
      'changes the salt',
      (message) => (message.type === 'reveal' ? { ...message, salt: hex('x') } : message),
      'not the one that they had committed',
    ],
    [
      'turns the coin',
      (message) => (message.type === 'coin' ? { ...message, nonce: hex('x') } : message),
      'cheated at the toss',
    ],
    [
      "copies the host's commitment and coin",
      (message, host) => host.network.sent.find(({ type }) => type === message.type),
      'cheated at the toss',
    ],
  ])('%s', (_, forge, words) => {
    const host = hostAfter(forge);
    expect(result(host)).toMatch(/^You win: /);
    expect(result(host)).toContain(words);
    expect(summaryOf(reread(host))).toMatchObject({ finished: true, victor: 0 });
  });

  test.each([
    ['overlapping ships', 'B4-D4,C4-D4', RULES, 'overlaps'],
    ['a ship too few', 'B4-D4', RULES, 'wrong lengths'],
    ['a short ship', 'B4-D4,A4', RULES, 'wrong lengths'],
  ])('places %s', (_, layout, rules, cause) => {
    expect(result(hostAfter(undefined, layout, rules))).toMatch(
      new RegExp(`^You win: your rival's fleet is illegal.*${cause}`),
    );
  });

  test('lets ships touch where they may not', () => {
    const [host] = playedToEnd(begun({ ...RULES, touch: false }, ['A1-C1,A3-B3', 'B4-D4,C3-D3']));
    expect(result(host)).toContain('may not touch');
  });

  test('will not reveal, and so never wins', () => {
    let host = null;
    const withhold = (message, listener) => {
      host = listener;
      if (message.type === 'reveal') throw new Error('withheld');
      return message;
    };
    expect(() => hostAfter(withhold)).toThrow('withheld');
    expect([winnerOf(host), isOver(host), victorOf(host)]).toEqual([1, false, undefined]);
    const claimed = reread(stepped(host, { me: 'claim' }));
    expect([result(claimed), summaryOf(claimed).victor]).toEqual([expect.stringMatching(/^No result/), undefined]);
  });

  test('challenges true answers, which is to resign', () => {
    const [host, guest] = begun(RULES, LAYOUTS);
    const reveal = stepped(guest, { me: 'resign' }).network.sent.at(-1);
    expect(result(stepped(host, { rival: { type: 'challenge' } }, { rival: reveal }))).toMatch(
      /^You win: your rival resigned/,
    );
  });

  test('is stopped at a sinking with too few hits, which would shrink a salvo to nothing', () => {
    const host = hostAfter(lyingAt('A1', { outcome: 'sunk', length: 3 }), LAYOUTS[1], { ...RULES, announce: 'length' });
    expect([host.seats[0].shotCount, host.network.audit.kind]).toEqual([0, 'false answer']);
  });

  test('is stopped at the first miss too many', () => {
    const allMiss = (message) => (message.answers ? { ...message, answers: [{ outcome: 'miss' }] } : message);
    const [host] = playedToEnd(begun(RULES, ['B4-D4,C3-D3', 'B4-D4,C3-D3'], allMiss), allMiss);
    expect([host.seats[0].shotCount, host.network.doubted.cell, host.network.audit.kind]).toEqual([
      11,
      11,
      'false answer',
    ]);
  });
});

describe('messages that break the rules', () => {
  test.each([
    [{ type: 'shot', cells: ['A1'] }, 'out of turn'],
    [{ type: 'answer', answers: [{ outcome: 'miss' }] }, 'out of turn'],
    [{ type: 'reveal', salt: hex(''), fleet: '' }, 'out of turn'],
    [{ type: 'commit', fleet: hex(''), coin: hex('') }, 'out of turn'],
    [{ type: 'coin', nonce: hex('') }, 'out of turn'],
  ])("on the host's turn: %j", (message, cause) => {
    expect(applyStep(begun(RULES, LAYOUTS)[0], { rival: message }).error).toContain(cause);
  });

  test.each([
    [['A1', 'B1'], 'needs 1 cell'],
    [[], 'needs 1 cell'],
    [['E1'], 'off the sea'],
  ])('a shot at %j', (cells, cause) => {
    expect(applyStep(begun(RULES, LAYOUTS)[1], { rival: { type: 'shot', cells } }).error).toContain(cause);
  });

  test('no run of them throws, wins, or leaves a file that cannot be read', () => {
    const house = fc.record({
      turns: fc.constantFrom(...HOUSE_RULES.turns),
      announce: fc.constantFrom(...HOUSE_RULES.announce),
    });
    const property = fc.property(house, fc.array(anyMessage, { minLength: 40 }), (rules, messages) => {
      let [host] = begun({ ...RULES, ...rules }, LAYOUTS);
      for (const message of messages) {
        const next = applyStep(isToMove(host) ? stepped(host, nextMove(host)) : host, { rival: message });
        if (next.ok) host = next.value;
        else expect(next.error).not.toMatch(CONTROLS);
      }
      expect(victorOf(host)).not.toBe(1);
      expect(reread(host)).toEqual(host);
    });
    fc.assert(property, runs(100));
  });

  test('a file whose steps were changed is refused', () => {
    const record = JSON.parse(makeRecord(playedToEnd(begun(RULES, LAYOUTS))[0]));
    const withSteps = (steps) =>
      parseRecord('id', JSON.stringify({ ...record, network: { ...record.network, steps } })).error;
    expect(withSteps(record.network.steps.slice(1))).toContain('Step 2: It came out of turn');
    expect(withSteps(record.network.steps.slice(0, 8))).toContain('disagree');
  });
});

describe('invitations', () => {
  const code = codeFrom(Uint8Array.from([10, 7, 18, 24, 27, 1, 30, 10, 5, 13, 0, 24, 18, 16, 12]));
  const text = invitationText(code, '10.0.0.7:7420');

  test.each([
    text,
    text.toUpperCase(),
    text.replaceAll('-', ''),
    text.replaceAll('-', ' ').replace('@', ' @ '),
    text.replaceAll('-', '\u2013'),
    text.replaceAll('0', 'O').replace('v1', 'vl'),
    `  battleship join ${text}\r`,
    `Run \`battleship join '${text}'\`.`,
    text.replace(':7420', ''),
    text.replace('@', '@http://'),
    text.replace(':', ' : '),
    `mailto:${text}`,
    `code:${text}`,
    `(${text})`,
    `[${text}]`,
    `**${text}**`,
    `_${text}_`,
    `«${text}»`,
    `[${text}](mailto:${text})`,
    `@ann here is a code ${text} see you at 8`,
    `${text}. See you, ann@example.com`,
    `${text} 8 pm?`,
    `${text.replace(':7420', '')} is mine`,
    `\u2066${[...text].join('\u200b')}\u00ad\u2060`,
    text.replace('@', '\n> @'),
  ])('%j holds the same one', (typed) => {
    expect(unwrap(parseInvitation(typed))).toEqual({ code, url: 'ws://10.0.0.7:7420' });
  });

  test.each(['192.168.1.20:43125', '[fd00::1]:7420', 'wss://relay.example.com:8443/games'])(
    '%s may be broken at any place',
    (address) => {
      const whole = invitationText(code, address);
      // The end of a path, on a line of its own, looks like any other word.
      const places = range(whole.replace(/games$/, '').length);
      const broken = places.map((at) => `${whole.slice(0, at)}\n${whole.slice(at)} please`);
      expect(broken.filter((typed) => parseInvitation(typed).value?.url !== unwrap(parseAddress(address)))).toEqual([]);
    },
  );

  test.each(['127.0.', '192.168.1', '10', '192.168.1. see you', 'ws://10.0:7420'])('%j is cut short', (address) => {
    expect(parseInvitation(`${code}@${address}`).error).toContain('is cut short');
  });

  test.each([`${text}\n`])('%j is the same one', (typed) => {
    expect(unwrap(parseInvitation(typed))).toEqual({ code, url: 'ws://10.0.0.7:7420' });
  });

  test.each([
    ['[::1]:5', 'ws://[::1]:5'],
    ['HTTPS://My-Relay.example/games/', 'wss://my-relay.example/games'],
    ['boo.example:80', 'ws://boo.example'],
  ])('the address %s', (address, url) => {
    expect(unwrap(parseInvitation(`${code}@${address}`)).url).toBe(url);
    expect(unwrap(parseAddress(url))).toBe(url);
  });

  test.each(['ftp://x', 'me@x:1', 'x:99999', 'x/?y', 'x:1#y', 'x?y', ':1', 'x\x1b:1'])(
    '%j is no address',
    (address) => {
      expect(parseInvitation(`${code}@${address}`).error).toContain('is not an address');
    },
  );

  test('any one wrong character, and any two swapped, are caught', () => {
    const symbols = [...code];
    const slips = symbols.flatMap((symbol, at) => [
      ...[...'0123456789abcdefghjkmnpqrstvwxyz'].map((other) => symbols.with(at, other)),
      ...symbols.map((other, to) => symbols.with(at, other).with(to, symbol)),
    ]);
    expect(new Set(slips.map((slip) => slip.join('')).filter((slip) => parseInvitation(`${slip}@x`).ok))).toEqual(
      new Set([code]),
    );
  });
});

test("the likeliest address is the home network's, then a VPN's", () => {
  const entry = (address, internal = false) => ({ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' });
  const interfaces = {
    lo: [entry('127.0.0.1', true)],
    docker0: [entry('172.17.0.1')],
    tailscale0: [entry('100.64.1.2')],
    wlan0: [entry('fe80::1'), entry('2001:db8::5'), entry('192.168.1.20')],
  };
  expect(addressesOf({ address: '::', port: 5 }, interfaces)).toEqual([
    '192.168.1.20:5',
    '100.64.1.2:5',
    '[2001:db8::5]:5',
    '172.17.0.1:5',
  ]);
  expect(addressesOf({ address: '0.0.0.0', port: 5 }, interfaces)).not.toContain('[2001:db8::5]:5');
});
