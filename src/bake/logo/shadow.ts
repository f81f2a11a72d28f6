// Finds soft shadows and glows around art, and makes them translucent. A shadow is a smooth area
// that fades into the backdrop with no edge, and ends at a sharp edge of the art. A pale part of
// the art differs by having a sharp edge against the backdrop. `zoom` scales every distance in
// pixels.
import type { Pixels } from '../../index.js';
import { NOISE_TOLERANCE } from './backdrop.js';
import { coverageOf, distance, type Rgb, rgbAt } from './color.js';
import { dilate, erode } from './mask.js';
import {
  filledArea,
  fillRegion,
  findRegions,
  forEachPixel,
  hullArea,
  overlaps,
} from './regions.js';

/**
 * The change of colour across two pixels, in levels, that makes a sharp edge. The lower change is
 * enough if it is over `SHARP_FRACTION` of the change across eight pixels.
 */
const EDGE_STEP = { isolated: 7, anywhere: 36 };
const SHARP_FRACTION = 0.55;
/** A pixel is flat if the colour changes by at most this many levels across eight pixels. */
const FLAT_STEP = 2;
const MAX_FLAT_FRACTION = 0.4;
/** At most this fraction of a shadow's boundary with the backdrop may be a sharp edge. */
const MAX_SHARP_BOUNDARY = 0.25;
/** A shadow's boundary with the art is at least this fraction of its boundary with the backdrop. */
const MIN_ART_BOUNDARY = 0.2;
/** A pixel with more contrast than this is never part of a shadow. */
const MAX_SHADOW_CONTRAST = 190;
/** Beside a shadow, a pixel with more contrast than this is art, and not a JPEG's ringing. */
const MAX_RINGING_CONTRAST = 90;
/** The width of a sharp edge, with its anti-aliasing. */
const EDGE_WIDTH = 3;
/** A shadow fades out below the level of noise over about this many pixels. */
const TAIL_WIDTH = 12;
/** A smaller or less convex area between shadows is a gap between two parts of the art. */
const MIN_CARD_SIDE = 48;
const MIN_CARD_SOLIDITY = 0.95;
/** A tail is cut off below this alpha, so that rounding errors do not widen the art's bounds. */
const MIN_ALPHA = 0.01;

/** The image that is being cut out, with what the cut-out has measured of it. */
export interface Analysis extends Pixels {
  backdrop: Rgb;
  /** Each pixel's distance from the backdrop colour, in 8-bit levels. */
  contrasts: Uint8Array;
  zoom: number;
}

/** Masks of the pixels that differ from the backdrop and lie on no sharp edge. */
export interface Smoothness {
  smooth: Uint8Array;
  flat: Uint8Array;
  /** The smooth pixels that are well away from any edge. */
  core: Uint8Array;
}

export function measureSmoothness({ width, height, data, contrasts, zoom }: Analysis): Smoothness {
  const changeAcross = (i: number, step: number): number => {
    const a = (i - step) * 4;
    const b = (i + step) * 4;
    return Math.max(
      Math.abs(data[a] - data[b]),
      Math.abs(data[a + 1] - data[b + 1]),
      Math.abs(data[a + 2] - data[b + 2]),
    );
  };
  const [smooth, flat] = [new Uint8Array(contrasts.length), new Uint8Array(contrasts.length)];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (contrasts[i] <= NOISE_TOLERANCE || contrasts[i] > MAX_SHADOW_CONTRAST) continue;
      const room = Math.min(x, width - 1 - x, y, height - 1 - y);
      const near = Math.min(room, zoom);
      const far = Math.min(room, 4 * zoom);
      const step = Math.max(changeAcross(i, near), changeAcross(i, near * width));
      const rise = Math.max(changeAcross(i, far), changeAcross(i, far * width));
      if (step >= EDGE_STEP[step > SHARP_FRACTION * rise ? 'isolated' : 'anywhere']) continue;
      smooth[i] = 1;
      if (rise <= FLAT_STEP) flat[i] = 1;
    }
  }
  return { smooth, flat, core: erode(smooth, width, zoom) };
}

/**
 * Returns a mask of the shadows that fade into the `outside` pixels. `shaded` is a mask of the
 * other smooth grey areas, which are shadows only where they fill a gap in the art.
 */
export function findShadows(
  { width, data, backdrop, contrasts, zoom }: Analysis,
  { smooth, flat, core }: Smoothness,
  outside: Uint8Array,
): { shadows: Uint8Array; shaded: Uint8Array } {
  const [plain, shadows, shaded] = [0, 1, 2].map(() => new Uint8Array(outside.length));
  for (let i = 0; i < plain.length; i++) if (contrasts[i] <= NOISE_TOLERANCE) plain[i] = outside[i];
  const nearPlain = dilate(plain, width, EDGE_WIDTH * zoom);
  const isGrey = (i: number): boolean => {
    const changes = backdrop.map((level, channel) => data[4 * i + channel] - level);
    return Math.max(...changes) - Math.min(...changes) <= 2 * NOISE_TOLERANCE;
  };
  for (const region of findRegions(smooth, width)) {
    if (!region.isSet) continue;
    let [soft, sharp, besideArt, coreArea, flatArea] = [0, 0, 0, 0, 0];
    forEachPixel(region, width, (i) => {
      coreArea += core[i];
      flatArea += flat[i];
      if (smooth[i - 1] && smooth[i + 1] && smooth[i - width] && smooth[i + width]) return;
      if (!nearPlain[i]) besideArt++;
      else if (contrasts[i] <= 2 * NOISE_TOLERANCE) soft++;
      else sharp++;
    });
    // A JPEG's ringing is too narrow to have a core, and a pale part of the art is mostly flat.
    if (coreArea <= soft / 2 || flatArea > MAX_FLAT_FRACTION * region.area) continue;
    const isShadow =
      sharp < MAX_SHARP_BOUNDARY * (soft + sharp) && besideArt > MIN_ART_BOUNDARY * soft;
    const { y, left, right } = region.runs[region.runs.length >> 1];
    if (isShadow) fillRegion(shadows, width, region);
    else if (isGrey(y * width + ((left + right) >> 1))) fillRegion(shaded, width, region);
  }
  return { shadows, shaded };
}

/**
 * Returns a mask of the cards among the `enclosed` pixels. A card has the backdrop's own colour, as
 * a white app icon does, so only its shadow outlines it.
 */
export function findCards(
  { width, zoom }: Analysis,
  enclosed: Uint8Array,
  shadows: Uint8Array,
): Uint8Array {
  const nearShadow = dilate(shadows, width, EDGE_WIDTH * zoom);
  const cards = new Uint8Array(enclosed.length);
  for (const region of findRegions(enclosed, width)) {
    const sides = [region.right - region.left, region.bottom - region.top];
    if (!region.isSet || Math.min(...sides) < MIN_CARD_SIDE * zoom) continue;
    let contact = 0;
    forEachPixel(region, width, (i) => {
      contact += nearShadow[i];
    });
    if (contact > sides[0] + sides[1] && filledArea(region) > MIN_CARD_SOLIDITY * hullArea(region))
      fillRegion(cards, width, region);
  }
  return cards;
}

/**
 * Returns the shadows with their faint tails, and with the specks that JPEG noise cut from them.
 */
export function extendShadows(
  { width, contrasts, zoom }: Analysis,
  { core }: Smoothness,
  shadows: Uint8Array,
  marks: Uint8Array,
): Uint8Array {
  const nearShadow = dilate(shadows, width, EDGE_WIDTH * zoom);
  const broad = erode(core, width, zoom);
  const solid = new Uint8Array(shadows.length);
  for (let i = 0; i < solid.length; i++) {
    const isStrong = contrasts[i] > (nearShadow[i] ? MAX_SHADOW_CONTRAST : MAX_RINGING_CONTRAST);
    if (!shadows[i] && (isStrong || marks[i])) solid[i] = 1;
  }
  const nearSolid = dilate(solid, width, zoom);
  const nearBroad = dilate(
    broad.map((isBroad, i) => isBroad & ~shadows[i]),
    width,
    (EDGE_WIDTH + 1) * zoom,
  );
  const reach = dilate(shadows, width, TAIL_WIDTH * zoom).map(
    (isNear, i) => (shadows[i] | (isNear & ~nearSolid[i] & ~nearBroad[i])) & ~marks[i],
  );
  // A tail must not jump over a thin outline, into the art behind it.
  const extended = new Uint8Array(shadows.length);
  for (const region of findRegions(reach, width))
    if (region.isSet && overlaps(region, width, shadows)) fillRegion(extended, width, region);
  return extended;
}

/** Returns the most transparent colour that gives `color` over the backdrop, and its alpha. */
function unmix(color: Rgb, backdrop: Rgb): { ink: Rgb; alpha: number } {
  // A channel with little room to change, as in off-white, would turn noise into a high alpha.
  const alphas = color.map((level, c) => {
    const room = level < backdrop[c] ? backdrop[c] : 255 - backdrop[c];
    return Math.abs(level - backdrop[c]) / Math.max(room, 64);
  });
  const alpha = Math.max(...alphas);
  const inkAt = (c: number): number => backdrop[c] + (color[c] - backdrop[c]) / (alpha || 1);
  return { ink: [inkAt(0), inkAt(1), inkAt(2)], alpha };
}

/**
 * Returns the step from pixel `i` towards the nearest shadow, and the number of such steps to it.
 */
function findNearestShadow(
  i: number,
  shadows: Uint8Array,
  { width, zoom }: Analysis,
): [number, number] | undefined {
  const steps = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
  for (let count = 1; count <= (EDGE_WIDTH - 1) * zoom; count++)
    for (const step of steps) if (shadows[i + step * count]) return [step, count];
}

/** Writes the shadows into the cut-out `result`, with the edges of the art over them. */
export function paintShadows(
  image: Analysis,
  shadows: Uint8Array,
  result: Uint8ClampedArray,
): void {
  const { width, data, backdrop, contrasts, zoom } = image;
  const reach = dilate(shadows, width, (EDGE_WIDTH - 1) * zoom);
  for (let i = 0, offset = 0; i < shadows.length; i++, offset += 4) {
    if (!reach[i]) continue;
    const color = rgbAt(data, offset);
    if (shadows[i]) {
      const { ink, alpha } = unmix(color, backdrop);
      result.set([...ink, alpha < MIN_ALPHA ? 0 : alpha * data[offset + 3]], offset);
      continue;
    }
    const nearest = contrasts[i] > NOISE_TOLERANCE && findNearestShadow(i, shadows, image);
    if (!nearest) continue;
    // An edge pixel is a blend of the shadow on one side and the art on the other.
    const [step, count] = nearest;
    const shadowColor = rgbAt(data, (i + step * count) * 4);
    const foreground = rgbAt(data, (i - step * 2 * zoom) * 4);
    const isShadow = distance(color, shadowColor) <= FLAT_STEP;
    const coverage = isShadow ? 0 : coverageOf(color, foreground, shadowColor);
    if (coverage === undefined) continue;
    const shadow = unmix(shadowColor, backdrop);
    const alpha = coverage + (1 - coverage) * shadow.alpha;
    if (alpha === 0) continue;
    const mixed = foreground.map(
      (level, c) => shadow.ink[c] + ((level - shadow.ink[c]) * coverage) / alpha,
    );
    result.set([...mixed, alpha * data[offset + 3]], offset);
  }
}
