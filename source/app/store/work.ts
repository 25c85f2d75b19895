import { join } from 'node:path';
import { accept, type Result } from '../../common/result';
import { aimsOf } from '../../engine/game';
import type { Observation } from '../../engine/observation';
import { parsePositions, positionsText } from '../../features/advisor/position-file';
import type { Network } from '../../features/battle/network/transport/links';
import type { PuzzleGame } from '../../features/puzzle/records/game';
import { findStoredPuzzle, PUZZLES } from '../../features/puzzle/records/kind';
import type { PuzzleSummary } from '../../features/puzzle/records/statistics';
import type { Moment } from '../../records/calendar';
import { chooseGame, type GameQuery, isBattle } from '../../records/choosing';
import { isNetworked, withExchange } from '../../records/duel-steps';
import { type Archived, BATTLES, withVerdict } from '../../records/kinds';
import type { Match } from '../../records/match';
import { type Preferences, parsePreferences, preferencesText } from '../../records/preferences';
import { fingerprintOf } from '../../records/summary';
import type { Attempt } from '../../records/verdict';
import { Archive, type Saved } from '../../storage/archive';
import { type Cache, NO_CACHE } from '../../storage/cache';
import { claimCredentials, removeCredentials, writeMatch } from '../../storage/credentials';
import {
  type Archives,
  abandonDuel,
  earlierFleets,
  isPlayedElsewhere,
  listMatches,
  storeScore,
} from '../../storage/games';
import { type SideFile, sideFile } from '../../storage/side-file';
import type { SolveOptions, Solver } from '../solver-thread/solver';
import type { PlaySound } from '../sound/sounds';
import type { Opened, Product, Rescored, WholeListing, Work } from '../state/features';
import { isMatch, type StoredGame } from '../state/open-game';

export type ArenaBundle = typeof import('../../features/arena/arena');

export type Services = Archives & {
  readonly puzzles: Archive<PuzzleGame, PuzzleSummary>;
  readonly solver: Solver;
  readonly preferences: SideFile<Partial<Preferences>>;
  readonly positions: SideFile<Observation>;
  readonly playSound: PlaySound;
  /** Loads the network's bundle. */
  network(): Network;
  /** Loads the arena's bundle. */
  arena(): ArenaBundle;
  now(): Moment;
};

/** All that is kept on disk. `summaries` spares reading the games that have not changed. */
export function storageIn(
  folders: Readonly<Record<'data' | 'config', Result<string>>>,
  summaries: Cache = NO_CACHE,
): Pick<Services, keyof Archives | 'puzzles' | 'preferences' | 'positions'> {
  const { data, config } = folders;
  return {
    archive: new Archive(BATTLES, data, summaries, writeMatch),
    puzzles: new Archive(PUZZLES, data, summaries),
    preferences: sideFile(config, 'preferences.json', parsePreferences),
    positions: sideFile(data.ok ? accept(join(data.value, 'advisor')) : data, 'positions.json', parsePositions),
  };
}

export async function listAll(services: Services, signal?: AbortSignal): Promise<WholeListing> {
  const [{ summaries, notices }, puzzles] = [await listMatches(services, signal), await services.puzzles.list(signal)];
  return { summaries, puzzles: puzzles.summaries, notices: [...new Set([...notices, ...puzzles.notices])] };
}

export async function openStoredGame(services: Services, query: GameQuery, signal?: AbortSignal): Promise<Opened> {
  const { archive } = services;
  const { summaries, puzzles, notices } =
    query.kind === 'resume'
      ? await listAll(services, signal)
      : { ...(await listMatches(services, signal)), puzzles: [] };
  const game = chooseGame(summaries, puzzles, query);
  if (!game || !isBattle(game)) return { found: game ? services.puzzles.open(game.id) : accept(undefined), notices };
  const found = archive.open(game.id);
  if (!found.ok || !isNetworked(found.value) || query.kind === 'review' || !archive.folder.ok)
    return { found, notices };
  const credentials = claimCredentials(archive.folder.value, game.id);
  // Both sides of a duel on one machine may be resumed at the same moment.
  if (game.link?.isInUse === false && isPlayedElsewhere(services, game.id))
    return openStoredGame(services, query, signal);
  return { found: accept(withExchange(found.value, { credentials })), notices };
}

export function matchIn({ found }: Opened): Match | undefined {
  return found.ok && found.value && isMatch(found.value) ? found.value : undefined;
}

async function rescore({ archive, solver }: Services, id: string, options: SolveOptions): Promise<Rescored> {
  const game = archive.open(id);
  if (!game.ok) return { score: undefined, isStored: false };
  const [seat] = game.value.seats;
  const score =
    game.value.score ?? (await solver.solve({ kind: 'scoring', observation: seat.sees, aims: aimsOf(seat) }, options));
  return { score: score ?? undefined, isStored: storeScore(archive, id, fingerprintOf(game.value), score) };
}

/** A write is done before this returns, and so before the state that asked for it is shown. */
export async function perform(services: Services, work: Work, options: SolveOptions): Promise<Product> {
  const { archive, solver, preferences, positions, network } = services;
  switch (work.kind) {
    case 'findPuzzle':
      return findStoredPuzzle(services.puzzles, work, options.signal);
    case 'listPuzzles':
      return (await services.puzzles.list(options.signal)).summaries;
    case 'list':
      return listMatches(services, options.signal);
    case 'listAll':
      return listAll(services, options.signal);
    case 'findMatch':
      return matchIn(await openStoredGame(services, work.query, options.signal));
    case 'score':
      storeScore(archive, work.id, work.fingerprint, work.score);
      return null;
    case 'rescore':
      return rescore(services, work.id, options);
    case 'fleets':
      return earlierFleets(services, work.rules, options.signal);
    case 'open':
      return openStoredGame(services, work.query, options.signal);
    case 'abandon':
      return abandonDuel(services, work.id);
    case 'deleteKey':
      if (archive.folder.ok) removeCredentials(archive.folder.value, work.id);
      return null;
    case 'remember':
      preferences.update((entries) => preferencesText([...entries, work.change]));
      return null;
    case 'recall':
      return positions.read();
    case 'keep':
      positions.update((entries) => positionsText(work.positions, entries));
      return null;
    case 'attack':
      return services.arena().planAttack(work, options.onProgress, options.signal);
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

/** Without a spare id, nothing is written, and a finished game only gets its verdict. */
export function saveGame(
  { archive, puzzles }: Services,
  game: StoredGame,
  spareId: string | undefined,
): Saved<StoredGame> {
  const saveIn = <Game extends Archived<Game>>(games: Archive<Game, Attempt>, held: Game): Saved<Game> =>
    spareId ? games.save(held, spareId) : { game: withVerdict(games.kind, held) };
  return isMatch(game) ? saveIn(archive, game) : saveIn(puzzles, game);
}
