import { accept } from '../engine/result';
import type { Moment } from '../records/calendar';
import { parsePositions, positionsWith } from '../records/positions';
import { parsePreferences } from '../records/preferences';
import type { Product, Work } from '../session/work';
import type { SolveOptions, Solver } from './solver-worker/solver';
import type { Archive } from './storage/archive';
import type { SideFile } from './storage/side-file';
import { openWanted } from './storage/wanted';

export type Services = {
  readonly archive: Archive;
  readonly solver: Solver;
  readonly preferences: SideFile;
  readonly positions: SideFile;
  now(): Moment;
};

/** A write is done before this returns, and so before the state that asked for it is shown. */
export async function perform(
  { archive, solver, preferences, positions }: Services,
  work: Work,
  options: SolveOptions,
): Promise<Product> {
  switch (work.kind) {
    case 'list':
      return archive.list();
    case 'open':
      return openWanted(archive, work.wanted);
    case 'remember': {
      const stored = preferences.read(parsePreferences);
      preferences.write({ ...(stored.ok ? stored.value : {}), ...work.change });
      return null;
    }
    case 'recall': {
      const stored = positions.read(parsePositions);
      return stored.ok ? accept(stored.value ?? []) : stored;
    }
    case 'keep': {
      const stored = positions.read(parsePositions);
      positions.write(positionsWith(work.observation, (stored.ok && stored.value) || []));
      return null;
    }
    default:
      return solver.solve(work, options);
  }
}
