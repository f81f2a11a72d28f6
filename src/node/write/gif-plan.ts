// Decides what each GIF frame draws. A pixel whose source has not changed is not drawn again, so
// still areas cost nothing and cannot flicker, whatever becomes of the palette.
import type { Size } from '../../core/math/size.js';
import { type Area, boundsOfChange, boundsWhere } from '../raster.js';
import { ONE_PIXEL } from './changes.js';
import { type Clip, type ClipFrame, skipOpaque } from './clip.js';
import { Lag } from './gif-lag.js';
import { isBrisk, Leeway } from './gif-leeway.js';
import { exactPalette, isShaded, PaletteChooser } from './gif-palette.js';

/** Shorter gaps between changes are drawn over, which compresses better than skipping them. */
const SHORTEST_SKIP = 8;
/** How far a pixel may lag behind its source, for each point of `quality` below 100. */
const LAG_A_POINT = 0.4;
/** A frame that shows for so many seconds is a rest in itself. */
const REST_SECONDS = 0.25;

export interface Plan {
  area: Area;
  /** The pixels of the area: 0xffBBGGRR, or 0 to leave what is there. */
  colors: Int32Array;
  /** Only where the frame is lossy. */
  aims?: Int32Array;
  palette: Int32Array;
  /** Whether the area is wiped afterwards, which is GIF's only way back to transparency. */
  wipes: boolean;
  duration: number;
}

interface Picture extends Pick<ClipFrame, 'duration' | 'recycle'> {
  colors: Int32Array;
  hasHoles: boolean;
}

/** Cuts alpha at 128, in place. */
function pictureOf({ pixels: { data }, duration, recycle }: ClipFrame): Picture {
  const colors = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  let hasHoles = false;
  for (let i = skipOpaque(colors); i < colors.length; i++) {
    const color = colors[i];
    if (color >> 24 === -1) continue;
    colors[i] = color < 0 ? color | 0xff000000 : 0;
    hasHoles ||= color >= 0;
  }
  return { colors, hasHoles, duration, recycle };
}

/** Copies the pixels of `area` that differ from those shown. */
function changesIn(area: Area, stride: number, now: Int32Array, shown: Int32Array): Int32Array {
  const { x, y, width, height } = area;
  const drawn = new Int32Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * stride + x;
    const shift = row * width - start;
    for (let i = start, last = -SHORTEST_SKIP - 1; i < start + width; i++) {
      if (now[i] === shown[i]) continue;
      for (let at = i - last <= SHORTEST_SKIP ? last + 1 : i; at <= i; at++)
        drawn[at + shift] = now[at];
      last = i;
    }
  }
  return drawn;
}

function isSame(first: Int32Array, second: Int32Array): boolean {
  const bytes = ({ buffer, byteOffset, byteLength }: Int32Array): Buffer =>
    Buffer.from(buffer, byteOffset, byteLength);
  return bytes(first).equals(bytes(second));
}

class Planner {
  /** The source of what is on the screen. */
  private shown?: Int32Array;
  private isShownExact = true;
  private readonly palettes = new PaletteChooser();
  private readonly loss?: { lag: Lag; leeway: Leeway; slack: number };

  constructor(
    private readonly size: Size,
    quality: number,
  ) {
    const points = 100 - quality;
    if (points > 0)
      this.loss = {
        lag: new Lag(size),
        leeway: new Leeway(size, points),
        slack: Math.round(points * LAG_A_POINT),
      };
  }

  plan({ colors: now, duration }: Picture, next?: Picture): Plan {
    const { size, loss } = this;
    const exact = exactPalette(now);
    const isLossy =
      loss &&
      next &&
      duration < REST_SECONDS &&
      !isSame(now, next.colors) &&
      (!exact || isShaded(now));
    const isExact = exact !== undefined && !isLossy;
    const isFirst = !this.shown;
    // Art that fits a palette must not keep the approximate pixels of a frame that did not.
    const shown =
      (isExact && !this.isShownExact) || !this.shown ? new Int32Array(now.length) : this.shown;
    const isLoose = isLossy && isBrisk(now, next.colors);
    if (isLoose) loss.leeway.grant(now, next.colors, shown);
    else loss?.leeway.forbid(shown);
    // Lag and leeway add up, so a frame that has both lags half as far.
    if (isLossy) loss.lag.hold(now, shown, next.colors, isLoose ? loss.slack >> 1 : loss.slack);
    else loss?.lag.reset();
    const after = next?.hasHoles ? next.colors : undefined;
    const vanishes = (i: number): boolean => after?.[i] === 0 && now[i] !== 0;
    const wipes = after !== undefined && boundsWhere(size, vanishes) !== undefined;
    const matters = (i: number): boolean => isFirst || now[i] !== shown[i] || vanishes(i);
    const area =
      (isFirst || wipes ? boundsWhere(size, matters) : boundsOfChange(size, shown, now)) ??
      ONE_PIXEL;
    const colors = changesIn(area, size.width, now, shown);
    const aims = isLoose ? loss.leeway.aimsIn(area, now, shown) : undefined;
    const palette = exact ?? this.palettes.choose(now, colors);
    this.isShownExact = isExact;
    this.shown = now;
    for (let y = area.y; wipes && y < area.y + area.height; y++) {
      now.fill(0, y * size.width + area.x, y * size.width + area.x + area.width);
    }
    return { area, colors, aims, palette, wipes, duration };
  }
}

/** Runs one frame behind, since a frame must wipe what the next one leaves transparent. */
export async function* planFrames(clip: Clip, quality: number): AsyncGenerator<Plan> {
  const planner = new Planner(clip, quality);
  let shown: Picture | undefined;
  let waiting: Picture | undefined;
  for await (const frame of clip.frames) {
    const picture = pictureOf(frame);
    if (waiting) yield planner.plan(waiting, picture);
    shown?.recycle();
    shown = waiting;
    waiting = picture;
  }
  if (waiting) yield planner.plan(waiting);
}
