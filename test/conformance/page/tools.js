// What a test has as globals in the page, on any host. A picture is premultiplied, top row first.
import { surfaceOf } from '../../../dist/cpu/bitmap/bitmap-data.js';
import { views } from '../../../dist/cpu/wasm/memory.js';
import * as cpu from '../../../dist/index.js';

export * as meters from './meters.js';
export { cpu };

/** Scales, then turns, then moves. */
export function matrixOf({ x = 0, y = 0, scaleX = 1, scaleY = 1, rotation = 0 } = {}) {
  const matrix = new cpu.Matrix();
  matrix.scale(scaleX, scaleY);
  matrix.rotate(rotation);
  matrix.translate(x, y);
  return matrix;
}

export const at = (x, y) => matrixOf({ x, y });

/** Each matrix in turn. */
export function chain(...matrices) {
  const whole = new cpu.Matrix();
  for (const matrix of matrices) whole.concat(matrix);
  return whole;
}

export const bitmapOf = (pixels) => cpu.BitmapData.fromPixels(pixels);

export function canvasOf({ width, height, data }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

export function pictureOf(bitmap) {
  const { address, width, height } = surfaceOf(bitmap, 'bitmap');
  return { width, height, data: views().bytes.slice(address, address + width * height * 4) };
}

/** A bitmap that holds a picture's very bytes. */
export function storedBitmap({ width, height, data }) {
  const bitmap = new cpu.BitmapData(width, height);
  views().bytes.set(data, surfaceOf(bitmap, 'bitmap').address);
  return bitmap;
}

/** What `draw` leaves on a bitmap of a size, which is clear or has a 0xRRGGBB background. */
export function onCpu({ width, height }, draw, background) {
  const bitmap = new cpu.BitmapData(width, height, true, background ? 0xff000000 + background : 0);
  draw(bitmap);
  const picture = pictureOf(bitmap);
  bitmap.dispose();
  return picture;
}

/** Reads the framebuffer that is bound. Any GL error so far is thrown. */
export function readWebGl(gl, { x = 0, y = 0, width, height }) {
  const stride = width * 4;
  const rows = new Uint8Array(stride * height);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
  const error = gl.getError();
  if (error) throw new Error(`GL error 0x${error.toString(16)}`);
  const data = new Uint8Array(rows.length);
  for (let row = 0; row < height; row++) {
    data.set(rows.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
  }
  return { width, height, data };
}

/** Loses a WebGL context, runs `meanwhile`, and resolves when the context is back. */
export async function loseAndRestore(gl, meanwhile) {
  const control = gl.getExtension('WEBGL_lose_context');
  const change = (method, event) =>
    new Promise((resolve) => {
      gl.canvas.addEventListener(event, () => setTimeout(resolve), { once: true });
      control[method]();
    });
  await change('loseContext', 'webglcontextlost');
  await meanwhile?.();
  await change('restoreContext', 'webglcontextrestored');
  // Phaser deletes the lost context's framebuffers as it restores, which is an error of its own.
  gl.getError();
}

/** How many pixels are not clear. */
export const shown = ({ data }) => data.filter((level, i) => i % 4 === 3 && level > 0).length;

/** What a call throws, after the name of the error. */
export function refusal(action) {
  try {
    action();
    return 'no error';
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

/** One of each effect, each in its own part of a scene. `move` runs the sprites for some ticks. */
export function addEverything(scene) {
  const [hero, spark] = [scene.addSprite(art.flag), scene.addSprite(art.dot)];
  const effects = {
    trail: scene.addAfterimage(hero, { interval: 1 / 60 }),
    layer: scene.addResidual([spark], { maxMemory: 1 }),
    morph: scene.addMorph([art.flag, art.speckle], { particleSize: 2 }, { x: 80, y: 30 }),
    crt: scene.addCrt({ preset: 'classic' }),
  };
  scene.seek(effects.morph, 0.3);
  const move = (ticks = 5) => {
    for (let tick = 0; tick < ticks; tick++) {
      hero.place({ x: 12 + 8 * tick, y: 9 });
      spark.place({ x: 2 + 8 * tick, y: 62 });
      scene.tick();
    }
  };
  return { ...effects, effects: Object.values(effects), hero, spark, move };
}

/** Imports a module from its text. */
export const loadText = (text) =>
  import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));

/** The middle of what is mostly of one channel in a picture. */
export function middleOf({ width, data }, channel) {
  const sum = { x: 0, y: 0, count: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (2 * data[at + channel] - data[at] - data[at + 1] - data[at + 2] < 40) continue;
    sum.x += ((at / 4) % width) + 0.5;
    sum.y += Math.floor(at / 4 / width) + 0.5;
    sum.count++;
  }
  return { x: sum.x / sum.count, y: sum.y / sum.count };
}

/** Puts a canvas alone at the page's top left, where a test can click on it. */
export function pin(canvas) {
  canvas.style.cssText = 'position: fixed; left: 0; top: 0';
  document.body.replaceChildren(canvas);
}

/** A strong curve, and nothing else that would move or dim a picture. */
export const BULGE = {
  curvature: 1,
  scanlines: 0,
  mask: 0,
  glow: 0,
  vignette: 0,
  noise: 0,
  offsetX: [0, 0, 0],
  swayX: [0, 0, 0],
  swayY: [0, 0, 0],
};
