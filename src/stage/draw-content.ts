// Implements `BitmapData.draw` for a display object.
import { copyAffine, createAffine, IDENTITY, type MatrixLike } from '../core/math/affine.js';
import { type BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import { blendKernel } from '../cpu/bitmap/blend-mode.js';
import { runTransfer } from '../cpu/bitmap/clip.js';
import type { DrawStyle } from '../cpu/bitmap/draw.js';
import { isNoOpTransform } from '../cpu/bitmap/recolor.js';
import { forcedAlphaBits } from '../cpu/bitmap/surface.js';
import { kernels } from '../cpu/wasm/kernels.js';
import { stageKernels } from '../cpu/wasm/stage-kernels.js';
import { BitmapPainter } from './bitmap-painter.js';
import {
  createPicture,
  flatten,
  type Paintable,
  type Picture,
  paintOffscreen,
  viewFrom,
} from './offscreen.js';
import { type DisplayPainter, UngroupedPainter } from './painter.js';
import { LINE, MOVE, Path } from './raster/path.js';

/** Paints every fill, line and bitmap in solid black, to show which pixels an object covers. */
class CoveragePainter extends UngroupedPainter implements DisplayPainter {
  constructor(readonly painter: BitmapPainter) {
    super();
    this.visibleArea = painter.visibleArea;
  }

  drawBitmap({ width, height }: BitmapData, matrix: MatrixLike): void {
    const rectangle = new Path();
    rectangle.add(MOVE, 0, 0, 0, 0);
    rectangle.add(LINE, 0, 0, width, 0);
    rectangle.add(LINE, 0, 0, width, height);
    rectangle.add(LINE, 0, 0, 0, height);
    this.painter.drawPath(rectangle, matrix, 1, false);
  }

  drawPath(
    { commands, thickness, line }: Path,
    matrix: MatrixLike,
    _alpha: number,
    antialias: boolean,
  ): void {
    const black = Object.assign(new Path(), { commands, thickness, line });
    this.painter.drawPath(black, matrix, 1, antialias);
  }
}

/** Erases the target by a picture's alpha. */
function erase(target: BitmapData, { bitmap, box }: Picture): void {
  const dest = surfaceOf(target, 'target');
  const source = surfaceOf(bitmap, 'A picture');
  const all = {
    left: 0,
    top: 0,
    right: source.width,
    bottom: source.height,
    dx: box.left,
    dy: box.top,
  };
  runTransfer(kernels().erase, dest, source, all, forcedAlphaBits(dest));
}

/**
 * Scales the target by a picture's alpha, but only where the object covers it. So a clear part of a
 * fill erases, while the pixels around the fill stay. That equals erasing by coverage minus alpha.
 */
function keepAlpha(
  target: BitmapData,
  picture: Picture,
  object: Paintable,
  view: MatrixLike,
): void {
  const coverage = createPicture(picture.box);
  try {
    const { bitmap } = coverage;
    if (object.filterList.length > 0) {
      bitmap.fillRect(bitmap.rect, 0xff000000);
    } else {
      const painter = new CoveragePainter(new BitmapPainter(bitmap));
      object.paint({ painter, view: viewFrom(picture.box, view) }, IDENTITY, 1);
    }
    const { address, width, height } = surfaceOf(bitmap, 'A picture');
    const alphas = surfaceOf(picture.bitmap, 'A picture').address;
    stageKernels().subtractBytes(address, width * 4, alphas, width * 4, width, height);
    erase(target, coverage);
  } finally {
    coverage.bitmap.dispose();
  }
}

export function drawContent(
  object: Paintable,
  target: BitmapData,
  matrix: MatrixLike,
  { blendMode, clip, colorTransform, smoothing }: DrawStyle,
): void {
  // This throws for an unknown mode, even if the object draws nothing.
  blendKernel(blendMode);
  const painter = new BitmapPainter(target, 1, clip);
  if (colorTransform && !isNoOpTransform(colorTransform)) painter.colorTransform = colorTransform;
  painter.forcesSmoothing = smoothing;
  const pass = { painter, view: copyAffine(createAffine(), matrix) };
  let picture: Picture | null = null;
  try {
    if (blendMode === 'alpha' || blendMode === 'erase') {
      picture = flatten(object, pass, IDENTITY);
      if (!picture) return;
      if (colorTransform) picture.bitmap.colorTransform(picture.bitmap.rect, colorTransform);
      if (blendMode === 'erase') erase(target, picture);
      else keepAlpha(target, picture, object, matrix);
    } else if (blendMode === 'normal' && object.filterList.length === 0) {
      object.paint(pass, IDENTITY, 1);
    } else {
      paintOffscreen(object, pass, IDENTITY, 1, blendMode);
    }
  } finally {
    picture?.bitmap.dispose();
    painter.dispose();
  }
}
