// Lossy LZW compression. An LZW code stands for a string of pixels, and costs the same however long
// the string is. So instead of the string that matches exactly, this picks a longer one from the
// table that is close enough.
//
// A beam search follows a few candidate strings at once. A string scores one point per pixel, minus
// the square of the pixel's error divided by its tolerance (see tolerance.ts). Half of each
// error carries to the next pixel, so errors that cancel cost less than a colour cast.

import { CodeWriter, TABLE_SIZE } from './lzw.js';
import { EXACT, KEEP, mayKeepShown, toleranceOf } from './tolerance.js';

/** How many candidate strings are followed at once. Two make a morph's GIF 10% larger. */
const BEAM_WIDTH = 3;
/** How many palette entries are tried at the start of a string. */
const START_CANDIDATES = 6;
/** A string is dropped if a single pixel loses more than this many points. */
const MAX_PIXEL_LOSS = 3;
/**
 * Weights hue errors above brightness errors, because in detail a wrong hue is far more visible.
 */
const HUE_WEIGHT = 3;
/**
 * A pixel's allowed squared error grows by this multiple of its squared distance from the palette.
 */
const PALETTE_ERROR_WEIGHT = 4;
const NONE = -1;
/** Scores are fixed-point integers, and this is one point. */
const POINT = 1 << 8;
const WEIGHT_BITS = 20;
/**
 * A candidate is one integer: the points that its string has lost, above its code. So the lowest
 * candidate is the best, and the beam is chosen without branches, which noise makes unpredictable.
 */
const CODE_BITS = 12;
const CODE_MASK = TABLE_SIZE - 1;
const MAX_LOSS = 1000 * POINT;
const NO_CANDIDATE = 0x3fffffff;
/** A candidate that is this far behind the best one seldom wins, and is not followed. */
const MAX_DEFICIT = 4 * POINT;

function min(first: number, second: number): number {
  return second + ((first - second) & ((first - second) >> 31));
}

/** Packs an error of up to 511 levels either way in each channel. */
function packError(red: number, green: number, blue: number): number {
  return (red & 1023) | ((green & 1023) << 10) | (blue << 20);
}

/**
 * Returns half of one channel of a packed error. It rounds towards zero, so that a small error dies
 * out.
 */
function carriedError(packed: number, channel: number): number {
  const error = (packed << (22 - 10 * channel)) >> 22;
  return (error + (error >>> 31)) >> 1;
}

/** Returns the weighted squared error. An error of n levels in all three channels gives 8n². */
function squaredError(red: number, green: number, blue: number): number {
  const luma = 3 * red + 4 * green + blue;
  return (
    HUE_WEIGHT * (3 * red * red + 4 * green * green + blue * blue) -
    (((HUE_WEIGHT - 1) * luma * luma) >> 3)
  );
}

function squaredDistance(first: number, second: number): number {
  return squaredError(
    (first & 255) - (second & 255),
    ((first >> 8) & 255) - ((second >> 8) & 255),
    ((first >> 16) & 255) - ((second >> 16) & 255),
  );
}

/** Returns the palette indices nearest to the centre of one of the colour cube's 32³ cells. */
function entriesNear(palette: Int32Array, cell: number): Uint8Array {
  const centre = 0x040404 | ((cell & 31) << 3) | ((cell & 0x3e0) << 6) | ((cell & 0x7c00) << 9);
  // Each rank holds the distance above the index, so an insertion sort of the ranks orders both.
  const ranked = new Int32Array(Math.min(START_CANDIDATES, palette.length)).fill(1 << 30);
  for (let i = 0; i < palette.length; i++) {
    const rank = (squaredDistance(palette[i], centre) << 8) | i;
    let position = ranked.length - 1;
    if (rank > ranked[position]) continue;
    for (; position > 0 && ranked[position - 1] > rank; position--)
      ranked[position] = ranked[position - 1];
    ranked[position] = rank;
  }
  return new Uint8Array(ranked);
}

/** Compresses images that share one palette. */
export class LossyCompressor {
  readonly #palette: Int32Array;
  readonly #nearEntries: Uint8Array[] = new Array(1 << 15);
  /** A hashed cache of pairs: a colour, and its squared distance from the palette. */
  readonly #paletteErrors = new Int32Array(2 << 15);
  // The LZW table, stored as a tree. A string's children are the strings that extend it by one
  // index.
  readonly #firstChild = new Int16Array(TABLE_SIZE);
  readonly #nextSibling = new Int16Array(TABLE_SIZE);
  /** The child that extends each string by the transparent index. */
  readonly #keepChild = new Int16Array(TABLE_SIZE);
  readonly #firstIndex = new Uint8Array(TABLE_SIZE);
  readonly #lastIndex = new Uint8Array(TABLE_SIZE);
  /** The colour of each string's last index, or 0 if that is the transparent index. */
  readonly #lastColor = new Int32Array(TABLE_SIZE);
  /** The error after each string's last pixel. A search reaches each string at most once. */
  readonly #errors = new Int32Array(TABLE_SIZE);
  /** The candidates that have reached the current pixel. */
  readonly #found = new Int32Array(BEAM_WIDTH * 256);
  /** The best of those that can grow, in order. */
  readonly #beam = new Int32Array(BEAM_WIDTH);
  #beamLength = 0;
  /** The length of the strings in the beam, and the score of one that has lost nothing. */
  #length = 0;
  #fullScore = 0;
  #bestCode = 0;
  #bestLength = 0;
  #bestScore = 0;

  constructor(palette: Int32Array) {
    this.#palette = palette;
    this.#lastColor.set(palette);
    for (let i = 0; i <= palette.length; i++) this.#firstIndex[i] = this.#lastIndex[i] = i;
  }

  /** `indices` is the lossless image, which is used for the pixels that have no tolerance. */
  compress(indices: Uint8Array, targets: Int32Array, depth: number): Uint8Array {
    const writer = new CodeWriter(indices.length, depth);
    this.#clearTable();
    let previous = NONE;
    let added = 0;
    for (let at = 0; ; ) {
      this.#search(indices, targets, at, previous === NONE ? 0 : this.#errors[previous]);
      const code = this.#bestCode;
      if (added) this.#addToTable(added, previous, this.#firstIndex[code]);
      at += this.#bestLength;
      if (at === indices.length) return writer.finish(code);
      added = writer.write(code);
      if (!added) this.#clearTable();
      previous = code;
    }
  }

  #entriesNear(target: number): Uint8Array {
    const cell = ((target >> 3) & 31) | ((target >> 6) & 0x3e0) | ((target >> 9) & 0x7c00);
    this.#nearEntries[cell] ??= entriesNear(this.#palette, cell);
    return this.#nearEntries[cell];
  }

  /**
   * Returns the squared error that costs a pixel one point. It includes the palette's own error for
   * this colour, because bytes spent on trying to beat that error are wasted.
   */
  #errorPerPoint(target: number): number {
    const color = target | 0xff000000;
    const errors = this.#paletteErrors;
    const slot = (Math.imul(color, 0x9e3779b1) >>> 17) * 2;
    if (errors[slot] !== color) {
      const nearEntries = this.#entriesNear(target);
      let least = 1 << 30;
      for (let i = 0; i < nearEntries.length; i++)
        least = Math.min(least, squaredDistance(this.#palette[nearEntries[i]], color));
      errors[slot] = color;
      errors[slot + 1] = least;
    }
    return 8 * toleranceOf(target) * toleranceOf(target) + PALETTE_ERROR_WEIGHT * errors[slot + 1];
  }

  #clearTable(): void {
    this.#firstChild.fill(NONE);
    this.#keepChild.fill(NONE);
  }

  #addToTable(code: number, prefix: number, index: number): void {
    this.#firstIndex[code] = this.#firstIndex[prefix];
    this.#lastIndex[code] = index;
    this.#lastColor[code] = this.#lastColor[index];
    this.#nextSibling[code] = this.#firstChild[prefix];
    this.#firstChild[prefix] = code;
    if (index === this.#palette.length) this.#keepChild[prefix] = code;
  }

  /** Finds the best string that starts at pixel `start`, after a string that ended with `error`. */
  #search(indices: Uint8Array, targets: Int32Array, start: number, error: number): void {
    this.#length = this.#fullScore = 0;
    this.#bestScore = -NO_CANDIDATE;
    this.#select(this.#startStrings(indices[start], targets[start], error), 1);
    while (this.#beamLength > 0 && start + this.#length < indices.length) {
      const at = start + this.#length;
      const target = targets[at];
      if (target === KEEP) this.#extendByKeptRun(targets, at);
      else if (toleranceOf(target) > EXACT) this.#select(this.#extendWithTolerance(target), 1);
      else this.#select(this.#extendExactly(indices[at], target), 1);
    }
  }

  /** Makes the next beam from `count` found candidates, which have grown by `pixelCount`. */
  #select(count: number, pixelCount: number): void {
    const found = this.#found;
    const firstChild = this.#firstChild;
    let best = NO_CANDIDATE;
    let first = NO_CANDIDATE;
    let second = NO_CANDIDATE;
    let third = NO_CANDIDATE;
    for (let i = 0; i < count; i++) {
      best = min(best, found[i]);
      // A string without children cannot grow, so it sorts last.
      let rest = found[i] | ((firstChild[found[i] & CODE_MASK] >>> 31) * NO_CANDIDATE);
      let lower = min(first, rest);
      rest = (first + rest - lower) | 0;
      first = lower;
      lower = min(second, rest);
      third = min(third, (second + rest - lower) | 0);
      second = lower;
    }
    this.#beamLength = 0;
    if (count === 0) return;
    this.#length += pixelCount;
    // Losses are counted from that of the best candidate, which keeps them small.
    this.#fullScore += pixelCount * POINT - (best >> CODE_BITS);
    this.#record(best & CODE_MASK, this.#fullScore, this.#length);
    const base = best & ~CODE_MASK;
    const limit = base + (MAX_DEFICIT << CODE_BITS);
    this.#beam[0] = first - base;
    this.#beam[1] = second - base;
    this.#beam[2] = third - base;
    this.#beamLength =
      ((first - limit) >>> 31) + ((second - limit) >>> 31) + ((third - limit) >>> 31);
  }

  #record(code: number, score: number, length: number): void {
    if (score <= this.#bestScore) return;
    this.#bestCode = code;
    this.#bestScore = score;
    this.#bestLength = length;
  }

  /** Adds a candidate whose last pixel is exact to the `count` found. Returns the new count. */
  #addExact(count: number, code: number, parent = 0): number {
    this.#errors[code] = 0;
    this.#found[count] = (parent & ~CODE_MASK) | code;
    return count + 1;
  }

  /** This and the methods that extend the beam return how many candidates they found. */
  #startStrings(index: number, target: number, error: number): number {
    const palette = this.#palette;
    const tolerance = toleranceOf(target);
    let count = mayKeepShown(target) ? this.#addExact(0, palette.length) : 0;
    if (tolerance <= EXACT) {
      if (index !== palette.length) return this.#addExact(count, index);
      const same = tolerance === EXACT ? palette.indexOf(target | 0xff000000) : NONE;
      return same === NONE ? count : this.#addExact(count, same);
    }
    const red = carriedError(error, 0) - (target & 255);
    const green = carriedError(error, 1) - ((target >> 8) & 255);
    const blue = carriedError(error, 2) - ((target >> 16) & 255);
    const nearEntries = this.#entriesNear(target);
    const weight = POINT / this.#errorPerPoint(target);
    for (let i = 0; i < nearEntries.length; i++) {
      const code = nearEntries[i];
      const r = red + (palette[code] & 255);
      const g = green + ((palette[code] >> 8) & 255);
      const b = blue + ((palette[code] >> 16) & 255);
      const loss = min((squaredError(r, g, b) * weight) | 0, MAX_LOSS);
      this.#errors[code] = packError(r, g, b);
      this.#found[count++] = (loss << CODE_BITS) | code;
    }
    return count;
  }

  /** Extends the beam along a run of pixels that must stay as they are, which is most of a frame. */
  #extendByKeptRun(targets: Int32Array, start: number): void {
    const keepChild = this.#keepChild;
    let count = 0;
    let runLength = 0;
    for (let i = 0; i < this.#beamLength; i++) {
      const parent = this.#beam[i];
      let code = parent & CODE_MASK;
      let pixel = start;
      for (; pixel < targets.length && targets[pixel] === KEEP && keepChild[code] !== NONE; pixel++)
        code = keepChild[code];
      const grown = pixel - start;
      if (grown === 0) continue;
      if (pixel < targets.length && targets[pixel] !== KEEP) {
        runLength = grown;
        count = this.#addExact(count, code, parent);
      } else {
        this.#errors[code] = 0;
        const score = this.#fullScore + grown * POINT - (parent >> CODE_BITS);
        this.#record(code, score, this.#length + grown);
      }
    }
    this.#select(count, runLength);
  }

  #extendExactly(index: number, target: number): number {
    const keepIndex = mayKeepShown(target) ? this.#palette.length : NONE;
    const color = toleranceOf(target) === EXACT ? target | 0xff000000 : 1;
    let count = 0;
    for (let i = 0; i < this.#beamLength; i++) {
      const parent = this.#beam[i];
      let code = this.#firstChild[parent & CODE_MASK];
      for (; code !== NONE; code = this.#nextSibling[code]) {
        const last = this.#lastIndex[code];
        if (last === index || last === keepIndex || this.#lastColor[code] === color)
          count = this.#addExact(count, code, parent);
      }
    }
    return count;
  }

  #extendWithTolerance(target: number): number {
    const errors = this.#errors;
    const found = this.#found;
    const nextSibling = this.#nextSibling;
    const lastColor = this.#lastColor;
    const errorPerPoint = this.#errorPerPoint(target);
    const maxError = MAX_PIXEL_LOSS * errorPerPoint;
    // This fixed-point weight turns a squared error into lost points without a division.
    const weight = ((POINT << WEIGHT_BITS) / errorPerPoint) | 0;
    const keepError = mayKeepShown(target) ? 0 : maxError + 1;
    let count = 0;
    for (let i = 0; i < this.#beamLength; i++) {
      const lost = this.#beam[i] & ~CODE_MASK;
      const parent = this.#beam[i] & CODE_MASK;
      const red = carriedError(errors[parent], 0) - (target & 255);
      const green = carriedError(errors[parent], 1) - ((target >> 8) & 255);
      const blue = carriedError(errors[parent], 2) - ((target >> 16) & 255);
      for (let code = this.#firstChild[parent]; code !== NONE; code = nextSibling[code]) {
        const color = lastColor[code];
        // The mask is 0 for the transparent index, which has no error.
        const mask = color >> 31;
        const r = (red + (color & 255)) & mask;
        const g = (green + ((color >> 8) & 255)) & mask;
        const b = (blue + ((color >> 16) & 255)) & mask;
        const error = squaredError(r, g, b) | (keepError & ~mask);
        errors[code] = packError(r, g, b);
        found[count] = lost + (((Math.imul(error, weight) >> WEIGHT_BITS) << CODE_BITS) | code);
        // A candidate with too much error is not counted, so the next one overwrites it.
        count += (error - maxError - 1) >>> 31;
      }
    }
    return count;
  }
}
