import { inChunks } from '../../../common/numbers';
import { accept, acceptAll, type Result, refuse } from '../../../common/result';
import { fold } from '../../../common/text';
import { cellName, type Step, stepWithin } from '../../../engine/cell';
import { parseCell } from '../../../engine/position';
import type { Rules } from '../../../engine/rules';
import { parseSpans, type Ship, shipBetween } from '../../../engine/ship';

const DIRECTIONS: ReadonlyMap<string, Step> = new Map(
  Object.entries({
    'down d v vertical vertically': { rows: 1, columns: 0 },
    'right r h horizontal horizontally across': { rows: 0, columns: 1 },
    up: { rows: -1, columns: 0 },
    left: { rows: 0, columns: -1 },
  }).flatMap(([words, step]) => words.split(' ').map((word) => [word, step] as const)),
);

/** `a1 down`: a ship of this length from that cell. Nothing for a text of another form. */
function parseHeading(rules: Rules, text: string, length: number): Result<Ship[]> | undefined {
  const [, position, word] = /^(.*\d.*?),? ([a-z]+)$/.exec(fold(text)) ?? [];
  const step = DIRECTIONS.get(word);
  const start = step && parseCell(rules, position);
  if (!step || !start?.ok) return undefined;
  const end = stepWithin(rules, start.value, { rows: step.rows * (length - 1), columns: step.columns * (length - 1) });
  const ship = shipBetween(rules, start.value, end);
  return ship.ok && ship.value.length === length
    ? accept([ship.value])
    : refuse(`A ship of ${length} would leave the sea from ${cellName(rules, start.value)} that way.`);
}

/** The ship that two lone cells would be the ends of, where the rules have one of that length. */
export function shipMeantBy(rules: Rules, text: string): Ship | undefined {
  const cells = parseSpans(rules, text);
  if (!cells.ok || cells.value.length !== 2 || cells.value.flat().length !== 2) return undefined;
  const ship = shipBetween(rules, cells.value[0][0], cells.value[1][0]);
  return ship.ok && ship.value.length > 1 && rules.lengths.includes(ship.value.length) ? ship.value : undefined;
}

/** The ships that a line names. Where no ship is one cell long, lone cells are the ends of ships, two by two. */
export function parseShips(rules: Rules, text: string, lengthInHand: number): Result<Ship[]> {
  const spans = parseSpans(rules, text);
  if (!spans.ok) return parseHeading(rules, text, lengthInHand) ?? spans;
  const cells = spans.value.flat();
  const areEnds = !rules.lengths.includes(1) && cells.length === spans.value.length && cells.length % 2 === 0;
  return areEnds ? acceptAll(inChunks(cells, 2).map(([first, last]) => shipBetween(rules, first, last))) : spans;
}
