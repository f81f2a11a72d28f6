import { renderCrt } from '../../effects/crt/gpu.js';
import { PageGpu, pageGpu } from '../page/gpu.js';
import type { Tube } from '../page/painter.js';
import { pictureOf } from '../webgl/region.js';
import { ImageTexture } from '../webgl/texture.js';
import type { CpuPainter } from './cpu.js';

export type PagePainter = PageGpu | CpuPainter;

let cpu: CpuPainter | undefined;

/** What can draw at this moment. */
export function currentPainter(): PagePainter | undefined {
  return pageGpu() ?? cpu;
}

/** Rejects if there is neither WebGL nor WebAssembly. */
export async function loadPainter(): Promise<void> {
  if (currentPainter()) return;
  const { CpuPainter } = await import('./cpu.js');
  cpu ??= new CpuPainter();
}

export function createTube(painter: PagePainter): Tube {
  if (!(painter instanceof PageGpu)) return painter.createTube();
  let texture: ImageTexture | undefined;
  return {
    read(source) {
      if (texture) texture.update(source);
      else texture = new ImageTexture(painter.gl, source);
    },
    draw(context, frame) {
      const picture = pictureOf(texture as ImageTexture);
      painter.draw(context, 'replace', (target) =>
        renderCrt(painter.device, frame, picture, target),
      );
    },
    dispose: () => texture?.dispose(),
  };
}
