import { declarationsIn, texturesIn } from './declarations.js';
import { type Program, TARGET_UNIFORMS } from './program.js';

/** Gives a stage its precision, the default `READ` macro, and its textures with their readers. */
function withPreamble(source: string, bias: string): string {
  const textures = texturesIn(source).map(
    ({ name, map, reader }) =>
      `uniform sampler2D ${name};uniform vec4 ${map};vec4 ${reader}(vec2 pixel){return READ(${name},${map},pixel);}`,
  );
  return `precision highp float;precision highp int;precision highp sampler2D;
#ifndef READ
#define READ(image,map,pixel) texture2D(image,pixel*map.xy+map.zw${bias})
#endif
${textures.join('')}
${source}`;
}

/** Makes a program from its minified stages. Each generated `*.program.ts` calls this. */
export function defineProgram<Uniforms, TextureKey extends string>(
  name: string,
  vertex: string,
  fragment: string,
): Program<Uniforms, TextureKey> {
  const source = vertex + fragment;
  return {
    name,
    uniforms: declarationsIn(source, 'uniform').filter(
      ({ name }) => !TARGET_UNIFORMS.some((uniform) => uniform.name === name),
    ),
    textures: texturesIn(source),
    attributes: declarationsIn(source, 'attribute').filter(({ name }) => name !== 'aCorner'),
    // A large negative bias selects the full-size mipmap level. In GLSL ES 1.00, a fragment shader
    // has no other way to choose a level.
    glsl: { vertex: withPreamble(vertex, ''), fragment: withPreamble(fragment, ',-16.') },
  };
}
