// Lossy LZW. A code costs the same however many pixels it covers, so in place of the string that
// matches exactly, this takes a longer one from the table that is near enough. A few strings are
// followed at once. Each scores 1 for a pixel, less the square of its error over its leeway.
// Half of an error carries to the next pixel, so errors that cancel cost less than a cast of colour.
import { EXACT, leewayOf, mayStay } from './gif-leeway.js';
import { CodeWriter, TABLE_SIZE } from './gif-lzw.js';

/** How many strings are followed. Half as many make a morph 6% larger, and twice as many 3% smaller. */
const BEAM = 8;
/** How many palette entries are tried at the start of a string. */
const STARTS = 12;
/** No pixel may lose more than so many points. */
const WORST_LOSS = 3;
/** Amid detail, a wrong hue shows far sooner than a wrong brightness. */
const HUE_WEIGHT = 3;
/** How many times its square distance from the palette a colour may miss by, beyond its leeway. */
const PALETTE_ERRORS = 4;
const NONE = -1;
/** A string that is being followed has a code, a score, and an error in each channel. */
const CODE = 0;
const SCORE = 1;
const RED = 2;
const GREEN = 3;
const BLUE = 4;
const FIELDS = 5;
/** Scores are whole numbers, with so many to a point. */
const POINT = 1 << 10;

/** Eight times the square of an error, in levels of grey. */
function squareOf(red: number, green: number, blue: number): number {
  const luma = 3 * red + 4 * green + blue;
  return (
    HUE_WEIGHT * (3 * red * red + 4 * green * green + blue * blue) -
    (((HUE_WEIGHT - 1) * luma * luma) >> 3)
  );
}

function squareBetween(first: number, second: number): number {
  return squareOf(
    (first & 255) - (second & 255),
    ((first >> 8) & 255) - ((second >> 8) & 255),
    ((first >> 16) & 255) - ((second >> 16) & 255),
  );
}

/** The entries nearest to the middle of one of 32³ cells of the colour cube. */
function entriesNear(palette: Int32Array, cell: number): Uint8Array {
  const middle = 0x040404 | ((cell & 31) << 3) | ((cell & 0x3e0) << 6) | ((cell & 0x7c00) << 9);
  // With the index in the low byte, an insertion sort of the few that are kept ranks them.
  const ranked = new Int32Array(Math.min(STARTS, palette.length)).fill(1 << 30);
  for (let i = 0; i < palette.length; i++) {
    const rank = (squareBetween(palette[i], middle) << 8) | i;
    let place = ranked.length - 1;
    if (rank > ranked[place]) continue;
    for (; place > 0 && ranked[place - 1] > rank; place--) ranked[place] = ranked[place - 1];
    ranked[place] = rank;
  }
  return new Uint8Array(ranked);
}

/** Compresses images of one palette. */
export class LossyCompressor {
  readonly #palette: Int32Array;
  readonly #starts: Uint8Array[] = new Array(1 << 15);
  /** Pairs of a colour and the square of its distance from the palette, by hash. */
  readonly #leastErrors = new Int32Array(2 << 15);
  // The table, as a tree. A string's children are those that are one index longer.
  readonly #firstChild = new Int16Array(TABLE_SIZE);
  readonly #nextSibling = new Int16Array(TABLE_SIZE);
  readonly #firstIndex = new Uint8Array(TABLE_SIZE);
  readonly #lastIndex = new Uint8Array(TABLE_SIZE);
  /** The colour of the last index, or 0 for the transparent one. */
  readonly #lastColor = new Int32Array(TABLE_SIZE);
  #beam = new Int32Array(BEAM * FIELDS);
  #nextBeam = new Int32Array(BEAM * FIELDS);
  #nextEnd = 0;
  readonly #best = new Int32Array(FIELDS);
  #bestLength = 0;
  #length = 0;

  constructor(palette: Int32Array) {
    this.#palette = palette;
    this.#lastColor.set(palette);
    for (let i = 0; i <= palette.length; i++) this.#firstIndex[i] = this.#lastIndex[i] = i;
  }

  /** `indices` are those of a lossless image, which serve wherever nothing better is found. */
  compress(indices: Uint8Array, aims: Int32Array, depth: number): Uint8Array {
    const writer = new CodeWriter(indices.length, depth);
    this.#firstChild.fill(NONE);
    this.#best.fill(0);
    let previous = NONE;
    let added = 0;
    for (let at = 0; ; ) {
      this.#search(indices, aims, at);
      const code = this.#best[CODE];
      if (added) this.#add(added, previous, this.#firstIndex[code]);
      at += this.#bestLength;
      if (at === indices.length) return writer.finish(code);
      added = writer.write(code);
      if (!added) this.#firstChild.fill(NONE);
      previous = code;
    }
  }

  #entriesNear(aim: number): Uint8Array {
    const cell = ((aim >> 3) & 31) | ((aim >> 6) & 0x3e0) | ((aim >> 9) & 0x7c00);
    this.#starts[cell] ??= entriesNear(this.#palette, cell);
    return this.#starts[cell];
  }

  /** The square of the error that loses a point. Bytes spent on beating the palette's own are wasted. */
  #allowanceOf(aim: number): number {
    const color = aim | 0xff000000;
    const errors = this.#leastErrors;
    const slot = (Math.imul(color, 0x9e3779b1) >>> 17) * 2;
    if (errors[slot] !== color) {
      const starts = this.#entriesNear(aim);
      let least = 1 << 30;
      for (let i = 0; i < starts.length; i++)
        least = Math.min(least, squareBetween(this.#palette[starts[i]], color));
      errors[slot] = color;
      errors[slot + 1] = least;
    }
    return 8 * leewayOf(aim) * leewayOf(aim) + PALETTE_ERRORS * errors[slot + 1];
  }

  #add(code: number, prefix: number, index: number): void {
    this.#firstIndex[code] = this.#firstIndex[prefix];
    this.#lastIndex[code] = index;
    this.#lastColor[code] = this.#lastColor[index];
    this.#nextSibling[code] = this.#firstChild[prefix];
    this.#firstChild[prefix] = code;
  }

  /** Leaves the best string that starts at a pixel in `#best`. */
  #search(indices: Uint8Array, aims: Int32Array, start: number): void {
    this.#nextEnd = 0;
    this.#length = 1;
    this.#begin(indices[start], aims[start]);
    for (let at = start + 1; this.#nextEnd > 0 && at < indices.length; at++) {
      const beam = this.#nextBeam;
      const end = this.#nextEnd;
      this.#nextBeam = this.#beam;
      this.#beam = beam;
      this.#nextEnd = 0;
      this.#length++;
      if (leewayOf(aims[at]) > EXACT) this.#extendLoosely(end, aims[at]);
      else this.#extendExactly(end, indices[at], aims[at]);
    }
  }

  #begin(index: number, aim: number): void {
    const best = this.#best;
    const palette = this.#palette;
    const red = ((best[RED] / 2) | 0) - (aim & 255);
    const green = ((best[GREEN] / 2) | 0) - ((aim >> 8) & 255);
    const blue = ((best[BLUE] / 2) | 0) - ((aim >> 16) & 255);
    const leeway = leewayOf(aim);
    best[SCORE] = -(1 << 30);
    if (mayStay(aim)) this.#offer(palette.length, POINT, 0, 0, 0);
    if (leeway <= EXACT) {
      if (index !== palette.length) this.#offer(index, POINT, 0, 0, 0);
      else if (leeway === EXACT) {
        const same = palette.indexOf(aim | 0xff000000);
        if (same >= 0) this.#offer(same, POINT, 0, 0, 0);
      }
      return;
    }
    const starts = this.#entriesNear(aim);
    const weight = POINT / this.#allowanceOf(aim);
    for (let i = 0; i < starts.length; i++) {
      const color = palette[starts[i]];
      const r = red + (color & 255);
      const g = green + ((color >> 8) & 255);
      const b = blue + ((color >> 16) & 255);
      const score = POINT - ((squareOf(r, g, b) * weight) | 0);
      if (score > best[SCORE] - WORST_LOSS * POINT) this.#offer(starts[i], score, r, g, b);
    }
  }

  #extendExactly(end: number, index: number, aim: number): void {
    const beam = this.#beam;
    const nextSibling = this.#nextSibling;
    const lastIndex = this.#lastIndex;
    const lastColor = this.#lastColor;
    const stay = mayStay(aim) ? this.#palette.length : NONE;
    const color = leewayOf(aim) === EXACT ? aim | 0xff000000 : 1;
    for (let at = 0; at < end; at += FIELDS) {
      for (let code = this.#firstChild[beam[at + CODE]]; code >= 0; code = nextSibling[code]) {
        const last = lastIndex[code];
        if (last === index || last === stay || lastColor[code] === color)
          this.#offer(code, beam[at + SCORE] + POINT, 0, 0, 0);
      }
    }
  }

  #extendLoosely(end: number, aim: number): void {
    const beam = this.#beam;
    const nextSibling = this.#nextSibling;
    const lastColor = this.#lastColor;
    const allowance = this.#allowanceOf(aim);
    const worst = WORST_LOSS * allowance;
    const weight = POINT / allowance;
    const stays = mayStay(aim);
    for (let at = 0; at < end; at += FIELDS) {
      const score = beam[at + SCORE] + POINT;
      const red = ((beam[at + RED] / 2) | 0) - (aim & 255);
      const green = ((beam[at + GREEN] / 2) | 0) - ((aim >> 8) & 255);
      const blue = ((beam[at + BLUE] / 2) | 0) - ((aim >> 16) & 255);
      for (let code = this.#firstChild[beam[at + CODE]]; code >= 0; code = nextSibling[code]) {
        const color = lastColor[code];
        if (color === 0) {
          if (stays) this.#offer(code, score, 0, 0, 0);
          continue;
        }
        const r = red + (color & 255);
        const g = green + ((color >> 8) & 255);
        const b = blue + ((color >> 16) & 255);
        const square = squareOf(r, g, b);
        if (square <= worst) this.#offer(code, score - ((square * weight) | 0), r, g, b);
      }
    }
  }

  /** Notes a string if it is the best so far, and follows it if it can grow and is among the better. */
  #offer(code: number, score: number, red: number, green: number, blue: number): void {
    if (score > this.#best[SCORE]) {
      store(this.#best, 0, code, score, red, green, blue);
      this.#bestLength = this.#length;
    }
    if (this.#firstChild[code] === NONE) return;
    const beam = this.#nextBeam;
    let place = this.#nextEnd;
    if (place < beam.length) this.#nextEnd += FIELDS;
    else {
      place = 0;
      for (let at = FIELDS; at < beam.length; at += FIELDS)
        if (beam[at + SCORE] < beam[place + SCORE]) place = at;
      if (score <= beam[place + SCORE]) return;
    }
    store(beam, place, code, score, red, green, blue);
  }
}

function store(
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
