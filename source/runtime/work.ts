import { accept } from '../engine/result';
import type { Moment } from '../records/calendar';
import { parsePositions, positionsWith } from '../records/positions';
import { parsePreferences } from '../records/preferences';
import { parseScores, type Scores } from '../records/scores';
import type { Summary } from '../records/summary';
import type { Listing, Product, Work } from '../session/work';
import type { SolveOptions, Solver } from './solver-worker/solver';
import type { Archive } from './storage/archive';
import type { SideFile } from './storage/side-file';
import { earlierFleets, openWanted } from './storage/wanted';

export type Network = typeof import('./network/network');

export type Services = {
  readonly archive: Archive;
  readonly solver: Solver;
  readonly preferences: SideFile;
  readonly positions: SideFile;
  readonly scores: SideFile;
  /** Loads it. */
  network(): Network;
  now(): Moment;
};

function storedScores(file: SideFile): Scores {
  const stored = file.read(parseScores);
  return (stored.ok && stored.value) || {};
}

export async function listWithScores(archive: Archive, file: SideFile): Promise<Listing> {
  const { summaries, notices } = await archive.list();
  const scores = storedScores(file);
  const scored = (game: Summary): Summary =>
    Object.hasOwn(scores, game.scoreKey) ? { score: scores[game.scoreKey], ...game } : game;
  return { summaries: summaries.map(scored), notices };
}

/** A write is done before this returns, and so before the state that asked for it is shown. */
export async function perform(
  { archive, solver, preferences, positions, scores, network }: Services,
  work: Work,
  options: SolveOptions,
): Promise<Product> {
  switch (work.kind) {
    case 'list':
      return listWithScores(archive, scores);
    case 'score':
      scores.write({ ...storedScores(scores), [work.key]: work.score });
      return null;
    case 'fleets':
      return earlierFleets(archive, work.rules);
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
