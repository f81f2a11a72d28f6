import { defineConfig } from 'vitest/config';

// These count or exhaust the WebAssembly memory, so each needs a process of its own.
const ALONE = [
  'test/**/{memory,safety,hostile}.test.ts',
  'test/{crt/draw,morph/model,residual/surface}.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'alone', include: ALONE } },
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ALONE, isolate: false },
      },
    ],
    reporters: ['default', './test/support/report-missing-programs.ts'],
    setupFiles: 'test/support/seed-properties.ts',
    // By default one core is left idle, which is half of a CI machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
