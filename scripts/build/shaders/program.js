// Makes the module for one program: `name.frag.glsl`, with `name.vert.glsl` if there is one.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mapOf, toGlsl, toWgsl } from './dialects.js';
import { readStage } from './source.js';

const GENERATOR = fileURLToPath(new URL('.', import.meta.url));
const GPU = join(GENERATOR, '../../../src/gpu');
const SIZES = { float: 1, vec2: 2, vec3: 3, vec4: 4 };

function readStages(fragmentPath) {
  const own = fragmentPath.replace(/frag\.glsl$/, 'vert.glsl');
  return {
    vertex: readStage(existsSync(own) ? own : join(GPU, 'shaders/fill.vert.glsl')),
    fragment: readStage(fragmentPath),
  };
}

function layoutOf({ vertex, fragment }) {
  const byName = new Map();
  for (const item of [...vertex.declarations, ...fragment.declarations]) {
    const { type, count } = byName.get(item.name) ?? item;
    if (type !== item.type || count !== item.count) {
      throw new Error(`${fragment.path}: the two stages disagree on the type of ${item.name}`);
    }
    byName.set(item.name, item);
  }
  const all = (qualifier) => [...byName.values()].filter((item) => item.qualifier === qualifier);
  const ofTarget = readStage(join(GPU, 'shaders/target.glsl')).declarations;
  const isOwn = ({ name }) => !ofTarget.some((item) => item.name === name);
  const textures = all('uniform').filter(({ type }) => type === 'sampler2D');
  const uniforms = all('uniform').filter((item) => isOwn(item) && !textures.includes(item));
  const maps = textures.map((texture) => ({ type: 'vec4', name: mapOf(texture), count: 1 }));
  const block = [...ofTarget, ...maps, ...uniforms];
  return { block, uniforms, textures, attributes: all('attribute'), varyings: all('varying') };
}

/** The first line of the module: a hash of all that it is made from. */
export function headerOf(fragmentPath) {
  const hash = createHash('sha256');
  const { vertex, fragment } = readStages(fragmentPath);
  for (const { declarations, body } of [vertex, fragment])
    hash.update(JSON.stringify([declarations, body]));
  for (const name of readdirSync(GENERATOR).sort())
    hash.update(readFileSync(join(GENERATOR, name)));
  return `// Made by "npm run shaders" from ${basename(fragmentPath)}. Do not edit. ${hash.digest('hex').slice(0, 16)}\n`;
}

const keyOf = ({ name }) => name[1].toLowerCase() + name.slice(2);
const listOf = (items) => `[\n${items.map((item) => `    ${JSON.stringify(item)},\n`).join('')}  ]`;
const stagesOf = (vertex, fragment) =>
  `{\n    vertex: \`${vertex}\`,\n    fragment: \`${fragment}\`,\n  }`;

const constantOf = (path) => basename(path, '.frag.glsl').replaceAll('-', '_').toUpperCase();
const pathToGpu = (folder) => relative(folder, GPU).replaceAll(sep, posix.sep);

/** The module that lists the WGSL of an effect's programs. Only a WebGPU host imports it. */
export function wgslListOf(fragmentPaths, outputFolder) {
  const imports = fragmentPaths.map((path) => {
    const name = constantOf(path);
    return `import { ${name}, ${name}_WGSL } from './${basename(path, '.frag.glsl')}.program.js';\n`;
  });
  const pairs = fragmentPaths.map(constantOf).map((name) => `  [${name}, ${name}_WGSL],\n`);
  return `// Made by "npm run shaders". Do not edit.
import type { WgslList } from '${pathToGpu(outputFolder)}/program.js';
${imports.join('')}
export const WGSL: WgslList = [
${pairs.join('')}];
`;
}

export async function moduleOf(fragmentPath, outputFolder) {
  const stages = readStages(fragmentPath);
  const layout = layoutOf(stages);
  const { uniforms, textures, attributes } = layout;
  const words = basename(fragmentPath, '.frag.glsl').split('-');
  const title = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  const fields = uniforms.map((uniform) => {
    const isSingle = uniform.type === 'float' || uniform.type === 'int';
    return `  readonly ${keyOf(uniform)}: ${isSingle ? 'number' : 'readonly number[]'};\n`;
  });
  const keys = textures.map((texture) => `'${keyOf(texture)}'`).join(' | ') || 'never';
  const instanced = attributes.filter(({ name }) => name !== 'aCorner');
  return `${headerOf(fragmentPath)}import type { Program, Stages } from '${pathToGpu(outputFolder)}/program.js';

export interface ${title}Uniforms {
${fields.join('')}}

export const ${constantOf(fragmentPath)}: Program<${title}Uniforms, ${keys}> = {
  name: '${title}',
  uniforms: ${listOf(uniforms.map((item) => ({ name: item.name, key: keyOf(item), type: item.type, count: item.count })))},
  textures: ${listOf(textures.map((item) => ({ name: item.name, key: keyOf(item), map: mapOf(item) })))},
  attributes: ${listOf(instanced.map(({ name, type }) => ({ name, size: SIZES[type] })))},
  glsl: ${stagesOf(toGlsl(stages.vertex, 'vertex'), toGlsl(stages.fragment, 'fragment'))},
};

export const ${constantOf(fragmentPath)}_WGSL: Stages = ${stagesOf(await toWgsl(stages.vertex, 'vertex', layout), await toWgsl(stages.fragment, 'fragment', layout))};
`;
}
