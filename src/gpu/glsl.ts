// Each shader body is written once, in what GLSL ES 1.00, 3.00 and pixi8/wgsl.ts all take:
//   - the types are float and vec2 to vec4, with one name to a declaration, and no structs or loops
//   - no `?:`, `mod`, or `==` of vectors, and every `if` has braces
//   - all the arguments of `min`, `max` and `clamp` have one type
// A host's shaders.ts joins bodies into whole programs. The build runs that file and ships only its
// minified results, so nothing in it costs a user anything but the final text.
import { VALUE_VECTORS } from './values.js';

/** The two shaders of a program. */
export type Program = readonly [vertex: string, fragment: string];

export const HEADER = `precision highp float; uniform vec4 uValues[${VALUE_VECTORS}];`;

export function value(index: number): string {
  return `uValues[${index}]`;
}

/** Declares the attributes `aData0` and on, and gives them as a list of arguments. */
export function attributes(count: number): [declarations: string, names: string[]] {
  const names = Array.from({ length: count }, (_, index) => `aData${index}`);
  return [names.map((name) => `attribute vec4 ${name};`).join(''), names];
}
