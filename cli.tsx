import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from './package.json';
import { type Display, readDisplay, wantsAscii } from './source/app/launch/display';
import { EXIT, guardExits } from './source/app/launch/exits';
import { checkOptions, FLAG_TYPES, type Flags, joinedValues } from './source/app/launch/flags';
import { folderFor, leaveDeletedFolder } from './source/app/launch/folders';
import { readInvocation } from './source/app/launch/invocation';
import { Launcher, type Surroundings } from './source/app/launch/launcher';
import { usageFor } from './source/app/launch/usage';
import { Console } from './source/app/lines/console';
import { cachingSolver } from './source/app/solver-thread/caching';
import { workerSolver } from './source/app/solver-thread/solver';
import { soundPlayer } from './source/app/sound/sounds';
import type { Store } from './source/app/store/store';
import { storageIn } from './source/app/store/work';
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

function now(): Moment {
  const date = new Date();
  return { time: date.toISOString(), today: localDate(date) };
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

function refuseArguments(error: string): number {
  console.notify([error]);
  return EXIT.badArguments;
}

async function main(): Promise<number> {
  const folders = { data: folderFor('data', env), config: folderFor('config', env), cache: folderFor('cache', env) };
  const { cache } = folders;
  leaveDeletedFolder();
  const checked = checkOptions(argv);
  if (!checked.ok) return refuseArguments(checked.error);
  const { input, flags } = await readArguments();
  if (flags.help || flags.version || input[0] === 'help') {
    console.print([flags.version ? version : usageFor(input[0] === 'help' ? input[1] : input[0])]);
    return EXIT.done;
  }
  const invocation = readInvocation(input, flags, now());
  if (!invocation.ok) return refuseArguments(invocation.error);
  const display = readDisplay(flags, env, console.isInteractive && process.stdout.isTTY);
  if (!display.ok) return refuseArguments(display.error);
  const worker = new URL('worker.cjs', import.meta.url);
  // Every build and every install writes the solver's bundle anew, so its identity serves as a version.
  const results = cache.ok
    ? folderCache(join(cache.value, 'results'), () => identityOf(fileURLToPath(worker)))
    : NO_CACHE;
  const services = {
    ...storageIn(folders, results),
    solver: cachingSolver(workerSolver(worker), results),
    playSound: soundPlayer(new URL('sound.cjs', import.meta.url), cache),
    network: (): Network => require(fileURLToPath(new URL('network.cjs', import.meta.url))),
    now,
  };
  const around: Surroundings = {
    services,
    console,
    display: display.value,
    runId: newRunId(),
    arena: () => require(fileURLToPath(new URL('arena.cjs', import.meta.url))),
    playOnScreen: (store) => playOnScreen(store, display.value),
  };
  return new Launcher(around, flags).launch(invocation.value);
}

guardExits((message) => console.notify([message]));
main().then(async (status) => {
  await console.flush();
  process.exit(status);
});
