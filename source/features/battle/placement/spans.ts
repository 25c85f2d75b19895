import type { Progress } from '../../../common/progress';
import { randomFor } from '../../../common/random';
import { accept, type Result, refuse } from '../../../common/result';
import { formatList } from '../../../common/text';
import { dealAround } from '../../../engine/deal';
import { checkFleet, clashOf, type Fleet, lengthsLeft } from '../../../engine/fleet';
import { exampleSpan, type Ship, sameShip, spanName } from '../../../engine/ship';
import { type Draft, pickedShip, type Rearrangement, settle } from './draft';
import { parseShips } from './phrases';

function settledShips({ fleet, settled }: Draft): Fleet {
  return settled.map((index) => fleet[index]);
}

export function lengthsToPlace(draft: Draft): number[] {
  return lengthsLeft(draft.rules.lengths, settledShips(draft));
}

function dealUnsettled(draft: Draft, progress: Progress): Result<Draft> {
  const seed = `${draft.seed}+`;
  const dealt = dealAround(draft.rules, settledShips(draft), randomFor(seed, `placing ${draft.side}`), progress);
  if (!dealt.ok) return dealt;
  let next = 0;
  const fleet = draft.fleet.map((ship, index) => (draft.settled.includes(index) ? ship : dealt.value[next++]));
  return accept({ ...draft, fleet, seed });
}

/** Which of the ships that are not yet placed a typed span stands for. */
function shipForSpan(draft: Draft, span: Ship): Result<number> {
  const { rules, fleet, settled } = draft;
  const candidates = [...(draft.isChosen ? [draft.picked] : []), ...fleet.keys()];
  const index = candidates.find((candidate) => !settled.includes(candidate) && fleet[candidate].length === span.length);
  if (index === undefined) {
    const name = spanName(rules, span);
    const left = lengthsToPlace(draft);
    if (left.length === 0 && rules.lengths.includes(span.length)) return refuse(`${name} is one ship too many.`);
    const lengths = [...new Set(left.length > 0 ? left : rules.lengths)];
    const wanted = `place a ship of ${formatList(lengths)}, as in ${exampleSpan(rules, lengths[0])}`;
    return refuse(`${name} has the wrong length, ${span.length}: ${wanted}.`);
  }
  const others = settled.filter((other) => other !== index).map((other) => fleet[other]);
  const clash = clashOf(rules, span, others);
  return clash ? refuse(clash) : accept(index);
}

function placeSpan(draft: Draft, span: Ship, progress: Progress): Result<Draft> {
  const index = shipForSpan(draft, span);
  if (!index.ok) return index;
  const placed = settle(draft, index.value, span);
  if (!clashOf(draft.rules, span, draft.fleet.toSpliced(index.value, 1))) return accept(placed);
  const dealt = dealUnsettled(placed, progress);
  return dealt.ok ? dealt : refuse(`${spanName(draft.rules, span)} leaves no room for the other ships.`);
}

/** Frees the placed ships that the line moves, so that none stands in the way of its own new span or another's. */
function makeWay(draft: Draft, spans: Fleet, { mayMove }: { mayMove: boolean }): Draft {
  const { rules, fleet } = draft;
  if (spans.length === fleet.length) {
    return {
      ...draft,
      settled: draft.settled.filter((index) => spans.some((span) => sameShip(span, fleet[index]))),
    };
  }
  if (!mayMove) return draft;
  if (
    draft.isChosen &&
    spans.length === 1 &&
    spans[0].length === fleet[draft.picked].length &&
    !sameShip(spans[0], fleet[draft.picked])
  ) {
    return { ...draft, settled: draft.settled.filter((index) => index !== draft.picked) };
  }
  const isInTheWay = (index: number): number => Number(clashOf(rules, fleet[index], spans) !== undefined);
  const unnamed = draft.settled
    .filter((index) => !spans.some((span) => sameShip(span, fleet[index])))
    .sort((first, second) => isInTheWay(second) - isInTheWay(first));
  const moved = [...new Set(rules.lengths)].flatMap((length) => {
    const count = (ships: Fleet): number => ships.filter((ship) => ship.length === length).length;
    const ofLength = unnamed.filter((index) => fleet[index].length === length);
    return ofLength.slice(0, Math.max(0, count(spans) + ofLength.length - count(fleet)));
  });
  return { ...draft, settled: draft.settled.filter((index) => !moved.includes(index)) };
}

/** A cell and a direction are for the picked ship, or else for the longest that is not yet placed. */
export function typedShips(draft: Draft, text: string): Result<Ship[]> {
  const { length } = pickedShip(draft);
  return parseShips(draft.rules, text, draft.isChosen ? length : (lengthsToPlace(draft).at(0) ?? length));
}

/** Places the whole line or none of it. A span that names a placed ship where it lies leaves it there. */
function placeSpans(draft: Draft, text: string, mayMove: boolean, progress: Progress): Result<Draft> {
  const spans = typedShips(draft, text);
  if (!spans.ok) return spans;
  const apart = checkFleet(draft.rules, spans.value);
  if (!apart.ok) return apart;
  const fresh = spans.value.filter((span) => !settledShips(draft).some((ship) => sameShip(ship, span)));
  if (fresh.length === 0 && !mayMove) return refuse(clashOf(draft.rules, spans.value[0], settledShips(draft)) ?? '');
  return fresh.reduce<Result<Draft>>(
    (current, span) => (current.ok ? placeSpan(current.value, span, progress) : current),
    accept(makeWay(draft, spans.value, { mayMove })),
  );
}

/** Which ship one span would move, for a preview. */
export function shipMovedBy(draft: Draft, span: Ship): Result<number> {
  const lying = draft.settled.find((index) => sameShip(draft.fleet[index], span));
  return lying === undefined ? shipForSpan(makeWay(draft, [span], { mayMove: true }), span) : accept(lying);
}

export function rearrangeDraft(draft: Draft, change: Rearrangement, progress: Progress): Result<Draft> {
  if ('text' in change) return placeSpans(draft, change.text, change.kind === 'spans', progress);
  return dealUnsettled({ ...draft, settled: change.kind === 'rest' ? draft.settled : [], lifted: undefined }, progress);
}
