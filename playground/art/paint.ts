// Drawing, colour and maths helpers. The playground draws all of its built-in art in code.
import type { Pixels } from 'blitfx';
import { hexColor } from '../settings/options.js';

export type Context2D = OffscreenCanvasRenderingContext2D;

/** The 4×4 Bayer matrix for ordered dithering. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
export const TAU = 2 * Math.PI;

export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(max, Math.max(min, value));
}

/** Returns `value` modulo `period`. Unlike the result of `%`, it is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Hashes two integers to a repeatable pseudo-random number from 0 to 1. */
export function hashRandom(index: number, seed = 0): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Samples 1D value noise with linear interpolation. The noise repeats every `period` units. */
export function valueNoise(position: number, period: number, seed: number): number {
  const cell = Math.floor(position);
  const [from, to] = [
    hashRandom(wrap(cell, period), seed),
    hashRandom(wrap(cell + 1, period), seed),
  ];
  return from + (to - from) * (position - cell);
}

/** Interpolates linearly between two 0xRRGGBB colours. */
export function mixColors(from: number, to: number, fraction: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - fraction) + ((to >> shift) & 255) * fraction) <<
    shift;
  return channel(16) | channel(8) | channel(0);
}

/** Samples a gradient of evenly spaced colours, at a position from 0 to 1. */
export function sampleGradient(colors: readonly number[], fraction: number): number {
  const position = clamp(fraction) * (colors.length - 1);
  const index = Math.min(Math.floor(position), colors.length - 2);
  return mixColors(colors[index], colors[index + 1], position - index);
}

/** Quantises a value from 0 to 1 into `levels` steps, with ordered dithering. */
export function dither(fraction: number, levels: number, x: number, y: number): number {
  return Math.floor(clamp(fraction) * levels + BAYER[(y & 3) * 4 + (x & 3)] / 16) / levels;
}

export function cssColor(color: number): string {
  return `#${hexColor(color)}`;
}

/**
 * Makes an image from a function that returns each pixel's 0xRRGGBB colour, or `undefined` for a
 * transparent pixel.
 */
export function generatePixels(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => number | undefined,
): ImageData {
  const image = new ImageData(width, height);
  const view = new DataView(image.data.buffer);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const color = colorAt(pixel % width, Math.floor(pixel / width));
    if (color !== undefined) view.setUint32(pixel * 4, (color << 8) | 255);
  }
  return image;
}

/** Runs `draw` on a new transparent canvas, and returns the canvas's pixels. */
export function rasterize(
  width: number,
  height: number,
  draw: (context: Context2D) => void,
): ImageData {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  draw(Object.assign(context as Context2D, { lineCap: 'round', lineJoin: 'round' }));
  return (context as Context2D).getImageData(0, 0, width, height);
}

/** Returns a pixel's colour, or `undefined` if it is outside the image or under half opaque. */
export function opaqueColorAt(
  { width, height, data }: Pixels,
  x: number,
  y: number,
): number | undefined {
  const offset = (y * width + x) * 4;
  if (x < 0 || y < 0 || x >= width || y >= height || data[offset + 3] < 128) return undefined;
  return (data[offset] << 16) | (data[offset + 1] << 8) | data[offset + 2];
}

/**
 * Removes a drawing's antialiased alpha, and tints the pixels along its top edges towards
 * `rimColor`, as if they were lit from above.
 */
export function toPixelArt(image: Pixels, rimColor: number, strength: number): ImageData {
  return generatePixels(image.width, image.height, (x, y) => {
    const color = opaqueColorAt(image, x, y);
    const isEdge = opaqueColorAt(image, x, y - 1) === undefined;
    return color !== undefined && isEdge ? mixColors(color, rimColor, strength) : color;
  });
}

export function toCanvas({ width, height, data }: Pixels): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new ImageData(new Uint8ClampedArray(data), width, height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** Scales an image up with nearest-neighbour sampling. */
export function enlarge(image: Pixels, factor: number): ImageData {
  return rasterize(image.width * factor, image.height * factor, (context) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(toCanvas(image), 0, 0, context.canvas.width, context.canvas.height);
  });
}

export function fillPath(context: Context2D, color: string | CanvasGradient, path: string): void {
  context.fillStyle = color;
  context.fill(new Path2D(path));
}

export function strokePath(
  context: Context2D,
  color: string | CanvasGradient,
  width: number,
  path: string,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

export function fillCircle(
  context: Context2D,
  color: string,
  x: number,
  y: number,
  radius: number,
): void {
  strokePath(context, color, radius * 2, `M${x} ${y}h0.01`);
}

export function addColorStops(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

/**
 * Draws a soft radial glow. `color` must have the form #rrggbb, because alpha is appended to it.
 */
export function drawGlow(
  context: Context2D,
  color: string,
  x: number,
  y: number,
  radius: number,
): void {
  const stops = ['c0', '50', '1c', '00'].map((alpha) => color + alpha);
  context.fillStyle = addColorStops(context.createRadialGradient(x, y, 0, x, y, radius), stops);
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** Returns a function that creates a value on its first call, and caches it for later calls. */
export function lazy<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= create();
    return value;
  };
}
