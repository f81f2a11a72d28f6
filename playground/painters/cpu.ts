import {
  BitmapData,
  ColorTransform,
  drawAfterimage,
  drawCrt,
  drawMorph,
  drawResidual,
  ResidualSurface,
} from 'blitfx';
import { centredCorner } from '../../src/bake/fit.js';
import { isSameSize } from '../../src/bake/raster.js';
import { Disposables, type ScenePainter } from './painter.js';

export function createCpuPainter(
  canvas: HTMLCanvasElement,
  isTransparent: boolean,
): ScenePainter<BitmapData> {
  const disposables = new Disposables();
  const screen = disposables.own(new BitmapData(canvas.width, canvas.height, isTransparent, 0));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const imageData = new ImageData(canvas.width, canvas.height);
  return {
    upload: (pixels) => disposables.own(BitmapData.fromPixels(pixels)),
    draw(image, matrix, { alpha = 1, smoothing } = {}) {
      const fade = alpha < 1 ? new ColorTransform(1, 1, 1, alpha) : null;
      screen.draw(image, matrix, fade, null, null, smoothing);
    },
    release: (image) => disposables.release(image),
    fill: (color) => screen.fillRect(screen.rect, color === undefined ? 0 : 0xff000000 + color),
    afterimage: (trail) => (seconds) => drawAfterimage(screen, trail, seconds),
    residual(options) {
      const surface = disposables.own(new ResidualSurface(options));
      return {
        step: () => surface.step(),
        stamp: (image, matrix, color) => surface.stamp(image, matrix, color),
        clear: () => surface.clear(),
        draw: () => drawResidual(screen, surface),
      };
    },
    crt(crt, size) {
      const tube = isSameSize(size, screen)
        ? screen
        : disposables.own(new BitmapData(size.width, size.height, isTransparent, 0));
      return (picture, seconds) => {
        const source = BitmapData.fromPixels(picture);
        drawCrt(tube, source, crt, seconds);
        source.dispose();
        if (tube !== screen) screen.copyPixels(tube, tube.rect, centredCorner(tube, screen));
      };
    },
    morph: (morph) => (progress, matrix) => drawMorph(screen, morph, progress, matrix),
    present() {
      screen.toPixels(imageData);
      context.putImageData(imageData, 0, 0);
    },
    readPixels: () => screen.toPixels(),
    finish() {},
    dispose: () => disposables.dispose(),
  };
}
