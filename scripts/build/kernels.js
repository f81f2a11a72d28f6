// Compiles kernels/ and embeds each binary in a TypeScript module, so that users need not load a
// .wasm file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { encodeBytes } from './encode-bytes.js';
import { buildKernelLayouts } from './kernel-layouts.js';
import { KERNELS_MODULE, kernelStamp } from './stamps.js';

const FOLDER = dirname(KERNELS_MODULE);
const MAIN_ENTRY = 'kernels/index.ts';
/** These modules work in the main module's memory. Each is downloaded only by its own users. */
const EXTENSIONS = { stage: 'kernels/stage.ts', yuv: 'kernels/yuv.ts' };

// Warning 112 says that a SIMD vector cannot be passed to or from JavaScript. Only helper functions
// take or return vectors, and JavaScript never calls them. The compiler does not optimise (-O0),
// because `optimize` does that afterwards with its own rules for inlining.
const FLAGS = '--enable simd --runtime stub --use abort= -O0 --bindings esm --disableWarning 112';

async function compile(...entries) {
  const files = new Map();
  const args = [...entries, '--outFile', 'kernels.wasm', ...FLAGS.split(' ')];
  const { error } = await asc.main(args, {
    stderr: process.stderr,
    writeFile: (name, contents) => void files.set(name, contents),
  });
  if (error) throw new Error(`The kernels did not compile: ${error.message}`);
  const methods = files.get('kernels.d.ts').matchAll(/^export declare function ((\w+).*)$/gm);
  return {
    binary: files.get('kernels.wasm'),
    methods: [...methods].map(([, signature, name]) => ({ signature, name })),
  };
}

/** Parses a binary into a Binaryen module that may use the WebAssembly features which we require. */
function readWasm(binary) {
  const module = binaryen.readBinary(binary);
  const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
  return module;
}

/**
 * Node 20 inlines no WebAssembly calls, so Binaryen inlines every helper here. The exception is a
 * helper that has a loop and several callers: a call costs little beside a loop, and copies are large.
 */
function optimize(module) {
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(2);
  binaryen.setOneCallerInlineMaxSize(100_000);
  binaryen.setFlexibleInlineMaxSize(100_000);
  binaryen.setAllowInliningFunctionsWithLoops(false);
  binaryen.setTrapsNeverHappen(true);
  module.optimize();
  if (!module.validate()) throw new Error('The optimised kernels are not valid WebAssembly.');
}

/** Makes the TypeScript module for the compiled kernels that an entry file exports. */
function moduleOf({ binary, methods }, entry, { importsMemory = false } = {}) {
  const exported = readFileSync(entry, 'utf8').match(/^export (function \w+|\{[^}]+)/gm);
  const names = new Set(exported.join().match(/\w+/g));
  const module = readWasm(binary);
  const members = ['memory: WebAssembly.Memory;'];
  for (const { name, signature } of methods) {
    if (names.has(name)) members.push(signature);
    else module.removeExport(name);
  }
  optimize(module);
  // Binaryen drops the zeros from the static data only if the module owns its memory, so the import
  // is added after optimising. Otherwise, loading an extension would clear every scratch buffer.
  if (importsMemory) module.addMemoryImport('0', 'main', 'memory');
  return `export interface Kernels {\n  ${members.join('\n  ')}\n}

${kernelStamp()}export const BINARY: string = ${JSON.stringify(encodeBytes(module.emitBinary()))};
`;
}

export async function buildKernels() {
  mkdirSync(FOLDER, { recursive: true });
  await buildKernelLayouts(FOLDER);
  const gifEntry = 'kernels/gif/index.ts';
  writeFileSync(`${FOLDER}/gif.ts`, moduleOf(await compile(gifEntry), gifEntry));
  // Modules that share a memory are compiled together, so that their static data do not overlap.
  const shared = await compile(MAIN_ENTRY, ...Object.values(EXTENSIONS));
  for (const [name, entry] of Object.entries(EXTENSIONS)) {
    writeFileSync(`${FOLDER}/${name}.ts`, moduleOf(shared, entry, { importsMemory: true }));
  }
  // This module is written last, because its stamp marks the whole folder as up to date.
  writeFileSync(KERNELS_MODULE, moduleOf(shared, MAIN_ENTRY));
}
