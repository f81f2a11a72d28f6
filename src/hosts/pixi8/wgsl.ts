// Makes the WGSL twin of one of our shaders, for WebGPU. The rules in gpu/glsl.ts leave little but
// declarations to translate. Shipping written twins instead would cost 3 KB, gzipped.
import { VALUE_VECTORS } from '../../gpu/values.js';
import { VALUES } from './shaders.js';

/** Translates functions. */
export function toWgsl(glsl: string): string {
  return glsl
    .replace(/vec\d/g, '$&f')
    .replace(/float/g, 'f32')
    .replace(/(vec\df|f32) (\w+)(\(.*?\))/g, 'fn $2$3->$1')
    .replace(/(vec\df|f32) (\w+)(?= ?=)/g, 'var $2')
    .replace(/(vec\df|f32) (\w+)/g, '$2:$1');
}

/**
 * Translates a whole, minified shader, whose last function is `main`. Group 0 is laid out as PixiJS
 * lays out a filter's.
 */
export function toWgslShader(glsl: string, isFragment: boolean): string {
  let inputs = '';
  let fields = '';
  let copies = '';
  let location = 0;
  let varyings = 0;
  let binding = 0;
  const code = toWgsl(glsl)
    .replace(/attribute (.*?);/g, (_, input) => {
      inputs += `@location(${location++}) ${input},`;
      return '';
    })
    .replace(/varying ((\w+).*?);/g, (_, field, name) => {
      fields += `@location(${varyings++}) ${field},`;
      copies += isFragment ? `${name}=place.${name};` : `${name},`;
      return `var<private> ${field};`;
    })
    .replace(
      /uniform sampler2D (\w+)/g,
      (_, name) =>
        ` @group(0)@binding(${++binding})var ${name}:texture_2d<f32>; @group(0)@binding(${++binding})var ${name}Sampler:sampler`,
    )
    .replace(/texture2D\((\w+)(.*?),-16\./g, 'textureSampleLevel($1,$1Sampler$2,0')
    .replace(/uniform .*?;/, ' @group(0)@binding(0)var<uniform> uOutput:array<vec4f,6>;')
    .replace(/uOutputFrame/g, 'uOutput[3]')
    .replace(/uOutputTexture/g, 'uOutput[5]')
    .replace(/gl_(Position|FragColor)/, 'let result')
    .replace(
      /void main\(\)\{(.*)\}/,
      isFragment
        ? `@fragment fn main(place:Place)->@location(0) vec4f{${copies}$1return result;}`
        : `@vertex fn main(${inputs})->Place{$1return Place(result,${copies});}`,
    );
  return `struct Place{@builtin(position) place:vec4f,${fields}}@group(1)@binding(0)var<uniform> ${VALUES}:array<vec4f,${VALUE_VECTORS}>;${code}`;
}
