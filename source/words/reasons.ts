import { pluralize, withCommas } from '../common/text';
import { cellName } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Rules } from '../engine/rules';
import { spanName } from '../engine/ship';
import type { Advice } from '../solver/advice';
import type { Choice } from '../solver/choice';
import type { ReviewedShot } from '../solver/grading';
import type { Reason } from '../solver/reasons';
import { whyBest } from '../solver/reasons';
import type { Habit } from '../solver/review';
import { estimatePhrase, percent } from './odds';

function ways(count: number): string {
  return pluralize(count, 'way');
}

/** Why a cell is the best, to follow its name and chance. */
export function bestSentence(rules: Rules, reason: Reason): string {
  switch (reason.kind) {
    case 'line':
      return `It goes on from the line of hits ${spanName(rules, reason.hits)}.`;
    case 'openHit':
      return `It lies beside the open hit at ${cellName(rules, reason.hit)}.`;
    case 'checkerboard':
      return `Every ship crosses its checkerboard colour, which has ${reason.fewer} cells left against ${reason.more}.`;
    case 'room':
      return `A ship of ${reason.length} still fits through it in ${ways(reason.ways)}.`;
    case 'certain':
      return 'Every layout has a ship there.';
    default:
      return 'It is the best of the cells that can still hold a ship.';
  }
}

const CRAMPED = {
  besideMiss: 'is beside a miss',
  edge: 'hugs the edge',
  byHits: 'is hemmed in by ships already hit',
  room: 'is in narrow water',
} as const;

/** What was wrong with a shot, without naming a better one. */
export function faultSentence(rules: Rules, { cell }: ReviewedShot, reason: Reason): string {
  const name = cellName(rules, cell);
  switch (reason.kind) {
    case 'repeat':
      return `${name} had been bombed before.`;
    case 'besideSunk':
      return `${name} is next to the sunk ship ${spanName(rules, reason.ship)}, and ships never touch.`;
    case 'cornerOfHit':
      return `${name} is diagonal to the hit at ${cellName(rules, reason.hit)}, and ships never touch.`;
    case 'gap':
      return `${name} is in a gap of ${reason.gap.length}, and no ship afloat is shorter than ${reason.shortest}.`;
    case 'noLayout':
      return `With a ship at ${name}, the rest of the fleet could not fit the answers.`;
    case 'openHit':
      return `${name} left the hit at ${cellName(rules, reason.hit)} open.`;
    case 'line':
      return `${name} did not follow the line of hits ${spanName(rules, reason.hits)}.`;
    case 'checkerboard':
      return `${name} is off the checkerboard: the other colour had ${reason.fewer} cells left against ${reason.more}.`;
    case 'shortSide':
      return `From the hit, ${name} led into ${pluralize(reason.fewerOpen, 'open cell')}, and the best cell into ${reason.open}.`;
    case 'besideMiss':
    case 'edge':
    case 'byHits':
    case 'room':
      return `${name} ${CRAMPED[reason.kind]}: a ship of ${reason.length} fitted in ${ways(reason.fewerWays ?? 0)}, against ${reason.ways} at the best cell.`;
    case 'likelyShip':
      return `A ship at ${spanName(rules, reason.ship)} was likely (${percent(reason.chance)}). It had the best cell, and not ${name}.`;
    case 'certain':
    case 'chance':
      return `Both cells had room, but the fleet as a whole fitted better with a ship on the best cell than on ${name}.`;
  }
}

export function coachsShot(rules: Rules, { best, bestChance }: ReviewedShot): string {
  return `The coach's shot: ${cellName(rules, best)} at ${percent(bestChance)}.`;
}

export function whySentence(rules: Rules, shot: ReviewedShot): string | undefined {
  return shot.why && `${faultSentence(rules, shot, shot.why)} ${coachsShot(rules, shot)}`;
}

const HABITS: Readonly<Record<Habit['kind'], readonly [did: string, doing: string, advice: string]>> = {
  openHit: ['left an open hit', 'leaving a hit open', 'Sink a ship that you have hit before you hunt the next.'],
  line: [
    'did not follow a line of hits',
    'not following a line of hits',
    'With two hits in a line, bomb one of its ends.',
  ],
  gap: [
    'bombed a gap too small for any ship',
    'bombing gaps too small for any ship',
    'Before you bomb, see that the shortest ship afloat fits there.',
  ],
  besideSunk: [
    'bombed the water next to a sunk ship',
    'bombing the water next to a sunk ship',
    'Skip all the cells round a sunk ship.',
  ],
  cornerOfHit: ['bombed diagonally to a hit', 'bombing diagonally to a hit', 'Skip the four corners of every hit.'],
  checkerboard: [
    'hunted off the checkerboard',
    'hunting off the checkerboard',
    'Hunt on one colour of a checkerboard, since every ship crosses it.',
  ],
  shortSide: [
    'followed a hit into its shorter side',
    'following a hit into its shorter side',
    'After a hit, try the side with the most open water first.',
  ],
  edge: ['hugged the edge', 'hugging the edge', 'Hunt in the middle first, and leave the edge for last.'],
  besideMiss: ['bombed beside a miss', 'bombing beside misses', 'Spread your shots, two or three cells from any miss.'],
  byHits: [
    'hunted beside a ship already found',
    'hunting beside ships already found',
    'Once a ship is sunk, move away to open water.',
  ],
  room: [
    'left wider water alone',
    'leaving wide water alone',
    'Bomb the middle of the largest patch that you have not tried.',
  ],
  repeat: ['bombed a place again', 'bombing a place again', 'Look for a mark on the cell before you bomb it.'],
};

/** `example` is the number of a shot that shows the habit. */
export function habitSentence(subject: string, { kind, times }: Habit, example?: number): string {
  return `${subject} ${HABITS[kind][0]} ${withCommas(times)} times${example ? `, as in shot ${withCommas(example)}` : ''}.`;
}

export function habitName(kind: Habit['kind']): string {
  return HABITS[kind][1];
}

export function habitAdvice(kind: Habit['kind']): string {
  return HABITS[kind][2];
}

export function hintLine(observation: Observation, advice: Advice, { cells: [cell] }: Choice): string {
  const { rules } = observation;
  const isExact = advice.layouts !== null;
  if (advice.volley) {
    const shots = advice.volley.map((each) => `${cellName(rules, each)} (${percent(advice.chances[each])})`);
    return `Best volley${isExact ? '' : ` (${estimatePhrase(advice.margin)})`}: ${shots.join(', ')}.`;
  }
  const chance = `${percent(advice.chances[cell])}${isExact ? '' : `, ${estimatePhrase(advice.margin)}`}`;
  return `Best shot: ${cellName(rules, cell)} (${chance}). ${bestSentence(rules, whyBest(observation, advice, cell))}`;
}
