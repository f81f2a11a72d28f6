// Draws one surface on another: sample, recolour, blend. Each stage is a kernel of its own, and
// those that a call does not need are skipped. docs/pixel-rules.md gives the sampling rules.
import {
  createAffine,
  invertAffine,
  isTranslation,
  type MatrixLike,
} from '../../core/math/affine.js';
import { type Box, boxAround, clipBox, createBox, setBox } from '../../core/math/box.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { canSample, snapTranslation, TIE_BREAK } from '../../core/math/sampling.js';
import type { Shade } from '../../core/math/shade.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { type BlendMode, blendKernel } from './blend-mode.js';
import { changesNothing, shadeColors, transformColors } from './recolor.js';
import { reserveSampleMap, reserveStrip, stripRows } from './strip.js';
import { addressOf, type Surface, strideOf, withSnapshot } from './surface.js';

/** How to draw. Callers keep one and change its fields, so that a draw allocates nothing. */
export interface DrawStyle {
  blendMode: BlendMode;
  smoothing: boolean;
  colorTransform: ColorTransform | null;
  /** Applied after the colour transform. */
  shade: Shade | null;
  /** In whole pixels of the destination. */
  clip: Box | null;
}

export function createDrawStyle(): DrawStyle {
  return { blendMode: 'normal', smoothing: false, colorTransform: null, shade: null, clip: null };
}

const area = createBox();
const inverse = createAffine();

/** Whether a draw moves whole pixels, and so needs no sampling. */
export function isPixelAligned(matrix: MatrixLike, smoothing: boolean): boolean {
  if (!isTranslation(matrix)) return false;
  return !smoothing || (Number.isInteger(matrix.tx) && Number.isInteger(matrix.ty));
}

/** Sets `inverse` to map a destination pixel's index to its sample. False if it cannot be drawn. */
function prepareInverse(matrix: MatrixLike): boolean {
  const { a, b, c, d } = invertAffine(inverse, matrix);
  inverse.tx += (a + c) / 2 + TIE_BREAK;
  inverse.ty += (b + d) / 2 + TIE_BREAK;
  return canSample(inverse);
}

/** Returns the address of a copy of `inverse`. As a kernel's arguments, V8 may box its numbers. */
function storeInverse(): number {
  const address = reserveSampleMap();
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
  else if (prepareInverse(matrix)) boxAround(area, source.width, source.height, matrix);
  else return;
  if (clip) clipBox(area, clip.left, clip.top, clip.right, clip.bottom);
  if (!clipBox(area, 0, 0, dest.width, dest.height)) return;

  const { left, top, bottom } = area;
  const width = area.right - left;
  const transform =
    style.colorTransform && !changesNothing(style.colorTransform) ? style.colorTransform : null;
  const strip = reserveStrip();
  const map = aligned ? 0 : storeInverse();
  const stripStride = width * 4;
  const shadesInBlend = shade !== null && style.blendMode === 'normal';
  const step = aligned && !transform && (!shade || shadesInBlend) ? bottom - top : stripRows(width);
  for (let y = top; y < bottom; y += step) {
    const rows = Math.min(step, bottom - y);
    let pixels = aligned ? addressOf(source, left - dx, y - dy) : strip;
    let stride = aligned ? strideOf(source) : stripStride;
    if (!aligned) {
      const { address, height } = source;
      kernels().sample(strip, left, y, width, rows, address, source.width, height, map, smoothing);
    }
    if (transform) {
      transformColors(strip, stripStride, pixels, stride, width, rows, transform, false);
      pixels = strip;
      stride = stripStride;
    }
    const to = addressOf(dest, left, y);
    if (shadesInBlend) {
      shadeColors(to, strideOf(dest), pixels, stride, width, rows, shade, true);
      continue;
    }
    if (shade) {
      shadeColors(strip, stripStride, pixels, stride, width, rows, shade);
      pixels = strip;
      stride = stripStride;
    }
    blend(to, strideOf(dest), pixels, stride, width, rows);
  }
}
