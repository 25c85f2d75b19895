#!/usr/bin/env node
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { pathToFileURL } from 'node:url';
import { compile } from './code-cache';
import { platformFolder } from './folders';

// The program's entry. It runs a bundle of cli.tsx. Without a terminal it takes the one that has no Ink, which is quicker to read.
const usersCache = platformFolder('cache', process.env);
// A cache beside the bundle goes when the package does.
const caches = [join(__dirname, 'cache'), ...(usersCache.ok ? [usersCache.value] : [])];

/** A bundle gets this function too, to load meow's bundle only where there is an option. */
function runBundle(name: string): unknown {
  const filename = join(__dirname, `${name}.js`);
  const script = compile(
    filename,
    caches.map((folder) => join(folder, name)),
  );
  return script.runInThisContext()(require, { url: pathToFileURL(filename).href, runBundle });
}

runBundle(isatty(0) && isatty(1) ? 'game' : 'lines');
