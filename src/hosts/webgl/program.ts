// Compiles and links a program for WebGL2, and sets its uniforms.
import type { Program, Uniform, UniformValue } from '../../gpu/program.js';
import type { Gl } from './state.js';

/**
 * The shaders are written in GLSL ES 1.00, but compiled as 3.00 to get `textureSize`, because a
 * caller's region does not say how large its texture is. `map.xy` is the picture's top left in the
 * texture, and `map.z` is 1 if the rows run from bottom to top.
 */
const PREAMBLE = `#version 300 es
#define READ(image, map, pixel) readRegion(image, map, pixel)
precision highp float;
vec4 readRegion(highp sampler2D image, vec4 map, vec2 pixel) {
  vec2 uv = (pixel + map.xy) / vec2(textureSize(image, 0));
  return textureLod(image, vec2(uv.x, mix(uv.y, 1.0 - uv.y, map.z)), 0.0);
}
`;
const VERTEX_DEFINES = '#define attribute in\n#define varying out\n';
const FRAGMENT_DEFINES =
  '#define varying in\n#define gl_FragColor fragColor\nout vec4 fragColor;\n';

function compile(gl: Gl, handle: WebGLProgram, type: GLenum, source: string): WebGLShader {
  const shader = gl.createShader(type) as WebGLShader;
  gl.shaderSource(shader, PREAMBLE + source);
  gl.compileShader(shader);
  gl.attachShader(handle, shader);
  return shader;
}

/**
 * Links a program. `aCorner` is attribute 0, and the program's own attributes follow in order. Its
 * textures are assigned to texture units in order, starting at 0.
 */
function link(gl: Gl, { glsl, attributes, textures }: Program): WebGLProgram {
  const handle = gl.createProgram();
  const shaders = [
    compile(gl, handle, gl.VERTEX_SHADER, VERTEX_DEFINES + glsl.vertex),
    compile(gl, handle, gl.FRAGMENT_SHADER, FRAGMENT_DEFINES + glsl.fragment),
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

  /** Sets a uniform. The program must be the current one. */
  setUniform(name: string, type: Uniform['type'], value: UniformValue): void {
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
