export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sortDescending(values: readonly number[]): number[] {
  return values.toSorted((first, second) => second - first);
}

export function inChunks<Value>(values: readonly Value[], size: number): Value[][] {
  return range(Math.ceil(values.length / size)).map((chunk) => values.slice(chunk * size, (chunk + 1) * size));
}

/** Node 20 has no `Map.groupBy`. */
export function groupBy<Value>(values: readonly Value[], keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}
