// Bundles `blitfx/elements` and `blitfx/dom` into one minified file each, for web pages that have
// no build step.
import { writeFileSync } from 'node:fs';
import binaryen from 'assemblyscript/binaryen';
import { build } from 'esbuild';
import { readWasm } from './read-wasm.js';

/** Matches the embedded kernels, by the magic number that starts every WebAssembly module. */
const KERNELS_HEX = /0061736d[0-9a-f]+/;

/** Removes the kernels whose names do not appear in a script. A bundler cannot do that itself. */
function removeUnusedKernels(script) {
  return script.replace(KERNELS_HEX, (hex) => {
    const module = readWasm(Buffer.from(hex, 'hex'));
    for (let index = module.getNumExports() - 1; index >= 0; index--) {
      const { name } = binaryen.getExportInfo(module.getExportByIndex(index));
      if (!new RegExp(`\\b${name}\\b`).test(script)) module.removeExport(name);
    }
    module.runPasses(['remove-unused-module-elements']);
    return Buffer.from(module.emitBinary()).toString('hex');
  });
}

async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [`dist/hosts/${entry}/index.js`],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
    ...options,
  });
  writeFileSync(`dist/${entry}.min.js`, removeUnusedKernels(outputFiles[0].text));
  writeFileSync(`dist/${entry}.min.d.ts`, `export * from './hosts/${entry}/index.js';\n`);
}

export async function buildPageFiles() {
  // The elements entry exports nothing, so one IIFE works both as a classic script and as a module.
  await bundle('elements', { format: 'iife' });
  await bundle('dom', { format: 'esm' });
}
