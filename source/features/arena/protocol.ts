import { accept, type Result, refuse } from '../../common/result';
import { cellName } from '../../engine/cell';
import { type Fleet, fleetName } from '../../engine/fleet';
import { HOUSE_RULES, USUAL_HOUSE_RULES } from '../../engine/house-rules';
import type { Answer } from '../../engine/observation';
import { parseCell } from '../../engine/position';
import { type Rules, rulesProblem } from '../../engine/rules';
import { isRandom, parseShipPlan, parseSize, rulesWith } from '../../engine/rules-spec';
import { parseSpan, spanName } from '../../engine/ship';

// The lines that the arena writes to a bot, and how our own levels read them. docs/arena.md describes them.

export const GREETING = 'battleship 1';

export function gameLine(rules: Rules, seed: string): string {
  return `game ${rules.width}x${rules.height} ${rules.lengths.join()} ${rules.touch ? 'touch' : 'no-touch'} ${rules.announce} ${seed}`;
}

export function parseGame([size = '', ships = '', touch, announced]: readonly string[]): Result<Rules> {
  const sea = parseSize(size, { bareIsOneRow: false });
  if (!sea.ok) return sea;
  const lengths = parseShipPlan(ships);
  if (!lengths.ok) return lengths;
  const announce = HOUSE_RULES.announce.find((known) => known === announced);
  if (isRandom(lengths.value) || !announce || (touch !== 'touch' && touch !== 'no-touch'))
    return refuse('It needs the form "game 10x10 5,4,3,3,2 touch span 81723".');
  const rules = rulesWith({ ...USUAL_HOUSE_RULES, ...sea.value, touch: touch === 'touch', announce }, lengths.value);
  const problem = rulesProblem(rules);
  return problem ? refuse(problem) : accept(rules);
}

export function answerLine(
  word: 'result' | 'rival',
  rules: Rules,
  { cell, outcome, length, sunkShip }: Answer,
): string {
  const ship = `${length ? ` ${length}` : ''}${sunkShip ? ` ${spanName(rules, sunkShip)}` : ''}`;
  return `${word} ${cellName(rules, cell)} ${outcome}${ship}`;
}

/** A later version may add words at the end, so only those that the rules announce are read. */
export function parseResult(rules: Rules, [name = '', outcome, length, span = '']: readonly string[]): Result<Answer> {
  const cell = parseCell(rules, name);
  if (!cell.ok) return cell;
  if (outcome !== 'miss' && outcome !== 'hit' && outcome !== 'sunk') return refuse('It needs miss, hit or sunk.');
  const hasLength = outcome === 'sunk' || (outcome === 'hit' && rules.announce === 'hits');
  const answer: Answer = { cell: cell.value, outcome, ...(hasLength && { length: Number(length) }) };
  if (outcome !== 'sunk' || rules.announce !== 'span') return accept(answer);
  const ship = parseSpan(rules, span);
  return ship.ok ? accept({ ...answer, sunkShip: ship.value }) : ship;
}

/** A rival that made a fault before it had placed its ships has no spans. */
export function duelEndLine(rules: Rules, { hasWon }: { hasWon: boolean }, rivalFleet: Fleet): string {
  return `end ${hasWon ? 'win' : 'loss'} ${fleetName(rules, rivalFleet).replaceAll(',', ' ')}`.trimEnd();
}
