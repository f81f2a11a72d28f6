// The values that every renderer needs to draw one frame of a cloud.
//
// Grains are blended into a transparent 8-bit picture, the density buffer, each with a low opacity.
// Its alpha is then 1 - e^(-density), which has a wide range and never overflows, and its colour is
// the mean of the grains' colours. A last pass turns density into opacity and light, and adds the
// bloom. The buffer covers only the part of the cloud that can affect the target.
import { determinant } from '../../../../core/math/affine.js';
import { clipBox, createBox, setBox, transformBox } from '../../../../core/math/box.js';
import { clamp, lerp, smoothstep, vectorLength } from '../../../../core/math/scalar.js';
import type { Size } from '../../../../core/math/size.js';
import type { MorphSettings } from '../../options.js';
import type { MorphFrame } from '../frame.js';
import type { Cloud } from './build.js';
import { maxLayers } from './layers.js';
import type { CloudPlan } from './plan.js';

/** The density of an opaque image at rest. The resolve pass makes that 96% opaque. */
const REST_DENSITY = 0.62;
/**
 * For a silky cloud and for a coarse one: the grains that a pixel of the buffer should get at rest,
 * and the fewest that it may get before the buffer takes a lower resolution than the target.
 */
const SILKY = { wanted: 7, fewest: 0.9 };
const COARSE = { wanted: 1.3, fewest: 0.7 };
/**
 * A cloud that spans fewer pixels than this is too small for folds, so it turns to crisp specks.
 */
const SMALL_SPAN = 72;
/** Sand that spans this many pixels gets grains two pixels wide. Finer ones would look like mist. */
const WIDE_SAND_SPAN = 200;
/** Every GPU has textures of this size. */
const MAX_SIDE = 4096;
/** These limits keep the buffer's arithmetic exact under any matrix. */
const MAX_ZOOM = 64;
const MAX_REACH = 2 ** 23;
/** The bloom starts from cells of about this share of the span. light.frag.glsl has the limit. */
const BLOOM_CELL_SHARE = 1 / 38;
/** Fire has a narrower bloom, which does not veil the part of the image that has yet to burn. */
const FIRE_CELL_SHARE = 1 / 60;
const MAX_BLOOM_CELL = 16;
/** The bloom is halved this many times, and each half adds a wider blur. */
export const BLOOM_LEVELS = 3;
const BLOOM_WEIGHTS = [0.55, 0.7, 1.5];
/** The radius of a typical spark, as a share of the span. */
const SPARK_SHARE = 1 / 230;

/** The values that place grains in the buffer. The kernel and the shader use the same names. */
export class GrainPlacement {
  progress = 0;
  size = 0;
  shiftX = 0;
  shiftY = 0;
  /** Maps the sum of a grain's two ends to the grid of paths. */
  gridLeft = 0;
  gridTop = 0;
  gridScaleX = 0;
  gridScaleY = 0;
  gridColumns = 0;
  gridRows = 0;
  pointerX = 0;
  pointerY = 0;
  pointerRadius = 1;
  pointerStrength = 0;
  /** Grains fade out as they near the edges of the box with this middle and these half sides. */
  middleX = 0;
  middleY = 0;
  reachX = 0;
  reachY = 0;
  edge = 1;
  /** The matrix from the first image's pixels to the buffer's. */
  axisXx = 0;
  axisXy = 0;
  axisYx = 0;
  axisYy = 0;
  originX = 0;
  originY = 0;
  bufferWidth = 0;
  bufferHeight = 0;
  /** The density that a grain carries in the first image and in the second. */
  fromMass = 0;
  toMass = 0;
  /**
   * At 1, a grain is shared smoothly among four pixels. Higher values snap it to one, and lower
   * ones fill all four.
   */
  hardness = 1;
  /** A typical spark's radius in the buffer's pixels, and its opacity. */
  sparkRadius = 0;
  sparkMass = 0;
  /** How much the radius of the sparks nearest to the camera grows, as a multiple of it. */
  sparkBlur = 0;
  /** The progress that a spark's streak spans. */
  shutter = 0;
  /** The share of the sparks that glint. */
  glints = 0;
}

export class CloudFrame {
  readonly placement = new GrainPlacement();
  layers = 1;
  /** The side of a pixel of the buffer, in the target's pixels. It is a whole number. */
  zoom = 1;
  /** The buffer's top left in the target, and its size in its own pixels. */
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  /** The pixels of the target that are drawn. */
  readonly clip = createBox();
  /** How strongly dense, light ink burns towards white. */
  burn = 0;
  /** The side of the bloom's smallest cell in the buffer's pixels, or 0 if there is no bloom. */
  bloomCell = 0;
  readonly bloomWeights = [0, 0, 0];
  /**
   * The bloom fades out over `bloomEdge` inside this box. Both are in pixels of its first level.
   */
  readonly bloomBox = [0, 0, 0, 0];
  bloomEdge = 1;
  #smallness = 0;

  /** Fills this frame. Returns false if none of the cloud can be seen. */
  set(
    cloud: Cloud,
    plan: CloudPlan,
    options: MorphSettings,
    frame: MorphFrame,
    target: Readonly<Size>,
  ): boolean {
    if (frame.progress % 1 === 0) return false;
    const pointerReach = frame.pointerStrength > 0 ? options.pointerRadius : 0;
    if (!this.#fitBuffer(cloud, plan, options, frame, target, pointerReach)) return false;
    this.#setMotion(cloud, plan, options, frame, pointerReach);
    this.#setGrains(cloud, plan, options, frame);
    // The light rises and falls gently, so that it does not flash as the first grains appear.
    const light = smoothstep(0, 0.1, Math.min(frame.progress, 1 - frame.progress));
    const restraint = Math.max(0.6 * this.#smallness, 0.3 * plan.solidity);
    this.burn = light * Math.min(1, 1.6 * options.glow * (1 - restraint));
    for (let level = 0; level < BLOOM_LEVELS; level++) {
      this.bloomWeights[level] =
        BLOOM_WEIGHTS[level] * light * options.glow * (1 - 0.4 * this.#smallness);
    }
    return true;
  }

  #fitBuffer(
    { areas, grains, span }: Cloud,
    { bounds, edge, coarseness }: CloudPlan,
    { glow, heat }: MorphSettings,
    { forward }: MorphFrame,
    target: Readonly<Size>,
    pointerReach: number,
  ): boolean {
    const areaScale = Math.abs(determinant(forward));
    if (!Number.isFinite(areaScale)) return false;
    const scale = Math.sqrt(areaScale);
    const box = transformBox(bounds, forward, pointerReach * scale);
    if (!clipBox(box, -MAX_REACH, -MAX_REACH, MAX_REACH, MAX_REACH)) return false;
    const [left, top] = [Math.ceil(box.left), Math.ceil(box.top)];
    const [right, bottom] = [Math.floor(box.right), Math.floor(box.bottom)];
    const clip = setBox(this.clip, left, top, right, bottom);
    if (!clipBox(clip, 0, 0, target.width, target.height)) return false;

    const pixelsPerGrain = (Math.max(areas[0], areas[1]) * areaScale) / grains.count;
    // A flame is even in colour and has a strong bloom, so it looks smooth with fewer grains.
    const mostLayers = maxLayers(grains.count * (1 + 0.6 * heat));
    const longest = Math.max(clip.right - clip.left, clip.bottom - clip.top);
    const fewest = lerp(SILKY.fewest, COARSE.fewest, coarseness);
    const sparseness = Math.sqrt((fewest * pixelsPerGrain) / mostLayers);
    const zoom = Math.max(
      clamp(Math.ceil(sparseness), 1, MAX_ZOOM),
      coarseness * span * scale >= WIDE_SAND_SPAN ? 2 : 1,
      Math.ceil(longest / (MAX_SIDE - 48 * MAX_BLOOM_CELL)),
    );
    // Small flames stay silky, because specks would leave dark gaps in the burning front.
    this.#smallness = smoothstep(SMALL_SPAN, SMALL_SPAN / 4, span * scale) * (1 - heat);
    const grainsPerPixel = lerp(SILKY.wanted, COARSE.wanted, Math.max(coarseness, this.#smallness));
    const wanted = Math.floor((grainsPerPixel * pixelsPerGrain) / (zoom * zoom));
    const cellShare = lerp(BLOOM_CELL_SHARE, FIRE_CELL_SHARE, heat);
    const cell = clamp(Math.round((cellShare * span * scale) / zoom), 1, MAX_BLOOM_CELL);
    this.zoom = zoom;
    this.layers = clamp(wanted, 1, mostLayers);
    this.bloomCell = glow > 0 ? cell : 0;

    // The buffer is cut to the target in whole cells of the coarsest bloom, counted from the
    // cloud's own corner. Two cells beyond the target are kept, because their light reaches it.
    const unit = glow > 0 ? cell << BLOOM_LEVELS : 8;
    const step = unit * zoom;
    this.left = left + step * Math.max(0, Math.floor((clip.left - left) / step) - 2);
    this.top = top + step * Math.max(0, Math.floor((clip.top - top) / step) - 2);
    this.width = unit * Math.ceil((Math.min(right, clip.right + 2 * step) - this.left) / step);
    this.height = unit * Math.ceil((Math.min(bottom, clip.bottom + 2 * step) - this.top) / step);
    const perBloomPixel = 1 / (2 * cell * zoom);
    this.bloomBox[0] = (left - this.left) * perBloomPixel;
    this.bloomBox[1] = (top - this.top) * perBloomPixel;
    this.bloomBox[2] = (right - this.left) * perBloomPixel;
    this.bloomBox[3] = (bottom - this.top) * perBloomPixel;
    this.bloomEdge = 1.5 * edge * scale * perBloomPixel;
    return true;
  }

  #setMotion(
    { paths }: Cloud,
    { bounds, edge }: CloudPlan,
    { particleSize, pointerRadius }: MorphSettings,
    frame: MorphFrame,
    pointerReach: number,
  ): void {
    const { placement: out, zoom } = this;
    const { box, columns, rows } = paths;
    const { a, b, c, d, tx, ty } = frame.forward;
    // A grain is positioned by the corner of its pixel, but drawn at that pixel's centre.
    const half = 0.5;
    out.progress = frame.progress;
    out.size = particleSize;
    out.shiftX = frame.shiftX;
    out.shiftY = frame.shiftY;
    out.gridLeft = 2 * (box.left - half);
    out.gridTop = 2 * (box.top - half);
    out.gridScaleX = columns / (2 * (box.right - box.left));
    out.gridScaleY = rows / (2 * (box.bottom - box.top));
    out.gridColumns = columns;
    out.gridRows = rows;
    out.pointerX = frame.pointerX + particleSize / 2 - half;
    out.pointerY = frame.pointerY + particleSize / 2 - half;
    out.pointerRadius = pointerRadius;
    out.pointerStrength = frame.pointerStrength;
    out.middleX = (bounds.left + bounds.right) / 2 - half;
    out.middleY = (bounds.top + bounds.bottom) / 2 - half;
    out.reachX = (bounds.right - bounds.left) / 2 + pointerReach;
    out.reachY = (bounds.bottom - bounds.top) / 2 + pointerReach;
    out.edge = edge;
    out.axisXx = a / zoom;
    out.axisXy = b / zoom;
    out.axisYx = c / zoom;
    out.axisYy = d / zoom;
    out.originX = (tx + (a + c) * half - this.left) / zoom;
    out.originY = (ty + (b + d) * half - this.top) / zoom;
    out.bufferWidth = this.width;
    out.bufferHeight = this.height;
  }

  #setGrains(
    { areas, grains, span }: Cloud,
    { coarseness, solidity }: CloudPlan,
    options: MorphSettings,
    frame: MorphFrame,
  ): void {
    const { placement: out, zoom, layers } = this;
    const { a, b, c, d } = frame.forward;
    const areaScale = Math.abs(determinant(frame.forward)) / (zoom * zoom);
    const massPerArea = (REST_DENSITY * areaScale) / (grains.count * layers);
    out.fromMass = areas[0] * massPerArea;
    out.toMass = areas[1] * massPerArea;
    // Sand covers two pixels each way, or the dust of thin strokes would be hard to see. In an
    // enlarged buffer, wider grains close the gaps between the few that there are.
    const widening =
      zoom === 1 ? coarseness * (1 - this.#smallness) : 0.5 * coarseness + options.heat;
    out.hardness =
      (1 - 0.7 * widening) / Math.max(options.roundness * (1 - this.#smallness), 0.125);
    // Sparks stay round, so under a squashed matrix they follow its shorter axis.
    const spanPixels = (span * areaScale * zoom) / Math.max(vectorLength(a, b), vectorLength(c, d));
    out.sparkRadius = Math.min(SPARK_SHARE * spanPixels * (1 - 0.4 * solidity), 4);
    out.sparkMass =
      lerp(0.3, 0.18, solidity) * Math.max(options.roundness, options.heat, options.glints);
    // Sparks that are already large are blurred less, or they would cover a photograph.
    out.sparkBlur =
      (1 + 6 * options.glow * (1 - options.heat)) / Math.sqrt(1 + out.sparkRadius / 2);
    out.shutter = 0.016 * options.streaks;
    out.glints = 0.4 * options.glints;
  }
}
