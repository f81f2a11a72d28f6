// Fills an outline on a surface with a colour, a gradient or a bitmap pattern. For each row, the
// rasteriser computes the coverage, the strip holds the paint, and a kernel blends the paint by the
// coverage.

import {
  concatAffine,
  createAffine,
  invertAffine,
  isFiniteAffine,
  type MatrixLike,
} from '../../core/math/affine.js';
import { type Box, clipBox, createBox, setBox } from '../../core/math/box.js';
import { storedFromArgb } from '../../core/math/color.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { MAX_SIDE } from '../../core/math/pixels.js';
import { clamp } from '../../core/math/scalar.js';
import { createShade } from '../../core/math/shade.js';
import { surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { shadeColors, transformColors } from '../../cpu/bitmap/recolor.js';
import { reserveStrip } from '../../cpu/bitmap/strip.js';
import { addressOf, type Surface, withSnapshot } from '../../cpu/bitmap/surface.js';
import { kernels } from '../../cpu/wasm/kernels.js';
import { views } from '../../cpu/wasm/memory.js';
import { Scratch } from '../../cpu/wasm/scratch.js';
import { stageKernels } from '../../cpu/wasm/stage-kernels.js';
import { GRADIENT_RADIUS, type Gradient, RAMP_LENGTH } from './gradient.js';
import type { Outline } from './outline.js';
import type { Path } from './path.js';
import { ScanlineRasterizer } from './scanline-rasterizer.js';

/** The settings of a fill. Callers reuse one object, so that filling allocates nothing. */
export interface FillStyle {
  /** The position of the surface's top left, in the outline's coordinates. */
  originX: number;
  originY: number;
  alpha: number;
  antialias: boolean;
  /** The pixels that may change, in the outline's coordinates. */
  clip: Box | null;
  /** A transform of the paint, which is applied after `alpha`. */
  colorTransform: ColorTransform | null;
}

export function createFillStyle(): FillStyle {
  return { originX: 0, originY: 0, alpha: 1, antialias: true, clip: null, colorTransform: null };
}

const cellScratch = new Scratch();
const rampScratch = new Scratch();
const area = createBox();
const toPattern = createAffine();
const shade = createShade();
let rasterizer: ScanlineRasterizer | undefined;

/** Rounds a box outwards to whole pixels. */
export function roundOut(out: Box, { left, top, right, bottom }: Box): Box {
  return setBox(out, Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom));
}

/**
 * Sets `toPattern` to map a pixel's integer coordinates to the position in the pattern or the
 * gradient that the pixel's centre samples. Returns false if that is scaled down too far to sample.
 */
function preparePatternMatrix(path: Path, matrix: MatrixLike): boolean {
  const { a, b, c, d } = invertAffine(toPattern, concatAffine(toPattern, path.paintMatrix, matrix));
  // The pixel centres and the tie-break match `draw`, so that a fill and a sprite line up.
  toPattern.tx += (a + c) / 2 + 2 ** -17;
  toPattern.ty += (b + d) / 2 + 2 ** -17;
  const isInRange = path.gradient !== null || Math.max(Math.abs(a), Math.abs(b)) <= MAX_SIDE;
  return isFiniteAffine(toPattern) && isInRange;
}

/** Brings a position into the sampler's fixed-point range, without changing the sampled colour. */
function toSamplerRange(position: number, size: number, repeat: boolean): number {
  return repeat ? position % size : clamp(position, -(2 ** 30), 2 ** 30);
}

function samplePatternRow(path: Path, pattern: Surface, x: number, y: number, count: number): void {
  const { a, b, c, d, tx, ty } = toPattern;
  const { address, width, height } = pattern;
  const { repeat, smoothing } = path;
  const strip = reserveStrip();
  const u = toSamplerRange(a * x + c * y + tx, width, repeat);
  const v = toSamplerRange(b * x + d * y + ty, height, repeat);
  stageKernels().samplePattern(strip, count, address, width, height, u, v, a, b, repeat, smoothing);
}

/** The gradient's ramp must already be in `rampScratch`. */
function sampleGradientRow(gradient: Gradient, x: number, y: number, count: number): void {
  const { a, b, c, d, tx, ty } = toPattern;
  stageKernels().sampleGradient(
    reserveStrip(),
    x,
    count,
    rampScratch.reserve(RAMP_LENGTH * 4),
    (c * y + tx) / GRADIENT_RADIUS,
    (d * y + ty) / GRADIENT_RADIUS,
    a / GRADIENT_RADIUS,
    b / GRADIENT_RADIUS,
    gradient.isRadial,
    gradient.focus,
    gradient.spread === 'repeat',
    gradient.spread === 'reflect',
  );
}

/** Applies an alpha and then a colour transform to `count` pixels of paint, in place. */
function recolor(
  paint: number,
  count: number,
  alpha: number,
  transform: ColorTransform | null,
): void {
  shade.alpha = alpha;
  if (alpha < 1) shadeColors(paint, 0, paint, 0, count, 1, shade);
  if (transform) transformColors(paint, 0, paint, 0, count, 1, transform, false);
}

/**
 * Fills the rows of `area`. For a plain colour, the caller must first fill the strip with one row
 * of it.
 */
function fillRows(
  dest: Surface,
  outline: Outline,
  path: Path,
  style: FillStyle,
  pattern: Surface | null,
): void {
  const strip = reserveStrip();
  const cells = cellScratch.reserve((MAX_SIDE + 2) * 4);
  const { ints } = views();
  const base = cells >>> 2;
  ints.fill(0, base, base + area.right - area.left + 2);
  rasterizer ??= new ScanlineRasterizer();
  rasterizer.begin(outline, area, style.antialias);
  for (let row = 0; row < area.bottom - area.top; row++) {
    if (!rasterizer.scanRow(row, ints, base)) continue;
    const { first, last } = rasterizer;
    const x = area.left + first;
    const y = area.top + row;
    if (pattern) {
      samplePatternRow(path, pattern, x, y, last - first);
      recolor(strip, last - first, style.alpha, style.colorTransform);
    } else if (path.gradient) {
      sampleGradientRow(path.gradient, x, y, last - first);
    }
    const address = addressOf(dest, x - style.originX, y - style.originY);
    stageKernels().blendCoverage(address, strip, cells + first * 4, last - first);
    ints[base + last] = 0;
  }
}

function fillFromItself(dest: Surface, outline: Outline, path: Path, style: FillStyle): void {
  withSnapshot(dest, (snapshot) => fillRows(dest, outline, path, style, snapshot));
}

/**
 * Fills `outline`, which must be the outline of `path` transformed by `matrix`. The style's alpha
 * is used instead of the path's.
 */
export function fillOutline(
  dest: Surface,
  outline: Outline,
  path: Path,
  matrix: MatrixLike,
  style: FillStyle,
): void {
  const { originX, originY, alpha, clip, colorTransform } = style;
  roundOut(area, outline.bounds);
  if (clip) clipBox(area, clip.left, clip.top, clip.right, clip.bottom);
  if (!clipBox(area, originX, originY, originX + dest.width, originY + dest.height)) return;
  if (path.gradient) {
    if (!preparePatternMatrix(path, matrix)) return;
    const ramp = rampScratch.reserve(RAMP_LENGTH * 4);
    views().words.set(path.gradient.ramp, ramp >>> 2);
    recolor(ramp, RAMP_LENGTH, alpha, colorTransform);
    fillRows(dest, outline, path, style, null);
    return;
  }
  if (!path.bitmap) {
    const stored = storedFromArgb((Math.round(alpha * 255) << 24) | path.color);
    kernels().fill(reserveStrip(), 0, area.right - area.left, 1, stored);
    recolor(reserveStrip(), area.right - area.left, 1, colorTransform);
    fillRows(dest, outline, path, style, null);
    return;
  }
  const pattern = surfaceOf(path.bitmap, "A shape's bitmap fill");
  if (!preparePatternMatrix(path, matrix)) return;
  if (pattern === dest) fillFromItself(dest, outline, path, style);
  else fillRows(dest, outline, path, style, pattern);
}
