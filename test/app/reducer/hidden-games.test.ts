import fc from 'fast-check';
import { expect, test } from 'vitest';
import { showFinished } from '../../../source/app/reducer/games';
import { ALL_COMMANDS, MODE_KINDS } from '../../../source/app/reducer/routing';
import { sceneOf } from '../../../source/app/scene/scene';
import { topMode } from '../../../source/app/state/stack';
import { redact } from '../../../source/records/match';
import { runs } from '../../support/basics';
import { act, gameOf, kindsOf, matchOf, play, press, replyFor, said, stageOf, start } from '../../support/sessions';

const SMALL = { size: '4x4', ships: '2' };
const ESCAPE = press('escape');
const finished = redact(matchOf(play(start({ ...SMALL, layout: 'C4-D4', runId: 'old' }), 'c4', 'a1', 'a2', 'd4')));

/** Every screen that can lie over a game, and how it is opened. */
const SCREENS = {
  naming: (state) => ({ ...state, modes: [...state.modes, { kind: 'naming', side: 0, last: 0 }] }),
  botReport: (state) => ({ ...state, modes: [...state.modes, { kind: 'botReport', report: [], scroll: 0 }] }),
  ...Object.fromEntries(
    ['review', 'retry', 'share'].map((use) => [
      use,
      (state) => play(showFinished(state, finished, use), { type: 'edit', text: '' }),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries({
      stats: 'stats',
      help: 'help',
      menu: 'menu',
      preferences: 'preferences',
      setup: 'setup',
      advisor: 'odds',
      lobby: 'join',
      ownSea: 'mine',
      confirmation: 'resign',
      log: 'log',
    }).map(([kind, line]) => [kind, (state) => play(state, line)]),
  ),
};
const GAMES = [
  play(start(SMALL), 'a1'),
  play(start(SMALL), 'puzzle 6', 'water row 1'),
  start({ ...SMALL, vs: 'easy' }),
  play(start({ ...SMALL, vs: 'easy', turns: 'volley', ships: '2,2' }), '', 'a1'),
  start({ ...SMALL, vs: 'human' }),
  play(start({ ...SMALL, vs: 'human' }), 'ready', '', 'ready', ''),
];
const LINES = [
  ...ALL_COMMANDS.flatMap(({ name, aliases = [] }) => [name, ...aliases]),
  'b2',
  'a3-b3',
  'row 1',
  'ship b2',
];

const idOf = (state) => (gameOf(state).match ?? gameOf(state).game).id;

/** Opening the advisor is noted as assistance, covering a puzzle stops its clock, and a name is kept. None is a move. */
const withoutNotes = ({ match, clockedAt, ...mode }) => ({
  ...mode,
  match: match && {
    ...match,
    assists: match.assists.filter((assist) => assist !== 'odds'),
    times: undefined,
    players: undefined,
  },
});

/** Types the line, and presses Enter. Unless it replaces the game, a line changes it only if it was on the screen. */
function expectNoHarm(before, line) {
  const typing = act(before, { type: 'edit', text: line });
  const isShown = [gameOf(before).kind, 'confirmation'].includes(sceneOf(typing).mode.kind);
  for (const after of [act(typing, ''), act(before, { type: 'answer', line })]) {
    if (!isShown && idOf(after) === idOf(before) && gameOf(after) !== gameOf(before))
      expect(withoutNotes(gameOf(after)), line).toEqual(withoutNotes(gameOf(before)));
  }
}

test('no screen lets a line through to a game that it hides', () => {
  const met = new Set(GAMES.flatMap(kindsOf));
  for (const game of GAMES) {
    for (const open of Object.values(SCREENS)) {
      const state = open(game);
      met.add(topMode(state).kind);
      for (const line of LINES) expectNoHarm(state, line);
    }
  }
  expect([...met].sort()).toEqual([...MODE_KINDS].sort());
});

test('nor does any pile of screens', () => {
  const screens = fc.array(fc.constantFrom(...Object.keys(SCREENS)), { minLength: 2, maxLength: 3 });
  const property = fc.property(fc.nat(GAMES.length - 1), screens, fc.constantFrom(...LINES), (game, kinds, line) =>
    expectNoHarm(
      kinds.reduce((state, kind) => SCREENS[kind](state), GAMES[game]),
      line,
    ),
  );
  fc.assert(property, runs(300));
});

test('a refusal says that the line was for the game behind the screen', () => {
  expect(said(act(SCREENS.review(GAMES[0]), 'show'))).toEqual([
    expect.stringContaining('"show" is for the game behind this screen'),
  ]);
});

test('help steps aside for a command of the game, so that it acts on what shows', () => {
  const typing = act(GAMES[0], 'help', { type: 'edit', text: 'show' });
  expect([sceneOf(typing).mode.kind, gameOf(act(typing, '')).shipsShown]).toEqual(['battle', true]);
});

test('in a retry, hint gives a clue and "give up" the answer, and neither is then a first try', () => {
  const retry = SCREENS.retry(GAMES[0]);
  // The game's hit was at C4, and the position is mirrored.
  expect(said(act(retry, 'hint'))).toEqual(['Clue: the ship that was hit at B4 is still afloat.']);
  const [answer] = said(act(retry, 'give up'));
  const [best] = /[A-D]\d/.exec(answer);
  expect(answer).toContain("The coach's shot");
  expect([[], ['hint'], ['give up']].map((lines) => topMode(act(retry, lines, best)).solved)).toEqual([1, 0, 0]);
});

test.each([
  [['resign'], 'battle'],
  [['resign', '', ''], 'battle'],
  [['resign', ESCAPE, 'yes'], 'battle'],
  [['resign', 'no'], 'battle'],
  [['resign', 'b2'], 'battle'],
  [['resign', 'Yes'], 'over'],
  [['resign', press('right'), ''], 'over'],
  [['give up', 'give up'], 'over'],
  [[{ type: 'answer', line: 'resign' }], 'over'],
])('resign asks once on the full screen: %j leaves the stage %j', (actions, stage) => {
  expect(stageOf(act(GAMES[0], actions))).toBe(stage);
});

test('the question goes when the game ends meanwhile', () => {
  const duel = start({ size: '2x1', ships: '2', vs: 'easy', first: 'rival', myLayout: '0-1' });
  const asking = act(play(duel, { type: 'edit', text: '' }), '0', 'resign');
  const over = act(asking, replyFor(asking));
  expect([kindsOf(asking), kindsOf(over), stageOf(over)]).toEqual([['battle', 'confirmation'], ['battle'], 'over']);
});

test('odds advises on the ships that were drawn', () => {
  expect(topMode(act(start({ ships: '6x2-4', seed: 'k' }), 'odds')).known.rules.lengths).toEqual([4, 4, 3, 2, 2, 2]);
});

test.each(['battleship join ', '', 'code: '])('%j and an invitation is an offer, which only "join" takes', (before) => {
  const offered = act(GAMES[0], `${before}0000-0000-0000-0000@127.0.0.1:1`);
  expect([said(offered)[0], offered.bar.history]).toEqual([expect.stringContaining('Enter "join"'), ['a1']]);
  expect(topMode(act(offered, '')).plan.invitation.url).toBe('ws://127.0.0.1:1');
  expect(topMode(act(offered, 'b2', 'join')).plan).toBeUndefined();
});

test('an invitation may be given in two halves', () => {
  expect(topMode(act(start(), 'join', '0000-0000-0000-0000@127.0.', '0.1:1')).plan.invitation.url).toBe(
    'ws://127.0.0.1:1',
  );
});

test('in a retry, Enter on a bombed cell costs no try', () => {
  const pressed = act(SCREENS.retry(GAMES[0]), press('enter'));
  expect([said(pressed), topMode(pressed).attempt]).toEqual([[expect.stringContaining('B4')], undefined]);
});

test('in a retry, any try brings the answer, and the end of the round offers a new game first', () => {
  const tried = act(SCREENS.retry(GAMES[0]), 'd1');
  expect([said(tried).at(-1), topMode(tried).isAnswerShown]).toEqual([
    expect.stringContaining("The coach's shot"),
    true,
  ]);
  const done = act(tried, new Array(topMode(tried).judgement.reviews[0].value.moments.length).fill('next'));
  expect([kindsOf(act(done, press('enter'))), stageOf(act(done, press('enter')))]).toEqual([['battle'], 'battle']);
});

test.each(['show', 'abandon'])('%j is no answer to the question whether to give up', (word) => {
  expect(topMode(play(start(SMALL), 'a1', 'resign', word)).kind).toBe('confirmation');
});
