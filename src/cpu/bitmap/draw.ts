// Draws one surface on another in three stages: sample, recolour and blend. Each stage is a
// separate kernel, and a draw skips the stages that it does not need. docs/pixel-rules.md gives the
// sampling rules.
import {
  createAffine,
  invertAffine,
  isTranslation,
  type MatrixLike,
} from '../../core/math/affine.js';
import { type Box, clipBox, createBox, setBox, transformedImageBox } from '../../core/math/box.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { canSample, snapTranslation, TIE_BREAK } from '../../core/math/sampling.js';
import type { Shade } from '../../core/math/shade.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { type BlendMode, blendKernel } from './blend-mode.js';
import { isNoOpTransform, shadeColors, transformColors } from './recolor.js';
import { reserveSampleMatrix, reserveStrip, rowsPerStrip } from './strip.js';
import { addressOf, type Surface, strideOf, withSnapshot } from './surface.js';

/** The settings of a draw. Callers reuse one object, so that drawing allocates nothing. */
export interface DrawStyle {
  blendMode: BlendMode;
  smoothing: boolean;
  colorTransform: ColorTransform | null;
  /** The opacity, tint and silhouette, which are applied after the colour transform. */
  shade: Shade | null;
  /** The clip rectangle, in whole pixels of the destination. */
  clip: Box | null;
}

export function createDrawStyle(): DrawStyle {
  return { blendMode: 'normal', smoothing: false, colorTransform: null, shade: null, clip: null };
}

const area = createBox();
const inverse = createAffine();

/** Returns whether a draw amounts to a shift by whole pixels, which needs no sampling. */
export function isPixelAligned(matrix: MatrixLike, smoothing: boolean): boolean {
  if (!isTranslation(matrix)) return false;
  return !smoothing || (Number.isInteger(matrix.tx) && Number.isInteger(matrix.ty));
}

/**
 * Sets `inverse` to map a destination pixel's integer coordinates to the source position that the
 * pixel's centre samples. Returns false if the sampler cannot handle the matrix.
 */
function prepareInverse(matrix: MatrixLike): boolean {
  const { a, b, c, d } = invertAffine(inverse, matrix);
  inverse.tx += (a + c) / 2 + TIE_BREAK;
  inverse.ty += (b + d) / 2 + TIE_BREAK;
  return canSample(inverse);
}

/**
 * Copies `inverse` into the kernels' memory and returns its address. Passing the six numbers as
 * arguments instead could make V8 allocate a heap number for each.
 */
function storeInverse(): number {
  const address = reserveSampleMatrix();
  const { doubles } = views();
  const at = address >>> 3;
  doubles[at] = inverse.a;
  doubles[at + 1] = inverse.b;
  doubles[at + 2] = inverse.c;
  doubles[at + 3] = inverse.d;
  doubles[at + 4] = inverse.tx;
  doubles[at + 5] = inverse.ty;
  return address;
}

function drawOntoItself(surface: Surface, matrix: MatrixLike, style: DrawStyle): void {
  withSnapshot(surface, (snapshot) => drawSurface(surface, snapshot, matrix, style));
}

export function drawSurface(
  dest: Surface,
  source: Surface,
  matrix: MatrixLike,
  style: DrawStyle,
): void {
  const blend = blendKernel(style.blendMode);
  if (source === dest) {
    drawOntoItself(dest, matrix, style);
    return;
  }
  const { smoothing, shade, clip } = style;
  const aligned = isPixelAligned(matrix, smoothing);
  const dx = snapTranslation(matrix.tx);
  const dy = snapTranslation(matrix.ty);
  if (aligned) setBox(area, dx, dy, dx + source.width, dy + source.height);
  else if (prepareInverse(matrix)) transformedImageBox(area, source.width, source.height, matrix);
  else return;
  if (clip) clipBox(area, clip.left, clip.top, clip.right, clip.bottom);
  if (!clipBox(area, 0, 0, dest.width, dest.height)) return;

  const { left, top, bottom } = area;
  const width = area.right - left;
  const transform =
    style.colorTransform && !isNoOpTransform(style.colorTransform) ? style.colorTransform : null;
  const strip = reserveStrip();
  const inverseAddress = aligned ? 0 : storeInverse();
  const stripStride = width * 4;
  const shadesInBlend = shade !== null && style.blendMode === 'normal';
  // A draw that needs no intermediate pixels bypasses the strip, and handles all rows at once.
  const rowsPerBatch =
    aligned && !transform && (!shade || shadesInBlend) ? bottom - top : rowsPerStrip(width);
  for (let y = top; y < bottom; y += rowsPerBatch) {
    const rows = Math.min(rowsPerBatch, bottom - y);
    let pixels = aligned ? addressOf(source, left - dx, y - dy) : strip;
    let stride = aligned ? strideOf(source) : stripStride;
    if (!aligned) {
      const { address, height } = source;
      kernels().sample(
        strip,
        left,
        y,
        width,
        rows,
        address,
        source.width,
        height,
        inverseAddress,
        smoothing,
      );
    }
    if (transform) {
      transformColors(strip, stripStride, pixels, stride, width, rows, transform, false);
      pixels = strip;
      stride = stripStride;
    }
    const destAddress = addressOf(dest, left, y);
    if (shadesInBlend) {
      shadeColors(destAddress, strideOf(dest), pixels, stride, width, rows, shade, true);
      continue;
    }
    if (shade) {
      shadeColors(strip, stripStride, pixels, stride, width, rows, shade);
      pixels = strip;
      stride = stripStride;
    }
    blend(destAddress, strideOf(dest), pixels, stride, width, rows);
  }
}
