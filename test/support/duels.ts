// Both sides of a network duel in memory, with the wire between them in the test's hands.

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { cellName } from '../../source/engine/cell';
import { untriedCells } from '../../source/engine/observation';
import { specOf } from '../../source/engine/rules-spec';
import { parseSpans } from '../../source/engine/ship';
import { cellsInMove } from '../../source/engine/turns';
import { applyStep, newNetworkMatch } from '../../source/records/duel-steps';
import { isOver, isRivalsTurn, withMoveTime } from '../../source/records/match';
import { hostileText } from './arbitraries';
import { unwrap } from './basics';
import { MOMENT } from './sessions';

export const hex = (name) => createHash('sha256').update(name).digest('hex');

const TURNED = { me: 'rival', rival: 'me', coin: 'coin' };

export function sideOf(role, rules, layout, seed = '') {
  const own = role === 'host' ? rules : { ...rules, first: TURNED[rules.first] };
  const fleet = typeof layout === 'string' ? unwrap(parseSpans(rules, layout)) : layout;
  const entry = { role, salt: hex(`salt ${role} ${seed}`), nonce: hex(`nonce ${role} ${seed}`) };
  return withMoveTime(
    newNetworkMatch(role, hex(`game ${seed}`), specOf(own), { rules: own, fleet }, entry),
    MOMENT.time,
  );
}

export const stepped = (match, ...steps) => steps.reduce((now, step) => unwrap(applyStep(now, step)), match);

/** The move of a player who bombs the cells in order. */
export function nextMove(match) {
  const { sees } = match.seats[0];
  return {
    me: 'shoot',
    cells: untriedCells(sees)
      .slice(0, cellsInMove(match))
      .map((cell) => cellName(sees.rules, cell)),
  };
}

export const isToMove = (match) => !isOver(match) && !isRivalsTurn(match);

/** The next message that `from` has for `to`, if there is one. */
export const inFlight = (from, to) => (isOver(to) ? undefined : from.network.sent[to.network.received]);

/** Delivers all that is in flight. `forge` may change what the guest sends. */
export function delivered([host, guest], forge = (message) => message) {
  const [toHost, toGuest] = [inFlight(guest, host), inFlight(host, guest)];
  if (toHost) return delivered([stepped(host, { rival: forge(toHost, host) }), guest], forge);
  return toGuest ? delivered([host, stepped(guest, { rival: toGuest })], forge) : [host, guest];
}

export function begun(rules, layouts, forge, seed) {
  return delivered(
    ['host', 'guest'].map((role, side) => stepped(sideOf(role, rules, layouts[side], seed), { me: 'place' })),
    forge,
  );
}

export function playedToEnd(sides, forge) {
  const mover = sides.findIndex(isToMove);
  if (mover < 0 || isOver(sides[0])) return sides;
  return playedToEnd(delivered(sides.with(mover, stepped(sides[mover], nextMove(sides[mover]))), forge), forge);
}

const cellText = fc.oneof(
  fc.constantFrom('A1', 'B1', 'B2', 'C3', 'A1-B1', 'A1-B2', 'Z99'),
  hostileText.map((text) => text.slice(0, 30)),
);
const anyHex = fc.constantFrom(hex('a'), hex('b'));

/** Well formed, and seldom right. */
export const anyMessage = fc.oneof(
  fc.record({ type: fc.constantFrom('resign', 'challenge') }),
  fc.record({ type: fc.constant('commit'), fleet: anyHex, coin: anyHex }),
  fc.record({ type: fc.constant('coin'), nonce: anyHex }),
  fc.record({ type: fc.constant('reveal'), salt: anyHex, fleet: cellText }),
  { weight: 3, arbitrary: fc.record({ type: fc.constant('shot'), cells: fc.array(cellText, { maxLength: 2 }) }) },
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constant('answer'),
      answers: fc.array(
        fc.record(
          { outcome: fc.constantFrom('miss', 'hit', 'sunk'), length: fc.integer({ min: 1, max: 4 }), span: cellText },
          { requiredKeys: ['outcome'] },
        ),
        { maxLength: 2 },
      ),
    }),
  },
);
