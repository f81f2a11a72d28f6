// Draws the picture of a <blitfx-crt> on its 2D canvas, with whichever renderer the page has.
import type { Size } from '../../core/math/size.js';
import { prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import type { CrtController } from '../../effects/crt/controller.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import type { CrtPainter } from '../page/crt-cover.js';
import { PageGpu } from '../page/gpu.js';
import type { Context2D, PageCrtRenderer } from '../page/renderer.js';
import { toGlTexture } from '../webgl/region.js';
import { ImageTexture, imageHeightOf, imageWidthOf } from '../webgl/texture.js';
import type { CrtPicture } from './crt-picture.js';
import { currentRenderer, type PageRenderer } from './renderers.js';

const MAX_CPU_SIDE = 4096;

function createCrtRenderer(renderer: PageRenderer): PageCrtRenderer {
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

export class PicturePainter implements CrtPainter {
  #renderer: PageRenderer | undefined;
  #crtRenderer: PageCrtRenderer | undefined;
  #size: Size = { width: 0, height: 0 };
  #readVersion = Number.NaN;
  /** Describes a motionless frame that has been drawn, so that drawing it again can be skipped. */
  #drawnKey: string | false = false;

  constructor(
    readonly picture: CrtPicture,
    readonly context: Context2D,
    readonly controller: CrtController,
    readonly fail: (error: unknown) => void,
  ) {}

  read(): Size | undefined {
    const [{ image, version }, renderer] = [this.picture, currentRenderer()];
    if (!image || !renderer) return undefined;
    if (renderer !== this.#renderer) {
      this.#crtRenderer?.dispose();
      this.#crtRenderer = createCrtRenderer(renderer);
      this.#renderer = renderer;
      this.#readVersion = Number.NaN;
    }
    if (version !== this.#readVersion) {
      this.#crtRenderer?.read(image);
      this.#size = { width: imageWidthOf(image), height: imageHeightOf(image) };
      this.#readVersion = version;
      this.#drawnKey = false;
    }
    return this.#size;
  }

  maxSide(): number {
    return this.#renderer instanceof PageGpu ? this.#renderer.device.maxSide : MAX_CPU_SIDE;
  }

  draw(): void {
    const { context, controller } = this;
    const { canvas } = context;
    const isStill = controller.respectReducedMotion && prefersReducedMotion();
    const key =
      isStill &&
      JSON.stringify([canvas.width, canvas.height, controller.power, controller.options]);
    if (key && key === this.#drawnKey) return;
    this.#drawnKey = key;
    context.clearRect(0, 0, canvas.width, canvas.height);
    this.#crtRenderer?.draw(
      context,
      controller.frameFor(this.#size, canvas, this.picture.resolution),
    );
  }

  dispose(): void {
    this.#crtRenderer?.dispose();
    this.context.canvas.width = 1;
  }
}
