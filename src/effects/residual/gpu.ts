// The residual surface on the GPU. As on the CPU, it is an unbounded plane that is stored as sparse
// tiles. Tiles hold straight colour, so fading changes only alpha. The change is applied when a
// tile is drawn, and is written to the tile only when the tile is next stamped, so fading needs no
// render pass of its own.
import {
  createAffine,
  invertAffine,
  type MatrixLike,
  prependScale,
} from '../../core/math/affine.js';
import {
  type Box,
  clipBox,
  createBox,
  roundOutBox,
  transformBox,
  unionOfBoxes,
} from '../../core/math/box.js';
import { isDrawable } from '../../core/math/sampling.js';
import { clamp } from '../../core/math/scalar.js';
import { SHOW } from '../../generated/residual/show.program.js';
import { STEP } from '../../generated/residual/step.program.js';
import type { Device, GpuResource, Offscreen, OffscreenOptions, Target } from '../../gpu/device.js';
import { type Patch, planPatches, TILE_SIDE } from './gpu/patches.js';
import type { ResidualModel } from './model.js';

/**
 * Clears `stamps` and draws the stamped objects into it, so that the point (`left`, `top`) of the
 * plane is at its top left.
 */
export type DrawStamps = (stamps: Offscreen, left: number, top: number) => void;

interface Tile extends Box {
  texture: Offscreen;
  /** The change of alpha, from -255 to 255, that has not been written to the texture yet. */
  pendingAlpha: number;
  /** An upper bound on the alpha of the tile's pixels. The tile is removed when it reaches 0. */
  peakAlpha: number;
}

/**
 * For an object whose bounds are unknown, the stamp covers the view plus this many pixels on each
 * side.
 */
export const VIEW_MARGIN = 128;

const TILES_PER_MEGABYTE = 2 ** 20 / (4 * TILE_SIDE ** 2);
/**
 * The number of unused tile textures to keep. It is enough for a moving sprite to reuse the tiles
 * behind it instead of allocating new ones.
 */
const MAX_SPARE_TILES = 4;
/** The sides of the target that stamps are drawn into are rounded up to a multiple of this. */
const STAMP_SIDE_STEP = 64;

const inverseView = createAffine();

/**
 * A residual surface on the GPU. At each tick, call `addAlpha` and then `stamp`. After a lost
 * context, call `clear`.
 */
export class GpuResidual implements GpuResource {
  readonly #device: Device;
  readonly #model: ResidualModel;
  readonly #stampStyle: OffscreenOptions;
  /** The tiles by position, from the least recently stamped to the most recently stamped. */
  readonly #tiles = new Map<string, Tile>();
  readonly #spareTextures: Offscreen[] = [];
  #stampTarget: Offscreen | undefined;

  constructor(device: Device, model: ResidualModel, stampStyle: OffscreenOptions) {
    this.#device = device;
    this.#model = model;
    this.#stampStyle = stampStyle;
    device.prepare(STEP);
    device.prepare(SHOW);
  }

  get isEmpty(): boolean {
    return this.#tiles.size === 0;
  }

  /** The bounding box of all the tiles. */
  get bounds(): Box {
    return this.isEmpty ? createBox() : unionOfBoxes(this.#tiles.values());
  }

  addAlpha(levels: number): void {
    for (const [key, tile] of this.#tiles) {
      // Alpha is clamped, so pending changes can be summed only while they have the same sign. If
      // the sign changes, write the pending change to the tile first.
      if (tile.pendingAlpha * levels < 0) this.#updateTile(tile, tile.texture, tile, 0);
      tile.pendingAlpha = clamp(tile.pendingAlpha + levels, -255, 255);
      tile.peakAlpha = Math.min(tile.peakAlpha + levels, 255);
      if (tile.peakAlpha <= 0 || this.#tiles.size > this.#capacity) this.#removeTile(key);
    }
  }

  /**
   * Composites what `drawStamps` draws inside `boxes` onto the plane. A box that is infinite or
   * very large is clipped to the `views`. To keep the hue of a faint stamp, draw it at full opacity
   * and pass its opacity as `alpha`.
   */
  stamp(boxes: readonly Box[], views: readonly Box[], alpha: number, drawStamps: DrawStamps): void {
    const device = this.#device;
    if (!(alpha > 0 && device.prepare(STEP))) return;
    for (const patch of planPatches(boxes, views, this.#capacity)) {
      const stamps = this.#ensureStampTarget(patch);
      drawStamps(stamps, patch.left, patch.top);
      device.batchDraws(stamps, () => {
        for (const [key, corner] of patch.tiles) {
          this.#updateTile(this.#getOrCreateTile(key, ...corner), stamps, patch, alpha);
        }
      });
    }
  }

  /** `view` maps the plane to the target's pixels. */
  draw(view: MatrixLike, target: Target): void {
    if (this.isEmpty || !isDrawable(view)) return;
    const { alpha, fadeTo = -1, smoothing } = this.#model.options;
    const channel = (shift: number): number => ((fadeTo >> shift) & 255) / 255;
    // All tiles are positioned relative to one texel near the view. That keeps single-precision
    // floats accurate far from the origin, and makes neighbouring tiles agree on which of them
    // covers a pixel.
    const { tx, ty } = invertAffine(inverseView, view);
    const [x, y] = [Math.floor(tx), Math.floor(ty)];
    invertAffine(inverseView, prependScale(inverseView, 1, view, x, y));
    for (const tile of this.#tiles.values()) {
      const area = roundOutBox(transformBox(tile, view, 1));
      if (!clipBox(area, 0, 0, target.width, target.height)) continue;
      const uniforms = {
        area: [area.left, area.top, area.right, area.bottom],
        tileOrigin: [tile.left - x, tile.top - y],
        inverseAxes: [inverseView.a, inverseView.b, inverseView.c, inverseView.d],
        inverseOrigin: [inverseView.tx, inverseView.ty],
        fadeTo: [channel(16), channel(8), channel(0), +(fadeTo >= 0)],
        pendingAlpha: tile.pendingAlpha,
        alpha,
        smoothing: +smoothing,
      };
      this.#device.draw(SHOW, { uniforms, textures: { tile: tile.texture } }, target);
    }
  }

  clear(): void {
    for (const key of this.#tiles.keys()) this.#removeTile(key);
  }

  dispose(): void {
    this.clear();
    for (const target of [...this.#spareTextures.splice(0), this.#stampTarget]) target?.dispose();
    this.#stampTarget = undefined;
  }

  get #capacity(): number {
    return this.#model.options.maxMemory * TILES_PER_MEGABYTE;
  }

  #acquireTexture(): Offscreen {
    return this.#spareTextures.pop() ?? this.#device.offscreen(TILE_SIDE, TILE_SIDE);
  }

  /**
   * Returns the tile at a position, creating it if necessary, and marks it as the most recently
   * stamped.
   */
  #getOrCreateTile(key: string, left: number, top: number): Tile {
    const tiles = this.#tiles;
    if (!tiles.has(key) && tiles.size >= this.#capacity) {
      this.#removeTile(tiles.keys().next().value as string);
    }
    const [right, bottom] = [left + TILE_SIDE, top + TILE_SIDE];
    // A new tile's texture has undefined contents. A pending alpha of -255 erases them.
    const tile = tiles.get(key) ?? {
      left,
      top,
      right,
      bottom,
      texture: this.#acquireTexture(),
      pendingAlpha: -255,
      peakAlpha: 0,
    };
    tile.peakAlpha = 255;
    tiles.delete(key);
    tiles.set(key, tile);
    return tile;
  }

  #removeTile(key: string): void {
    const { texture } = this.#tiles.get(key) as Tile;
    this.#tiles.delete(key);
    if (this.#spareTextures.length < MAX_SPARE_TILES) this.#spareTextures.push(texture);
    else texture.dispose();
  }

  /**
   * Applies a tile's pending alpha, and composites the stamps of one `patch` over it. A texture
   * cannot be read and drawn into at once, so the tile gets a new texture.
   */
  #updateTile(tile: Tile, stamps: Offscreen, patch: Box, stampAlpha: number): void {
    const { texture, pendingAlpha, left, top } = tile;
    const uniforms = {
      pendingAlpha,
      stampArea: [patch.left - left, patch.top - top, patch.right - left, patch.bottom - top],
      stampAlpha,
    };
    tile.texture = this.#acquireTexture();
    tile.pendingAlpha = 0;
    this.#device.draw(
      STEP,
      { uniforms, textures: { tile: texture, stamps }, blend: 'replace' },
      tile.texture,
    );
    this.#spareTextures.push(texture);
  }

  /**
   * Returns a target that is large enough for a patch's stamps. The target shrinks only when the
   * surface is empty, so that stamps of changing size seldom cause an allocation.
   */
  #ensureStampTarget({ left, top, right, bottom }: Patch): Offscreen {
    const { width: oldWidth = 0, height: oldHeight = 0 } = this.#stampTarget ?? {};
    const sideFor = (needed: number, old: number): number =>
      Math.max(Math.ceil(needed / STAMP_SIDE_STEP) * STAMP_SIDE_STEP, this.isEmpty ? 0 : old);
    const [width, height] = [sideFor(right - left, oldWidth), sideFor(bottom - top, oldHeight)];
    if (this.#stampTarget && width === oldWidth && height === oldHeight) return this.#stampTarget;
    this.#stampTarget?.dispose();
    this.#stampTarget = this.#device.offscreen(width, height, this.#stampStyle);
    return this.#stampTarget;
  }
}
