import { defineConfig } from 'vitest/config';

// These drive a browser or a command, so they can share a worker and its imports.
const OUTSIDE = 'test/{canvas,cli,conformance,docs,examples,playground}/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'inside', include: ['test/**/*.test.ts'], exclude: [OUTSIDE] },
      },
      { extends: true, test: { name: 'outside', include: [OUTSIDE], isolate: false } },
    ],
    reporters: ['default', './test/support/report-missing-programs.ts'],
    setupFiles: 'test/support/seed-properties.ts',
    // By default one core is left idle, which is half of a CI machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
