// Bundles `blitfx/elements` and `blitfx/dom` into one minified file each, for web pages that have
// no build step.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [`dist/hosts/${entry}/index.js`],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
    ...options,
  });
  writeFileSync(`dist/${entry}.min.js`, outputFiles[0].text);
  writeFileSync(`dist/${entry}.min.d.ts`, `export * from './hosts/${entry}/index.js';\n`);
}

export async function buildPageFiles() {
  // The elements entry exports nothing, so one IIFE works both as a classic script and as a module.
  await bundle('elements', { format: 'iife' });
  await bundle('dom', { format: 'esm' });
}
