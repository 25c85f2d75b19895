import { cellName, cellsOf } from '../../source/engine/cell';
import { parseFleet } from '../../source/engine/fleet';
import { fire, newGame } from '../../source/engine/game';
import { parseCell } from '../../source/engine/position';
import { PRESETS } from '../../source/engine/rules';
import { rulesWith } from '../../source/engine/rules-spec';

export const PACIFIC_LAYOUT = 'B7-B10,E3-E6,B1-B3,E1-G1,I5-J5,D7-D8';
export const PACIFIC_SHIPS = 'b7 b8 b9 b10 e3 e4 e5 e6 b1 b2 b3 e1 f1 g1 i5 j5 d7 d8'.split(' ');
export const SHORT_LAYOUT = 'I5-J5,A10-B10';
export const SHORT_SHIPS = ['i5', 'j5', 'a10', 'b10'];
export const EVERY_CELL = cellsOf(PRESETS.pacific).map((cell) => cellName(PRESETS.pacific, cell));

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  escape: '\x1b',
  backspace: '\x7f',
  wheelDown: '\x1b[<65;5;5M',
  click: (column, row) => `\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`,
};

const SCALE = Number(process.env.PROPERTY_SCALE ?? 0.25);

/** `count` is the number of cases in CI, where PROPERTY_SCALE is 1. Without it, a quarter of them run. */
export function runs(count) {
  return { numRuns: Math.ceil(count * SCALE) };
}

/** Only then do the cases reach every rare branch that a test counts. */
export const IS_FULL_SCALE = SCALE >= 1;

export function unwrap(result) {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}

export function gameOn(sea, layout, shots = []) {
  const fleet = unwrap(parseFleet(sea, layout));
  const rules = rulesWith(
    { ...PRESETS.pacific, ...sea },
    fleet.map((ship) => ship.length),
  );
  return shots.reduce((game, shot) => fire(game, unwrap(parseCell(rules, shot))), newGame(rules, fleet));
}

export function typed(...lines) {
  return lines
    .flat()
    .map((line) => `${line}\r`)
    .join('');
}

/** Where a cell's mark stands on a screen, found by the labels alone. */
export function pointOf(lines, name) {
  const [, letter, number] = /^([A-Z])(\d+)$/.exec(name);
  const header = lines.findIndex((line) => /[│|] +[A-Z] +[A-Z] +[A-Z] /.test(line));
  const row = lines.findIndex((line, index) => index > header && new RegExp(`^ *[│|◀<] *${number}[ [(]`).test(line));
  return [lines[header].indexOf(` ${letter} `) + 1, row];
}

/** A miss at J10, and then the whole fleet of the daily for 2026-03-14. */
export const DAILY_SHOTS = 'j10 a4 a5 a6 a7 h1 h2 h3 h4 h6 i6 j6 b8 c8 d8 c6 d6 b4 c4'.split(' ');

/** Like `map`, but each call has settled before the next begins. */
export async function mapInTurn(values, work) {
  const results = [];
  for (const [index, value] of values.entries()) results.push(await work(value, index));
  return results;
}
