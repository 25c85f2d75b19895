#!/usr/bin/env node
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from './code-cache';
import { platformFolder } from './folders';

// The program's entry. It runs the bundle of cli.tsx. A cache beside the bundle goes when the package does.
const filename = join(__dirname, 'game.js');
const usersCache = platformFolder('cache', process.env);
const script = compile(filename, [join(__dirname, 'cache'), ...(usersCache.ok ? [usersCache.value] : [])]);
script.runInThisContext()(require, { url: pathToFileURL(filename).href });
