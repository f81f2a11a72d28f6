// Compiles kernels/ and embeds the binary in a TypeScript module, so that users need not load a
// .wasm file.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { buildKernelLayouts } from './kernel-layouts.js';
import { readWasm } from './read-wasm.js';
import { KERNELS_MODULE, kernelStamp } from './stamps.js';

// Warning 112 says that a SIMD vector cannot be passed to or from JavaScript. Only helper functions
// take or return vectors, and JavaScript never calls them.
const FLAGS = '--enable simd --runtime stub --use abort= -O3 --bindings esm --disableWarning 112';

async function compile() {
  const files = new Map();
  const { error } = await asc.main(
    ['kernels/index.ts', '--outFile', 'kernels.wasm', ...FLAGS.split(' ')],
    { stderr: process.stderr, writeFile: (name, contents) => void files.set(name, contents) },
  );
  if (error) throw new Error(`The kernels did not compile: ${error.message}`);
  return { binary: files.get('kernels.wasm'), declarations: files.get('kernels.d.ts') };
}

/** Inlines every helper function with Binaryen, because Node 20 inlines no WebAssembly calls. */
function inlineHelpers(binary) {
  const module = readWasm(binary);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(100_000);
  binaryen.setTrapsNeverHappen(true);
  module.optimize();
  if (!module.validate()) throw new Error('The optimised kernels are not valid WebAssembly.');
  return module.emitBinary();
}

function asInterface(declarations) {
  const methods = [...declarations.matchAll(/^export declare function (.*)$/gm)];
  const members = ['memory: WebAssembly.Memory;', ...methods.map(([, method]) => method)];
  return `export interface Kernels {\n  ${members.join('\n  ')}\n}\n`;
}

export async function buildKernels() {
  const { binary, declarations } = await compile();
  // The binary is stored as hexadecimal because Base64 hides repeated bytes from gzip, which would
  // add 7 KB to a download.
  const hex = Buffer.from(inlineHelpers(binary)).toString('hex');
  mkdirSync(dirname(KERNELS_MODULE), { recursive: true });
  await buildKernelLayouts(dirname(KERNELS_MODULE));
  // This module is written last, because its stamp marks the whole folder as up to date.
  writeFileSync(
    KERNELS_MODULE,
    `${asInterface(declarations)}\n${kernelStamp()}export const HEX: string = '${hex}';\n`,
  );
}
