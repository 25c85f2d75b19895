import { capitalise, pluralize } from '../common/text';
import { cellName, rowOf } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Rules } from '../engine/rules';
import { spanName } from '../engine/ship';
import type { Advice } from '../solver/advice';
import type { Choice } from '../solver/choice';
import type { ReviewedShot } from '../solver/grading';
import type { Habit, HabitKind } from '../solver/habits';
import type { Reason } from '../solver/reasons';
import { whyBest } from '../solver/reasons';
import { estimatePhrase, percent } from './odds';
import { costWords } from './score';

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

function shutEndSentence(rules: Rules, { cell }: ReviewedShot, reason: Reason & { kind: 'shutEnd' }): string {
  const { hit, shutBy, open, fewerOpen } = reason;
  const [shut, other] = rowOf(rules, cell) === rowOf(rules, hit) ? ['row', 'column'] : ['column', 'row'];
  const what = reason.end === 'besideMiss' ? 'miss' : rules.touch ? 'sunk ship' : 'clear water';
  const cause = reason.end === 'edge' ? 'The edge' : `The ${what} at ${cellName(rules, shutBy)}`;
  return `${cause} shuts one end of the ${shut}, so the ${other} has more room round the hit: ${pluralize(open, 'cell')} against ${fewerOpen}.`;
}

/** What was wrong with a shot, without naming a better one. */
export function faultSentence(rules: Rules, shot: ReviewedShot, reason: Reason): string {
  const name = cellName(rules, shot.cell);
  // Only the coach's own cell is kept back, since a retry asks for it.
  const better = shot.better === shot.best ? 'the best cell' : cellName(rules, shot.better);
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
      return `From the hit, ${name} led into ${pluralize(reason.fewerOpen, 'open cell')}, and ${better} into ${reason.open}.`;
    case 'shutEnd':
      return shutEndSentence(rules, shot, reason);
    case 'besideMiss':
    case 'edge':
    case 'byHits':
    case 'room':
      return `${name} ${CRAMPED[reason.kind]}: a ship of ${reason.length} fitted in ${ways(reason.fewerWays ?? 0)}, against ${reason.ways} at ${better}.`;
    case 'likelyShip':
      return `A ship at ${spanName(rules, reason.ship)} was likely (${percent(reason.chance)}). It had ${better}, and not ${name}.`;
    case 'certain':
    case 'chance':
      return shot.advice.chances[shot.better] > shot.chance
        ? `A ship at ${name} left the others less room: ${percent(shot.chance)} of the layouts had one there, and ${percent(shot.advice.chances[shot.better])} at ${better}.`
        : `${name} was likely to hold only a ship that you would find anyway, and ${better} one that is hard to find.`;
  }
}

export function coachsShot(rules: Rules, { best, bestChance }: ReviewedShot): string {
  return `The coach's shot: ${cellName(rules, best)} at ${percent(bestChance)}.`;
}

export function whySentence(rules: Rules, shot: ReviewedShot): string | undefined {
  return shot.why && `${faultSentence(rules, shot, shot.why)} ${coachsShot(rules, shot)}`;
}

const HABITS: Readonly<Record<HabitKind, readonly [name: string, advice: string]>> = {
  openHit: ['leaving a hit open', 'Sink a ship that you have hit before you hunt the next.'],
  line: ['not following a line of hits', 'With two hits in a line, bomb one of its ends.'],
  gap: ['bombing gaps too small for any ship', 'Before you bomb, see that the shortest ship afloat fits there.'],
  besideSunk: ['bombing the water next to a sunk ship', 'Skip all the cells round a sunk ship.'],
  cornerOfHit: ['bombing diagonally to a hit', 'Skip the four corners of every hit.'],
  checkerboard: ['hunting off the checkerboard', 'Hunt on one colour of a checkerboard, since every ship crosses it.'],
  shortSide: ['following a hit the cramped way', 'After a hit, try the line with the most open water first.'],
  edge: ['hugging the edge', 'Hunt in the middle first, and leave the edge for last.'],
  besideMiss: ['bombing beside misses', 'Spread your shots, two or three cells from any miss.'],
  byHits: ['hunting beside ships already found', 'Once a ship is sunk, move away to open water.'],
  room: ['leaving wide water alone', 'Bomb the middle of the largest patch that you have not tried.'],
  fleet: ['overlooking which ships were left', 'See which ships are afloat, and where they can all still lie.'],
  repeat: ['bombing a place again', 'Look for a mark on the cell before you bomb it.'],
};

/** As in "Bombing beside misses cost you 3 shots", without a full stop. */
export function habitClause(whom: string, { kind, cost }: Pick<Habit, 'kind' | 'cost'>): string {
  return `${capitalise(habitName(kind))} cost ${whom} ${costWords(cost)}`;
}

export function habitName(kind: HabitKind): string {
  return HABITS[kind][0];
}

export function habitAdvice(kind: HabitKind): string {
  return HABITS[kind][1];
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
