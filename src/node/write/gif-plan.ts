// Decides what each GIF frame draws. A pixel whose source has not changed is not drawn again, so
// still areas cost nothing and cannot flicker, whatever becomes of the palette.
import type { Size } from '../frame.js';
import { type Area, boundsOfChange, boundsWhere } from '../raster.js';
import { ONE_PIXEL } from './changes.js';
import { type Clip, type Frame, skipOpaque } from './clip.js';
import { Lag } from './gif-lag.js';
import { exactPalette, PaletteChooser } from './gif-palette.js';

/** Shorter gaps between changes are drawn over, which compresses better than skipping them. */
const SHORTEST_SKIP = 8;

export interface Plan {
  area: Area;
  /** The pixels of the area: 0xffBBGGRR, or 0 to leave what is there. */
  colors: Int32Array;
  palette: Int32Array;
  /** Whether the area is wiped afterwards, which is GIF's only way back to transparency. */
  wipes: boolean;
  duration: number;
}

interface Picture extends Pick<Frame, 'duration' | 'recycle'> {
  colors: Int32Array;
  hasHoles: boolean;
}

/** Cuts alpha at 128, in place. */
function pictureOf({ pixels: { data }, duration, recycle }: Frame): Picture {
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

class Planner {
  /** The source of what is on the screen. */
  private shown?: Int32Array;
  private isShownExact = true;
  private readonly palettes = new PaletteChooser();
  private readonly lag?: Lag;

  constructor(
    private readonly size: Size,
    slack: number,
  ) {
    if (slack > 0) this.lag = new Lag(size, slack);
  }

  plan({ colors: now, duration }: Picture, next?: Picture): Plan {
    const { size } = this;
    const exact = exactPalette(now);
    const isFirst = !this.shown;
    // Art that fits a palette must not keep the approximate pixels of a frame that did not.
    const shown =
      (exact && !this.isShownExact) || !this.shown ? new Int32Array(now.length) : this.shown;
    if (exact) this.lag?.reset();
    else this.lag?.hold(now, shown, next?.colors, duration);
    const after = next?.hasHoles ? next.colors : undefined;
    const vanishes = (i: number): boolean => after?.[i] === 0 && now[i] !== 0;
    const wipes = after !== undefined && boundsWhere(size, vanishes) !== undefined;
    const matters = (i: number): boolean => isFirst || now[i] !== shown[i] || vanishes(i);
    const area =
      (isFirst || wipes ? boundsWhere(size, matters) : boundsOfChange(size, shown, now)) ??
      ONE_PIXEL;
    const colors = changesIn(area, size.width, now, shown);
    const palette = exact ?? this.palettes.choose(now, colors);
    this.isShownExact = exact !== undefined;
    this.shown = now;
    for (let y = area.y; wipes && y < area.y + area.height; y++) {
      now.fill(0, y * size.width + area.x, y * size.width + area.x + area.width);
    }
    return { area, colors, palette, wipes, duration };
  }
}

/** Runs one frame behind, since a frame must wipe what the next one leaves transparent. */
export async function* planFrames(clip: Clip, slack: number): AsyncGenerator<Plan> {
  const planner = new Planner(clip, slack);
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
