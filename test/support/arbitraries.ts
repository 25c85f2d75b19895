import fc from 'fast-check';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { PRESETS } from '../../source/engine/rules';
import { rulesWith } from '../../source/engine/rules-spec';

/** Small enough for brute force: touching or not, one row, one column, one-cell ships. */
export const smallRules = fc
  .record({
    sea: fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({ width: fc.integer({ min: 1, max: 5 }), height: fc.integer({ min: 2, max: 4 }) }),
      },
      { weight: 1, arbitrary: fc.record({ width: fc.integer({ min: 1, max: 14 }), height: fc.constant(1) }) },
    ),
    touch: fc.boolean(),
    announce: fc.constantFrom(...HOUSE_RULES.announce),
    lengths: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }),
  })
  .map(({ sea, touch, announce, lengths }) => rulesWith({ ...PRESETS.pacific, ...sea, touch, announce }, lengths));

const FRAGMENTS = [
  ...'a b j k z A 0 1 4 10 11 99 007 - , ; x . " ( ) ? row col to hit miss sunk undo init show daily'.split(' '),
  ...[
    ' ',
    '\t',
    '\0',
    '\x1b[2J',
    '\x9b',
    '\u202e',
    '\ufeff',
    '\ud83d',
    '４',
    'é',
    '🙂',
    '1e9',
    '9'.repeat(400),
    '__proto__',
  ],
];

/** Noise, and text that is nearly right. */
export const hostileText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 7 }).map((parts) => parts.join('')),
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 4 }).map((parts) => parts.join(' ')),
);

export const CONTROLS = /[\p{Cc}\u202e]/u;
