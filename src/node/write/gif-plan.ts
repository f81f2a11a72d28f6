// Decides what each GIF frame draws. A pixel whose source has not changed is not drawn again, so
// still areas cost nothing and cannot flicker, whatever becomes of the palette.
import type { Pixels } from '../../core/math/pixels.js';
import type { Size } from '../frame.js';
import { type Area, boundsWhere } from '../raster.js';
import { ONE_PIXEL } from './changes.js';
import type { Clip } from './clip.js';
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

interface Picture {
  colors: Int32Array;
  hasHoles: boolean;
  duration: number;
}

/** Cuts alpha at 128, in place. */
function pictureOf({ data }: Pixels, duration: number): Picture {
  const colors = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  let hasHoles = false;
  for (let i = 0; i < colors.length; i++) {
    const color = colors[i];
    if (color >> 24 === -1) continue;
    colors[i] = color < 0 ? color | 0xff000000 : 0;
    hasHoles ||= color >= 0;
  }
  return { colors, hasHoles, duration };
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

/** Puts back the shown colour wherever no channel has moved further from it than `slack`. */
function holdStill(now: Int32Array, shown: Int32Array, slack: number): void {
  for (let i = 0; i < now.length; i++) {
    const color = now[i];
    const old = shown[i];
    if (color === old || color === 0 || old === 0) continue;
    const red = Math.abs((color & 255) - (old & 255));
    const green = Math.abs(((color >> 8) & 255) - ((old >> 8) & 255));
    const blue = Math.abs(((color >> 16) & 255) - ((old >> 16) & 255));
    if (Math.max(red, green, blue) <= slack) now[i] = old;
  }
}

class Planner {
  /** The source of what is on the screen. */
  private shown?: Int32Array;
  private isShownExact = true;
  private readonly palettes = new PaletteChooser();

  constructor(
    private readonly size: Size,
    private readonly slack: number,
  ) {}

  plan({ colors: now, duration }: Picture, next?: Picture): Plan {
    const { size } = this;
    const exact = exactPalette(now);
    const isFirst = !this.shown;
    // Art that fits a palette must not keep the approximate pixels of a frame that did not.
    const shown =
      (exact && !this.isShownExact) || !this.shown ? new Int32Array(now.length) : this.shown;
    if (!exact && this.slack > 0) holdStill(now, shown, this.slack);
    const after = next?.hasHoles ? next.colors : undefined;
    const vanishes = (i: number): boolean => after?.[i] === 0 && now[i] !== 0;
    const wipes = after !== undefined && boundsWhere(size, vanishes) !== undefined;
    const differs = (i: number): boolean => now[i] !== shown[i];
    const matters = isFirst
      ? () => true
      : wipes
        ? (i: number) => differs(i) || vanishes(i)
        : differs;
    const area = boundsWhere(size, matters) ?? ONE_PIXEL;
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
  let waiting: Picture | undefined;
  for await (const { pixels, duration } of clip.frames) {
    const picture = pictureOf(pixels, duration);
    if (waiting) yield planner.plan(waiting, picture);
    waiting = picture;
  }
  if (waiting) yield planner.plan(waiting);
}
