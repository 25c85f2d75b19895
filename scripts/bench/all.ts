import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../source/common/numbers';
import { benchAgainst } from './against';
import { benchArena } from './arena';
import { benchCoach } from './coach';
import { benchLines } from './lines';
import { bareNode, median } from './measure';
import { benchNetwork } from './network';
import { benchOpponents } from './opponents';
import { benchPuzzles } from './puzzles';
import { benchScreen } from './screen';
import { benchSolver } from './solver';
import { benchStorage } from './storage';

const PARTS = {
  screen: benchScreen,
  lines: benchLines,
  solver: benchSolver,
  coach: benchCoach,
  opponents: benchOpponents,
  storage: benchStorage,
  network: benchNetwork,
  arena: benchArena,
  against: (): Promise<void> => benchAgainst(process.argv.find((word) => word.endsWith('.cjs'))),
  puzzles: (): Promise<void> => benchPuzzles(process.argv.find((word) => word.endsWith('.json'))),
};

const asked = process.argv.slice(2).filter((word) => !/\.(json|cjs)$/.test(word));
const scratch = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
process.env.BATTLESHIP_SCRATCH = scratch;
process.on('exit', () => rmSync(scratch, { recursive: true }));

const baseline: number[] = [];
for (const _ of range(21)) baseline.push(await bareNode());
console.log(`${cpus().length} x ${cpus()[0].model}, ${process.platform}, Node ${process.version}`);
console.log(`node -e 0 takes ${median(baseline).toFixed(1)} ms. A time marked x is a multiple of that.\n`);
for (const [name, bench] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await bench();
