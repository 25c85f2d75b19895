import { sum } from '../common/numbers';
import { areaOf } from './cell';
import { type Answer, fleetStatus, hitCount, type Observation, observationOf, openHits } from './observation';
import { placeCount, type Rules } from './rules';

function hasAnnouncedForm({ announce }: Rules, { outcome, length, sunkShip }: Answer): boolean {
  if (outcome === 'sunk' && announce === 'none') return false;
  const tellsLength = outcome === 'sunk' || (outcome === 'hit' && announce === 'hits');
  const tellsSpan = outcome === 'sunk' && announce === 'span';
  return (length !== undefined) === tellsLength && (sunkShip !== undefined) === tellsSpan;
}

function namesShipAfloat(before: Observation, { cell, length, sunkShip }: Answer): boolean {
  if (length === undefined) return true;
  if (!fleetStatus(before).some((ship) => ship.length === length && !ship.isSunk)) return false;
  const hits = [...openHits(before), cell];
  return (
    !sunkShip ||
    (sunkShip.length === length && sunkShip.includes(cell) && sunkShip.every((part) => hits.includes(part)))
  );
}

/**
 * What counting alone can say against an answer from a fleet that we cannot see. It keeps a game against false answers finite
 * and its turns sound; one that passes may still be false.
 */
export function isPlausible(before: Observation, answer: Answer): boolean {
  const { rules } = before;
  const after = observationOf(rules, [...before.answers, answer]);
  const hits = hitCount(after);
  const sunkPlaces = sum(after.answers.map(({ outcome, length = 0 }) => (outcome === 'sunk' ? length : 0)));
  return (
    hasAnnouncedForm(rules, answer) &&
    namesShipAfloat(before, answer) &&
    sunkPlaces <= hits &&
    placeCount(rules) - hits <= areaOf(rules) - after.answers.length
  );
}
