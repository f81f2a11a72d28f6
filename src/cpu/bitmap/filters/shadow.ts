// Renders a glow, a drop shadow or a bevel. All three blur the source's alpha, and paint by the
// difference between two terms, each of which is a constant or a shifted copy of the blurred alpha.
// kernels/filters/shadow.ts explains the terms "plane" and "level".
import { clipBox, createBox, emptyBox, growBox, setBox } from '../../../core/math/box.js';
import { MAX_SIDE } from '../../../core/math/pixels.js';
import type { PointLike } from '../../../core/math/point.js';
import { allocate, free } from '../../wasm/heap.js';
import { kernels } from '../../wasm/kernels.js';
import { views } from '../../wasm/memory.js';
import type { Transfer } from '../clip.js';
import { addressOf, type Surface, strideOf, withSnapshot } from '../surface.js';
import {
  type BlurBuffers,
  type BoxBlurFilter,
  blurAxis,
  blurScratchBytes,
  growByBlur,
  swapBuffers,
} from './box-blur.js';
import { readArea, writeStrips } from './buffers.js';

/** A constant level, or the blurred alpha at this offset in pixels from the pixel being painted. */
type Term = number | PointLike;

/** How one of the three filters paints. The kernel `paintShadow` describes these fields. */
export interface ShadowStyle {
  readonly first: Term;
  readonly second: Term;
  readonly positiveColor: number;
  readonly negativeColor: number;
  readonly strength: number;
  readonly paintsInside: boolean;
  readonly paintsOutside: boolean;
  readonly keepsSource: boolean;
  readonly dividesBy255: boolean;
}

/** The levels of one term for one strip, with room for what the kernels touch past their end. */
const TERM_BYTES = MAX_SIDE + 16;

/** The area that the plane covers, in the source's coordinates. */
const planeArea = createBox();
const area = createBox();

/**
 * Sets `planeArea` to the levels that the terms sample, with those that blur into them. Levels that
 * must be 0 are left out, apart from a border of one for the bilinear samples.
 */
function measurePlane(
  source: Surface,
  { left, top, right, bottom }: Transfer,
  filter: BoxBlurFilter,
  style: ShadowStyle,
): void {
  emptyBox(planeArea);
  for (const term of [style.first, style.second]) {
    if (typeof term === 'number') continue;
    const x = Math.floor(term.x);
    const y = Math.floor(term.y);
    growBox(planeArea, left + x, top + y, right + x + 1, bottom + y + 1);
  }
  growByBlur(planeArea, filter);
  growByBlur(setBox(area, -1, -1, source.width + 1, source.height + 1), filter);
  // An empty plane would need special cases, so a plane that is not sampled gets one level.
  if (!clipBox(planeArea, area.left, area.top, area.right, area.bottom))
    setBox(planeArea, -1, -1, 0, 0);
}

/** Leaves the plane of the blurred alpha in `buffers.current`, which starts with packed rows. */
function blurAlpha(buffers: BlurBuffers, source: Surface, filter: BoxBlurFilter): void {
  const { current, stride, width, height } = buffers;
  kernels().fill(current, stride, width, height, 0);
  setBox(area, 0, 0, source.width, source.height);
  if (clipBox(area, planeArea.left, planeArea.top, planeArea.right, planeArea.bottom)) {
    // Each call packs every fourth row of the source, because those rows go to the same byte.
    for (let y = area.top; y < Math.min(area.top + 4, area.bottom); y++) {
      const row = y - planeArea.top;
      kernels().packAlpha(
        current + (row >> 2) * stride + (area.left - planeArea.left) * 4,
        stride,
        addressOf(source, area.left, y),
        4 * strideOf(source),
        area.right - area.left,
        Math.ceil((area.bottom - y) / 4),
        row & 3,
      );
    }
  }
  blurAxis(buffers, 'x', filter);
  kernels().unpackRows(buffers.spare, buffers.current, width, height);
  swapBuffers(buffers);
  buffers.stride = width;
  buffers.width = width / 4;
  buffers.height = height * 4;
  blurAxis(buffers, 'y', filter);
}

/** Writes a term's levels to `levels`, for a strip whose top left is at (`left`, `top`). */
function evaluateTerm(
  levels: number,
  term: Term,
  plane: BlurBuffers,
  { width, height }: Surface,
  left: number,
  top: number,
): void {
  const isConstant = typeof term === 'number';
  views().bytes.fill(isConstant ? term : 0, levels, levels + width * height);
  if (isConstant) return;
  const x = left + Math.floor(term.x);
  const y = top + Math.floor(term.y);
  setBox(area, x, y, x + width, y + height);
  if (!clipBox(area, planeArea.left, planeArea.top, planeArea.right - 1, planeArea.bottom - 1))
    return;
  kernels().sampleLevels(
    levels + (area.top - y) * width + (area.left - x),
    width,
    plane.current + (area.top - planeArea.top) * plane.stride + (area.left - planeArea.left),
    plane.stride,
    area.right - area.left,
    area.bottom - area.top,
    Math.floor(term.x * 256) & 255,
    Math.floor(term.y * 256) & 255,
  );
}

/**
 * The source is clear beyond its edges, even if it is opaque, so that a photo can cast a shadow.
 */
export function renderShadow(
  dest: Surface,
  source: Surface,
  output: Transfer,
  filter: BoxBlurFilter,
  style: ShadowStyle,
): void {
  if (source === dest && output.dy > 0) {
    // The first strips would overwrite rows that later ones read.
    withSnapshot(source, (snapshot) => renderShadow(dest, snapshot, output, filter, style));
    return;
  }
  measurePlane(source, output, filter, style);
  const width = Math.ceil((planeArea.right - planeArea.left) / 16) * 16;
  const height = Math.ceil((planeArea.bottom - planeArea.top) / 4);
  const stride = width * 4;
  const bytes = stride * height;
  const block = allocate(2 * TERM_BYTES + 2 * bytes + blurScratchBytes(stride));
  const first = block.address;
  const second = first + TERM_BYTES;
  const current = second + TERM_BYTES;
  const spare = current + bytes;
  const plane = {
    current,
    spare,
    scratch: spare + bytes,
    stride,
    width,
    height,
    repeatsEdges: false,
  };
  blurAlpha(plane, source, filter);
  writeStrips(dest, output, (strip, top) => {
    readArea(strip, source, output.left, top);
    evaluateTerm(first, style.first, plane, strip, output.left, top);
    evaluateTerm(second, style.second, plane, strip, output.left, top);
    kernels().paintShadow(
      strip.address,
      first,
      second,
      strip.width * strip.height,
      style.positiveColor,
      style.negativeColor,
      style.strength * 256,
      style.paintsInside,
      style.paintsOutside,
      style.keepsSource,
      style.dividesBy255,
    );
  });
  free(block);
}
