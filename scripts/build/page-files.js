// The entries for a page with no build, each as one file.
import { readFileSync, writeFileSync } from 'node:fs';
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
  // It exports nothing, so it can serve as a classic script or as a module.
  await bundle('elements', { format: 'iife' });
  const licence = readFileSync('node_modules/modern-screenshot/LICENSE', 'utf8');
  await bundle('dom', {
    format: 'esm',
    footer: { js: `/*! Holds modern-screenshot.\n${licence}*/` },
  });
}
