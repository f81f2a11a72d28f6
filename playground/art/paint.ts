// All of the playground's art is drawn by code, with these.
import type { Pixels } from 'blitfx';
import { hex } from '../settings/options.js';

export type Pen = OffscreenCanvasRenderingContext2D;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
export const TURN = 2 * Math.PI;

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** A number from 0 to 1 that depends only on the two whole numbers. */
export function chance(index: number, seed = 0): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Straight lines between random heights, which repeat after `period` of them. */
export function jagged(at: number, period: number, seed: number): number {
  const cell = Math.floor(at);
  const [from, to] = [chance(wrap(cell, period), seed), chance(wrap(cell + 1, period), seed)];
  return from + (to - from) * (at - cell);
}

export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function along(colors: readonly number[], share: number): number {
  const place = clamp(share) * (colors.length - 1);
  const index = Math.min(Math.floor(place), colors.length - 2);
  return mix(colors[index], colors[index + 1], place - index);
}

/** Rounds a share to one of a few levels, in the woven pattern of pixel art. */
export function dither(share: number, levels: number, x: number, y: number): number {
  return Math.floor(clamp(share) * levels + BAYER[(y & 3) * 4 + (x & 3)] / 16) / levels;
}

export function css(color: number): string {
  return `#${hex(color)}`;
}

/** Asks for each pixel's colour. `undefined` leaves it clear. */
export function shade(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => number | undefined,
): ImageData {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    if (color !== undefined) view.setUint32(at * 4, (color << 8) | 255);
  }
  return image;
}

export function paint(width: number, height: number, draw: (pen: Pen) => void): ImageData {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  draw(Object.assign(pen as Pen, { lineCap: 'round', lineJoin: 'round' }));
  return (pen as Pen).getImageData(0, 0, width, height);
}

/** The colour of a pixel that is at least half opaque. */
export function solidAt({ width, height, data }: Pixels, x: number, y: number): number | undefined {
  const at = (y * width + x) * 4;
  if (x < 0 || y < 0 || x >= width || y >= height || data[at + 3] < 128) return undefined;
  return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

/** Hardens a drawing's edges, and catches the light along the top of it. */
export function crisp(image: Pixels, rim: number, strength: number): ImageData {
  return shade(image.width, image.height, (x, y) => {
    const color = solidAt(image, x, y);
    const isEdge = solidAt(image, x, y - 1) === undefined;
    return color !== undefined && isEdge ? mix(color, rim, strength) : color;
  });
}

export function toCanvas({ width, height, data }: Pixels): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new ImageData(new Uint8ClampedArray(data), width, height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

export function enlarge(image: Pixels, factor: number): ImageData {
  return paint(image.width * factor, image.height * factor, (pen) => {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(toCanvas(image), 0, 0, pen.canvas.width, pen.canvas.height);
  });
}

export function fill(pen: Pen, color: string | CanvasGradient, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

export function stroke(
  pen: Pen,
  color: string | CanvasGradient,
  width: number,
  path: string,
): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

export function disc(pen: Pen, color: string, x: number, y: number, radius: number): void {
  stroke(pen, color, radius * 2, `M${x} ${y}h0.01`);
}

export function blend(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

/** A soft light of a #rrggbb colour. */
export function glow(pen: Pen, color: string, x: number, y: number, radius: number): void {
  const stops = ['c0', '50', '1c', '00'].map((alpha) => color + alpha);
  pen.fillStyle = blend(pen.createRadialGradient(x, y, 0, x, y, radius), stops);
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** Makes something when it is first wanted, and keeps it. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
