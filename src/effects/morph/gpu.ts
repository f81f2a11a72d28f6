// The data that the shaders take: static attributes for each leg, and one array of uniforms.
import type { MatrixLike } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import { SCATTER_STEPS } from './flight.js';
import type { Leg } from './leg.js';
import type { Morph } from './model.js';
import { Moment, setMoment } from './moment.js';

/** The bytes that each instance takes. */
export const MORPH_STRIDE = 24;

/** In the order of `morphVertex`'s arguments. Each is four unsigned, normalised numbers. */
export const MORPH_ATTRIBUTES = [
  { format: 'unorm16x4', offset: 0 },
  { format: 'unorm8x4', offset: 8 },
  { format: 'unorm8x4', offset: 12 },
  { format: 'unorm8x4', offset: 16 },
  { format: 'unorm8x4', offset: 20 },
] as const;

export const MORPH_UNIFORM_VECTORS = 11;

/** What each vector of the uniforms holds, by its index. */
export const FORWARD = 0; // a, b, c, d
export const INVERSE = 1; // a, b, c, d
export const ORIGINS = 2; // tx and ty of the forward map, then of the inverse
export const SHIFT = 3; // x and y of the shift, then of its fine part
export const CLOCK = 4; // progress, spread, the start and end of the change of colour
export const PHASES = 5; // the start and end of the burst, then of the gathering
export const PATH = 6; // travel in the burst, return side, fade, shrink
export const EASING = 7;
export const POINTER = 8; // x, y, radius, strength
export const SHEETS = 9; // the width and height of each
export const SIZE = 10; // the side of a particle, its slack, and a step of scatter

/** Settles ties as the CPU does, with room for the error of single precision. */
export const TIE_BREAK = 2 ** -11;

/** A new buffer with one instance for each of a leg's `particles.count` particles. */
export function packMorphAttributes({ particles }: Leg): Int32Array {
  const { count, xs, ys, fromColors, toColors, arcs, waves } = particles;
  const words = new Int32Array(count * (MORPH_STRIDE / 4));
  for (let i = 0, at = 0; i < count; i++) {
    words[at++] = xs[i];
    words[at++] = ys[i];
    words[at++] = fromColors[i];
    words[at++] = toColors[i];
    // Offset by 128, because WebGL 1 and 2 disagree on how to normalise a signed byte.
    words[at++] = arcs[i] ^ 0x80808080;
    words[at++] = waves[i];
  }
  return words;
}

const moment = /* @__PURE__ */ new Moment();

/**
 * Fills `4 * MORPH_UNIFORM_VECTORS` floats, with the arguments of `drawMorph`. Returns the index in
 * `morph.legs` of the leg to draw, or -1 if there is nothing to draw.
 */
export function packMorphUniforms(
  out: Float32Array,
  morph: Morph,
  progress: number,
  matrix: MatrixLike,
): number {
  if (!setMoment(moment, morph, progress, matrix)) return -1;
  const { forward, inverse } = moment;
  const { flight, sheets, particles } = morph.legs[moment.leg];
  const { scatter, pointerRadius, particleSize } = morph.options;
  putVector(out, FORWARD, forward.a, forward.b, forward.c, forward.d);
  putVector(out, INVERSE, inverse.a, inverse.b, inverse.c, inverse.d);
  putVector(out, ORIGINS, forward.tx, forward.ty, inverse.tx + TIE_BREAK, inverse.ty + TIE_BREAK);
  putVector(out, SHIFT, moment.shiftX, moment.shiftY, moment.fineShiftX, moment.fineShiftY);
  putVector(out, CLOCK, moment.progress, flight.spread, flight.colorStart, flight.colorEnd);
  putVector(out, PHASES, flight.burstStart, flight.burstEnd, flight.gatherStart, flight.gatherEnd);
  putVector(out, PATH, flight.burstTravel, flight.returnSide, flight.fade, flight.shrink);
  out.set(flight.easing, EASING * 4);
  putVector(out, POINTER, moment.pointerX, moment.pointerY, pointerRadius, moment.pointerStrength);
  if (sheets)
    putVector(out, SHEETS, sheets[0].width, sheets[0].height, sheets[1].width, sheets[1].height);
  putVector(out, SIZE, particleSize, moment.slack, scatter / SCATTER_STEPS);
  return particles.count ? moment.leg : -1;
}
