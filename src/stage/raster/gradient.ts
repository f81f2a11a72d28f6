// Checks the arguments of a gradient fill, and turns its colour stops into a ramp of 256 pixels.
import { storedFromChannels } from '../../core/math/color.js';
import { clamp, lerp } from '../../core/math/scalar.js';
import { checkFinite, throwInvalid } from '../../core/options/check.js';
import { checkName } from '../properties.js';

/** The shape of a gradient. Mirrors `flash.display.GradientType`. */
export const GradientType = { LINEAR: 'linear', RADIAL: 'radial' } as const;
/** The name of a gradient's shape. */
export type GradientType = (typeof GradientType)[keyof typeof GradientType];

/** How a gradient continues beyond its ends. Mirrors `flash.display.SpreadMethod`. */
export const SpreadMethod = { PAD: 'pad', REFLECT: 'reflect', REPEAT: 'repeat' } as const;
/** The name of a spread method. */
export type SpreadMethod = (typeof SpreadMethod)[keyof typeof SpreadMethod];

/** The colour space that a gradient mixes in. Mirrors `flash.display.InterpolationMethod`. */
export const InterpolationMethod = { RGB: 'rgb', LINEAR_RGB: 'linearRGB' } as const;
/** The name of an interpolation method. */
export type InterpolationMethod = (typeof InterpolationMethod)[keyof typeof InterpolationMethod];

export const RAMP_LENGTH = 256;
/** Before its matrix is applied, a gradient reaches this many pixels from the origin. */
export const GRADIENT_RADIUS = 819.2;
/** A focus on the circle itself would divide by 0. */
const MAX_FOCUS = 0.98;

export interface Gradient {
  readonly isRadial: boolean;
  /** The stored pixel for each ratio from 0 to 255. */
  readonly ramp: Uint32Array;
  readonly spread: SpreadMethod;
  /** The x at which a radial gradient starts, as a fraction of its radius. */
  readonly focus: number;
}

export interface GradientStops {
  readonly colors: readonly number[];
  readonly alphas: readonly number[];
  readonly ratios: readonly number[];
}

function checkStops(stops: GradientStops): void {
  for (const subject of ['colors', 'alphas', 'ratios'] as const) {
    const list = stops[subject];
    if (!Array.isArray(list) || list.length === 0)
      throwInvalid(subject, 'an array of at least one number', list, Array.isArray(list));
    if (list.length !== stops.colors.length)
      throwInvalid(subject, `as long as colors, which has ${stops.colors.length}`, list, true);
    for (const value of list) checkFinite(`Each of ${subject}`, value);
  }
}

function toLinearLight(level: number): number {
  const value = level / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function fromLinearLight(light: number): number {
  return 255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);
}

function mixLevels(from: number, to: number, amount: number, inLinearLight: boolean): number {
  return Math.round(
    inLinearLight
      ? fromLinearLight(lerp(toLinearLight(from), toLinearLight(to), amount))
      : lerp(from, to, amount),
  );
}

/** As in Flash, straight colours are mixed, so the colour of a clear stop tints its neighbours. */
function buildRamp({ colors, alphas, ratios }: GradientStops, inLinearLight: boolean): Uint32Array {
  const ramp = new Uint32Array(RAMP_LENGTH);
  const ratioAt = (stop: number): number => Math.trunc(clamp(ratios[stop], 0, 255));
  for (let ratio = 0, next = 0; ratio < RAMP_LENGTH; ratio++) {
    while (next < ratios.length && ratioAt(next) <= ratio) next++;
    const from = Math.max(next - 1, 0);
    const to = Math.min(next, ratios.length - 1);
    const amount = from === to ? 0 : (ratio - ratioAt(from)) / (ratioAt(to) - ratioAt(from));
    const first = colors[from];
    const second = colors[to];
    ramp[ratio] = storedFromChannels(
      mixLevels((first >> 16) & 255, (second >> 16) & 255, amount, inLinearLight),
      mixLevels((first >> 8) & 255, (second >> 8) & 255, amount, inLinearLight),
      mixLevels(first & 255, second & 255, amount, inLinearLight),
      Math.round(255 * lerp(clamp(alphas[from], 0, 1), clamp(alphas[to], 0, 1), amount)),
    );
  }
  return ramp;
}

export function createGradient(
  type: GradientType,
  stops: GradientStops,
  spread: SpreadMethod,
  interpolation: InterpolationMethod,
  focus: number,
): Gradient {
  checkName('type', type, GradientType);
  checkStops(stops);
  checkName('spreadMethod', spread, SpreadMethod);
  checkName('interpolationMethod', interpolation, InterpolationMethod);
  checkFinite('focalPointRatio', focus);
  return {
    isRadial: type === 'radial',
    ramp: buildRamp(stops, interpolation === 'linearRGB'),
    spread,
    focus: clamp(focus, -MAX_FOCUS, MAX_FOCUS),
  };
}
