import type { Slot } from './tape';

/** Pacific needs about 10,000. Those of a larger sea are not worth their memory. */
const MOST_KEPT = 20_000;

/** The ships that cross a sweep's line. How profiles follow from each other is the same in every position. */
export type Profile = {
  /** One character a lane: the lines that its ship still covers. */
  readonly reach: string;
  readonly crossed: number;
  /** Crossing ships laid so far, finished ones too. */
  readonly started: number;
  withShip: Profile[] | undefined;
  advanceProfile: Profile | undefined;
  // Scratch fields of the running sweep. `slot` and `wasRead` are valid only on `line`.
  line: number;
  slot: Slot;
  wasRead: boolean;
};

const known = new Map<string, Profile>();

function profileOf(reach: string, crossed: number, started: number): Profile {
  const key = reach + String.fromCharCode(started);
  let profile = known.get(key);
  if (!profile) {
    profile = {
      reach,
      crossed,
      started,
      withShip: undefined,
      advanceProfile: undefined,
      line: -1,
      slot: 0,
      wasRead: false,
    };
    known.set(key, profile);
  }
  return profile;
}

/** Where each sweep starts. */
export function emptyProfile(lanes: number): Profile {
  if (known.size > MOST_KEPT) known.clear();
  return profileOf('\0'.repeat(lanes), 0, 0);
}

export function withShip(profile: Profile, lane: number, length: number): Profile {
  const { reach, crossed, started } = profile;
  const key = length * reach.length + lane;
  profile.withShip ??= [];
  profile.withShip[key] ??= profileOf(
    reach.slice(0, lane) + String.fromCharCode(length) + reach.slice(lane + 1),
    crossed | (1 << lane),
    started + 1,
  );
  return profile.withShip[key];
}

/** The profile one line further on. */
export function shortened(profile: Profile): Profile {
  if (profile.advanceProfile) return profile.advanceProfile;
  const reach: number[] = [];
  let crossed = 0;
  for (let lane = 0; lane < profile.reach.length; lane++) {
    reach.push(Math.max(0, profile.reach.charCodeAt(lane) - 1));
    if (reach[lane] > 0) crossed |= 1 << lane;
  }
  profile.advanceProfile = profileOf(String.fromCharCode(...reach), crossed, profile.started);
  return profile.advanceProfile;
}
