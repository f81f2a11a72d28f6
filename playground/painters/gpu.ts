import { Matrix, type Pixels } from 'blitfx';
import {
  AfterimageRenderer,
  CrtRenderer,
  ImageTexture,
  MorphRenderer,
  ResidualRenderer,
} from 'blitfx/webgl';
import { centredCorner } from '../../src/bake/fit.js';
import { rasterize } from '../art/paint.js';
import { Disposables, type ScenePainter } from './painter.js';
import { SpriteRenderer } from './sprites.js';

/**
 * The playground starts paused under reduced motion, so a visitor who presses Play has asked for
 * the full effect.
 */
const FULL_MOTION = { respectReducedMotion: false };
const IDENTITY = new Matrix();

/** Returns `null` if the browser has no WebGL2. */
export function getWebGlContext(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  return canvas.getContext('webgl2', { antialias: false, depth: false });
}

/**
 * Frees a canvas's WebGL context now. Browsers allow only a few contexts, and are slow to
 * garbage-collect unused ones.
 */
export function releaseContext(canvas: HTMLCanvasElement): void {
  getWebGlContext(canvas)?.getExtension('WEBGL_lose_context')?.loseContext();
}

export function createGpuPainter(canvas: HTMLCanvasElement): ScenePainter<ImageTexture> {
  const gl = getWebGlContext(canvas) as WebGL2RenderingContext;
  const disposables = new Disposables();
  const sprites = disposables.own(new SpriteRenderer(gl));
  const upload = (pixels: Pixels): ImageTexture => disposables.own(new ImageTexture(gl, pixels));
  return {
    upload,
    draw(image, matrix = IDENTITY, { alpha = 1, smoothing = false } = {}) {
      sprites.draw(image, matrix, alpha, smoothing);
    },
    release: (image) => disposables.release(image),
    fill(color) {
      const [red, green, blue] = [16, 8, 0].map((shift) => (((color ?? 0) >> shift) & 255) / 255);
      gl.clearColor(red, green, blue, color === undefined ? 0 : 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    afterimage(trail) {
      const renderer = disposables.own(new AfterimageRenderer(gl, trail));
      return (seconds) => renderer.draw(seconds);
    },
    residual: (options) => disposables.own(new ResidualRenderer(gl, options)),
    crt(crt, size) {
      const { x, y } = centredCorner(size, canvas);
      // WebGL counts rows from the bottom.
      const target = {
        x,
        y: canvas.height - size.height - y,
        width: size.width,
        height: size.height,
      };
      const renderer = disposables.own(new CrtRenderer(gl, crt, FULL_MOTION));
      let texture: ImageTexture | undefined;
      let uploaded: Pixels | undefined;
      return (picture, seconds) => {
        if (picture !== uploaded) texture?.update(picture);
        texture ??= upload(picture);
        uploaded = picture;
        renderer.draw(texture, seconds, target);
      };
    },
    morph(morph) {
      const renderer = disposables.own(new MorphRenderer(gl, morph, FULL_MOTION));
      return (progress, matrix) => renderer.draw(progress, matrix);
    },
    present() {},
    readPixels: () =>
      rasterize(canvas.width, canvas.height, (context) => context.drawImage(canvas, 0, 0)),
    // Browsers do not block in gl.finish(), but reading a pixel makes them wait for the GPU.
    finish: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)),
    dispose: () => disposables.dispose(),
  };
}
