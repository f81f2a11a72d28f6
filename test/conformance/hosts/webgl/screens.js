// For the tests that call the renderers themselves: a context, and a count of what is done to it.
import { cpu, matrixOf, pictureOf, readWebGl } from '../../page/tools.js';

const KINDS = ['Buffer', 'Framebuffer', 'Program', 'Sampler', 'Shader', 'Texture', 'VertexArray'];
const opened = [];

export function pose(x = 0, y = 0, scaleX = 1, scaleY = scaleX, rotation = 0) {
  return matrixOf({ x, y, scaleX, scaleY, rotation });
}

/** Calls `onCall` after each real call of the context's methods whose names match. */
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

/** A texture of the caller's own, with GL's default filter, and a framebuffer that draws into it. */
export function createTarget(gl, width, height) {
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { texture, framebuffer, width, height, flipY: true };
}

/** A canvas and a bitmap of one size, to draw the same things on. */
export class Screens {
  constructor(width, height) {
    this.gl = Object.assign(document.createElement('canvas'), { width, height }).getContext(
      'webgl2',
    );
    this.bitmap = new cpu.BitmapData(width, height, true, 0);
    opened.push(this.gl);
  }

  /** Fills both with a 0xAARRGGBB colour, and keeps it as premultiplied bytes. */
  clear(argb = 0) {
    const { gl, bitmap } = this;
    bitmap.fillRect(bitmap.rect, argb);
    this.background = [...pictureOf(bitmap).data.slice(0, 4)];
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clearColor(...this.background.map((level) => level / 255));
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  read(target = this.gl.canvas) {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, target.framebuffer ?? null);
    return readWebGl(this.gl, target);
  }

  /** The GPU's picture and the CPU's. */
  both(target) {
    return [this.read(target), pictureOf(this.bitmap)];
  }
}

export function closeScreens() {
  for (const gl of opened.splice(0)) gl.getExtension('WEBGL_lose_context')?.loseContext();
}
