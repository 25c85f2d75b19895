import { join } from 'node:path';
import type { Observation } from '../engine/observation';
import { accept, type Result } from '../engine/result';
import type { Moment } from '../records/calendar';
import { parsePositions, positionsText } from '../records/positions';
import { type Preferences, parsePreferences, preferencesText } from '../records/preferences';
import { puzzleSummary } from '../records/puzzle-statistics';
import { findScore, parseScores, type ScoreEntry, scoresText } from '../records/scores';
import type { Summary } from '../records/summary';
import type { Listing, Product, Work } from '../session/tasks/work';
import type { SolveOptions, Solver } from './solver-worker/solver';
import type { PlaySound } from './sound/sounds';
import type { Archive } from './storage/archive';
import { type PuzzleArchive, puzzleArchive } from './storage/puzzles';
import { abandonDuel, earlierFleets, listPuzzles, openStoredGame } from './storage/queries';
import { type SideFile, sideFile } from './storage/side-file';

export type Network = typeof import('./network/network');

export type Services = {
  readonly archive: Archive;
  readonly puzzles: PuzzleArchive;
  readonly solver: Solver;
  readonly preferences: SideFile<Partial<Preferences>>;
  readonly positions: SideFile<Observation>;
  readonly scores: SideFile<ScoreEntry>;
  readonly playSound: PlaySound;
  /** Loads the network's bundle. */
  network(): Network;
  now(): Moment;
};

/** The files that stand beside the games, each in its own folder. */
export function sideFiles(
  folders: Readonly<Record<'data' | 'config' | 'cache', Result<string>>>,
): Pick<Services, 'preferences' | 'positions' | 'scores' | 'puzzles'> {
  const { data, config, cache } = folders;
  return {
    preferences: sideFile(config, 'preferences.json', parsePreferences),
    positions: sideFile(data.ok ? accept(join(data.value, 'advisor')) : data, 'positions.json', parsePositions),
    puzzles: puzzleArchive(data),
    scores: sideFile(cache, 'scores.json', parseScores),
  };
}

export async function listAll({ archive, scores: file, puzzles }: Services, signal?: AbortSignal): Promise<Listing> {
  const { summaries, notices } = await archive.list(signal);
  const scores = new Map(file.read().entries);
  const scored = (game: Summary): Summary => {
    const score = findScore(scores, game.scoreKey);
    return score ? { score, ...game } : game;
  };
  const stored = puzzles.list();
  return {
    summaries: summaries.map(scored),
    puzzles: stored.games.map(puzzleSummary),
    notices: [...notices, ...stored.notices],
  };
}

/** A write is done before this returns, and so before the state that asked for it is shown. */
export async function perform(services: Services, work: Work, options: SolveOptions): Promise<Product> {
  const { archive, solver, preferences, positions, scores, puzzles, network } = services;
  switch (work.kind) {
    case 'puzzles':
      return listPuzzles(puzzles, work.date);
    case 'list':
      return listAll(services, options.signal);
    case 'score': {
      const kept = scores.read().entries.find(([key]) => key === work.key)?.[1];
      if (JSON.stringify(kept) !== JSON.stringify(work.score))
        scores.update((entries) => scoresText([...entries, [work.key, work.score]]));
      return null;
    }
    case 'fleets':
      return earlierFleets(archive, work.rules, options.signal);
    case 'open':
      return openStoredGame(services, work.query, options.signal);
    case 'abandon':
      return abandonDuel(archive, work.id);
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
