import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { AS_SCRIPT, FOR_NODE, MEOW_ALONE } from './bundling';
import { noticesFor } from './notices';

const output = { minify: !process.argv.includes('--readable'), outdir: 'dist', metafile: true } as const;

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  build({
    ...FOR_NODE,
    ...output,
    entryPoints: {
      cli: 'source/app/launch/loader.ts',
      worker: 'source/app/solver-thread/worker.ts',
      sound: 'source/app/sound/worker.ts',
      arena: 'source/features/arena/arena.ts',
      network: 'source/features/battle/network/transport/network.ts',
    },
    // ws would look for native helpers, which are no part of the package.
    define: { 'process.env.WS_NO_BUFFER_UTIL': '"1"', 'process.env.WS_NO_UTF_8_VALIDATE': '"1"' },
    outExtension: { '.js': '.cjs' },
  }),
  build({ ...MEOW_ALONE, ...output, outdir: undefined, outfile: 'dist/meow.js' }),
  build({ ...AS_SCRIPT, ...output, entryPoints: { game: 'cli.tsx' } }),
  build({ ...AS_SCRIPT, ...output, entryPoints: { lines: 'cli.tsx' }, external: ['./source/app/screen/play'] }),
]);
const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync('dist/third-party-notices.txt', noticesFor(inputs));
