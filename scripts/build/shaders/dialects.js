// Writes a stage for each kind of GPU. For `uniform sampler2D uSource`, each gives the shader
// `vec4 readSource(vec2 pixel)`, so that it never sees where a picture lies in its texture.
import { tidyWgsl } from './tidy-wgsl.js';

const declare = ({ type, name, count }) => `${type} ${name}${count > 1 ? `[${count}]` : ''};`;
const isTexture = ({ type }) => type === 'sampler2D';
const readerOf = ({ name }, read) => `vec4 read${name.slice(1)}(vec2 pixel) { return ${read}; }`;

export const mapOf = ({ name }) => `${name}Map`;

export function toGlsl({ declarations, body }, stage) {
  const textures = declarations.filter(isTexture);
  // The bias reaches the top mipmap, which GLSL ES 1.00 has no other way to ask for.
  const bias = stage === 'fragment' ? ', -16.0' : '';
  return [
    'precision highp float; precision highp int; precision highp sampler2D;',
    ...(textures.length === 0
      ? []
      : [
          '#ifndef READ',
          `#define READ(image, map, pixel) texture2D(image, pixel * map.xy + map.zw${bias})`,
          '#endif',
        ]),
    ...declarations.map((item) => `${item.qualifier} ${declare(item)}`),
    ...textures.flatMap((texture) => [
      `uniform vec4 ${mapOf(texture)};`,
      readerOf(texture, `READ(${texture.name}, ${mapOf(texture)}, pixel)`),
    ]),
    body,
  ].join('\n');
}

/** The stage as Vulkan's GLSL, which is what naga reads. Both stages share the program's layout. */
function toVulkanGlsl({ declarations, body }, stage, { block, textures, attributes, varyings }) {
  const located = (items, direction) =>
    items.map((item, at) => `layout(location = ${at}) ${direction} ${declare(item)}`);
  const isDeclared = ({ name }) => declarations.some((item) => item.name === name);
  return [
    '#version 450',
    // Given a name for the block, naga would load all of it at each use.
    `layout(set = 0, binding = 0) uniform Uniforms { ${block.map(declare).join(' ')} };`,
    ...textures.flatMap((texture, at) => {
      const [name, map] = [texture.name, mapOf(texture)];
      const read = `textureLod(sampler2D(${name}, ${name}Sampler), pixel * ${map}.xy + ${map}.zw, 0.0)`;
      const lines = [
        `layout(set = 0, binding = ${2 * at + 1}) uniform texture2D ${name};`,
        `layout(set = 0, binding = ${2 * at + 2}) uniform sampler ${name}Sampler;`,
        readerOf(texture, read),
      ];
      return isDeclared(texture) ? lines : [];
    }),
    ...(stage === 'vertex'
      ? [...located(attributes, 'in'), ...located(varyings, 'out')]
      : [...located(varyings, 'in'), 'layout(location = 0) out vec4 fragColor;']),
    body.replaceAll('gl_FragColor', 'fragColor'),
  ].join('\n');
}

export async function toWgsl(source, stage, layout) {
  const { translate } = await import('naga-wasm');
  const glsl = toVulkanGlsl(source, stage, layout);
  try {
    const wgsl = tidyWgsl(translate({ from: 'glsl', to: 'wgsl', source: glsl, parse: { stage } }));
    // Parsing the result again stops the build if tidying has made it invalid.
    translate({ from: 'wgsl', to: 'wgsl', source: wgsl });
    return wgsl;
  } catch (cause) {
    throw new Error(`${source.path} does not compile:\n${cause.formatted ?? cause}`);
  }
}
