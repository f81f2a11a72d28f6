import { Matrix, type Pixels } from 'blitfx';
import {
  AfterimageRenderer,
  CrtRenderer,
  ImageTexture,
  MorphRenderer,
  ResidualRenderer,
} from 'blitfx/webgl';
import { Disposables, type ScenePainter } from './painter.js';
import { SpriteRenderer } from './sprites.js';

/** The playground starts paused for reduced motion, so whoever presses Play has asked for it. */
const IN_FULL = { respectReducedMotion: false };
const IDENTITY = new Matrix();

/** `null` where the browser has no WebGL2. */
export function contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext | null {
  return canvas.getContext('webgl2', { antialias: false, depth: false });
}

/** Browsers allow few contexts, and are slow to collect those that are merely dropped. */
export function releaseContext(canvas: HTMLCanvasElement): void {
  contextOf(canvas)?.getExtension('WEBGL_lose_context')?.loseContext();
}

export function gpuPainter(canvas: HTMLCanvasElement): ScenePainter<ImageTexture> {
  const gl = contextOf(canvas) as WebGL2RenderingContext;
  const belongings = new Disposables();
  const sprites = belongings.own(new SpriteRenderer(gl));
  const upload = (pixels: Pixels): ImageTexture => belongings.own(new ImageTexture(gl, pixels));
  return {
    upload,
    draw(image, matrix = IDENTITY, { alpha = 1, smoothing = false } = {}) {
      sprites.draw(image, matrix, alpha, smoothing);
    },
    drawOnce(pixels, matrix) {
      const image = new ImageTexture(gl, pixels);
      sprites.draw(image, matrix, 1, false);
      image.dispose();
    },
    fill(color) {
      const [red, green, blue] = [16, 8, 0].map((shift) => (((color ?? 0) >> shift) & 255) / 255);
      gl.clearColor(red, green, blue, color === undefined ? 0 : 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    afterimage(trail) {
      const renderer = belongings.own(new AfterimageRenderer(gl, trail));
      return (seconds) => renderer.draw(seconds);
    },
    residual: (options) => belongings.own(new ResidualRenderer(gl, options)),
    crt(crt) {
      const renderer = belongings.own(new CrtRenderer(gl, crt, IN_FULL));
      let texture: ImageTexture | undefined;
      let uploaded: Pixels | undefined;
      return (picture, seconds) => {
        if (picture !== uploaded) texture?.update(picture);
        texture ??= upload(picture);
        uploaded = picture;
        renderer.draw(texture, seconds);
      };
    },
    morph(morph) {
      const renderer = belongings.own(new MorphRenderer(gl, morph, IN_FULL));
      return (progress, matrix) => renderer.draw(progress, matrix);
    },
    present() {},
    // Browsers do not wait in gl.finish(), but must to read a pixel.
    finish: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)),
    dispose: () => belongings.dispose(),
  };
}
