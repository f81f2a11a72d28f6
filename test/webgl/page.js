// Runs in the page: a context to draw on, ways to read it, and a count of what is done to it.
import { surfaceOf } from '../../dist/cpu/bitmap/bitmap-data.js';
import { views } from '../../dist/cpu/wasm/memory.js';
import { BitmapData, Matrix } from '../../dist/index.js';

export * as gpu from '../../dist/hosts/webgl/index.js';
export * as cpu from '../../dist/index.js';

const KINDS = ['Buffer', 'Framebuffer', 'Program', 'Sampler', 'Shader', 'Texture', 'VertexArray'];

/** Scales, then turns, then moves. */
export function pose(x = 0, y = 0, scaleX = 1, scaleY = scaleX, angle = 0) {
  const matrix = new Matrix();
  matrix.scale(scaleX, scaleY);
  matrix.rotate(angle);
  matrix.translate(x, y);
  return matrix;
}

/** A bitmap's premultiplied bytes. */
export function stored(bitmap) {
  const { address, width, height } = surfaceOf(bitmap, 'bitmap');
  return { width, height, data: views().bytes.slice(address, address + width * height * 4) };
}

/** Calls `onCall` before each real call of the context's methods whose names match. */
export function watch(gl, pattern, onCall) {
  for (const name in gl) {
    if (!pattern.test(name) || typeof gl[name] !== 'function') continue;
    const real = gl[name].bind(gl);
    gl[name] = (...args) => {
      const result = real(...args);
      onCall(name, args, result);
      return result;
    };
  }
}

/** Returns a function that counts the objects made from now on that GL still knows. */
export function countObjects(gl) {
  const made = [];
  watch(gl, new RegExp(`^create(${KINDS.join('|')})$`), (name, _, object) => {
    made.push([name.replace('create', 'is'), object]);
  });
  return () => made.filter(([isAlive, object]) => gl[isAlive](object)).length;
}

/** A canvas and a bitmap of one size, to draw the same things on. */
export class Screens {
  constructor(width, height) {
    this.gl = document.createElement('canvas').getContext('webgl2');
    this.resize(width, height);
  }

  resize(width, height) {
    Object.assign(this.gl.canvas, { width, height });
    this.bitmap = new BitmapData(width, height, true, 0);
  }

  /** Fills both with a 0xAARRGGBB colour, and returns it as premultiplied bytes. */
  clear(argb = 0) {
    const { gl, bitmap } = this;
    bitmap.fillRect(bitmap.rect, argb);
    const bytes = [...stored(bitmap).data.slice(0, 4)];
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clearColor(...bytes.map((level) => level / 255));
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.background = bytes;
  }

  /** A texture of the caller's own, with GL's default filter, and a framebuffer that draws into it. */
  createTarget(width, height) {
    const { gl } = this;
    const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return { texture, framebuffer, width, height, flipY: true };
  }

  /** What the GPU drew, top row first. Any GL error so far is thrown. */
  read({ framebuffer = null, x = 0, y = 0, width, height } = this.gl.canvas) {
    const { gl } = this;
    const rows = new Uint8Array(width * height * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    const error = gl.getError();
    if (error) throw new Error(`GL error 0x${error.toString(16)}`);
    const data = new Uint8Array(rows.length);
    for (let row = 0; row < height; row++) {
      data.set(
        rows.subarray(row * width * 4, (row + 1) * width * 4),
        (height - 1 - row) * width * 4,
      );
    }
    return { width, height, data };
  }

  both(target) {
    return { gpu: this.read(target), cpu: stored(this.bitmap), background: this.background };
  }

  close() {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}

/** Loses a context, runs `meanwhile`, and resolves when the context is back. */
export async function loseAndRestore(gl, meanwhile = () => {}) {
  const control = gl.getExtension('WEBGL_lose_context');
  const next = (type) =>
    new Promise((resolve) => gl.canvas.addEventListener(type, resolve, { once: true }));
  const lost = next('webglcontextlost');
  control.loseContext();
  await lost;
  await new Promise((resolve) => setTimeout(resolve));
  await meanwhile();
  const restored = next('webglcontextrestored');
  control.restoreContext();
  await restored;
  gl.getError();
}

/** The messages that some calls throw, each after the name of its error. */
export function errorsOf(calls) {
  return calls.map((call) => {
    try {
      call();
      return 'no error';
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  });
}
