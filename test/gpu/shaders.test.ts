import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { translate } from 'naga-wasm';
import { expect, it, onTestFinished } from 'vitest';
import { minifyStage } from '../../scripts/build/shaders/minify.js';
import { readStage } from '../../scripts/build/shaders/source.js';
import { buildShaders } from '../../scripts/build/shaders.js';
import { defineProgram } from '../../src/gpu/define-program.js';
import { toWgsl } from '../../src/gpu/wgsl.js';
import { SOFTWARE_WEBGPU, useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';

const SHADERS = 'effects/halo/shaders';
const MAIN = 'void main() { gl_FragColor = vec4(1.0); }';
const GENERATED = fileURLToPath(new URL('../../dist/generated/', import.meta.url));
const MODULES = await Promise.all(
  readdirSync(GENERATED, { recursive: true })
    .filter((name) => name.endsWith('.program.js'))
    .map((name) => import(join(GENERATED, name))),
);

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'blitfx-shaders-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, SHADERS), { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(folder, SHADERS, name), text);
  return folder;
}

function programOf(vertex, fragment) {
  const folder = join(folderWith({ vertex, fragment }), SHADERS);
  const stages = ['vertex', 'fragment'].map((name) => minifyStage(readStage(join(folder, name))));
  return defineProgram('Halo', ...stages);
}

/** Returns what naga, which is Firefox's WGSL compiler, finds wrong with a program. */
function wgslErrorsOf(program) {
  return Object.values(toWgsl(program)).flatMap((source) => {
    try {
      translate({ from: 'wgsl', to: 'wgsl', source });
      return [];
    } catch (error) {
      return error.formatted ?? error.message;
    }
  });
}

it('keeps a module in step with its shader and what that includes', () => {
  const folder = folderWith({
    'soft-glow.frag.glsl': `#include "./level.glsl"\n${MAIN}`,
    'level.glsl': 'uniform float uLevel; // how bright',
  });
  const module = join(folder, 'generated/halo/soft-glow.program.ts');
  buildShaders(folder);
  expect(readFileSync(module, 'utf8')).toMatch(/level: number;.*export const SOFT_GLOW/s);

  writeFileSync(join(folder, SHADERS, 'level.glsl'), 'uniform vec2 uLevel;');
  buildShaders(folder);
  expect(readFileSync(module, 'utf8')).toContain('level: readonly number[];');

  rmSync(join(folder, SHADERS, 'soft-glow.frag.glsl'));
  buildShaders(folder);
  expect(readdirSync(join(folder, 'generated/halo'))).toEqual([]);
});

it.each([
  ['uniform mat4 uView;', 'use one of sampler2D, int'],
  ['uniform float glow;', 'name it like uGlow'],
  ['uniform float uWeights[4];', 'only of two or more vec4'],
  ['uniform float uGlow, uBar;', 'declare one name to a line'],
  ['varying float vPixel;', 'disagree on the type of vPixel'],
  ['float ratio() { return missing; }', 'does not compile'],
  ['float knee() { return 0.0031308; }', 'at most six decimals'],
  ['const float STEP = 1.0\n/ 4096.0;', 'work it out in a function'],
  ['const float THIRD = 1.0 / 3.0;', 'work it out in a function'],
])('names the file and the cause for %s', (line, cause) => {
  const folder = folderWith({ 'bad.frag.glsl': `${line}\n${MAIN}` });
  expect(() => buildShaders(folder)).toThrow(new RegExp(`bad.frag.glsl.*${cause}`));
});

const VERTEX = `attribute vec3 aCorner;
attribute vec2 aFirst;
attribute float aUnused;
attribute vec2 aLast;
uniform vec4 uClip;
uniform float uSize;
varying vec2 vPlace;
void main() { vPlace = aFirst + aLast * uSize; gl_Position = uClip * aCorner.x; }`;

it('lists the inputs that a draw supplies, and keeps the layout of the attributes', () => {
  const { uniforms, textures, attributes } = programOf(
    VERTEX,
    `uniform float uSize;
uniform float uUnused;
uniform vec4 uTaps[12];
uniform vec4 uBias;
uniform sampler2D uNearGlow;
varying vec2 vPlace;
void main() { gl_FragColor = readNearGlow(vPlace) * readNearGlow(uBias.xy) * uTaps[2] * uSize; }`,
  );
  expect(uniforms).toMatchObject([
    { name: 'uSize', key: 'size', type: 'float', count: 1 },
    { name: 'uTaps', key: 'taps', type: 'vec4', count: 12 },
    { name: 'uBias', key: 'bias', type: 'vec4', count: 1 },
  ]);
  expect(textures).toMatchObject([{ name: 'uNearGlow', key: 'nearGlow', map: 'uNearGlowMap' }]);
  expect(attributes.map(({ name, size }) => `${name} ${size}`)).toEqual([
    'aFirst 2',
    'aUnused 1',
    'aLast 2',
  ]);
});

it.each(MODULES.flatMap(Object.values))('translates $name to valid WGSL', (program) => {
  expect(wgslErrorsOf(program)).toEqual([]);
});

it('translates structs, loops, branches and more variables than there are letters', () => {
  const many = Array.from({ length: 70 }, (_, at) => `float n${at} = at.x; sum += n${at};`);
  const fragment = `varying vec2 vPlace;
struct Pair { float low; vec2 high; };
bool isLow(Pair pair, int step) { return pair.low < float(step); }
float sumOf(vec2 at) { float sum = 0.0; ${many.join('\n')} return sum; }
void main() {
  Pair pair;
  bool isDone = false;
  for (int step = 0; step < 3; step++) {
    if (isLow(pair, step)) { pair.low += sumOf(vPlace); } else if (isDone) { discard; } else { isDone = true; }
  }
  gl_FragColor = vec4(pair.low);
}`;
  expect(wgslErrorsOf(programOf(VERTEX, fragment))).toEqual([]);
});

it.each([
  'gl_FragColor = vec4(vPlace.x > 0.0 ? 1.0 : 0.0);',
  'if (vPlace.x > 0.0) discard;',
  'gl_FragColor = max(vPlace.xyxy, 0.0);',
  'gl_FragColor = vec4(mod(vPlace.x, 2.0));',
  'gl_FragColor.xy = vPlace;',
  'if (vPlace == vPlace.yx) { discard; }',
])('makes invalid WGSL, and never a different program, from %s', (statement) => {
  const program = programOf(VERTEX, `varying vec2 vPlace;\nvoid main() { ${statement} }`);
  expect(wgslErrorsOf(program)).toHaveLength(1);
});

it('keeps the signs apart when a negative number is subtracted', () => {
  const { glsl } = programOf(
    VERTEX,
    'varying vec2 vPlace;\nconst float LOW = -1.0;\nvoid main() { gl_FragColor = vPlace.xyxy - LOW; }',
  );
  expect(glsl.fragment).toContain('vPlace.xyxy- -1.');
});

describeWith('chromium', "Chromium's WGSL compiler, which is stricter than naga", () => {
  const open = useChromium(SOFTWARE_WEBGPU);

  it('accepts every program, and refuses && mixed with ||', async () => {
    const mixed = programOf(
      VERTEX,
      `varying vec2 vPlace;
void main() { if ((vPlace.x > 0.0 && vPlace.y > 0.0) || vPlace.x < -1.0) { discard; } }`,
    );
    const stages = [...MODULES.flatMap(Object.values), mixed].flatMap((program) =>
      Object.values(toWgsl(program)).map((code) => ({ name: program.name, code })),
    );
    const page = await open();
    const messages = await page.evaluate(async (stages) => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      const found = [];
      for (const { name, code } of stages) {
        const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
        found.push(...messages.map(({ message }) => `${name}: ${message}`));
      }
      return found;
    }, stages);
    expect(messages).toEqual([expect.stringMatching(/^Halo: mixing '&&' and '\|\|'/)]);
  });
});
