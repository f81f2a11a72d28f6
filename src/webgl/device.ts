// What all of our objects on one context share: programs, samplers, and the watch for a lost context.
// It lives for as long as any of them does.

export type Gl = WebGL2RenderingContext;

/** The two shaders of a program, in GLSL ES 3.00 without its header. */
export type ProgramSource = () => readonly [vertex: string, fragment: string];

export interface Program {
  readonly handle: WebGLProgram;
  readonly uniforms: Record<string, WebGLUniformLocation | null>;
}

const devices = new WeakMap<Gl, Device>();

function attach(gl: Gl, program: WebGLProgram, type: GLenum, body: string): WebGLShader {
  const shader = gl.createShader(type) as WebGLShader;
  const varying = type === gl.VERTEX_SHADER ? 'out' : 'in';
  // Samplers default to low precision, which on a phone would round half floats to eight bits.
  const precision = 'precision highp float; precision highp sampler2D;';
  gl.shaderSource(shader, `#version 300 es\n#define varying ${varying}\n${precision}\n${body}`);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
  return shader;
}

function link(gl: Gl, [vertex, fragment]: ReturnType<ProgramSource>): Program {
  const handle = gl.createProgram();
  const shaders = [
    attach(gl, handle, gl.VERTEX_SHADER, vertex),
    attach(gl, handle, gl.FRAGMENT_SHADER, fragment),
  ];
  gl.linkProgram(handle);
  const hasFailed = !gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost();
  const log = hasFailed ? shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') : '';
  for (const shader of shaders) gl.deleteShader(shader);
  if (hasFailed) {
    const reason = log + gl.getProgramInfoLog(handle);
    gl.deleteProgram(handle);
    throw new Error(`This GPU cannot build one of blitfx's shaders: ${reason}`);
  }
  const names = [...(vertex + fragment).matchAll(/uniform \w+ (\w+)/g)].map((match) => match[1]);
  const places = names.map((name) => [name, gl.getUniformLocation(handle, name)]);
  return { handle, uniforms: Object.fromEntries(places) };
}

export class Device {
  readonly gl: Gl;
  /** Counts losses of the context. What was made under an earlier count is gone. */
  generation = 0;
  readonly #programs = new Map<ProgramSource, Program>();
  readonly #samplers = new Map<GLenum, WebGLSampler>();
  #users = 0;

  private constructor(gl: Gl) {
    this.gl = gl;
    gl.canvas.addEventListener('webglcontextlost', this);
  }

  /** Each call is matched by one of `release`. */
  static acquire(gl: Gl): Device {
    const device = devices.get(gl) ?? new Device(gl);
    devices.set(gl, device);
    device.#users++;
    return device;
  }

  release(): void {
    if (--this.#users > 0) return;
    const { gl } = this;
    for (const { handle } of this.#programs.values()) gl.deleteProgram(handle);
    for (const sampler of this.#samplers.values()) gl.deleteSampler(sampler);
    gl.canvas.removeEventListener('webglcontextlost', this);
    devices.delete(gl);
  }

  handleEvent(loss: Event): void {
    // Without this the browser never gives the context back.
    loss.preventDefault();
    this.generation++;
    this.#programs.clear();
    this.#samplers.clear();
  }

  program(source: ProgramSource): Program {
    const program = this.#programs.get(source) ?? link(this.gl, source());
    this.#programs.set(source, program);
    return program;
  }

  /** Binds a texture through a sampler of ours, so that its own filter and wrap do not matter. */
  bind(unit: number, texture: WebGLTexture | null, filter: GLenum = this.gl.NEAREST): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindSampler(unit, this.#samplers.get(filter) ?? this.#createSampler(filter));
  }

  #createSampler(filter: GLenum): WebGLSampler {
    const { gl } = this;
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#samplers.set(filter, sampler);
    return sampler;
  }
}
