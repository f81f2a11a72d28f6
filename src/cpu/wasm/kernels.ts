import { BINARY, type Kernels } from '../../generated/kernels/binary.js';
import { decodeBytes } from './decode.js';

let loaded: Kernels | undefined;

/** The smallest valid module. It fails to compile only if WebAssembly as a whole is blocked. */
const EMPTY_MODULE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

function isWebAssemblyBlocked(): boolean {
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
    return false;
  } catch {
    return true;
  }
}

function explainFailure(cause: unknown): string {
  if (typeof WebAssembly === 'undefined') {
    return 'WebAssembly is turned off here. Turn it on (lockdown and JIT-less modes disable it).';
  }
  if (isWebAssemblyBlocked()) {
    return (
      "the page's Content Security Policy (CSP) blocks WebAssembly. " +
      "Add 'wasm-unsafe-eval' to its script-src."
    );
  }
  if (cause instanceof WebAssembly.CompileError) {
    return 'this engine lacks WebAssembly SIMD. Use Chrome 115, Firefox 107, Safari 16.4 or later.';
  }
  return `no WebAssembly memory could be reserved (${cause}). Free some memory and try again.`;
}

/** Compiles an embedded module, and returns the exports of a new instance. */
export function loadKernels<Exports>(binary: string, imports?: WebAssembly.Imports): Exports {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(decodeBytes(binary)), imports)
      .exports as Exports;
  } catch (cause) {
    throw new Error(`blitfx cannot start its kernels: ${explainFailure(cause)}`, { cause });
  }
}

/**
 * Returns the SIMD kernels, and compiles them on the first call. The kernels do not check their
 * arguments, so clip before calling them.
 */
export function kernels(): Kernels {
  loaded ??= loadKernels<Kernels>(BINARY);
  return loaded;
}

/** Returns a function like `kernels`, for a further module that works in the same memory. */
export function extensionKernels<Exports>(binary: string): () => Exports {
  let exports: Exports | undefined;
  return () => {
    exports ??= loadKernels<Exports>(binary, { main: { memory: kernels().memory } });
    return exports;
  };
}
