import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playedOut, scattered } from '../../scripts/games';
import { range, sum } from '../../source/common/numbers';
import { cellsOf } from '../../source/engine/cell';
import { deal } from '../../source/engine/deal';
import { newGame } from '../../source/engine/game';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { allSunk } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { specOf } from '../../source/engine/rules-spec';
import { placementsOf } from '../../source/engine/ship';
import { medium } from '../../source/opponents/medium';
import { adviseInPlay } from '../../source/solver/advice';
import { judge } from '../../source/solver/grading';
import { HABIT_KINDS } from '../../source/solver/habits';
import { whyBest } from '../../source/solver/reasons';
import { smallRules } from '../support/arbitraries';
import { runs } from '../support/basics';
import { fleetsExplaining } from '../support/brute-force';

/** Checks one claim against every fleet that fits the answers. It shares no code with the reasons. */
function expectTrue(reason, { rules, answers }, cell, best) {
  const fleets = fleetsExplaining(rules, answers);
  const { width } = rules;
  const at = (place) => [Math.floor(place / width), place % width];
  const apart = (first, second) => at(first).map((value, axis) => Math.abs(value - at(second)[axis]));
  const isBeside = (first, second) => sum(apart(first, second)) === 1;
  const tried = new Set(answers.map((answer) => answer.cell));
  const afloat = fleets.map((fleet) => fleet.filter((ship) => ship.some((part) => !tried.has(part))));
  const lengths = [...new Set(afloat.flat().map((ship) => ship.length))];
  const share = (place) => fleets.filter((fleet) => fleet.flat().includes(place)).length / fleets.length;
  const isOpen = (hit) => tried.has(hit) && afloat.every((ships) => ships.flat().includes(hit));
  const sunk = fleets[0]
    .filter(
      (ship) =>
        ship.every((part) => tried.has(part)) && fleets.every((fleet) => fleet.map(String).includes(String(ship))),
    )
    .flat();
  const isMiss = (place) => answers.some((answer) => answer.cell === place && answer.outcome === 'miss');
  const isClosed = (place) =>
    isMiss(place) || sunk.some((part) => Math.max(...apart(part, place)) <= (rules.touch ? 0 : 1));
  const isOpenWater = (place) => !tried.has(place) && !isClosed(place);
  const waysAt = (place) =>
    placementsOf(rules, reason.length).filter((ship) => ship.includes(place) && ship.every(isOpenWater)).length;
  const besideShot = cellsOf(rules).filter((place) => isBeside(place, cell));
  const isNearEdge = at(cell).some((value, axis) => Math.min(value, [rules.height, width][axis] - 1 - value) <= 1);
  const isWater = () => expect(share(cell)).toBe(0);
  switch (reason.kind) {
    case 'repeat':
      return expect(tried.has(cell)).toBe(true);
    case 'noLayout':
      return isWater();
    case 'besideSunk':
      expect(fleets.every((fleet) => fleet.map(String).includes(String(reason.ship)))).toBe(true);
      expect([rules.touch, reason.ship.every((part) => tried.has(part))]).toEqual([false, true]);
      expect(reason.ship.some((part) => Math.max(...apart(part, cell)) === 1)).toBe(true);
      return isWater();
    case 'cornerOfHit':
      expect([rules.touch, share(reason.hit), apart(reason.hit, cell)]).toEqual([false, 1, [1, 1]]);
      return isWater();
    case 'gap': {
      const fits = (length) => placementsOf(rules, length).some((ship) => ship.includes(cell) && !ship.some(isClosed));
      expect([fits(reason.gap.length), fits(reason.gap.length + 1), Math.min(...lengths)]).toEqual([
        true,
        false,
        reason.shortest,
      ]);
      expect(reason.gap.length).toBeLessThan(reason.shortest);
      return isWater();
    }
    case 'openHit':
      expect([isOpen(reason.hit), isBeside(reason.hit, best)]).toEqual([true, true]);
      return expect(cell !== best && isBeside(reason.hit, cell)).toBe(false);
    case 'line': {
      const line = (place) =>
        placementsOf(rules, reason.hits.length + 1)
          .map(String)
          .includes(String([...reason.hits, place].sort((a, b) => a - b)));
      expect([reason.hits.length > 1, reason.hits.every(isOpen), line(best)]).toEqual([true, true, true]);
      return expect(cell !== best && line(cell)).toBe(false);
    }
    case 'checkerboard': {
      const colour = (place) => sum(at(place)) % 2;
      const left = cellsOf(rules).filter((place) => !tried.has(place) && share(place) > 0);
      const counts = [true, false].map(
        (isSame) => left.filter((place) => (colour(place) === colour(best)) === isSame).length,
      );
      expect([...counts, Math.min(...lengths) > 1, cell === best || colour(cell) !== colour(best)]).toEqual([
        reason.fewer,
        reason.more,
        true,
        true,
      ]);
      return expect(reason.fewer).toBeLessThan(reason.more);
    }
    case 'shortSide':
      expect([cell, best].map((place) => [...tried].some((hit) => isOpen(hit) && isBeside(hit, place)))).toEqual([
        true,
        true,
      ]);
      return expect(reason.fewerOpen).toBeLessThan(reason.open);
    case 'shutEnd': {
      const longest = Math.max(...lengths);
      const room = (place) => {
        const ships = range(longest).flatMap((shorter) => placementsOf(rules, longest - shorter));
        const inLine = ships.filter((ship) => ship.includes(reason.hit) && !ship.some(isClosed));
        const isAlong = (part) => apart(part, reason.hit).indexOf(0) === apart(place, reason.hit).indexOf(0);
        return new Set(inLine.flat().filter((part) => part !== reason.hit && isAlong(part))).size;
      };
      expect([isOpen(reason.hit), isBeside(reason.hit, cell), isBeside(reason.hit, best)]).toEqual([true, true, true]);
      expect(reason.end === 'edge' || isClosed(reason.shutBy)).toBe(true);
      expect(reason.fewerOpen).toBeLessThan(reason.open);
      return expect([room(cell), room(best)]).toEqual([reason.fewerOpen, reason.open]);
    }
    case 'likelyShip':
      expect([reason.ship.includes(best), reason.ship.includes(cell)]).toEqual([true, false]);
      return expect(
        fleets.filter((fleet) => fleet.map(String).includes(String(reason.ship))).length / fleets.length,
      ).toBeCloseTo(reason.chance);
    case 'besideMiss':
    case 'edge':
    case 'byHits':
    case 'room':
      expect(
        {
          besideMiss: besideShot.some(isMiss),
          edge: isNearEdge,
          byHits: besideShot.some((place) => !isOpenWater(place) && !isMiss(place)),
          room: true,
        }[reason.kind],
      ).toBe(true);
      expect([lengths.includes(reason.length), waysAt(best)]).toEqual([true, reason.ways]);
      return expect(cell === best ? undefined : waysAt(cell)).toBe(reason.fewerWays);
    case 'certain':
      return expect(share(best)).toBe(1);
    case 'chance':
      return expect(share(best)).toBeGreaterThan(0);
    default:
      throw new Error(`No check for ${reason.kind}.`);
  }
}

test('every kind of claim is true by brute force', () => {
  const kinds = new Set();
  const rulesArbitrary = fc.oneof(
    smallRules,
    fc
      .record({ touch: fc.boolean(), announce: fc.constantFrom(...HOUSE_RULES.announce) })
      .map((rest) => ({ ...PRESETS.pacific, ...rest, width: 5, height: 4, lengths: [3, 2] })),
  );
  const property = fc.property(
    rulesArbitrary,
    fc.string(),
    fc.nat(9),
    fc.constantFrom(scattered, medium),
    (rules, seed, shots, player) => {
      const dealt = deal(specOf(rules), seed);
      fc.pre(dealt.ok);
      const { sees } = playedOut(newGame(rules, dealt.value.fleet), player, seed, shots);
      fc.pre(!allSunk(sees));
      const position = adviseInPlay(sees);
      const [best] = position.choice.cells;
      const claims = cellsOf(rules).map((cell) => {
        const { why, better } = judge(sees, position, cell, 'miss', best);
        return [cell === best ? whyBest(sees, position, best) : why, cell, better];
      });
      for (const [reason, cell, better] of new Map(
        claims.filter(([reason]) => reason).map((claim) => [`${claim[0].kind} ${claim[1] === best}`, claim]),
      ).values()) {
        kinds.add(reason.kind);
        expectTrue(reason, sees, cell, better);
      }
    },
  );
  fc.assert(property, runs(200));
  expect([...kinds].sort()).toEqual(
    [
      ...HABIT_KINDS.filter((kind) => kind !== 'fleet'),
      'shutEnd',
      'certain',
      'chance',
      'likelyShip',
      'noLayout',
    ].sort(),
  );
});
