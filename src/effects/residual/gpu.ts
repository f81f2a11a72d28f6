// A sparse plane of tiles, as on the CPU. Tiles hold straight colour, so fading changes only alpha, and
// even that is put off until a tile is stamped again. Fading therefore costs no pass.
import {
  createAffine,
  invertAffine,
  type MatrixLike,
  scaleBefore,
} from '../../core/math/affine.js';
import { type Box, clipBox, createBox, mapBox, pixelsOf, uniteBoxes } from '../../core/math/box.js';
import { isDrawable } from '../../core/math/sampling.js';
import { clamp } from '../../core/math/scalar.js';
import { SHOW } from '../../generated/residual/show.program.js';
import { STEP } from '../../generated/residual/step.program.js';
import type { Device, Offscreen, OffscreenStyle, Owned, Target } from '../../gpu/device.js';
import { type Patch, planPatches, TILE_SIDE } from './gpu/patches.js';
import type { ResidualModel } from './model.js';

/** Clears `stamps` and draws in it, with the plane's (`left`, `top`) at its top left. */
export type Paint = (stamps: Offscreen, left: number, top: number) => void;

interface Tile extends Box {
  held: Offscreen;
  /** Levels of alpha that what it holds has yet to gain. */
  due: number;
  /** No pixel of it is more opaque than this. */
  peak: number;
}

/** What is stamped beyond each edge of a view, of an object whose extent is not known. */
export const VIEW_MARGIN = 128;

const TILES_TO_MEGABYTE = 2 ** 20 / (4 * TILE_SIDE ** 2);
/** Enough that a moving sprite reuses the tiles behind it and allocates none. */
const SPARES_KEPT = 4;
/** The target for stamps grows in steps of this. */
const GRAIN = 64;

const back = createAffine();

/** A residual surface on the GPU. Each tick, call `addAlpha` and `stamp`. After a lost context, `clear`. */
export class GpuResidual implements Owned {
  readonly #device: Device;
  readonly #model: ResidualModel;
  readonly #stampStyle: OffscreenStyle;
  /** In the order of their last stamp. */
  readonly #tiles = new Map<string, Tile>();
  readonly #spares: Offscreen[] = [];
  #stamps: Offscreen | undefined;

  constructor(device: Device, model: ResidualModel, stampStyle: OffscreenStyle) {
    this.#device = device;
    this.#model = model;
    this.#stampStyle = stampStyle;
    device.prepare(STEP);
    device.prepare(SHOW);
  }

  get isEmpty(): boolean {
    return this.#tiles.size === 0;
  }

  /** Around all its tiles. */
  get area(): Box {
    return this.isEmpty ? createBox() : uniteBoxes(this.#tiles.values());
  }

  addAlpha(levels: number): void {
    for (const [key, tile] of this.#tiles) {
      // What is put off adds up only while it all goes one way.
      if (tile.due * levels < 0) this.#step(tile, tile.held, tile, 0);
      tile.due = clamp(tile.due + levels, -255, 255);
      tile.peak = Math.min(tile.peak + levels, 255);
      if (tile.peak <= 0 || this.#tiles.size > this.#capacity) this.#retire(key);
    }
  }

  /**
   * Lays what `paint` draws within `boxes` on the plane. A box that is endless or vast is cut down to
   * the `views`. Faint stamps keep their hue best if they are painted whole, and `alpha` fades them.
   */
  stamp(boxes: readonly Box[], views: readonly Box[], alpha: number, paint: Paint): void {
    const device = this.#device;
    if (!(alpha > 0 && device.prepare(STEP))) return;
    for (const patch of planPatches(boxes, views, this.#capacity)) {
      const stamps = this.#stampsFor(patch);
      paint(stamps, patch.left, patch.top);
      device.group(stamps, () => {
        for (const [key, corner] of patch.tiles) {
          this.#step(this.#open(key, ...corner), stamps, patch, alpha);
        }
      });
    }
  }

  /** `view` maps the plane to the target's pixels. */
  draw(view: MatrixLike, target: Target): void {
    if (this.isEmpty || !isDrawable(view)) return;
    const { alpha, fadeTo = -1, smoothing } = this.#model.options;
    const channel = (shift: number): number => ((fadeTo >> shift) & 255) / 255;
    // All tiles count from one texel near the view. That keeps single precision exact far from the
    // origin, and has neighbours agree on which of them covers a pixel.
    const { tx, ty } = invertAffine(back, view);
    const [x, y] = [Math.floor(tx), Math.floor(ty)];
    invertAffine(back, scaleBefore(back, 1, view, x, y));
    for (const tile of this.#tiles.values()) {
      const area = pixelsOf(mapBox(tile, view, 1));
      if (!clipBox(area, 0, 0, target.width, target.height)) continue;
      const uniforms = {
        area: [area.left, area.top, area.right, area.bottom],
        corner: [tile.left - x, tile.top - y],
        backAxes: [back.a, back.b, back.c, back.d],
        backOrigin: [back.tx, back.ty],
        fadeTo: [channel(16), channel(8), channel(0), +(fadeTo >= 0)],
        levels: tile.due,
        alpha,
        smoothing: +smoothing,
      };
      this.#device.draw(SHOW, { uniforms, textures: { held: tile.held } }, target);
    }
  }

  clear(): void {
    for (const key of this.#tiles.keys()) this.#retire(key);
  }

  dispose(): void {
    this.clear();
    for (const target of [...this.#spares.splice(0), this.#stamps]) target?.dispose();
    this.#stamps = undefined;
  }

  get #capacity(): number {
    return this.#model.options.maxMemory * TILES_TO_MEGABYTE;
  }

  #blank(): Offscreen {
    return this.#spares.pop() ?? this.#device.offscreen(TILE_SIDE, TILE_SIDE);
  }

  /** The tile at a place, made if need be, as the one that was stamped last. */
  #open(key: string, left: number, top: number): Tile {
    const tiles = this.#tiles;
    if (!tiles.has(key) && tiles.size >= this.#capacity) {
      this.#retire(tiles.keys().next().value as string);
    }
    const [right, bottom] = [left + TILE_SIDE, top + TILE_SIDE];
    // A new one is due to lose whatever its target holds.
    const tile = tiles.get(key) ?? {
      left,
      top,
      right,
      bottom,
      held: this.#blank(),
      due: -255,
      peak: 0,
    };
    tile.peak = 255;
    tiles.delete(key);
    tiles.set(key, tile);
    return tile;
  }

  #retire(key: string): void {
    const { held } = this.#tiles.get(key) as Tile;
    this.#tiles.delete(key);
    if (this.#spares.length < SPARES_KEPT) this.#spares.push(held);
    else held.dispose();
  }

  /** Brings a tile up to date, and lays on it the stamps of a `patch` of the plane. */
  #step(tile: Tile, stamps: Offscreen, patch: Box, stampAlpha: number): void {
    const { held, due, left, top } = tile;
    const uniforms = {
      levels: due,
      stampArea: [patch.left - left, patch.top - top, patch.right - left, patch.bottom - top],
      stampAlpha,
    };
    tile.held = this.#blank();
    tile.due = 0;
    this.#device.draw(STEP, { uniforms, textures: { held, stamps }, blend: 'replace' }, tile.held);
    this.#spares.push(held);
  }

  /** It only grows while there is a smear, so that stamps of changing size seldom allocate. */
  #stampsFor({ left, top, right, bottom }: Patch): Offscreen {
    const { width: hadWidth = 0, height: hadHeight = 0 } = this.#stamps ?? {};
    const sideFor = (needed: number, had: number): number =>
      Math.max(Math.ceil(needed / GRAIN) * GRAIN, this.isEmpty ? 0 : had);
    const [width, height] = [sideFor(right - left, hadWidth), sideFor(bottom - top, hadHeight)];
    if (this.#stamps && width === hadWidth && height === hadHeight) return this.#stamps;
    this.#stamps?.dispose();
    this.#stamps = this.#device.offscreen(width, height, this.#stampStyle);
    return this.#stamps;
  }
}
