// What all of our objects on one context share: programs, samplers, and the watch for a lost context.
// It lives for as long as any of them does.
import type { Program } from '../../gpu/glsl.js';
import { values } from '../../gpu/values.js';
import { PREAMBLE, VALUES } from './shaders.js';

export type Gl = WebGL2RenderingContext;

/** The texture units that we use. `uTexture0` and on read them. */
export const UNITS = 3;

type Linked = readonly [WebGLProgram, WebGLUniformLocation | null];

export interface Device {
  /** Counts losses of the context. What was made under an earlier count is gone. */
  generation: number;
  /** Counts a user in, with 1, or out, with -1. */
  countUser(change: number): void;
  /** Builds a program ahead of its first use. */
  prepare(program: Program): Linked;
  /**
   * Makes a program current, with `values` as they are now. Textures are bound through a sampler of
   * ours, so that their own filter and wrap do not matter.
   */
  useProgram(program: Program, textures: readonly WebGLTexture[], filter?: GLenum): void;
}

const devices = new WeakMap<Gl, Device>();

function link(gl: Gl, program: Program): Linked {
  const handle = gl.createProgram();
  const shaders = program.map((source, stage) => {
    const shader = gl.createShader(stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, PREAMBLE + source);
    gl.compileShader(shader);
    gl.attachShader(handle, shader);
    return shader;
  });
  gl.linkProgram(handle);
  const hasFailed = !gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost();
  const reason =
    hasFailed && shaders.map(gl.getShaderInfoLog, gl).join('') + gl.getProgramInfoLog(handle);
  shaders.forEach(gl.deleteShader, gl);
  if (hasFailed) {
    gl.deleteProgram(handle);
    throw new Error(`This GPU cannot build one of blitfx's shaders: ${reason}`);
  }
  gl.useProgram(handle);
  for (let unit = 0; unit < UNITS; unit++) {
    gl.uniform1i(gl.getUniformLocation(handle, `uTexture${unit}`), unit);
  }
  gl.useProgram(null);
  return [handle, gl.getUniformLocation(handle, VALUES)];
}

function createSampler(gl: Gl, filter: GLenum): WebGLSampler {
  const sampler = gl.createSampler();
  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return sampler;
}

function createDevice(gl: Gl): Device {
  const programs = new Map<Program, Linked>();
  const samplers = new Map<GLenum, WebGLSampler>();
  let users = 0;
  const onLoss = (loss: Event): void => {
    // Without this the browser never gives the context back.
    loss.preventDefault();
    device.generation++;
    programs.clear();
    samplers.clear();
  };
  const device: Device = {
    generation: 0,
    countUser(change) {
      users += change;
      if (users > 0) return;
      for (const [handle] of programs.values()) gl.deleteProgram(handle);
      for (const sampler of samplers.values()) gl.deleteSampler(sampler);
      gl.canvas.removeEventListener('webglcontextlost', onLoss);
      devices.delete(gl);
    },
    prepare(program) {
      if (!programs.has(program)) programs.set(program, link(gl, program));
      return programs.get(program) as Linked;
    },
    useProgram(program, textures, filter = gl.NEAREST) {
      const [handle, place] = device.prepare(program);
      if (!samplers.has(filter)) samplers.set(filter, createSampler(gl, filter));
      gl.useProgram(handle);
      gl.uniform4fv(place, values);
      for (let unit = 0; unit < textures.length; unit++) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, textures[unit]);
        gl.bindSampler(unit, samplers.get(filter) as WebGLSampler);
      }
    },
  };
  gl.canvas.addEventListener('webglcontextlost', onLoss);
  return device;
}

export function deviceOf(gl: Gl): Device {
  if (!devices.has(gl)) devices.set(gl, createDevice(gl));
  return devices.get(gl) as Device;
}
