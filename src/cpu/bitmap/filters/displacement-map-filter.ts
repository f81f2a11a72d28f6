import type { Box } from '../../../core/math/box.js';
import { MAX_SIDE } from '../../../core/math/pixels.js';
import { Point, type PointLike } from '../../../core/math/point.js';
import { checkInstance } from '../../../core/options/check.js';
import {
  EDGE_CLAMP,
  EDGE_COLOR,
  EDGE_IGNORE,
  EDGE_WRAP,
} from '../../../generated/kernels/filters-layout.js';
import { kernels } from '../../wasm/kernels.js';
import { Scratch } from '../../wasm/scratch.js';
import { BitmapData, surfaceOf } from '../bitmap-data.js';
import { checkPoint, type Transfer, toInteger } from '../clip.js';
import { byteOfChannel } from '../copy.js';
import { forcedAlphaBits, type Surface, withSnapshot } from '../surface.js';
import { readArea, writeStrips } from './buffers.js';
import { BitmapFilter, padBox } from './filter.js';
import { toAlpha, toColor, toRange, toStoredColor } from './settings.js';

/**
 * What a displaced pixel shows if it comes from beyond the source's edges. Mirrors
 * `flash.filters.DisplacementMapFilterMode`.
 */
export const DisplacementMapFilterMode = {
  /** The source repeats like a tile. */
  WRAP: 'wrap',
  /** The source's edge pixels repeat. */
  CLAMP: 'clamp',
  /** The pixel is not displaced. */
  IGNORE: 'ignore',
  /** The pixel takes the filter's `color` and `alpha`. */
  COLOR: 'color',
} as const;

/** The name of a displacement mode. */
export type DisplacementMapFilterMode =
  (typeof DisplacementMapFilterMode)[keyof typeof DisplacementMapFilterMode];

const EDGE_MODES = { wrap: EDGE_WRAP, clamp: EDGE_CLAMP, ignore: EDGE_IGNORE, color: EDGE_COLOR };
const MAX_SCALE = 65_535;
/** A map pixel whose channels are all 128, which displaces nothing. */
const NEUTRAL = 0x80808080;

const mapScratch = /* @__PURE__ */ new Scratch();

/**
 * Takes each pixel from another place in the source, which a second bitmap gives. Mirrors
 * `flash.filters.DisplacementMapFilter`.
 */
export class DisplacementMapFilter extends BitmapFilter {
  /** The `BitmapDataChannel` of the map that displaces horizontally. */
  componentX: number;
  /** The `BitmapDataChannel` of the map that displaces vertically. */
  componentY: number;
  #mapBitmap: BitmapData | null = null;
  readonly #mapPoint = new Point();
  #scaleX = 0;
  #scaleY = 0;
  #mode: DisplacementMapFilterMode = 'wrap';
  #color = 0;
  #alpha = 0;

  constructor(
    mapBitmap: BitmapData | null = null,
    mapPoint: PointLike | null = null,
    componentX = 0,
    componentY = 0,
    scaleX = 0,
    scaleY = 0,
    mode: DisplacementMapFilterMode = 'wrap',
    color = 0,
    alpha = 0,
  ) {
    super();
    this.mapBitmap = mapBitmap;
    this.mapPoint = mapPoint;
    this.componentX = componentX >>> 0;
    this.componentY = componentY >>> 0;
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.mode = mode;
    this.color = color;
    this.alpha = alpha;
  }

  /** The map, which is read each time the filter is applied. The filter does not dispose of it. */
  get mapBitmap(): BitmapData | null {
    return this.#mapBitmap;
  }

  set mapBitmap(value: BitmapData | null) {
    if (value !== null) checkInstance('mapBitmap', value, BitmapData, 'a BitmapData, or null');
    this.#mapBitmap = value;
  }

  /**
   * Where the map's top left lies on the source, in whole pixels. Pixels outside the map do not
   * move. Reading this property returns a copy, so assign the point back after you change it.
   */
  get mapPoint(): Point {
    return this.#mapPoint.clone();
  }

  set mapPoint(value: PointLike | null) {
    if (value !== null) checkPoint('mapPoint', value);
    this.#mapPoint.setTo(toInteger(value?.x ?? 0), toInteger(value?.y ?? 0));
  }

  /** A pixel is taken from `(channel - 128) * scaleX / 256` pixels to its right. */
  get scaleX(): number {
    return this.#scaleX;
  }

  set scaleX(value: number) {
    this.#scaleX = toRange(value, -MAX_SCALE, MAX_SCALE);
  }

  /** A pixel is taken from `(channel - 128) * scaleY / 256` pixels below it. */
  get scaleY(): number {
    return this.#scaleY;
  }

  set scaleY(value: number) {
    this.#scaleY = toRange(value, -MAX_SCALE, MAX_SCALE);
  }

  /** What lies beyond the source's edges. As in Flash, an unknown name becomes `wrap`. */
  get mode(): DisplacementMapFilterMode {
    return this.#mode;
  }

  set mode(value: DisplacementMapFilterMode) {
    this.#mode = Object.hasOwn(EDGE_MODES, value) ? value : 'wrap';
  }

  /** The 0xRRGGBB colour beyond the source's edges, in the mode `color`. */
  get color(): number {
    return this.#color;
  }

  set color(value: number) {
    this.#color = toColor(value);
  }

  /** The opacity of `color`, from 0 to 1. */
  get alpha(): number {
    return this.#alpha;
  }

  set alpha(value: number) {
    this.#alpha = toAlpha(value);
  }

  /** Returns a new filter with the same settings, which shares the map. */
  clone(): DisplacementMapFilter {
    return new DisplacementMapFilter(
      this.mapBitmap,
      this.#mapPoint,
      this.componentX,
      this.componentY,
      this.scaleX,
      this.scaleY,
      this.mode,
      this.color,
      this.alpha,
    );
  }

  /** @internal */
  override growToInput(box: Box): void {
    padBox(box, Math.ceil(Math.abs(this.scaleX) / 2), Math.ceil(Math.abs(this.scaleY) / 2));
  }

  /** @internal */
  override cropped(left: number, top: number): BitmapFilter {
    const moved = this.clone();
    moved.#mapPoint.offset(-left, -top);
    return moved;
  }

  /** @internal */
  render(dest: Surface, source: Surface, output: Transfer): void {
    const map = this.#mapBitmap && surfaceOf(this.#mapBitmap, "The filter's mapBitmap");
    if (source !== dest && map !== dest) {
      this.#displace(dest, source, map, output);
      return;
    }
    withSnapshot(dest, (snapshot) =>
      this.#displace(
        dest,
        source === dest ? snapshot : source,
        map === dest ? snapshot : map,
        output,
      ),
    );
  }

  #displace(dest: Surface, source: Surface, map: Surface | null, output: Transfer): void {
    const xByte = map ? byteOfChannel(this.componentX) : -1;
    const yByte = map ? byteOfChannel(this.componentY) : -1;
    const mapAddress = mapScratch.reserve(MAX_SIDE * 4);
    const { x, y } = this.#mapPoint;
    writeStrips(dest, output, (strip, top) => {
      const mapStrip = { ...strip, address: mapAddress };
      if (map) readArea(mapStrip, map, output.left - x, top - y, NEUTRAL, kernels().unpremultiply);
      kernels().displace(
        strip.address,
        mapAddress,
        output.left,
        top,
        strip.width,
        strip.height,
        source.address,
        source.width,
        source.height,
        Math.max(0, xByte) * 8,
        Math.max(0, yByte) * 8,
        xByte < 0 ? 0 : this.scaleX,
        yByte < 0 ? 0 : this.scaleY,
        EDGE_MODES[this.mode],
        toStoredColor(this.color, this.alpha),
        forcedAlphaBits(source) & forcedAlphaBits(dest),
      );
    });
  }
}
