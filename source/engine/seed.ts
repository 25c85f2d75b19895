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
