import { join } from 'node:path';
import { accept, type Result } from '../common/result';
import type { Observation } from '../engine/observation';
import type { Moment } from '../records/calendar';
import { BATTLES, PUZZLES } from '../records/kinds';
import { parsePositions, positionsText } from '../records/positions';
import { type Preferences, parsePreferences, preferencesText } from '../records/preferences';
import type { Product, Work } from '../session/tasks/work';
import type { SolveOptions, Solver } from './solver-worker/solver';
import type { PlaySound } from './sound/sounds';
import { Archive } from './storage/archive';
import { type Cache, NO_CACHE } from './storage/cache';
import { writeMatch } from './storage/credentials';
import {
  type Archives,
  abandonDuel,
  earlierFleets,
  findStoredPuzzle,
  listAll,
  openStoredGame,
} from './storage/queries';
import { parseScores, storeScore } from './storage/scores';
import { type SideFile, sideFile } from './storage/side-file';

export type Network = typeof import('./network/network');

export type Services = Archives & {
  readonly solver: Solver;
  readonly preferences: SideFile<Partial<Preferences>>;
  readonly positions: SideFile<Observation>;
  readonly playSound: PlaySound;
  /** Loads the network's bundle. */
  network(): Network;
  now(): Moment;
};

/** All that is kept on disk. `summaries` spares reading the games that have not changed. */
export function storageIn(
  folders: Readonly<Record<'data' | 'config' | 'cache', Result<string>>>,
  summaries: Cache = NO_CACHE,
): Pick<Services, keyof Archives | 'preferences' | 'positions'> {
  const { data, config, cache } = folders;
  return {
    archive: new Archive(BATTLES, data, summaries, writeMatch),
    puzzles: new Archive(PUZZLES, data, summaries),
    preferences: sideFile(config, 'preferences.json', parsePreferences),
    positions: sideFile(data.ok ? accept(join(data.value, 'advisor')) : data, 'positions.json', parsePositions),
    scores: sideFile(cache, 'scores.json', parseScores),
  };
}

/** A write is done before this returns, and so before the state that asked for it is shown. */
export async function perform(services: Services, work: Work, options: SolveOptions): Promise<Product> {
  const { archive, solver, preferences, positions, network } = services;
  switch (work.kind) {
    case 'findPuzzle':
      return findStoredPuzzle(services, work.date, options.signal);
    case 'list':
      return listAll(services, options.signal);
    case 'score':
      storeScore(archive, work.id, work.fingerprint, work.score);
      return null;
    case 'fleets':
      return earlierFleets(services, work.rules, options.signal);
    case 'open':
      return openStoredGame(services, work.query, options.signal);
    case 'abandon':
      return abandonDuel(services, work.id);
    case 'remember':
      preferences.update((entries) => preferencesText([...entries, work.change]));
      return null;
    case 'recall':
      return positions.read();
    case 'keep':
      positions.update((entries) => positionsText(work.observation, entries));
      return null;
    case 'secrets':
      return network().drawSecrets();
    case 'pause':
      return new Promise((resolve) => {
        const timer = setTimeout(resolve, work.milliseconds, null);
        options.signal?.addEventListener('abort', () => clearTimeout(timer));
      });
    default:
      return solver.solve(work, options);
  }
}
