// Chooses the custom elements' renderer: the page's shared GPU if there is one, or else the CPU.
import { renderCrt } from '../../effects/crt/gpu.js';
import { PageGpu, pageGpu } from '../page/gpu.js';
import type { PageCrtRenderer } from '../page/renderer.js';
import { toGlTexture } from '../webgl/region.js';
import { ImageTexture } from '../webgl/texture.js';
import type { CpuRenderer } from './cpu.js';

export type PageRenderer = PageGpu | CpuRenderer;

let cpuRenderer: CpuRenderer | undefined;

/** Returns the renderer that can draw now, or undefined if `loadRenderer` has to load one first. */
export function currentRenderer(): PageRenderer | undefined {
  return pageGpu() ?? cpuRenderer;
}

/** Loads the CPU renderer if there is no WebGL. Rejects if WebAssembly cannot run either. */
export async function loadRenderer(): Promise<void> {
  if (currentRenderer()) return;
  const { CpuRenderer } = await import('./cpu.js');
  cpuRenderer ??= new CpuRenderer();
}

export function createCrtRenderer(renderer: PageRenderer): PageCrtRenderer {
  if (!(renderer instanceof PageGpu)) return renderer.createCrtRenderer();
  let texture: ImageTexture | undefined;
  return {
    read(source) {
      if (texture) texture.update(source);
      else texture = new ImageTexture(renderer.gl, source);
    },
    draw(context, frame) {
      const picture = toGlTexture(texture as ImageTexture);
      renderer.draw(context, 'replace', (target) =>
        renderCrt(renderer.device, frame, picture, target),
      );
    },
    dispose: () => texture?.dispose(),
  };
}
