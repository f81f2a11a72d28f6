// Translates a program to WGSL, so that users download each shader in only one language. The two
// languages write expressions alike, so only declarations and a few names change. That holds for
// the part of GLSL that docs/architecture.md describes, in the minified form that the build makes.
import { DECLARATION, declarationsIn } from './declarations.js';
import { type Program, type Stages, TARGET_UNIFORMS, type Uniform } from './program.js';

/** The name of the uniform block. It is binding 0 of group 0, and the textures follow it. */
export const UNIFORM_BLOCK = 'uniforms';
export const ENTRY_POINT = 'entry';

/** Lists the uniforms in the order that they have in the uniform block. */
export function blockOf({ textures, uniforms }: Program): Omit<Uniform, 'key'>[] {
  const maps = textures.map(({ map }) => ({ name: map, type: 'vec4', count: 1 }) as const);
  return [...TARGET_UNIFORMS, ...maps, ...uniforms];
}

/** Turns each `float a` into `a:float`. */
function swapTypesAndNames(list: string): string {
  return list.replace(/(\w+) (\w+)/g, '$2:$1');
}

/** Translates a stage's structs and functions. `stageOf` renames the types afterwards. */
function bodyOf(glsl: string): string {
  return (
    // The preamble ends at the last line break.
    glsl
      .slice(glsl.lastIndexOf('\n'))
      .replace(DECLARATION, '')
      // `struct A{float b;}` becomes `struct A{b:float,}`.
      .replace(/(?<=struct \w+\{)[^}]+/g, (fields) =>
        swapTypesAndNames(fields).replaceAll(';', ','),
      )
      // `float a(vec2 b){` becomes `fn a(b:vec2)->float{`.
      .replace(/(\w+) (?!if\b)(\w+)(\([\w ,]*\))\{/g, (_, type, name, parameters) => {
        const result = type === 'void' ? '' : `->${type}`;
        return `fn ${name}${swapTypesAndNames(parameters)}${result}{`;
      })
      // `float a=` becomes `var a:float=`.
      .replace(/\b(?!return )(\w+) (\w+)(?=[=;])/g, 'var $2:$1')
      // Every uniform is named like `uGlow`, and becomes a member of the uniform block.
      .replace(/\bu[A-Z]/g, `${UNIFORM_BLOCK}.$&`)
      // The minifier may name a variable `_`, which WGSL does not allow.
      .replace(/\b_\b/g, '_0')
  );
}

/** Declares the uniform block, and each texture with its sampler and its reader. */
function bindingsOf(program: Program): string {
  const members = blockOf(program).map(
    ({ name, type, count }) => `${name}:${count > 1 ? `array<${type},${count}>` : type}`,
  );
  const textures = program.textures.map(
    ({ name, map, reader }, at) => `
@group(0) @binding(${2 * at + 1}) var ${name}:texture_2d<float>;
@group(0) @binding(${2 * at + 2}) var ${name}Sampler:sampler;
fn ${reader}(pixel:vec2)->vec4{let map=${UNIFORM_BLOCK}.${map};
return textureSampleLevel(${name},${name}Sampler,pixel*map.xy+map.zw,0.);}`,
  );
  return `struct Uniforms{${members}}
@group(0) @binding(0) var<uniform> ${UNIFORM_BLOCK}:Uniforms;${textures.join('')}`;
}

/** Each member ends in a comma, because older versions of PixiJS miss an attribute that does not. */
function locationsOf(members: readonly Uniform[]): string {
  return members.map(({ name, type }, at) => `@location(${at}) ${name}:${type},`).join('');
}

/**
 * GLSL's inputs and outputs are global variables, but WGSL's are the parameters and the result of
 * the entry point. So the entry point keeps them in two global structs, and calls GLSL's `main`.
 */
function stageOf(
  program: Program,
  stage: keyof Stages,
  inputs: Uniform[],
  outputs: string,
): string {
  const names = inputs.map(({ name }) => name);
  // Attributes and varyings are named like `aCorner` and `vPixel`.
  const body = bodyOf(program.glsl[stage]).replace(
    /\b([av][A-Z]|gl_)\w+/g,
    (name) => `${names.includes(name) ? 'inputs' : 'outputs'}.${name}`,
  );
  return `${bindingsOf(program)}
struct Inputs{${locationsOf(inputs)}} var<private> inputs:Inputs;
struct Outputs{${outputs}} var<private> outputs:Outputs;${body}
@${stage} fn ${ENTRY_POINT}(${locationsOf(inputs)})->Outputs{inputs=Inputs(${names});main();return outputs;}`
    .replace(/\bfloat\b/g, 'f32')
    .replace(/\bint\b/g, 'i32')
    .replace(/\bvec\d/g, '$&f');
}

export function toWgsl(program: Program): Stages {
  const attributes = declarationsIn(program.glsl.vertex, 'attribute');
  const varyings = declarationsIn(program.glsl.vertex, 'varying');
  const vertexOutputs = `${locationsOf(varyings)}@builtin(position) gl_Position:vec4`;
  return {
    vertex: stageOf(program, 'vertex', attributes, vertexOutputs),
    fragment: stageOf(program, 'fragment', varyings, '@location(0) gl_FragColor:vec4'),
  };
}
