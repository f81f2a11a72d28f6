import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    reporters: ['default', './test/support/report-missing-programs.ts'],
    setupFiles: 'test/support/seed-properties.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
