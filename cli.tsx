import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from './package.json';
import { runCommandLine } from './source/app/launch/command-line';
import { type Display, wantsAscii } from './source/app/launch/display';
import { guardExits } from './source/app/launch/exits';
import { FLAG_TYPES, type Flags, joinedValues } from './source/app/launch/flags';
import { foldersFor, leaveDeletedFolder } from './source/app/launch/folders';
import { Console } from './source/app/lines/console';
import { cachingSolver } from './source/app/solver-thread/caching';
import { type Solver, workerSolver } from './source/app/solver-thread/solver';
import { soundPlayer } from './source/app/sound/sounds';
import { limitHeapGrowth } from './source/app/store/heap';
import type { Store } from './source/app/store/store';
import type { ArenaBundle } from './source/app/store/work';
import { type Services, storageIn } from './source/app/store/work';
import { rememberingLast } from './source/common/memo';
import type { Network } from './source/features/battle/network/transport/links';
import { localDate, type Moment } from './source/records/calendar';
import { folderCache, NO_CACHE } from './source/storage/cache';
import { identityOf } from './source/storage/files';

const env = { ...process.env };
// The game decides the colours itself, and Node warns where this and NO_COLOR are both set.
delete process.env.FORCE_COLOR;
const argv = process.argv.slice(2);
// Read ahead of the other flags, since their refusals are printed too.
const asciiFlag = argv.findLast((word) => word === '--ascii' || word === '--no-ascii');
const console = new Console(process, wantsAscii(asciiFlag ? asciiFlag === '--ascii' : undefined, env));

/** A pipe gives many lines in one millisecond. */
const momentAt = rememberingLast((milliseconds: number): Moment => {
  const date = new Date(milliseconds);
  return { time: date.toISOString(), today: localDate(date) };
});

function now(): Moment {
  return momentAt(Date.now());
}

/** Starts the names of this run's files, so that they sort by time and two runs never share one. */
function newRunId(): string {
  const time = now().time.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Line mode never loads Ink. */
async function playOnScreen(store: Store, display: Display): Promise<undefined> {
  const fullScreen = await import('./source/app/screen/play');
  return fullScreen.playOnScreen(store, display);
}

/** meow takes a third as long to load as Node itself, and bare words do not need it. */
async function readArguments(): Promise<{ input: readonly string[]; flags: Flags }> {
  if (!argv.some((word) => word.startsWith('-'))) return { input: argv, flags: {} };
  const { default: meow } = await import('meow');
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: 'battleship', version },
    argv,
    flags: FLAG_TYPES,
    booleanDefault: undefined,
    autoHelp: false,
    autoVersion: false,
  });
  return { input, flags: { ...flags, ...joinedValues(argv) } };
}

const worker = new URL('worker.cjs', import.meta.url);

function realServices(): Services {
  const folders = foldersFor(env);
  const { cache } = folders;
  // Every build and every install writes the solver's bundle anew, so its identity serves as a version.
  const results = cache.ok
    ? folderCache(join(cache.value, 'results'), () => identityOf(fileURLToPath(worker)))
    : NO_CACHE;
  return {
    ...storageIn(folders, results),
    solver: cachingSolver(workerSolver(worker), results),
    playSound: soundPlayer(new URL('sound.cjs', import.meta.url), cache),
    network: (): Network => require(fileURLToPath(new URL('network.cjs', import.meta.url))),
    arena: (): ArenaBundle => require(fileURLToPath(new URL('arena.cjs', import.meta.url))),
    now,
  };
}

/** A signal ends the process without closing the store. */
function guardStore(store: Store): () => void {
  const save = (): void => store.saveOnLeaving();
  process.once('exit', save);
  return () => process.off('exit', save);
}

function main(): Promise<number> {
  const services = realServices();
  leaveDeletedFolder();
  const around = {
    services,
    console,
    runId: newRunId(),
    playOnScreen,
    guardStore,
    limitHeapGrowth,
    newSolver: (): Solver => workerSolver(worker),
  };
  return runCommandLine(
    { argv, env, version, isTerminal: console.isInteractive && process.stdout.isTTY, readArguments },
    around,
  );
}

guardExits((message) => console.notify([message]));
main().then(async (status) => {
  await console.flush();
  process.exit(status);
});
