import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { type BuildOptions, type Plugin, transform } from 'esbuild';

const STUB = 'stub';

export const WRAPPERS = new Map([
  ['string-width', resolve('scripts/fast-text/width.ts')],
  ['@alcalzone/ansi-tokenize', resolve('scripts/fast-text/styled-characters.ts')],
]);

/** Globals that stand for something else inside these packages, and nowhere else. */
export const STAND_INS: readonly { readonly filter: RegExp; readonly define: Record<string, string> }[] = [
  // Yoga looks at `fetch` without needing it, and that look loads Node's whole HTTP client.
  { filter: /node_modules.yoga-layout.*\.js$/, define: { fetch: 'undefined' } },
  {
    filter: /node_modules.(string-width|slice-ansi|wrap-ansi|@alcalzone).*\.js$/,
    define: { 'Intl.Segmenter': 'QuickSegmenter' },
  },
];

/** Redirects what would slow the start or a frame. No dependency's source is changed. */
const leanImports: Plugin = {
  name: 'lean-imports',
  setup(bundler): void {
    bundler.onResolve({ filter: /^[@a-z]|^\.\/devtools\.js$/ }, ({ path, kind, importer }) => {
      if (kind === 'require-call' || importer === WRAPPERS.get(path)) return undefined;
      if (path === 'meow' && importer.endsWith('cli.tsx')) return { path, namespace: STUB };
      if (WRAPPERS.has(path)) return { path: WRAPPERS.get(path) };
      return isBuiltin(path) || path === './devtools.js' ? { path, namespace: STUB } : undefined;
    });
    // The bundle runs as a script, where built-in modules come by `require`. Ink's devtools are left out.
    bundler.onLoad({ filter: /./, namespace: STUB }, ({ path }) => ({
      contents: isBuiltin(path)
        ? `module.exports = require('${path}')`
        : path === 'meow'
          ? "export default import.meta.runBundle('meow')"
          : '',
    }));
    for (const { filter, define } of STAND_INS) {
      bundler.onLoad({ filter }, async ({ path }) => ({
        contents: (await transform(readFileSync(path), { define })).code,
      }));
    }
  },
};

export const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  // Its main entry is UMD, whose imports esbuild cannot follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
};

/** One function of `require` and `import.meta`, which the loader compiles as a script. */
export const AS_SCRIPT: BuildOptions = {
  ...FOR_NODE,
  // Ink awaits at its top level, which only this format allows. It is loaded lazily, so the bundle itself does not.
  format: 'esm',
  banner: { js: '(function (require, importMeta) {"use strict";' },
  footer: { js: '})' },
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta' },
  inject: ['scripts/fast-text/segmenter.ts'],
  plugins: [leanImports],
};

/** meow is nearly half of line mode's bundle, so it has a bundle of its own, whose function returns it. */
export const MEOW_ALONE: BuildOptions = {
  ...AS_SCRIPT,
  stdin: { contents: "export { default } from 'meow';", resolveDir: '.' },
  format: 'iife',
  globalName: 'bundle',
  footer: { js: 'return bundle.default})' },
};
