/** The 128 bits that start a stream. They can be handed on in place of the seed. */
export type RandomKey = readonly [number, number, number, number];

export type Random = {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number under `limit`, each equally likely. */
  below(limit: number): number;
};

const WORD = 2 ** 32;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Each purpose has its own stream. Any change here changes the fleet that every seed deals. */
export function randomKey(seed: string, purpose: string): RandomKey {
  const text = `${purpose}\n${seed}`;
  let [a, b, c, d] = [1, 2, 3, text.length];
  for (let index = 0; index < text.length; index++) {
    a = scramble((a ^ text.charCodeAt(index)) + d);
    b = scramble(b + a);
    c = scramble(c + b);
    d = scramble(d + c);
  }
  return [a, b, c, d];
}

/** Chris Doty-Humphrey's SFC32 generator: only 32-bit integer steps, so every machine agrees. */
export function randomFrom(key: RandomKey): Random {
  const state = Int32Array.from(key);
  function next(): number {
    const word = (state[0] + state[1] + state[3]) | 0;
    state[3] += 1;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
    return word >>> 0;
  }
  return {
    fraction: () => next() / WORD,
    below(limit: number): number {
      // Rejection sampling: a word in the last, incomplete block of `limit` words is drawn again.
      for (;;) {
        const word = next();
        const blockStart = Math.floor(word / limit) * limit;
        if (blockStart + limit <= WORD) return word - blockStart;
      }
    },
  };
}

export function randomFor(seed: string, purpose: string): Random {
  return randomFrom(randomKey(seed, purpose));
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = random.below(index + 1);
    [result[index], result[other]] = [result[other], result[index]];
  }
  return result;
}
