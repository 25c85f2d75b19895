#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

const filename = join(__dirname, 'game.js');
const cachedData = readFileSync(join(__dirname, 'game.cache'));
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
script.runInThisContext()(require, { url: pathToFileURL(filename).href });
