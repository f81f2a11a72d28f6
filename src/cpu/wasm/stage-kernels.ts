import { BINARY, type Kernels } from '../../generated/kernels/stage.js';
import { extensionKernels } from './kernels.js';

/** Returns the kernels that only the stage uses, and compiles them on the first call. */
export const stageKernels: () => Kernels = /* @__PURE__ */ extensionKernels(BINARY);
