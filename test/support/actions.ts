import fc from 'fast-check';
import { expect } from 'vitest';
import { printoutOf } from '../../source/app/lines/printouts';
import { inWords } from '../../source/app/lines/speaker';
import { ALL_COMMANDS } from '../../source/app/reducer/routing';
import { waitsFor } from '../../source/app/reducer/tasks';
import { sceneOf } from '../../source/app/scene/scene';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { linkStatusNotes } from '../../source/features/battle/words/screen-notes';
import { CONTROLS, hostileText } from './arbitraries';
import { press } from './sessions';

const position = fc.tuple(fc.constantFrom('a', 'b', 'c', 'd', ''), fc.nat(4)).map((parts) => parts.join(''));
const step = fc.record({ rows: fc.integer({ min: -2, max: 2 }), columns: fc.integer({ min: -2, max: 2 }) });
const KEYS = [
  'tab',
  'escape',
  'escape',
  ' ',
  'left',
  'right',
  'down',
  'end',
  'pageDown',
  'ctrl+p',
  '-',
  '+',
  '*',
  '/',
  '?',
  'release',
];
const VALUES = [
  'a1-b1',
  'a3-a4',
  '2-3',
  'a1 down',
  'a1 b2',
  'b2 hit',
  'sunk',
  '2,1',
  'hard',
  'row 2',
  'seed x',
  'theme light',
  'name Ann, Bob',
];

/** What a player might do in a game, without leaving it. */
export const inGameAction = fc.oneof(
  { weight: 8, arbitrary: position },
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      '',
      '',
      '',
      'ready',
      'shuffle',
      'random',
      'hint',
      'heat',
      'show',
      'undo',
      'status',
      'help',
      'stats',
      'say hello',
      'name Ann',
      'mute',
    ),
  },
  step.map((step) => press('up', { step })),
  fc.record({ type: fc.constant('edit'), text: position }),
  fc.constantFrom('click', 'drag', 'rightClick').map((key) => press(key, { cell: 1 })),
);

/** Every command is in it, so a new one is tried without a change here. */
export const anyAction = fc.oneof(
  { weight: 14, arbitrary: inGameAction },
  // The larger rule sets would only make it slow.
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      ...ALL_COMMANDS.map(({ name }) => name).filter(
        (name) => !['pacific', 'classic', 'russian', 'daily', 'puzzle', 'quit'].includes(name),
      ),
    ),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(...VALUES, 'vs easy', 'vs admiral', 'resign', 'yes', 'review', 'retry'),
  },
  { weight: 3, arbitrary: fc.constantFrom(...KEYS.map((key) => press(key))) },
  fc.constantFrom('review', 'share', 'retry').map((use) => ['resign', 'yes', use]),
  // Single commands seldom get this far.
  fc.constantFrom(['vs easy', '', 'mine'], ['odds', 'yes', 'b2 hit', 'b1 miss'], ['host', '']),
  hostileText,
  fc.record({ type: fc.constant('edit'), text: hostileText }),
);

export const houseRuleFlags = {
  size: fc.constantFrom('3x3', '4x4', '9x1'),
  ships: fc.constantFrom('2', '2,1', '2x1-2'),
  touch: fc.boolean(),
  announce: fc.constantFrom(...HOUSE_RULES.announce),
  turns: fc.constantFrom(...HOUSE_RULES.turns),
  first: fc.constantFrom(...HOUSE_RULES.first),
};

/** All that either front end would say of a state. */
export function expectCleanWords(state) {
  const scene = sceneOf(state);
  const speakers = [true, false].map((brief) => inWords({ brief, marks: brief }));
  const words = [
    ...[...scene.notes, ...linkStatusNotes(scene.mode, scene.notes, { isRoomy: true })].map(({ text }) => text),
    ...speakers.flatMap((speaker) => state.messages.flatMap(speaker.tell)),
    ...(waitsFor(state, 'blocking', 'awaited') ? [] : [...(printoutOf(state, { isBrief: false })?.lines ?? [])]),
  ].join(' ');
  expect(words).not.toMatch(CONTROLS);
  expect(words).not.toMatch(/undefined|NaN|\[object/);
}
