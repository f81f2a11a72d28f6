import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

// These count or exhaust the WebAssembly memory, so each needs a process of its own.
const ALONE = [
  'test/**/{memory,safety,hostile}.test.ts',
  'test/{crt/draw,morph/model,residual/surface}.test.ts',
];

const SLOW = /test\/(conformance|docs|playground|examples|cli)\//;

/** With no earlier run to go by, Vitest sorts by size, and would end on the slowest files. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => SLOW.test(moduleId);
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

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
    sequence: { sequencer: SlowFirst },
    setupFiles: 'test/support/seed-properties.ts',
    // By default one core is left idle, which is half of a CI machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
