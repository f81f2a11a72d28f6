// The demo's art is SVG written in code, so the package ships no image and needs no font.

import type { Size } from '../../index.js';
import type { Input } from '../../node/bake/input-types.js';
import type { TimedFrame } from '../../node/index.js';
import { loadSharp } from '../../node/sharp.js';

/** Creates an input with one frame for each of the `bodies`, the markup inside an `<svg>` tag. */
export function createSvgInput(
  { width, height }: Size,
  bodies: readonly string[],
  frameSeconds?: number,
): Input {
  async function* frames(): AsyncIterable<TimedFrame> {
    const sharp = await loadSharp();
    for (const body of bodies) {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
      const data = new Uint8ClampedArray(
        await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer(),
      );
      yield { pixels: { width, height, data }, duration: frameSeconds };
    }
  }
  return {
    path: 'demo',
    kind: bodies.length > 1 ? 'animation' : 'still',
    width,
    height,
    frameCount: bodies.length,
    duration: frameSeconds && frameSeconds * bodies.length,
    hasAudio: false,
    tags: [],
    files: [],
    frames,
  };
}

/** Converts ASCII art to SVG path data, with a unit square for each `mark` character. */
export function asciiToPath(rows: readonly string[], mark: string): string {
  return rows
    .flatMap((row, y) => [...row].map((cell, x) => (cell === mark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
}

export function gradient(
  id: string,
  colors: readonly string[],
  direction = 'x2="0" y2="1"',
): string {
  const stops = colors.map(
    (color, i) => `<stop offset="${i / (colors.length - 1)}" stop-color="${color}"/>`,
  );
  return `<linearGradient id="${id}" ${direction}>${stops.join('')}</linearGradient>`;
}
