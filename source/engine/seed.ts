import { pick, randomFor } from './random';

const WORDS = `anchor atoll beacon brine buoy cape coral cove crab delta dune eel fjord foam gale gull harbor helm
  isle jetty keel kelp lagoon mast oar orca pearl reef shoal squid tide wake`.split(/\s+/);

/** A seed that is easy to read out, derived from any text. */
export function nextSeed(seed: string): string {
  const random = randomFor(seed, 'next seed');
  return `${pick(WORDS, random)}-${100_000 + random.below(900_000)}`;
}

export function dailySeed(date: string): string {
  return `daily-${date}`;
}

/** The seeds that a run deals. Each is derived from the last until that would repeat one; then they are numbered. */
export type SeedSeries = {
  readonly next: string;
  readonly derived: readonly string[];
  readonly numbered?: { readonly stem: string; readonly number: number };
};

export function seriesFrom(seed: string): SeedSeries {
  return { next: seed, derived: [seed] };
}

export function advanced({ next: last, derived, numbered }: SeedSeries): SeedSeries {
  const stem = numbered?.stem ?? nextSeed(last);
  if (!numbered && !derived.includes(stem)) return { next: stem, derived: [...derived, stem] };
  const number = (numbered?.number ?? 1) + 1;
  const series = { next: `${stem}-${number}`, derived, numbered: { stem, number } };
  // Only the first seed, which a player chose, can look like a numbered one.
  return series.next === derived[0] ? advanced(series) : series;
}
