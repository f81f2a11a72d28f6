// Particles that carry a patch, on a morph that is only moved by whole pixels.
import { sourceOver } from '../lanes';
import { operation } from '../walk';
import { Frame } from './layout';
import { blendPixel, mixColors, place } from './place';
import {
  fromWeightOf,
  heldColor,
  heldX,
  heldY,
  hold,
  insetOf,
  Squares,
  smallToFixed,
  toWeightOf,
} from './square';

/** The first pixel whose sample, `start` at pixel 0, reaches `edge`. */
function pixelAt(start: i64, edge: i64): i32 {
  return -((start - edge) >> 32) as i32;
}

function blendRow(
  dest: usize,
  from: usize,
  to: usize,
  bytes: usize,
  fromWeight: v128,
  toWeight: v128,
): void {
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) {
    const colors = mixColors(v128.load(from + at), v128.load(to + at), fromWeight, toWeight);
    v128.store(dest + at, sourceOver(colors, v128.load(dest + at)));
  }
  if (bytes & 8) {
    const colors = mixColors(v128.load(from + at), v128.load(to + at), fromWeight, toWeight);
    v128.store64_lane(dest + at, sourceOver(colors, v128.load64_zero(dest + at)), 0);
    at += 8;
  }
  if (bytes & 4) {
    blendPixel(
      dest + at,
      mixColors(v128.load(from + at), v128.load(to + at), fromWeight, toWeight),
    );
  }
}

class Blocks extends Squares {
  paint(work: usize, first: usize, xs: v128, ys: v128, colors: v128): void {
    hold(xs, ys, colors);
    for (let i = first; i < first + 4; i++) if (heldColor(i) !== 0) this.paintOne(work, i);
  }

  paintOne(work: usize, particle: usize): void {
    // Where target pixel (0, 0) samples the particle.
    const u = this.u - smallToFixed(heldX(particle));
    const v = this.v - smallToFixed(heldY(particle));
    const near = smallToFixed(insetOf(work, particle));
    const far = ((this.size as i64) << 32) - near;
    const left = max(pixelAt(u, near), 0);
    const right = min(pixelAt(u, far), this.width);
    const top = max(pixelAt(v, near), 0);
    let rows = min(pixelAt(v, far), this.height) - top;
    if (left >= right || rows <= 0) return;
    const across = ((((u >> 32) as i32) + left) as usize) << 2;
    const down = (((v >> 32) as i32) + top) as usize;
    const fromWeight = fromWeightOf(work, particle);
    const toWeight = toWeightOf(work, particle);
    let from = this.fromPatch(work, particle) + down * this.fromStride + across;
    let to = this.toPatch(work, particle) + down * this.toStride + across;
    let dest = this.addressOf(left, top);
    do {
      blendRow(dest, from, to, ((right - left) as usize) << 2, fromWeight, toWeight);
      from += this.fromStride;
      to += this.toStride;
      dest += (this.width as usize) << 2;
    } while (--rows > 0);
  }
}

export function morphBlocks(work: usize, count: i32, dest: usize, width: i32, height: i32): void {
  const blocks = operation<Blocks>();
  blocks.setUp(changetype<Frame>(work), dest, width, height);
  place(blocks, work, count);
}
