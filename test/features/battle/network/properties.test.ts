import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHosting } from '../../../../source/app/launch/network-flags';
import { BATTLE_FEATURE } from '../../../../source/app/reducer/features';
import { showOpened } from '../../../../source/app/reducer/loading';
import { sceneOf } from '../../../../source/app/scene/scene';
import { range } from '../../../../source/common/numbers';
import { accept } from '../../../../source/common/result';
import { shotsOf } from '../../../../source/engine/game';
import { desiredLinks } from '../../../../source/features/battle/rivals/duel';
import { openLobby } from '../../../../source/features/battle/rivals/plans';
import { gameMode, lobbyOf } from '../../../../source/features/battle/state/update';
import { withExchange } from '../../../../source/records/duel-steps';
import { parseRecord } from '../../../../source/records/file-reader';
import { makeRecord } from '../../../../source/records/file-writer';
import { isOver, victorOf } from '../../../../source/records/match';
import { expectCleanWords, houseRuleFlags, inGameAction } from '../../../support/actions';
import { runs, unwrap } from '../../../support/basics';
import { isToMove, nextMove } from '../../../support/duels';
import { expectToFit } from '../../../support/screen';
import { emptySession, inBattle, kindsOf, matchOf, play, stageOf } from '../../../support/sessions';

// Two whole sessions, with the runtime's part played here: a link that drops, and a disk that outlives a kill.

const INVITATION = { code: '0'.repeat(16), url: 'ws://127.0.0.1:1' };

const wake = (state) => play(state, { type: 'edit', text: '' });
const orderIn = (state) => desiredLinks(BATTLE_FEATURE.view(state)).at(-1);

function hear(state, event) {
  const request = orderIn(state);
  return request ? play(state, { type: 'link', key: request.key, event }) : state;
}

const listen = (host) => hear(host, { kind: 'listening', port: 1, addresses: ['127.0.0.1:1'] });

/** Makes the link where it is down, and then carries one message to this side. */
function carried(sides, to) {
  const [orders, from] = [sides.map(orderIn), 1 - to];
  if (!orders[0] || !orders[1]) return sides;
  const isUp = sides.every((side) => (lobbyOf(side)?.link ?? side.battle.link).status === 'up');
  const linked = isUp ? sides : sides.map((side) => hear(side, { kind: 'up', seat: orders[1].credentials.seat }));
  const met = hear(linked[to], { kind: 'introduced', name: orders[from].name, hasChat: true });
  const chatted = hear(met, { kind: 'chat', text: orders[from].said.at(-1) ?? '' });
  const told = hear(chatted, { kind: 'status', received: orders[from].received, wantsRematch: false });
  const message = orders[from].sent.at(orders[to].received);
  return linked.with(to, message ? hear(told, { kind: 'message', message }) : told);
}

function killed(state) {
  const match = gameMode(state)?.match;
  if (!match?.network.credentials) return state;
  const stored = withExchange(unwrap(parseRecord(match.id, makeRecord(match))), {
    credentials: match.network.credentials,
  });
  const resumed = wake(
    showOpened(emptySession(state.run.id), { kind: 'resume' }, { found: accept(stored), notices: [] }),
  );
  return match.network.role === 'host' ? listen(resumed) : resumed;
}

function after(sides, { side, event, action }) {
  switch (event) {
    case 'carry':
      return carried(sides, side);
    case 'drop':
      return sides.map((each) => hear(each, { kind: 'down' }));
    case 'kill':
      return sides.with(side, killed(sides[side]));
    default: {
      const next = gameMode(sides[side]) && play(sides[side], event === 'resign' ? [event, 'yes'] : action);
      // Keys can reach a new game through the menu, and these players stay in the duel.
      return next && gameMode(next)?.match.network ? sides.with(side, next) : sides;
    }
  }
}

/** An invitation shows the code on purpose, but only in groups of four. */
function expectNoSecrets(state) {
  const { salt, nonce, credentials } = gameMode(state)?.match.network ?? lobbyOf(state)?.secrets ?? {};
  const scene = JSON.stringify(sceneOf(state));
  expect([salt, nonce, credentials?.seat, credentials?.code].filter((secret) => scene.includes(`"${secret}`))).toEqual(
    [],
  );
}

/** Makes the move that a side is waited for. */
function nudged(state) {
  const game = gameMode(state);
  if (!game || isOver(game.match)) return state;
  const line = game.kind === 'placement' ? '' : isToMove(game.match) && nextMove(game.match).cells.join(' ');
  return line === false ? state : play({ ...state, modes: [game] }, { type: 'answer', line });
}

test('whatever two honest players do, through drops and kills, they agree on one verified game', () => {
  const events = [
    ...new Array(30).fill('carry'),
    ...new Array(30).fill('act'),
    'drop',
    'drop',
    'kill',
    'kill',
    'kill',
    'resign',
  ];
  const moves = fc.array(fc.record({ side: fc.nat(1), event: fc.constantFrom(...events), action: inGameAction }), {
    minLength: 100,
    maxLength: 200,
  });
  const window = fc.record({ columns: fc.integer({ min: 40, max: 100 }), rows: fc.integer({ min: 18, max: 40 }) });
  const property = fc.property(fc.record(houseRuleFlags), fc.string(), moves, window, (flags, seed, moves, window) => {
    let sides = [
      listen(wake(inBattle(emptySession(`host ${seed}`), openLobby, unwrap(readHosting('pacific', flags))))),
      wake(inBattle(emptySession(`guest ${seed}`), openLobby, { role: 'guest', invitation: INVITATION })),
    ];
    for (const [index, move] of moves.entries()) {
      sides = after(sides, move);
      const state = sides[move.side];
      expectCleanWords(state);
      expect(state.battle.link?.violation).toBeUndefined();
      expectNoSecrets(state);
      if (index % 40 === 0) expectToFit(state, window);
    }
    for (let round = 0; round < 100; round++) sides = carried(carried(sides.map(nudged), 0), 1);
    const [host, guest] = sides.map(matchOf);
    expect(
      [host, guest].map(({ network, assists }) => [
        network.audit,
        network.credentials?.wantsRematch ? undefined : network.credentials,
        assists,
      ]),
    ).toEqual(new Array(2).fill([{ kind: 'verified' }, undefined, []]));
    expect(victorOf(host) + victorOf(guest)).toBe(1);
    expect(host.seats.map((seat) => shotsOf(seat))).toEqual(guest.seats.toReversed().map((seat) => shotsOf(seat)));
    expectToFit(sides[0], window);
  });
  fc.assert(property, runs(25));
});

test('an agreed rematch waits until the rival has the end of this game', () => {
  let sides = [
    listen(wake(inBattle(emptySession('host'), openLobby, unwrap(readHosting('mini', { first: 'me' }))))),
    wake(inBattle(emptySession('guest'), openLobby, { role: 'guest', invitation: INVITATION })),
  ];
  for (const _ of range(5))
    sides = carried(
      carried(
        sides.map((side) => (stageOf(side) === 'placement' ? nudged(side) : side)),
        0,
      ),
      1,
    );
  sides = [play(sides[0], 'rematch'), play(sides[1], 'resign', 'yes')];
  const [over] = carried(carried(sides, 0), 0);
  const { sent } = matchOf(over).network;
  const status = (received) => ({ kind: 'status', received, wantsRematch: true });
  const cutOff = hear(hear(over, status(sent.length - 1)), { kind: 'down' });
  expect([stageOf(cutOff), kindsOf(cutOff)]).toEqual(['over', ['battle']]);
  expect(kindsOf(hear(cutOff, status(sent.length)))).toEqual(['battle', 'lobby']);
});
