// Chooses the custom elements' renderer: the page's shared GPU if there is one, or else the CPU.

import type { CpuRenderer } from '../page/cpu.js';
import { type PageGpu, pageGpu } from '../page/gpu.js';

export type PageRenderer = PageGpu | CpuRenderer;

let cpuRenderer: CpuRenderer | undefined;

/** Returns the renderer that can draw now, or undefined if `loadRenderer` has to load one first. */
export function currentRenderer(): PageRenderer | undefined {
  return pageGpu() ?? cpuRenderer;
}

/** Loads the CPU renderer if there is no WebGL. Rejects if WebAssembly cannot run either. */
export async function loadRenderer(): Promise<void> {
  if (currentRenderer()) return;
  const { CpuRenderer } = await import('../page/cpu.js');
  cpuRenderer ??= new CpuRenderer();
}
