import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { accept, type Result, refuse } from '../../common/result';

type Purpose = 'data' | 'config' | 'cache';

/** The variable that may name a base folder, that folder's usual place under the home folder, and ours inside it. */
type Place = readonly [variable: string | undefined, underHome: string, ours: string];

const XDG_PLACES: Readonly<Record<Purpose, Place>> = {
  data: ['XDG_DATA_HOME', '.local/share', 'battleship'],
  config: ['XDG_CONFIG_HOME', '.config', 'battleship'],
  cache: ['XDG_CACHE_HOME', '.cache', 'battleship'],
};

const PLACES: Readonly<Partial<Record<NodeJS.Platform, Record<Purpose, Place>>>> = {
  darwin: {
    data: [undefined, 'Library/Application Support', 'battleship'],
    config: [undefined, 'Library/Preferences', 'battleship'],
    cache: [undefined, 'Library/Caches', 'battleship'],
  },
  win32: {
    data: ['LOCALAPPDATA', 'AppData/Local', 'battleship/Data'],
    config: ['APPDATA', 'AppData/Roaming', 'battleship/Config'],
    cache: ['LOCALAPPDATA', 'AppData/Local', 'battleship/Cache'],
  },
};

function homeFolder(): string {
  try {
    return homedir();
  } catch {
    return '';
  }
}

/** The env-paths package knows these places too, but throws without a home folder and obeys a relative variable. */
export function platformFolder(purpose: Purpose, env: NodeJS.ProcessEnv): Result<string> {
  const [variable, underHome, ours] = (PLACES[process.platform] ?? XDG_PLACES)[purpose];
  const base = [env[variable ?? ''] ?? '', join(homeFolder(), underHome)].find((folder) => isAbsolute(folder));
  return base ? accept(join(base, ours)) : refuse('there is no home folder. Set BATTLESHIP_HOME.');
}

/** BATTLESHIP_HOME holds the games, and a subfolder for each other purpose. */
export function folderFor(purpose: Purpose, env: NodeJS.ProcessEnv): Result<string> {
  if (!env.BATTLESHIP_HOME) return platformFolder(purpose, env);
  try {
    return accept(resolve(env.BATTLESHIP_HOME, purpose === 'data' ? '' : purpose));
  } catch {
    return refuse('BATTLESHIP_HOME is relative to a folder that is gone.');
  }
}

/** Node's threads, meow and Ink all ask for the working folder, and throw where it has been deleted. */
export function leaveDeletedFolder(): void {
  try {
    process.cwd();
  } catch {
    process.chdir('/');
  }
}

export function foldersFor(env: NodeJS.ProcessEnv): Record<Purpose, Result<string>> {
  return { data: folderFor('data', env), config: folderFor('config', env), cache: folderFor('cache', env) };
}
