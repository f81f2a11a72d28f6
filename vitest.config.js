import { dirname, join, relative, resolve, sep } from 'node:path';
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

/**
 * A test that imports a module of src/ gets its build, which Node loads as it does for users.
 * Vitest would put a getter on every imported name, and hot loops would take several times as long.
 */
const sourceAsBuilt = {
  name: 'source-as-built',
  enforce: 'pre',
  resolveId(id, importer) {
    if (!importer || !id.startsWith('.')) return null;
    const [folder, ...rest] = relative(import.meta.dirname, resolve(dirname(importer), id)).split(
      sep,
    );
    return folder === 'src' ? join(import.meta.dirname, 'dist', ...rest) : null;
  },
};

// Node 20 parses these certificates at every start, for 0.1 s, and no test opens a TLS connection.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  plugins: [sourceAsBuilt],
  test: {
    globalSetup: 'test/support/build.ts',
    server: { deps: { external: [/\/dist\/.*\.js$/] } },
    projects: [
      { extends: true, test: { name: 'alone', include: ALONE } },
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ALONE, isolate: false },
      },
    ],
    reporters: ['default', './test/support/report-missing-programs.ts'],
    sequence: { sequencer: SlowFirst },
    setupFiles: ['test/support/seed-properties.ts', 'test/support/compare-bytes.ts'],
    // By default one core is left idle, which is half of a CI machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
