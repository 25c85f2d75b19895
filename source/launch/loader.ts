#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

// The program's entry. It runs the bundle of cli.tsx from V8's code cache.
// Under another version of Node, V8 rejects the cache and compiles the bundle as usual.
const filename = join(__dirname, 'game.js');
const cachedData = readFileSync(join(__dirname, 'game.cache'));
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
script.runInThisContext()(require, { url: pathToFileURL(filename).href });
