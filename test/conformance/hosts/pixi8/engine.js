// Real PixiJS apps that move only when a test ticks them. `app` is the one that tests share.
import * as PIXI from 'pixi.js';
import { patchBufferUploads } from '../../../../dist/hosts/pixi8/internals.js';
import { bitmapOf, pictureOf, readWebGl } from '../../page/tools.js';

const RENDERERS = {
  webgl2: { preference: 'webgl' },
  webgl1: { preference: 'webgl', preferWebGLVersion: 1 },
  webgpu: { preference: 'webgpu' },
};
const SIZE = { width: 128, height: 80 };
let backend;

export async function createApp(options) {
  const made = new PIXI.Application();
  const clear = { backgroundColor: 0, backgroundAlpha: 0 };
  await made.init({ ...RENDERERS[backend], ...SIZE, ...clear, autoStart: false, ...options });
  // The tests' own textures are bytes too.
  patchBufferUploads(made.renderer);
  return made;
}

export async function start(wanted) {
  backend = wanted;
  globalThis.app = await createApp();
  return app.renderer.name + (app.renderer.context?.webGLVersion ?? '');
}

export function resetApp() {
  app.stage.destroy({ children: true });
  app.stage = new PIXI.Container();
  app.ticker.speed = 1;
  app.renderer.resize(SIZE.width, SIZE.height, 1);
  PIXI.TextureStyle.defaultOptions.scaleMode = 'linear';
}

export function textureOf(pixels, options) {
  const { width, height, data } = pictureOf(bitmapOf(pixels));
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

export async function shoot(which = app) {
  const { renderer, canvas } = which;
  const { width, height } = canvas;
  which.render();
  if (renderer.gl) return readWebGl(renderer.gl, { width, height });
  return { width, height, data: await readWebGpu(renderer.gpu.device, canvas, width, height) };
}

export function addBackdrop(tint, which = app) {
  which.stage.addChild(new PIXI.Sprite({ texture: PIXI.Texture.WHITE, scale: 400, tint }));
}

/** Runs an app's own ticker, which also renders. */
export function tick(times = 1, seconds = 1 / 60, { ticker } = app) {
  for (let i = 0; i < times; i++) ticker.update(ticker.lastTime + seconds * 1000);
}

/** PixiJS asks for a new device at once, so WebGPU cannot be kept lost. */
export async function loseDevice(renderer) {
  const listener = {};
  await new Promise((resolve) => {
    listener.contextChange = resolve;
    renderer.runners.contextChange.add(listener);
    renderer.gpu.device.destroy();
  });
  renderer.runners.contextChange.remove(listener);
}
