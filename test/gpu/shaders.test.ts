import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { tidyWgsl } from '../../scripts/build/shaders/tidy-wgsl.js';
import { buildShaders, findStaleShaders } from '../../scripts/build/shaders.js';

const SHADERS = 'effects/halo/shaders';
const MAIN = 'void main() { gl_FragColor = vec4(1.0); }';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'blitfx-shaders-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, SHADERS), { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(folder, SHADERS, name), text);
  return folder;
}

it('keeps a module in step with its shader and what that includes', async () => {
  const folder = folderWith({
    'soft-glow.frag.glsl': `#include "./level.glsl"\n${MAIN}`,
    'level.glsl': 'uniform float uLevel; // how bright',
  });
  const module = join(folder, 'generated/halo/soft-glow.program.ts');
  await buildShaders(folder);
  expect(readFileSync(module, 'utf8')).toMatch(/level: number;.*export const SOFT_GLOW/s);
  expect(await findStaleShaders(folder)).toEqual([]);

  writeFileSync(join(folder, SHADERS, 'level.glsl'), 'uniform vec2 uLevel;');
  expect(await findStaleShaders(folder)).toEqual([module]);
  await buildShaders(folder);
  expect(readFileSync(module, 'utf8')).toContain('level: readonly number[];');

  writeFileSync(module, `${readFileSync(module, 'utf8')}// edited`);
  expect(await findStaleShaders(folder)).toEqual([module]);
  rmSync(join(folder, SHADERS, 'soft-glow.frag.glsl'));
  await buildShaders(folder);
  expect(readdirSync(join(folder, 'generated/halo'))).toEqual([]);
});

it.each([
  ['uniform mat4 uView;', 'use one of sampler2D, int'],
  ['uniform float glow;', 'name it like uGlow'],
  ['uniform float uWeights[4];', 'only of two or more vec4'],
  ['uniform float uGlow, uBar;', 'declare one name to a line'],
  ['varying float vPixel;', 'disagree on the type of vPixel'],
  ['float half() { return missing; }', 'does not compile'],
])('names the file and the cause for %s', async (line, cause) => {
  const built = buildShaders(folderWith({ 'bad.frag.glsl': `${line}\n${MAIN}` }));
  await expect(built).rejects.toThrow(new RegExp(`bad.frag.glsl.*${cause}`));
});

it.each([
  ['let _e1 = a;\nlet _e12 = -(_e1);\nreturn _e12.x;', 'return (-(a)).x;'],
  ['fn f(a: f32) {\nvar a_1: f32;\na_1 = a;\nreturn a_1;', 'fn f(a: f32) {\nreturn a;'],
  ['fn f(a: vec2f) {\nvar a_1: vec2f;\na_1 = a;\na_1.x = 1f;\nreturn a_1;'],
  ['let _e1 = a;\na = b;\nreturn _e1;'],
  ['let _e1 = f(a);\nreturn (_e1 * _e1);'],
  ['let _e1 = a;\nlet _e2 = f((&a));\nreturn (_e2 + _e1);'],
])('inlines a value only where that keeps its meaning: %j', (code, tidied = code) => {
  expect(tidyWgsl(code)).toBe(tidied);
});
