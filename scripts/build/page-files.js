// The entries for a page with no build, each as one file.
import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'assemblyscript/binaryen';
import { build } from 'esbuild';

const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
const FEATURES = SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt;
/** The kernels' module, in hexadecimal. */
const KERNELS = /0061736d[0-9a-f]+/;

/** A bundler cannot see into WebAssembly, so this drops the kernels that a script never names. */
function shakeKernels(script) {
  return script.replace(KERNELS, (hex) => {
    const module = binaryen.readBinary(Buffer.from(hex, 'hex'));
    module.setFeatures(FEATURES);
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
  writeFileSync(`dist/${entry}.min.js`, shakeKernels(outputFiles[0].text));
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
