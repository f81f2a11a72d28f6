// What the tests' scenes have as globals. Runs in the page.
import * as PIXI from 'pixi.js';
import { surfaceOf } from '/dist/cpu/bitmap/bitmap-data.js';
import { views } from '/dist/cpu/wasm/memory.js';
import * as fx from '/dist/hosts/pixi8/index.js';
import * as cpu from '/dist/index.js';
import * as meters from './meters.js';

const RENDERERS = {
  webgl2: { preference: 'webgl' },
  webgl1: { preference: 'webgl', preferWebGLVersion: 1 },
  webgpu: { preference: 'webgpu' },
};
const WIDTH = 128;
const HEIGHT = 80;

/** A bitmap's premultiplied bytes. */
function pictureOf(bitmap) {
  const { address, width, height } = surfaceOf(bitmap, 'bitmap');
  return { width, height, data: views().bytes.slice(address, address + width * height * 4) };
}

function textureOf(pixels, options) {
  const { width, height, data } = pictureOf(cpu.BitmapData.fromPixels(pixels));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(pixels.data, width, height), 0, 0);
  // Only an image can have a resolution, and only bytes are premultiplied exactly as a bitmap is.
  const source = options?.resolution
    ? new PIXI.ImageSource({
        resource: canvas.transferToImageBitmap(),
        scaleMode: 'nearest',
        ...options,
      })
    : new PIXI.BufferImageSource({
        resource: data,
        width,
        height,
        format: 'rgba8unorm',
        alphaMode: 'premultiplied-alpha',
        scaleMode: 'nearest',
        ...options,
      });
  return new PIXI.Texture({ source });
}

function readWebGl(gl, width, height) {
  const rows = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
  const stride = width * 4;
  return rows.map((_, at) => rows[(height - 1 - Math.floor(at / stride)) * stride + (at % stride)]);
}

async function readWebGpu(device, canvas, width, height) {
  const texture = canvas.getContext('webgpu').getCurrentTexture();
  const bytesPerRow = Math.ceil(width / 64) * 256;
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size: bytesPerRow * height, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const rows = new Uint8Array(buffer.getMappedRange());
  const order = texture.format === 'bgra8unorm' ? [2, 1, 0, 3] : [0, 1, 2, 3];
  const data = Uint8Array.from({ length: width * height * 4 }, (_, at) => {
    const pixel = at >> 2;
    return rows[Math.floor(pixel / width) * bytesPerRow + (pixel % width) * 4 + order[at % 4]];
  });
  buffer.destroy();
  return data;
}

/** The premultiplied bytes of the frame that was just rendered. */
async function readCanvas({ renderer, canvas } = app) {
  const { width, height } = canvas;
  const data = renderer.gl
    ? readWebGl(renderer.gl, width, height)
    : await readWebGpu(renderer.gpu.device, canvas, width, height);
  return { width, height, data };
}

function shoot(which = app) {
  which.render();
  return readCanvas(which);
}

function addBackdrop(tint) {
  app.stage.addChild(new PIXI.Sprite({ texture: PIXI.Texture.WHITE, scale: 300, tint }));
}

/** What the CPU draws on a bitmap like the canvas. */
function onCpu(draw, background = 0) {
  const target = new cpu.BitmapData(app.canvas.width, app.canvas.height, true, background);
  draw(target);
  return pictureOf(target);
}

/** From an object's coordinates to the canvas's real pixels. */
function viewOf(object) {
  const { resolution } = app.renderer;
  return object.getGlobalTransform().scale(resolution, resolution);
}

/** Runs the app's own ticker, which also renders. */
function tick(times = 1, seconds = 1 / 60) {
  for (let i = 0; i < times; i++) app.ticker.update(app.ticker.lastTime + seconds * 1000);
}

async function loseContext() {
  const { renderer } = app;
  const listener = {};
  const restored = new Promise((resolve) => {
    listener.contextChange = resolve;
  });
  renderer.runners.contextChange.add(listener);
  if (renderer.gl) renderer.context.forceContextLoss();
  else renderer.gpu.device.destroy();
  await restored;
  renderer.runners.contextChange.remove(listener);
}

function refusal(action) {
  try {
    action();
    return 'no error';
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

export async function start(backend, art) {
  const createApp = async (options) => {
    const made = new PIXI.Application();
    const size = { width: WIDTH, height: HEIGHT };
    await made.init({
      ...RENDERERS[backend],
      ...size,
      autoStart: false,
      backgroundColor: 0,
      backgroundAlpha: 0,
      ...options,
    });
    return made;
  };
  const helpers = {
    addBackdrop,
    createApp,
    loseContext,
    onCpu,
    readCanvas,
    refusal,
    shoot,
    textureOf,
    tick,
    viewOf,
  };
  Object.assign(globalThis, { PIXI, cpu, fx, meters, art, app: await createApp(), ...helpers });
  return app.renderer.name + (app.renderer.context?.webGLVersion ?? '');
}

export function reset() {
  app.stage.destroy({ children: true });
  app.stage = new PIXI.Container();
  app.ticker.speed = 1;
  app.renderer.resize(WIDTH, HEIGHT, 1);
}
