// Lossy LZW compression. An LZW code stands for a string of pixels, and costs the same however long
// the string is. So instead of the string that matches exactly, this picks a longer one from the
// table that is close enough.
//
// A beam search follows a few candidate strings at once. A string scores one point per pixel, minus
// the square of the pixel's error divided by its tolerance (see tolerance.ts). Half of each
// error carries to the next pixel, so errors that cancel cost less than a colour cast.

import { CodeWriter, TABLE_SIZE } from './lzw.js';
import { EXACT, KEEP, mayKeepShown, toleranceOf } from './tolerance.js';

/**
 * How many candidate strings are followed at once. Two make a morph's GIF 10% larger, and
 * eight make it 13% smaller but take much longer.
 */
const BEAM_WIDTH = 3;
/** How many palette entries are tried at the start of a string. */
const START_CANDIDATES = 8;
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
/** The offsets of a candidate's fields: its code, its score, and its error in each channel. */
const CODE = 0;
const SCORE = 1;
const RED = 2;
const GREEN = 3;
const BLUE = 4;
const FIELDS = 5;
/** Scores are fixed-point integers, and this is one point. */
const POINT = 1 << 10;
const NO_SCORE = -(1 << 30);
const WEIGHT_BITS = 18;
const BEAM_END = BEAM_WIDTH * FIELDS;

/** Halves an error, rounding towards zero so that a small error dies out. */
function half(error: number): number {
  return (error + (error >>> 31)) >> 1;
}

/** Returns the offset of the candidate with the lowest score in a full beam. */
function worstIn(beam: Int32Array): number {
  let worst = 0;
  for (let at = FIELDS; at < BEAM_END; at += FIELDS) {
    // This picks the lower score without a branch, which could not be predicted.
    worst += (at - worst) & ((beam[at + SCORE] - beam[worst + SCORE]) >> 31);
  }
  return worst;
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
  #beam = new Int32Array(BEAM_END);
  #nextBeam = new Int32Array(BEAM_END);
  #nextEnd = 0;
  readonly #best = new Int32Array(FIELDS);
  #bestLength = 0;
  #length = 0;

  constructor(palette: Int32Array) {
    this.#palette = palette;
    this.#lastColor.set(palette);
    for (let i = 0; i <= palette.length; i++) this.#firstIndex[i] = this.#lastIndex[i] = i;
  }

  /** `indices` is the lossless image, which is used for the pixels that have no tolerance. */
  compress(indices: Uint8Array, targets: Int32Array, depth: number): Uint8Array {
    const writer = new CodeWriter(indices.length, depth);
    this.#clearTable();
    this.#best.fill(0);
    let previous = NONE;
    let added = 0;
    for (let at = 0; ; ) {
      this.#search(indices, targets, at);
      const code = this.#best[CODE];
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

  /** Finds the best string that starts at pixel `start`, and stores it in `#best`. */
  #search(indices: Uint8Array, targets: Int32Array, start: number): void {
    this.#nextEnd = 0;
    this.#length = 1;
    this.#startStrings(indices[start], targets[start]);
    for (let at = start + 1; this.#nextEnd > 0 && at < indices.length; at++) {
      const beam = this.#nextBeam;
      const end = this.#nextEnd;
      this.#nextBeam = this.#beam;
      this.#beam = beam;
      this.#nextEnd = 0;
      if (targets[at] === KEEP) {
        at += this.#extendByKeptRun(end, targets, at) - 1;
        continue;
      }
      this.#length++;
      if (toleranceOf(targets[at]) > EXACT) this.#extendWithTolerance(end, targets[at]);
      else this.#extendExactly(end, indices[at], targets[at]);
    }
  }

  #startStrings(index: number, target: number): void {
    const best = this.#best;
    const palette = this.#palette;
    const red = half(best[RED]) - (target & 255);
    const green = half(best[GREEN]) - ((target >> 8) & 255);
    const blue = half(best[BLUE]) - ((target >> 16) & 255);
    const tolerance = toleranceOf(target);
    best[SCORE] = NO_SCORE;
    if (mayKeepShown(target)) this.#considerString(palette.length, POINT, 0, 0, 0);
    if (tolerance <= EXACT) {
      if (index !== palette.length) this.#considerString(index, POINT, 0, 0, 0);
      else if (tolerance === EXACT) {
        const same = palette.indexOf(target | 0xff000000);
        if (same >= 0) this.#considerString(same, POINT, 0, 0, 0);
      }
      return;
    }
    const nearEntries = this.#entriesNear(target);
    const weight = POINT / this.#errorPerPoint(target);
    for (let i = 0; i < nearEntries.length; i++) {
      const color = palette[nearEntries[i]];
      const r = red + (color & 255);
      const g = green + ((color >> 8) & 255);
      const b = blue + ((color >> 16) & 255);
      const score = POINT - ((squaredError(r, g, b) * weight) | 0);
      if (score > best[SCORE] - MAX_PIXEL_LOSS * POINT)
        this.#considerString(nearEntries[i], score, r, g, b);
    }
  }

  /**
   * Extends each candidate along a run of pixels that must stay as they are, which is most of a
   * frame. Returns the length of the run, if any candidate reached its end.
   */
  #extendByKeptRun(end: number, targets: Int32Array, start: number): number {
    const beam = this.#beam;
    const keepChild = this.#keepChild;
    const lengthBefore = this.#length;
    let runLength = 0;
    for (let at = 0; at < end; at += FIELDS) {
      let code = beam[at + CODE];
      let pixel = start;
      for (; pixel < targets.length && targets[pixel] === KEEP && keepChild[code] !== NONE; pixel++)
        code = keepChild[code];
      const score = beam[at + SCORE] + (pixel - start) * POINT;
      this.#length = lengthBefore + pixel - start;
      if (pixel < targets.length && targets[pixel] !== KEEP) {
        runLength = pixel - start;
        this.#considerString(code, score, 0, 0, 0);
      } else if (score > this.#best[SCORE]) {
        storeCandidate(this.#best, 0, code, score, 0, 0, 0);
        this.#bestLength = this.#length;
      }
    }
    this.#length = lengthBefore + runLength;
    return runLength;
  }

  #extendExactly(end: number, index: number, target: number): void {
    const beam = this.#beam;
    const nextSibling = this.#nextSibling;
    const lastIndex = this.#lastIndex;
    const lastColor = this.#lastColor;
    const keepIndex = mayKeepShown(target) ? this.#palette.length : NONE;
    const color = toleranceOf(target) === EXACT ? target | 0xff000000 : 1;
    for (let at = 0; at < end; at += FIELDS) {
      for (let code = this.#firstChild[beam[at + CODE]]; code >= 0; code = nextSibling[code]) {
        const last = lastIndex[code];
        if (last === index || last === keepIndex || lastColor[code] === color)
          this.#considerString(code, beam[at + SCORE] + POINT, 0, 0, 0);
      }
    }
  }

  /**
   * This is the encoder's hot loop, so it repeats `#considerString` with its state in local
   * variables, and skips at once a string that a full beam would refuse.
   */
  #extendWithTolerance(end: number, target: number): void {
    const beam = this.#beam;
    const nextBeam = this.#nextBeam;
    const best = this.#best;
    const firstChild = this.#firstChild;
    const nextSibling = this.#nextSibling;
    const lastColor = this.#lastColor;
    const errorPerPoint = this.#errorPerPoint(target);
    const maxError = MAX_PIXEL_LOSS * errorPerPoint;
    // This fixed-point weight turns a squared error into lost points without a division.
    const weight = ((POINT << WEIGHT_BITS) / errorPerPoint) | 0;
    const keepError = mayKeepShown(target) ? 0 : maxError + 1;
    let nextEnd = 0;
    let worst = 0;
    let worstScore = NO_SCORE;
    for (let at = 0; at < end; at += FIELDS) {
      const fullScore = beam[at + SCORE] + POINT;
      const red = half(beam[at + RED]) - (target & 255);
      const green = half(beam[at + GREEN]) - ((target >> 8) & 255);
      const blue = half(beam[at + BLUE]) - ((target >> 16) & 255);
      for (let code = firstChild[beam[at + CODE]]; code >= 0; code = nextSibling[code]) {
        const color = lastColor[code];
        // The mask is 0 for the transparent index, which has no error.
        const mask = color >> 31;
        const r = (red + (color & 255)) & mask;
        const g = (green + ((color >> 8) & 255)) & mask;
        const b = (blue + ((color >> 16) & 255)) & mask;
        const error = squaredError(r, g, b) | (keepError & ~mask);
        const score = fullScore - (Math.imul(error, weight) >> WEIGHT_BITS);
        if (((maxError - error) | (score - worstScore - 1)) < 0) continue;
        if (score > best[SCORE]) {
          storeCandidate(best, 0, code, score, r, g, b);
          this.#bestLength = this.#length;
        }
        if (firstChild[code] === NONE) continue;
        storeCandidate(nextBeam, nextEnd < BEAM_END ? nextEnd : worst, code, score, r, g, b);
        nextEnd = Math.min(nextEnd + FIELDS, BEAM_END);
        if (nextEnd < BEAM_END) continue;
        worst = worstIn(nextBeam);
        worstScore = nextBeam[worst + SCORE];
      }
    }
    this.#nextEnd = nextEnd;
  }

  /**
   * Records a string if it is the best so far. Also adds it to the next beam if it has children,
   * replacing the worst candidate if the beam is full and this one is better.
   */
  #considerString(code: number, score: number, red: number, green: number, blue: number): void {
    if (score > this.#best[SCORE]) {
      storeCandidate(this.#best, 0, code, score, red, green, blue);
      this.#bestLength = this.#length;
    }
    if (this.#firstChild[code] === NONE) return;
    const beam = this.#nextBeam;
    let position = this.#nextEnd;
    if (position < beam.length) this.#nextEnd += FIELDS;
    else {
      position = worstIn(beam);
      if (score <= beam[position + SCORE]) return;
    }
    storeCandidate(beam, position, code, score, red, green, blue);
  }
}

function storeCandidate(
  strings: Int32Array,
  at: number,
  code: number,
  score: number,
  red: number,
  green: number,
  blue: number,
): void {
  strings[at + CODE] = code;
  strings[at + SCORE] = score;
  strings[at + RED] = red;
  strings[at + GREEN] = green;
  strings[at + BLUE] = blue;
}
