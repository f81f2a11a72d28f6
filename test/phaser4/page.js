// Runs in Chromium: real Phaser games that move only when a test steps them.
import Phaser from 'phaser';
import { surfaceOf } from '../../dist/cpu/bitmap/bitmap-data.js';
import { views } from '../../dist/cpu/wasm/memory.js';
import * as fx from '../../dist/hosts/phaser4/index.js';
import * as cpu from '../../dist/index.js';

const games = [];

function asPixels({ width, height, data }) {
  return { width, height, data: Uint8ClampedArray.from(data) };
}

function canvasOf(pixels) {
  const { width, height, data } = asPixels(pixels);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Premultiplied, top row first. */
function readCanvas({ gl, glWrapper, width, height }) {
  const bytes = new Uint8Array(width * height * 4);
  glWrapper.updateBindingsFramebuffer({ bindings: { framebuffer: null } });
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const data = new Uint8Array(bytes.length);
  for (let y = 0; y < height; y++) {
    data.set(bytes.subarray(y * width * 4, (y + 1) * width * 4), (height - 1 - y) * width * 4);
  }
  const error = gl.getError();
  if (error) throw new Error(`GL error 0x${error.toString(16)}`);
  return { width, height, data };
}

/** Every picture in `globalThis.pictures` becomes a texture of the same name. */
async function start(config = {}) {
  const scene = await new Promise((resolve) => {
    const game = new Phaser.Game({
      type: Phaser.WEBGL,
      width: 96,
      height: 64,
      transparent: true,
      antialias: false,
      antialiasGL: false,
      preserveDrawingBuffer: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        create() {
          resolve(this);
        },
      },
      ...config,
    });
    games.push(game);
  });
  const { game } = scene;
  game.loop.stop();
  for (const [key, pixels] of Object.entries(globalThis.pictures))
    scene.textures.addImage(key, canvasOf(pixels));
  let now = 0;
  const step = (seconds = 1 / 60) => {
    now += seconds * 1000;
    game.step(now, seconds * 1000);
  };
  const frame = (seconds) => {
    step(seconds);
    return readCanvas(game.renderer);
  };
  return { game, scene, camera: scene.cameras.main, step, frame };
}

function stopAll() {
  for (const game of games.splice(0)) {
    const extension = game.renderer?.gl?.getExtension('WEBGL_lose_context');
    game.destroy(true);
    game.step(0, 0);
    extension?.loseContext();
  }
}

async function loseAndRestore(game, whileLost) {
  const extension = game.renderer.gl.getExtension('WEBGL_lose_context');
  const hear = (name) =>
    new Promise((resolve) => game.renderer.once(name, () => setTimeout(resolve)));
  const lost = hear(Phaser.Renderer.Events.LOSE_WEBGL);
  extension.loseContext();
  await lost;
  whileLost?.();
  const restored = hear(Phaser.Renderer.Events.RESTORE_WEBGL);
  extension.restoreContext();
  await restored;
  // Phaser deletes the lost context's framebuffers as it restores, which is an error of its own.
  game.renderer.gl.getError();
}

/** Counts calls of the real context's methods, which still run. */
function countCalls(gl, names) {
  const calls = {};
  for (const name of names) {
    const method = gl[name].bind(gl);
    calls[name] = 0;
    gl[name] = (...args) => {
      calls[name]++;
      return method(...args);
    };
  }
  return calls;
}

/** The set of a kind of GL object made from now on and not yet deleted. */
function trackLive(gl, kind) {
  const live = new Set();
  const create = gl[`create${kind}`].bind(gl);
  const remove = gl[`delete${kind}`].bind(gl);
  gl[`create${kind}`] = (...args) => {
    const object = create(...args);
    live.add(object);
    return object;
  };
  gl[`delete${kind}`] = (object) => {
    live.delete(object);
    remove(object);
  };
  return live;
}

function addEverything(scene) {
  const sprite = scene.add.sprite(6, 6, 'dot');
  return {
    sprite,
    trail: fx.addAfterimage(sprite),
    residual: fx.addResidual(sprite, { count: 30, maxMemory: 1 }),
    crt: fx.addCrt(scene.cameras.main, { preset: 'classic' }),
    morph: fx.addMorph(scene, 48, 32, 'flag', 'ring', { particleSize: 4 }),
  };
}

function removeEverything({ crt, ...objects }) {
  crt.camera.filters.internal.remove(crt);
  for (const object of Object.values(objects)) object.destroy();
}

/** What `draw` leaves on a bitmap, premultiplied. */
function onCpu({ width, height }, draw, background = 0) {
  const bitmap = new cpu.BitmapData(width, height, true, background);
  draw(bitmap);
  const { address } = surfaceOf(bitmap, 'bitmap');
  return { width, height, data: views().bytes.slice(address, address + width * height * 4) };
}

/** A bitmap that holds a picture's premultiplied bytes. */
function storedBitmap({ width, height, data }) {
  const bitmap = new cpu.BitmapData(width, height);
  views().bytes.set(data, surfaceOf(bitmap, 'bitmap').address);
  return bitmap;
}

function viewOf(camera) {
  const { a, b, c, d, tx, ty } = camera.matrixCombined;
  return new cpu.Matrix(a, b, c, d, tx, ty);
}

function messageOf(action) {
  try {
    action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

const pixelsOf = (key) => asPixels(globalThis.pictures[key]);
const bitmapOf = (key) => cpu.BitmapData.fromPixels(pixelsOf(key));
const at = (x, y) => new cpu.Matrix(1, 0, 0, 1, x, y);
const shown = ({ data }) => data.filter((level, i) => i % 4 === 3 && level > 0).length;

Object.assign(globalThis, {
  Phaser,
  cpu,
  fx,
  start,
  stopAll,
  loseAndRestore,
  countCalls,
  trackLive,
  addEverything,
  removeEverything,
  onCpu,
  storedBitmap,
  viewOf,
  messageOf,
  pixelsOf,
  bitmapOf,
  canvasOf,
  at,
  shown,
});
