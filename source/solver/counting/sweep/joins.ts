import type { Kind } from '../constraints';
import { type Graded, pairCount } from '../sub-fleets';

// The inner loops of a count. A join multiplies two polynomials whose terms are sub-fleets, and drops the terms that
// exceed the fleet. Each argument after the arrays is where a vector starts.

export type Join = {
  /** Adds the product of `first` and `second` to `target`. */
  forward(numbers: Float64Array, first: number, second: number, target: number): void;
  /** Carries the backward counts at `target` to those of both factors. */
  backward(
    numbers: Float64Array,
    back: Float64Array,
    first: number,
    second: number,
    backFirst: number,
    backSecond: number,
    target: number,
  ): void;
};

/** Unrolling pays only where a count is long enough for V8 to optimise it, and the code is short enough. */
const UNROLLED = { leastPairs: 100, mostPairs: 600 } as const;

/** In the loops, `| 0` spares V8 an overflow check. */
function joinByLoop(entries: Int32Array, start: number): Join {
  return {
    forward(numbers, first, second, target) {
      for (let at = start, end = 0; at < entries.length; at = end) {
        end = at + 2 + entries[at + 1];
        const ways = numbers[(first + entries[at]) | 0];
        if (ways === 0) continue;
        const shifted = target + entries[at];
        for (at += 2; at < end; at++)
          numbers[(shifted + entries[at]) | 0] += ways * numbers[(second + entries[at]) | 0];
      }
    },
    backward(numbers, back, first, second, backFirst, backSecond, target) {
      for (let at = start, end = 0; at < entries.length; at = end) {
        end = at + 2 + entries[at + 1];
        const subFleet = entries[at];
        const ways = numbers[(first + subFleet) | 0];
        if (ways === 0) continue;
        const shifted = target + subFleet;
        let total = 0;
        for (at += 2; at < end; at++) {
          const partner = entries[at];
          const finish = back[(shifted + partner) | 0];
          total += finish * numbers[(second + partner) | 0];
          back[(backSecond + partner) | 0] += finish * ways;
        }
        back[(backFirst + subFleet) | 0] += total;
      }
    },
  };
}

type Pair = { readonly a: number; readonly b: number; readonly c: number };

/** The same sums as straight-line code, which loads each number once. Only whole numbers go into its text. */
function joinUnrolled(entries: Int32Array, start: number): Join {
  const pairs: Pair[] = [];
  for (let at = start; at < entries.length; at += 2 + entries[at + 1]) {
    const a = entries[at];
    for (const b of entries.subarray(at + 2, at + 2 + entries[at + 1])) pairs.push({ a, b, c: a + b });
  }
  const indices = (name: keyof Pair): number[] => [...new Set(pairs.map((pair) => pair[name]))];
  const load = (name: keyof Pair, array: string, base: string): string[] =>
    indices(name).map((index) => `const ${name}${index} = ${array}[(${base} + ${index}) | 0];`);
  const add = (name: keyof Pair, array: string, base: string, x: keyof Pair, y: keyof Pair): string[] =>
    indices(name).map((index) => {
      const terms = pairs.filter((pair) => pair[name] === index).map((pair) => `${x}${pair[x]} * ${y}${pair[y]}`);
      return `${array}[(${base} + ${index}) | 0] += ${terms.join(' + ')};`;
    });
  const factors = [...load('a', 'numbers', 'first'), ...load('b', 'numbers', 'second')];
  const forward = [...factors, ...add('c', 'numbers', 'target', 'a', 'b')];
  const backward = [
    ...factors,
    ...load('c', 'back', 'target'),
    ...add('a', 'back', 'backFirst', 'b', 'c'),
    ...add('b', 'back', 'backSecond', 'a', 'c'),
  ];
  return new Function(`return {
    forward(numbers, first, second, target) { ${forward.join('\n')} },
    backward(numbers, back, first, second, backFirst, backSecond, target) { ${backward.join('\n')} },
  };`)();
}

const unrolledByShape = new Map<string, readonly Join[]>();

/** Entry n is for a first factor whose sub-fleets all have n ships or more. */
export function joinsFor(kinds: readonly Kind[], { entries, from }: Graded): readonly Join[] {
  const pairs = pairCount(kinds);
  if (pairs < UNROLLED.leastPairs || pairs > UNROLLED.mostPairs)
    return [...from].map((start) => joinByLoop(entries, start));
  const shape = kinds.map(({ count }) => count).join();
  const joins = unrolledByShape.get(shape) ?? [...from].map((start) => joinUnrolled(entries, start));
  unrolledByShape.set(shape, joins);
  return joins;
}
