import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileSource } from './compiled';

export default async function setUp() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
  await compileSource();
  const scratch = mkdtempSync(join(tmpdir(), 'battleship-test-'));
  process.env.BATTLESHIP_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
