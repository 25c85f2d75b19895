import { pick, randomFor } from '../common/random';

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
  /** The seeds that were chosen or derived so far. */
  readonly used: readonly string[];
  readonly stem?: string;
  readonly number: number;
};

/** A series from a seed that the player chose. What an earlier one has dealt is not derived again. */
export function seriesFrom(seed: string, earlier?: SeedSeries): SeedSeries {
  const dealt = earlier?.used.filter((used) => used !== earlier.next) ?? [];
  return { next: seed, used: [...dealt, seed], number: earlier?.number ?? 1 };
}

export function advanceSeries({ next: last, used, stem: lastStem, number }: SeedSeries): SeedSeries {
  const stem = lastStem ?? nextSeed(last);
  if (!lastStem && !used.includes(stem)) return { next: stem, used: [...used, stem], number };
  const series = { next: `${stem}-${number + 1}`, used, stem, number: number + 1 };
  return used.includes(series.next) ? advanceSeries(series) : series;
}
