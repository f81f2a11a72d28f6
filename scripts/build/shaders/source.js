// Reads one stage of a program: its text with every #include in place, and what it declares.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const INCLUDE = /^#include "(.+)"$/gm;
const DECLARATION = /^(uniform|attribute|varying) (\w+) (\w+)(?:\[(\d+)\])?;$/gm;
const TYPES = {
  uniform: ['sampler2D', 'int', 'float', 'vec2', 'vec3', 'vec4'],
  attribute: ['float', 'vec2', 'vec3', 'vec4'],
  varying: ['float', 'vec2', 'vec3', 'vec4'],
};

/** A file is included once, however often it is named. */
function expand(path, seen) {
  if (seen.has(path)) return '';
  seen.add(path);
  return readFileSync(path, 'utf8')
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '')
    .replace(/^[ \t]+|[ \t\r]+$/gm, '')
    .replace(INCLUDE, (_, included) => expand(join(dirname(path), included), seen));
}

function declarationOf(path, [text, qualifier, type, name, count = 1]) {
  const refuse = (rule) => {
    throw new Error(`${path}: ${rule}, in "${text}"`);
  };
  if (!TYPES[qualifier].includes(type)) refuse(`use one of ${TYPES[qualifier].join(', ')}`);
  if (!new RegExp(`^${qualifier[0]}[A-Z]\\w*[a-zA-Z]$`).test(name)) {
    refuse(`name it like ${qualifier[0]}Glow, with no digit at the end`);
  }
  // WebGPU pads the items of any other array.
  if (count !== 1 && !(qualifier === 'uniform' && type === 'vec4' && count > 1)) {
    refuse('only a uniform can be an array, and only of two or more vec4');
  }
  return { qualifier, type, name, count: Number(count) };
}

export function readStage(path) {
  const text = expand(join(path), new Set());
  const declarations = [...text.matchAll(DECLARATION)].map((match) => declarationOf(path, match));
  const body = text.replace(DECLARATION, '').replace(/\n+/g, '\n').trim();
  const [stray] = body.match(/^.*\b(uniform|attribute|varying)\b.*$/m) ?? [];
  if (stray)
    throw new Error(`${path}: declare one name to a line, with no precision, in "${stray}"`);
  return { path, declarations, body };
}
