import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import meow from 'meow';
import { onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { environment } from '../../scripts/program';
import { runCommandLine } from '../../source/app/launch/command-line';
import { wantsAscii } from '../../source/app/launch/display';
import { FLAG_TYPES, joinedValues } from '../../source/app/launch/flags';
import { foldersFor } from '../../source/app/launch/folders';
import { Console } from '../../source/app/lines/console';
import { cachingSolver } from '../../source/app/solver-thread/caching';
import { runJob } from '../../source/app/solver-thread/jobs';
import { storageIn } from '../../source/app/store/work';
import { noProgress } from '../../source/common/progress';
import * as arena from '../../source/features/arena/arena';
import { localDate } from '../../source/records/calendar';
import { folderCache } from '../../source/storage/cache';
import { network } from './network';

// Line mode inside the test's own process, which is ten times as quick as starting one.

let runs = 0;

function servicesFor(env) {
  if (!env.BATTLESHIP_HOME) throw new Error('Without BATTLESHIP_HOME this would use the real data folder.');
  const folders = foldersFor(env);
  const results = folderCache(join(folders.cache.value, 'results'), () => 'in process');
  return {
    ...storageIn(folders, results),
    solver: cachingSolver({ solve: async (job) => runJob(job, noProgress) }, results),
    playSound() {},
    network: () => network,
    arena: () => arena,
    now: () => ({ time: new Date().toISOString(), today: localDate(new Date()) }),
  };
}

/** Gives the pipes that a child process would have, and its exit status to come. */
export function launchHere(argv, overrides) {
  const env = environment(overrides);
  if (Object.keys(env).some((name) => /^(NODE_|TZ$)/.test(name)))
    throw new Error('Only a process of its own reads those variables.');
  const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
  const console = new Console(streams, wantsAscii(argv.includes('--ascii') || undefined, env));
  async function readArguments() {
    const options = { flags: FLAG_TYPES, booleanDefault: undefined, autoHelp: false, autoVersion: false };
    const { input, flags } = meow({ ...options, importMeta: import.meta, pkg: {}, argv });
    return { input, flags: { ...flags, ...joinedValues(argv) } };
  }
  let openStore = null;
  onTestFinished(() => openStore?.close());
  function guardStore(store) {
    openStore = store;
    return () => {
      openStore = null;
    };
  }
  const around = {
    services: servicesFor(env),
    console,
    guardStore,
    async limitHeapGrowth() {},
    runId: `${String(++runs).padStart(8, '0')}-run`,
  };
  const exited = runCommandLine({ argv, env, version, isTerminal: false, readArguments }, around).then(
    async (status) => {
      await console.flush();
      return status;
    },
  );
  return { child: streams, exited };
}
