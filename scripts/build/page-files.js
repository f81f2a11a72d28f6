// Bundles `blitfx/elements` and `blitfx/dom` into minified files, for web pages that have no build
// step.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const CPU_FILE = 'elements-cpu.min.js';

/** Leaves the CPU renderer out of the tags' file. The tags import it only without WebGL2. */
const externalCpuRenderer = {
  name: 'external-cpu-renderer',
  setup(bundler) {
    bundler.onResolve({ filter: /page\/cpu\.js$/ }, () => ({
      path: `./${CPU_FILE}`,
      external: true,
    }));
  },
};

function bundle(entry, file, options) {
  return build({
    entryPoints: [`dist/hosts/${entry}`],
    outfile: `dist/${file}`,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    ...options,
  });
}

export async function buildPageFiles() {
  // The elements entry exports nothing, so one IIFE works both as a classic script and as a module.
  await bundle('elements/index.js', 'elements.min.js', {
    format: 'iife',
    plugins: [externalCpuRenderer],
  });
  await bundle('page/cpu.js', CPU_FILE);
  // The package exports this file so that a build script can copy it. None of its names is public.
  writeFileSync('dist/elements-cpu.min.d.ts', 'export {};\n');
  await bundle('dom/index.js', 'dom.min.js');
  for (const host of ['elements', 'dom']) {
    writeFileSync(`dist/${host}.min.d.ts`, `export * from './hosts/${host}/index.js';\n`);
  }
}
