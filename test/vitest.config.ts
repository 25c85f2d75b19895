import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/setup.ts',
    maxWorkers: '100%',
    // A bound on hangs, far above what any test needs.
    testTimeout: process.env.PROPERTY_SCALE ? 0 : 60_000,
    env: { FORCE_COLOR: '0', TZ: 'UTC' },
    coverage: { include: ['source/**'], reporter: ['text'] },
  },
});
