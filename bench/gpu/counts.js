// Counts of the work that reaches WebGL. Unlike times, they are the same on any GPU.
import { Crt, Morph } from 'blitfx';
import { dissolve, MorphView } from 'blitfx/pixi8';
import { CrtRenderer, ImageTexture } from 'blitfx/webgl';
import { Application, Sprite, Texture } from 'pixi.js';
import { blob, opaque } from '../art.js';
import { median } from '../report.js';

function after(gl, method, listener) {
  const original = gl[method].bind(gl);
  gl[method] = (...args) => {
    original(...args);
    listener(...args);
  };
}

/** Makes a fragment shader draw, as its red level, how many texture reads it took. */
function counting(source) {
  if (!source.includes('out vec4 fragColor;')) return source;
  const tallied = source
    .replace('vec4 readRegion(', 'float reads = 0.0;\n$&')
    .replace('return textureLod(', 'reads += 1.0;\n$&')
    .replace('void main(', 'void shade(');
  return `${tallied}\nvoid main() { shade(); fragColor = vec4(reads / 255.0, 0.0, 0.0, 1.0); }`;
}

/** For each pixel of a 1080p frame from 640×360, over all passes. */
export function textureReads(preset) {
  const gl = new OffscreenCanvas(1920, 1080).getContext('webgl2', { antialias: false });
  const shaderSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, source) => shaderSource(shader, counting(source));
  let reads = 0;
  const addPass = () => {
    const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    for (let at = 0; at < pixels.length; at += 4) reads += pixels[at];
  };
  for (const method of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    after(gl, method, addPass);
  }
  new CrtRenderer(gl, new Crt({ preset })).draw(new ImageTexture(gl, opaque(640, 360)), 0);
  const each = reads / (1920 * 1080);
  if (!(each >= 1) || gl.getError()) throw new Error('The shaders could not be made to count.');
  return each;
}

/** The calls that send data to the GPU. A call's data is its only array. */
const UPLOADS = /^(bufferData|bufferSubData|texImage2D|texSubImage2D|uniform.*v)$/;

/** One frame of a morph of `side` squared particles in PixiJS: its uploads, draws and time. */
export async function morphFrame({ preset, side }) {
  const app = new Application();
  await app.init({ width: 320, height: 240, preference: 'webgl', autoStart: false });
  const { gl } = app.renderer;
  const morph = new Morph(opaque(side, side), opaque(side, side, 2), { preset });
  const view = app.stage.addChild(new MorphView(app, morph, { respectReducedMotion: false }));
  view.scale.set(200 / side);
  const counts = { bytes: 0, draws: 0 };
  for (const method of Object.keys(WebGL2RenderingContext.prototype)) {
    if (method.startsWith('draw') && /Arrays|Elements/.test(method)) {
      after(gl, method, () => counts.draws++);
    } else if (UPLOADS.test(method)) {
      after(gl, method, (...args) => {
        const data = args.find((arg) => arg?.length);
        if (data) counts.bytes += data.byteLength ?? 4 * data.length;
      });
    }
  }
  const times = Array.from({ length: 7 }, (_, frame) => {
    counts.bytes = counts.draws = 0;
    const start = performance.now();
    view.seek(0.44 + 0.01 * frame);
    app.render();
    const time = performance.now() - start;
    // This waits for the GPU, so that the next frame does not.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return time;
  });
  if (!counts.draws || gl.getError()) throw new Error('The morph was not drawn.');
  return { ...counts, time: median(times) };
}

/** A 96×96 sprite in PixiJS, dissolved once and then 50 times more, each in another tint. */
export async function dissolves() {
  const app = new Application();
  await app.init({ width: 1280, height: 720, preference: 'webgl', autoStart: false });
  const { gl } = app.renderer;
  const canvas = new OffscreenCanvas(96, 96);
  canvas.getContext('2d').putImageData(new ImageData(blob(96, 96).data, 96), 0, 0);
  const texture = Texture.from(canvas);
  const counts = { readBacks: 0, passes: 0, draws: 0 };
  after(gl, 'drawElementsInstanced', () => counts.draws++);
  after(gl, 'readPixels', () => counts.readBacks++);
  after(gl, 'bindFramebuffer', (_, framebuffer) => framebuffer && counts.passes++);
  const kill = (index) => {
    const place = { x: (index % 10) * 120, y: Math.floor(index / 10) * 110 };
    const enemy = app.stage.addChild(
      new Sprite({ texture, tint: 0xffffff - 999 * index, ...place }),
    );
    counts.readBacks = 0;
    const start = performance.now();
    dissolve(app, enemy, { respectReducedMotion: false });
    return { time: performance.now() - start, readBacks: counts.readBacks };
  };
  const [first, ...repeats] = Array.from({ length: 51 }, (_, index) => kill(index));
  counts.passes = counts.draws = 0;
  for (let frame = 0; frame < 5; frame++) app.ticker.update(performance.now() + 100 * frame);
  if (counts.draws < 5 * 50) throw new Error(`The dissolves made only ${counts.draws} draws.`);
  return { first, repeats, passes: counts.passes };
}
