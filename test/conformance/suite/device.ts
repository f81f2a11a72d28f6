// A host's `Device`, as an effect's renderer uses it.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { it } from 'vitest';
import { moduleOf } from '../../../scripts/build/shaders/program.js';
import { PRESETS, peakOfBurst, render, scene } from '../../crt/support.js';
import { IS_LONG } from '../../support/long.js';
import { flag, paint } from '../../support/pictures.js';
import { ART } from '../art.js';
import { RESAMPLED } from '../limits.js';

const LOOKS = {
  ...Object.fromEntries(PRESETS.map((preset) => [preset, { preset }])),
  'a heavy look': {
    curvature: 0.5,
    mask: 0.6,
    maskType: 'slot',
    scanlines: 0.9,
    glow: 0,
    noise: 0.3,
    bar: 0.5,
    sharpness: 0.4,
    offsetY: [1.5, 0, -2],
  },
  'a wide glow': { glow: 0.3, glowRadius: 11 },
  'a bezel, half off': { preset: 'terminal', bezel: 1, power: 0.8 },
  'no intensity': { intensity: 0 },
};
const PICTURES = [
  [scene(96, 72), 3],
  [scene(201, 150), 1],
  [scene(120, 80), 1.25],
  [scene(40, 30), 7],
  [scene(120, 90), 0.6],
  [scene(1100, 12), 0.2],
  [scene(200, 160), 0.5],
  [flag(75, 50), 2],
];

/** The CRT's renderer, from a picture of one size to a target of another. */
async function drawTube({ source, options, seconds, size }) {
  const { CrtController } = await load('/dist/effects/crt/controller.js');
  const { renderCrt } = await load('/dist/effects/crt/gpu.js');
  const { drawPictureOver } = await load('/dist/gpu/copy.js');
  const scene = await openScene({ width: size[0], height: size[1] });
  return scene.drawWithDevice((device, target) => {
    const frame = new CrtController('Crt', options).frameFor(source, target, 1, seconds);
    const texture = device.texture({ ...source, data: new Uint8Array(source.data) });
    device.pool.lend(source.width, source.height, (picture) => {
      device.clear(picture);
      drawPictureOver(device, texture, picture, 1);
      renderCrt(device, frame, picture, target);
    });
  });
}

/** Three passes of a program that is no effect's: across, down, and then onto the host's target. */
async function drawPasses({ code, passes }) {
  const { SMEAR } = await loadText(code);
  const { width, height } = art.noise;
  const scene = await openScene({ width, height });
  return scene.drawWithDevice((device, target) => {
    const pass = (index, picture, to) =>
      device.draw(SMEAR, { uniforms: passes[index], textures: { picture }, blend: 'replace' }, to);
    const texture = device.texture({ width, height, data: new Uint8Array(art.noise.data) });
    device.pool.lend(width, height, (first) => {
      device.pool.lend(width, height, (second) => {
        pass(0, texture, first);
        pass(1, first, second);
        pass(2, second, target);
      });
    });
  });
}

function smearOnCpu({ width, height, data }, { taps, stride: [across, down], weights }) {
  return paint(width, height, (x, y) =>
    [0, 1, 2, 3].map((channel) => {
      let sum = 0;
      for (let tap = 0; tap < taps; tap++) {
        const [u, v] = [
          Math.min(x + tap * across, width - 1),
          Math.min(y + tap * down, height - 1),
        ];
        sum += data[(v * width + u) * 4 + channel] * weights[4 * tap + channel];
      }
      return sum;
    }),
  );
}

export function device({ run, close, host, backend }) {
  // Hosts share the shaders, so one for each language takes every look.
  const takesAll = IS_LONG || host === 'webgl' || backend === 'webgpu';
  const looks = Object.entries(LOOKS).filter(([name]) => takesAll || name === 'arcade');
  it.each(looks)('draws a CRT with %s at any scale', async (name, options) => {
    const seconds = peakOfBurst(options);
    for (const [pixels, scale] of PICTURES) {
      const size = [pixels.width * scale, pixels.height * scale];
      const source = { ...pixels, data: render(pixels, { intensity: 0 }).stored };
      const actual = await run(drawTube, { source, options, seconds, size });
      const expected = { ...actual, data: render(pixels, options, seconds, ...size).stored };
      await close(`device-${name}-${scale}`, [actual, expected], RESAMPLED);
    }
  });

  if (takesAll) {
    it('draws the glow of a large picture, which is quartered first', async () => {
      const source = scene(642, 415);
      const options = { glow: 1, glowRadius: 20 };
      const actual = await run(drawTube, { source, options, seconds: 0, size: [642, 415] });
      const expected = { ...actual, data: render(source, options).stored };
      await close('device-quartered', [actual, expected], RESAMPLED);
    });
  }

  it('runs a new program, with loops and integers, in several passes', async () => {
    const resolveDir = fileURLToPath(new URL('../shaders/', import.meta.url));
    const stdin = {
      contents: moduleOf(`${resolveDir}smear.frag.glsl`, resolveDir),
      loader: 'ts',
      resolveDir,
    };
    const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
    const code = outputFiles[0].text;
    const weightsOf = (...taps) => taps.flatMap((weight) => Array(4).fill(weight));
    const passes = [
      { taps: 3, stride: [2, 0], weights: weightsOf(0.5, 0.3, 0.2, 9) },
      { taps: 4, stride: [0, 1], weights: weightsOf(0.1, 0.2, 0.3, 0.4) },
      { taps: 1, stride: [0, 0], weights: [1, 0.5, 0, 1, ...weightsOf(9, 9, 9)] },
    ];
    const pair = [await run(drawPasses, { code, passes }), passes.reduce(smearOnCpu, ART.noise)];
    await close('device-passes', pair, { mean: 0.2, within: 1, outliers: 0 });
  });
}
