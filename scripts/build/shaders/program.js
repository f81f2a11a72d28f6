// Makes the module for one program: `name.frag.glsl`, with `name.vert.glsl` if there is one.
import { existsSync } from 'node:fs';
import { basename, join, posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minifyStage } from './minify.js';
import { readStage } from './source.js';

const GPU = fileURLToPath(new URL('../../../src/gpu', import.meta.url));

function readStages(fragmentPath) {
  const own = fragmentPath.replace(/frag\.glsl$/, 'vert.glsl');
  return {
    vertex: readStage(existsSync(own) ? own : join(GPU, 'shaders/fill.vert.glsl')),
    fragment: readStage(fragmentPath),
  };
}

/** Lists the uniforms and textures that a draw supplies. */
function uniformsOf({ vertex, fragment }) {
  const byName = new Map();
  for (const item of [...vertex.declarations, ...fragment.declarations]) {
    const { type, count } = byName.get(item.name) ?? item;
    if (type !== item.type || count !== item.count) {
      throw new Error(`${fragment.path}: the two stages disagree on the type of ${item.name}`);
    }
    byName.set(item.name, item);
  }
  for (const { name } of readStage(join(GPU, 'shaders/target.glsl')).declarations) {
    byName.delete(name);
  }
  return [...byName.values()].filter(({ qualifier }) => qualifier === 'uniform');
}

const keyOf = ({ name }) => name[1].toLowerCase() + name.slice(2);
const isTexture = ({ type }) => type === 'sampler2D';

function fieldOf(uniform) {
  const isSingle = uniform.type === 'float' || uniform.type === 'int';
  return `  readonly ${keyOf(uniform)}: ${isSingle ? 'number' : 'readonly number[]'};\n`;
}

export function moduleOf(fragmentPath, outputFolder) {
  const stages = readStages(fragmentPath);
  const uniforms = uniformsOf(stages);
  const [vertex, fragment] = [stages.vertex, stages.fragment].map(minifyStage);

  const words = basename(fragmentPath, '.frag.glsl').split('-');
  const title = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  const fields = uniforms.filter((uniform) => !isTexture(uniform)).map(fieldOf);
  const textureKeys = uniforms.filter(isTexture).map((texture) => `'${keyOf(texture)}'`);
  const typeArguments = `${title}Uniforms, ${textureKeys.join(' | ') || 'never'}`;
  const pathToGpu = relative(outputFolder, GPU).replaceAll(sep, posix.sep);
  return `// The build makes this file from ${basename(fragmentPath)}. Do not edit it.
import { defineProgram } from '${pathToGpu}/define-program.js';

export interface ${title}Uniforms {
${fields.join('')}}

export const ${words.join('_').toUpperCase()} = /* @__PURE__ */ defineProgram<${typeArguments}>(
  '${title}',
  '${vertex}',
  '${fragment}',
);
`;
}
