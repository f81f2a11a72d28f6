import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    reporters: ['default', './test/support/report-missing-programs.ts'],
    setupFiles: 'test/support/seed-properties.ts',
    // By default one core is left idle, which is half of a CI machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
