// Builds a program for WebGL2, and sends it its uniforms.
import type { Program, Uniform, UniformValue } from '../../gpu/program.js';
import type { Gl } from './state.js';

/**
 * The shaders are GLSL ES 1.00. They are built as 3.00 for `textureSize`, since a caller's region
 * does not say how large its texture is. A map is the picture's corner, and 1 if rows run upwards.
 */
const PREAMBLE = `#version 300 es
#define READ(image, map, pixel) readRegion(image, map, pixel)
precision highp float;
vec4 readRegion(highp sampler2D image, vec4 map, vec2 pixel) {
  vec2 place = (pixel + map.xy) / vec2(textureSize(image, 0));
  return textureLod(image, vec2(place.x, mix(place.y, 1.0 - place.y, map.z)), 0.0);
}
`;
const VERTEX = '#define attribute in\n#define varying out\n';
const FRAGMENT = '#define varying in\n#define gl_FragColor fragColor\nout vec4 fragColor;\n';

function compile(gl: Gl, handle: WebGLProgram, type: GLenum, source: string): WebGLShader {
  const shader = gl.createShader(type) as WebGLShader;
  gl.shaderSource(shader, PREAMBLE + source);
  gl.compileShader(shader);
  gl.attachShader(handle, shader);
  return shader;
}

/** `aCorner` is attribute 0, and the program's own follow in order. So do its textures' units. */
function link(gl: Gl, { glsl, attributes, textures }: Program): WebGLProgram {
  const handle = gl.createProgram();
  const shaders = [
    compile(gl, handle, gl.VERTEX_SHADER, VERTEX + glsl.vertex),
    compile(gl, handle, gl.FRAGMENT_SHADER, FRAGMENT + glsl.fragment),
  ];
  [{ name: 'aCorner' }, ...attributes].forEach(({ name }, index) => {
    gl.bindAttribLocation(handle, index, name);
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
  textures.forEach(({ name }, unit) => {
    gl.uniform1i(gl.getUniformLocation(handle, name), unit);
  });
  gl.useProgram(null);
  return handle;
}

export class LinkedProgram {
  readonly handle: WebGLProgram;
  readonly #gl: Gl;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();

  constructor(gl: Gl, program: Program) {
    this.#gl = gl;
    this.handle = link(gl, program);
  }

  /** The program must be in use. */
  send(name: string, type: Uniform['type'], value: UniformValue): void {
    const gl = this.#gl;
    let location = this.#locations.get(name);
    if (location === undefined) {
      location = gl.getUniformLocation(this.handle, name);
      this.#locations.set(name, location);
    }
    if (type === 'int') gl.uniform1i(location, value as number);
    else if (type === 'float') gl.uniform1f(location, value as number);
    else if (type === 'vec2') gl.uniform2fv(location, value as Float32List);
    else if (type === 'vec3') gl.uniform3fv(location, value as Float32List);
    else gl.uniform4fv(location, value as Float32List);
  }
}
