import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setUp() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
  const scratch = mkdtempSync(join(tmpdir(), 'battleship-test-'));
  process.env.BATTLESHIP_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
