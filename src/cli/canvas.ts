// The picture that a command draws on, and the colour behind it.

import type { Size } from '../index.js';
import { BitmapData, Matrix, type Pixels } from '../index.js';
import { type Flags, writes } from './flags/common.js';
import { rgbOf } from './logo/color.js';

export type Background = number | 'transparent';

const NIGHT = 0x12121f;
/** In order of preference: night, paper, and a slate for art that is both black and white. */
const BACKGROUNDS = [NIGHT, 0xf4f1ea, 0x66708a];
const CLEAR_CONTRAST = 50;
/** Thin letters need more than a picture does. */
const INK_CONTRAST = 80;
const GOOD_SHARE = 0.7;
const SAMPLES = 20_000;

function luma(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** The share of a picture that stands out from a colour. */
function shareVisible({ data }: Pixels, background: number): number {
  const behind = luma(...rgbOf(background));
  const step = 4 * (Math.floor(data.length / 4 / SAMPLES) | 1);
  let visible = 0;
  let total = 0;
  for (let at = 0; at < data.length; at += step) {
    const contrast = Math.abs(luma(data[at], data[at + 1], data[at + 2]) - behind);
    visible += data[at + 3] * Math.min(1, contrast / CLEAR_CONTRAST) ** 2;
    total += data[at + 3];
  }
  return total === 0 ? 1 : visible / total;
}

export function showsWell(art: Pixels, background: number): boolean {
  return shareVisible(art, background) >= GOOD_SHARE;
}

export function standsOut(ink: number, background: number): boolean {
  return Math.abs(luma(...rgbOf(ink)) - luma(...rgbOf(background))) >= INK_CONTRAST;
}

export function contrastingInk(background: number): number {
  return luma(...rgbOf(background)) > 140 ? NIGHT : 0xffffff;
}

/** A sprite sheet goes over a game's own scene, and a ProRes clip over an editor's footage. */
export function wantsClear(flags: Flags): boolean {
  return writes('.json', flags) || writes('.mov', flags);
}

export function suitedColor(art: readonly Pixels[]): number {
  const scores = BACKGROUNDS.map((color) =>
    Math.min(1, ...art.map((pixels) => shareVisible(pixels, color))),
  );
  const goodEnough = Math.min(GOOD_SHARE, Math.max(...scores));
  return BACKGROUNDS[scores.findIndex((score) => score >= goodEnough)];
}

export function chooseBackground(flags: Flags, art: readonly Pixels[]): Background {
  return flags.background ?? (wantsClear(flags) ? 'transparent' : suitedColor(art));
}

export class Canvas {
  readonly bitmap: BitmapData;
  readonly #fill: number;

  constructor({ width, height }: Size, background: Background) {
    const isClear = background === 'transparent';
    this.#fill = isClear ? 0 : background;
    this.bitmap = new BitmapData(width, height, isClear, this.#fill);
  }

  cleared(): BitmapData {
    this.bitmap.fillRect(this.bitmap.rect, this.#fill);
    return this.bitmap;
  }

  /** The move that puts something of this size in the middle, on whole pixels. */
  centring({ width, height }: Size): Matrix {
    const { bitmap } = this;
    return new Matrix(1, 0, 0, 1, (bitmap.width - width) >> 1, (bitmap.height - height) >> 1);
  }
}
