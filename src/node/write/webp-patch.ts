// WebP compresses each frame of an animation by itself, so detail that barely changes, such as a
// still picture under scanlines, is paid for again in every frame. A patch makes the blocks with such
// detail transparent, and is blended over the frame before it.
import { type Area, crop, isOpaque, paste, wordsOf } from '../../bake/raster.js';
import type { Pixels } from '../../core/math/pixels.js';
import { clonePixels } from '../buffers.js';

/** This is the side of WebP's own blocks, so a patch adds no edges to those that it has already. */
const BLOCK_SIDE = 16;
/** A kept block's root mean square error may be this many levels per point of quality below 100. */
const ERROR_PER_QUALITY_POINT = 0.1;
/** The error must also be below this fraction of the block's detail, which is what hides it. */
const ERROR_PER_DETAIL = 0.25;
/** A shift of a whole block's colour shows its edges, so it may be only this part of the error. */
const SHIFT_PER_ERROR = 0.4;
/** A patch's alpha takes bytes too, so it must save this fraction of the frame's estimated cost. */
const MIN_SAVING = 0.4;
const HIDDEN_GREY = 0x808080;

interface Block extends Area {
  isKept: boolean;
  /** An estimate of the bytes that the block takes, in no particular unit. */
  cost: number;
  /** The block's mean colour, as 0xBBGGRR. */
  color: number;
}

function compareBlock(area: Area, shown: Pixels, current: Pixels, maxError: number): Block {
  const [before, after, stride] = [shown.data, current.data, current.width * 4];
  let [squares, steps, shift, color] = [0, 0, 0, 0];
  const count = area.width * area.height;
  for (let channel = 0; channel < 3; channel++) {
    let [sum, errorSum] = [0, 0];
    for (let y = area.y; y < area.y + area.height; y++) {
      const start = y * stride + area.x * 4 + channel;
      const above = y > 0 ? stride : 0;
      for (let at = start, left = after[at]; at < start + area.width * 4; at += 4) {
        const level = after[at];
        const error = level - before[at];
        sum += level;
        errorSum += error;
        squares += error * error;
        if (channel === 1) steps += Math.abs(level - left) + Math.abs(level - after[at - above]);
        left = level;
      }
    }
    shift = Math.max(shift, Math.abs(errorSum) / count);
    color |= Math.round(sum / count) << (8 * channel);
  }
  const detail = steps / count;
  const allowed = Math.min(maxError, ERROR_PER_DETAIL * detail);
  const isKept = squares <= 3 * count * allowed ** 2 && shift <= SHIFT_PER_ERROR * allowed;
  return { ...area, isKept, cost: Math.log2(1 + detail), color };
}

function totalCost(blocks: Block[]): number {
  return blocks.reduce((sum, { cost }) => sum + cost, 0);
}

export class Patcher {
  readonly #maxError: number;
  /** The pixels from which each block on screen was drawn. */
  #shown?: Pixels;

  constructor(quality: number) {
    this.#maxError = ERROR_PER_QUALITY_POINT * (100 - quality);
  }

  /** Records that a frame is drawn whole. */
  replace(pixels: Pixels): void {
    this.#shown = clonePixels(pixels, this.#shown);
  }

  /**
   * Turns a frame into a patch, in place, if that saves enough. Otherwise it returns false, and the
   * frame must be drawn whole.
   */
  patch(pixels: Pixels): boolean {
    const shown = this.#shown;
    // Blending cannot make a pixel more transparent.
    const rows = shown && isOpaque(pixels) && isOpaque(shown) ? this.#compare(shown, pixels) : [];
    const blocks = rows.flat();
    const saving = totalCost(blocks.filter(({ isKept }) => isKept));
    if (!shown || saving <= MIN_SAVING * totalCost(blocks)) {
      this.replace(pixels);
      return false;
    }
    for (const block of blocks)
      if (!block.isKept) paste(shown, crop(pixels, block), block.x, block.y);
    hideKeptBlocks(pixels, rows);
    return true;
  }

  #compare(shown: Pixels, current: Pixels): Block[][] {
    const startsIn = (length: number): number[] =>
      Array.from({ length: Math.ceil(length / BLOCK_SIDE) }, (_, i) => i * BLOCK_SIDE);
    return startsIn(current.height).map((y) =>
      startsIn(current.width).map((x) => {
        const width = Math.min(BLOCK_SIDE, current.width - x);
        const height = Math.min(BLOCK_SIDE, current.height - y);
        return compareBlock({ x, y, width, height }, shown, current, this.#maxError);
      }),
    );
  }
}

/**
 * A decoder mixes a little of each block's colour into its neighbours, even if it is transparent.
 * So a hidden block keeps its mean colour beside a drawn one, and elsewhere is a grey that costs nothing.
 */
function hideKeptBlocks(pixels: Pixels, rows: Block[][]): void {
  const words = wordsOf(pixels);
  for (const [row, blocks] of rows.entries()) {
    for (const [column, { x, y, width, height, isKept, color }] of blocks.entries()) {
      if (!isKept) continue;
      const neighbours = [
        blocks[column - 1],
        blocks[column + 1],
        rows[row - 1]?.[column],
        rows[row + 1]?.[column],
      ];
      const hidden = neighbours.some((block) => block && !block.isKept) ? color : HIDDEN_GREY;
      for (let at = y * pixels.width + x, i = 0; i < height; i++, at += pixels.width)
        words.fill(hidden, at, at + width);
    }
  }
}
