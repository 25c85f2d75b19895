const FIRST_CAPACITY = 1024;
const EMPTY = -1;

/**
 * Numbers skylines in the order they are met. A skyline has a byte for each lane, and this hash table copies and
 * compares four at a time. A `Map` of strings took several times as long.
 */
export class SkylineSet {
  /** The bytes of `packed`. */
  heights: Uint8Array;
  size = 0;
  private readonly words: number;
  private packed: Int32Array;
  private table = new Int32Array(2 * FIRST_CAPACITY).fill(EMPTY);

  constructor(lanes: number) {
    this.words = Math.ceil(lanes / 4);
    this.packed = new Int32Array(FIRST_CAPACITY * this.words);
    this.heights = new Uint8Array(this.packed.buffer);
  }

  heightOf(skyline: number, lane: number): number {
    return this.heights[4 * this.words * skyline + lane];
  }

  /** Copies a skyline for the caller to change, and gives where the copy starts in `heights`. */
  draftFrom(skyline: number): number {
    const { packed, words, size } = this;
    for (let word = 0; word < words; word++) packed[size * words + word] = packed[skyline * words + word];
    return 4 * words * size;
  }

  /** The draft's number, which is the next free one if the draft is new. It may replace `heights`. */
  add(): number {
    const at = this.placeOf(this.size);
    if (this.table[at] !== EMPTY) return this.table[at];
    this.table[at] = this.size++;
    if (this.size * this.words === this.packed.length) this.grow();
    return this.size - 1;
  }

  private placeOf(skyline: number): number {
    const { packed, words, table } = this;
    const start = skyline * words;
    let hash = 0;
    for (let word = 0; word < words; word++)
      hash = Math.imul((hash ^ (hash >>> 15)) + packed[start + word], 0x9e3779b1);
    for (let at = hash >>> (Math.clz32(table.length) + 1); ; at = (at + 1) & (table.length - 1)) {
      if (table[at] === EMPTY) return at;
      const other = table[at] * words;
      let word = 0;
      while (word < words && packed[other + word] === packed[start + word]) word++;
      if (word === words) return at;
    }
  }

  private grow(): void {
    const { packed } = this;
    this.packed = new Int32Array(4 * packed.length);
    this.packed.set(packed);
    this.heights = new Uint8Array(this.packed.buffer);
    this.table = new Int32Array(4 * this.table.length).fill(EMPTY);
    for (let skyline = 0; skyline < this.size; skyline++) this.table[this.placeOf(skyline)] = skyline;
  }
}
