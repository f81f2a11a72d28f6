// A morph between two elements, either of which may be absent. A copy of an element is never exact,
// so the real elements stay on screen. Each is cut along the front at which its particles leave or
// land, and only the loose particles take their colours from the copies. If the look has no front,
// or an element cannot be cut, it is cross-faded with the particles while they loosen.
import type { PointLike } from '../../core/math/point.js';
import { smoothstep } from '../../core/math/scalar.js';
import { MorphController } from '../../effects/morph/controller.js';
import type { MorphMode } from '../../effects/morph/model/frame.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { restingOutline } from '../../effects/morph/model/outline.js';
import { nextTask } from '../../effects/morph/model/steps.js';
import {
  MORPH_OPTIONS,
  type MorphOptions,
  scaleMorphOptions,
} from '../../effects/morph/options.js';
import type { Copy, Placement } from './capture/copy.js';
import { densityFor, rasterize } from './capture/rasterize.js';
import type { Track } from './player.js';

/** The options of `Morph` without its positions, which come from the page's layout. */
export type LookOptions = Omit<MorphOptions, 'fromAt' | 'toAt'>;

const { fromAt, toAt, ...specs } = MORPH_OPTIONS;
export const LOOK_OPTIONS = specs;

/** This is lower than a game's default, because a page may play several morphs on a phone. */
const DEFAULT_MAX_PARTICLES = 2 ** 18;
/** The share of the progress over which an element that is not cut gives way to its particles. */
const HANDOVER_SHARE = 0.08;
/** How far an outline reaches past an element, in CSS pixels, so that it spares any shadow. */
const OUTLINE_MARGIN = 300;
const NO_PIXELS = { width: 0, height: 0, data: new Uint8ClampedArray() };
const ENDS = ['from', 'to'] as const;

/** Something for the first element, and the same for the second. */
export type Pair<Value> = readonly [from: Value, to: Value];

export interface BuiltMorph {
  readonly morph: Morph;
  /** The number of the morph's pixels per CSS pixel. */
  readonly density: number;
  readonly placements: Pair<Placement | undefined>;
}

/** An error that says which of the two elements could not be captured. */
export class CaptureError extends Error {
  constructor(
    readonly end: number,
    cause: Error,
  ) {
    super(cause.message, { cause });
  }
}

/**
 * Builds the morph between two copies. `positions` are their top left corners. They and the lengths
 * in `look` are in CSS pixels.
 */
export async function buildMorph(
  [from, to]: Pair<Copy | undefined>,
  positions: Pair<PointLike>,
  look: LookOptions,
  signal: AbortSignal,
): Promise<BuiltMorph> {
  const density = densityFor(...[from ?? [], to ?? []].flat());
  const [first, second] = await Promise.all(
    [from, to].map(async (copy, end) => {
      if (!copy?.placement.width) return NO_PIXELS;
      const context = await rasterize(copy, density).catch((error) =>
        Promise.reject(new CaptureError(end, error)),
      );
      await nextTask();
      return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    }),
  );
  const [fromAt, toAt] = positions.map(({ x, y }) => ({
    x: Math.round(x * density),
    y: Math.round(y * density),
  }));
  await nextTask();
  const options = { maxParticles: DEFAULT_MAX_PARTICLES, ...scaleMorphOptions(look, density) };
  const morph = await Morph.create(first, second, { ...options, fromAt, toAt, signal });
  return { morph, density, placements: [from?.placement, to?.placement] };
}

/** How much of a real element shows in one frame. */
export interface Visibility {
  readonly opacity: number;
  /** The `clip-path` of each of the element's boxes, if it is cut. */
  readonly clipPaths?: ReadonlyMap<Element, string>;
}

function cutAlong(outline: number[], { cutBoxes = [] }: Placement, density: number): Visibility {
  const clipPaths = cutBoxes.map(({ element, toPercent: { a, b, c, d, e, f } }) => {
    let points = '';
    for (let i = 0; i < outline.length; i += 2) {
      const [x, y] = [outline[i] / density, outline[i + 1] / density];
      points += `,${(a * x + c * y + e).toFixed(3)}% ${(b * x + d * y + f).toFixed(3)}%`;
    }
    return [element, `polygon(evenodd${points})`] as const;
  });
  return outline.length > 0 ? { opacity: 1, clipPaths: new Map(clipPaths) } : { opacity: 0 };
}

export class ElementMorph implements Track {
  readonly controller: MorphController;
  mode: MorphMode = 'all';
  opacity = 0;
  #built: BuiltMorph | undefined;
  #hasFronts = false;

  /** If `isExclusive`, the page shows only the first element until halfway, and then the second. */
  constructor(
    duration: number,
    readonly isExclusive = false,
  ) {
    // Under reduced motion the real elements cross-fade, so the controller has no need to.
    const options = { duration, respectReducedMotion: false };
    this.controller = new MorphController('effect', new Morph(NO_PIXELS, NO_PIXELS), options, {});
  }

  /** The particles. Without them, the elements fade. */
  get built(): BuiltMorph | undefined {
    return this.#built;
  }

  set built(built: BuiltMorph | undefined) {
    this.#built = built;
    if (!built) return;
    const { morph, placements } = built;
    this.controller.set(morph);
    this.#hasFronts = placements.every((placement, end) => {
      const halfway = placement && restingOutline(morph, 0.5, ENDS[end]);
      return (
        !placement || (placement.cutBoxes && halfway && !(this.isExclusive && halfway.length > 0))
      );
    });
  }

  /**
   * Decides how the current frame is shared between the particles and the two elements. A pointer
   * loosens every particle, as far as its strength says.
   */
  share(pointerStrength = 0): Pair<Visibility> {
    const { progress } = this.controller;
    const built = this.#built;
    const both = (
      visibilityOf: (distance: number, end: number) => Visibility,
    ): Pair<Visibility> => [visibilityOf(progress, 0), visibilityOf(1 - progress, 1)];
    this.opacity = 0;
    if (!built || (progress % 1 === 0 && !pointerStrength))
      return both((distance) => ({
        opacity: Math.max(0, 1 - (this.isExclusive ? 2 : 1) * distance),
      }));
    const { morph, density, placements } = built;
    this.mode = this.#hasFronts && !pointerStrength ? 'loose' : 'all';
    if (this.mode === 'loose') {
      this.opacity = 1;
      return both((_, end) => {
        const placement = placements[end];
        if (!placement) return { opacity: 0 };
        const margin = (OUTLINE_MARGIN + placement.overhang) * density;
        return cutAlong(
          restingOutline(morph, progress, ENDS[end], margin) ?? [],
          placement,
          density,
        );
      });
    }
    const loosenessAt = (distance: number): number =>
      Math.max(distance / HANDOVER_SHARE, pointerStrength);
    // The particles fade in before the element fades out, or an opaque element would dim meanwhile.
    this.opacity = smoothstep(0, 0.6, loosenessAt(Math.min(progress, 1 - progress)));
    return both((distance) => ({ opacity: 1 - smoothstep(0.4, 1, loosenessAt(distance)) }));
  }
}
