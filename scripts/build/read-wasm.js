import binaryen from 'assemblyscript/binaryen';

/** Parses a binary into a Binaryen module that may use the WebAssembly features which we require. */
export function readWasm(binary) {
  const module = binaryen.readBinary(binary);
  const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
  return module;
}
