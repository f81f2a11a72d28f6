// Wraps a shader body in PixiJS's headers, once for GLSL and once for WGSL. What joins a body to
// PixiJS is written as expressions that are valid in both languages. They may use `aPosition`, a
// corner of the unit square, and `uHost`, an array of vec4s that the effect fills.
import { GlProgram, GpuProgram } from 'pixi.js';

export const HOST_VECTORS = 6;

export interface Program {
  /** The body's own array of uniforms, which its GLSL declares. */
  readonly uniforms?: readonly [name: string, vectors: number];
  /** The vec4 attributes that follow `aPosition`. */
  readonly attributes?: readonly string[];
  /** For each function that the body samples with, its result from `uv` and `tap(uv)`. */
  readonly samplers: Readonly<Record<string, string>>;
  /** A filter's first texture and its place on the target come from PixiJS. */
  readonly isFilter?: boolean;
  readonly glsl: readonly [vertex: string, fragment: string];
  readonly wgsl: string;
}

/** From the target's pixels, counted from its top left, to clip space. */
export function toClip(pixel: string): string {
  return `vec4((${pixel}) * uHost[0].xy + uHost[0].zw, 0.0, 1.0)`;
}

export function wgslInputs(attributes: readonly string[] = []): string {
  const rest = attributes.map((name, i) => `, @location(${i + 1}) ${name}: vec4f`);
  return `@location(0) aPosition: vec2f${rest.join('')}`;
}

/** Adds entry points, from expressions for the position, the vec4 varyings and the colour. */
export function withMain(
  program: Program,
  position: string,
  varyings: Readonly<Record<string, string>>,
  color: string,
): Program {
  const names = Object.keys(varyings);
  const fields = names.map((name, i) => `@location(${i}) ${name}: vec4f`);
  const assignments = names.map((name) => `${name} = ${varyings[name]};`).join('');
  return {
    ...program,
    glsl: [
      `${program.glsl[0]}varying vec4 ${names};
void main() { ${assignments} gl_Position = ${position}; }`,
      `${program.glsl[1]}varying vec4 ${names};
void main() { gl_FragColor = ${color}; }`,
    ],
    wgsl: `${program.wgsl}struct Varyings { @builtin(position) position: vec4f, ${fields} }
@vertex fn place(${wgslInputs(program.attributes)}) -> Varyings {
  return Varyings(${position}, ${Object.values(varyings)});
}
@fragment fn paint(${fields}) -> @location(0) vec4f { return ${color}; }`,
  };
}

export function textureName(program: Program, index: number): string {
  return program.isFilter ? 'uTexture' : `uTexture${index}`;
}

function glProgramOf(program: Program): GlProgram {
  const header = `precision highp float;\nuniform vec4 uHost[${HOST_VECTORS}];\n`;
  const attributes = (program.attributes ?? []).map((name) => `attribute vec4 ${name};`);
  const samplers = Object.entries(program.samplers).map(([name, result], i) => {
    const texture = textureName(program, i);
    // The bias reaches the top mipmap, which GLSL ES 1.00 has no other way to ask for.
    return `uniform sampler2D ${texture};
vec4 tap${i}(vec2 uv) { return texture2D(${texture}, uv, -16.0); }
vec4 ${name}(vec2 uv) { return ${result.replaceAll('tap', `tap${i}`)}; }`;
  });
  const frames = program.isFilter ? 'uniform vec4 uOutputFrame, uOutputTexture;' : '';
  return GlProgram.from({
    name: 'blitfx',
    vertex: `${header}${frames}attribute vec2 aPosition;${attributes.join('')}${program.glsl[0]}`,
    fragment: `${header}${samplers.join('')}${program.glsl[1]}`,
  });
}

function gpuProgramOf(program: Program): GpuProgram {
  const { uniforms, isFilter } = program;
  const samplers = Object.entries(program.samplers).map(([name, result], i) => {
    const texture = textureName(program, i);
    return `@group(0) @binding(${2 * i + 1}) var ${texture}: texture_2d<f32>;
@group(0) @binding(${2 * i + 2}) var uSampler${i}: sampler;
fn tap${i}(uv: vec2f) -> vec4f { return textureSampleLevel(${texture}, uSampler${i}, uv, 0.0); }
fn ${name}(uv: vec2f) -> vec4f { return ${result.replaceAll('tap', `tap${i}`)}; }`;
  });
  const code = `${samplers.join('\n')}${program.wgsl}`
    .replace(new RegExp(`\\b(uHost|${uniforms?.[0]})\\b`, 'g'), 'values.$1')
    .replaceAll('uOutputFrame', 'frames[3]')
    .replaceAll('uOutputTexture', 'frames[5]');
  const source = `struct Values {
  uHost: array<vec4f, ${HOST_VECTORS}>, ${uniforms ? `${uniforms[0]}: array<vec4f, ${uniforms[1]}>` : ''}
}
${isFilter ? '@group(0) @binding(0) var<uniform> frames: array<vec4f, 6>;' : ''}
@group(1) @binding(0) var<uniform> values: Values;
${code}`;
  return GpuProgram.from({
    name: 'blitfx',
    vertex: { source, entryPoint: 'place' },
    fragment: { source, entryPoint: 'paint' },
  });
}

/** PixiJS caches programs by their text, so all effects of a kind share one. */
export function compile(program: Program): { glProgram: GlProgram; gpuProgram: GpuProgram } {
  return { glProgram: glProgramOf(program), gpuProgram: gpuProgramOf(program) };
}
