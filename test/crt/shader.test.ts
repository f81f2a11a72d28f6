import { beforeAll, expect, it } from 'vitest';
import { packCrtUniforms } from '../../src/effects/crt/frame.js';
import { CRT_UNIFORM_VECTORS, createCrtView } from '../../src/effects/crt/uniforms.js';
import { Crt } from '../../src/index.js';
import { useChromium } from '../support/browser.js';
import { expectSameBytes, flag } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { PRESETS, peakOfBurst, render, scene } from './support.js';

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
  'no intensity': { intensity: 0 },
};
const PICTURES = [
  [scene(96, 72), 3],
  [scene(201, 150), 1],
  [scene(120, 80), 1.25],
  [scene(40, 30), 7],
  [scene(200, 160), 0.5],
  [flag(75, 50), 2],
];

function compare(actual, expected) {
  let sum = 0;
  let near = 0;
  for (let i = 0; i < expected.length; i += 4) {
    const errors = [0, 1, 2, 3].map((c) => Math.abs(actual[i + c] - expected[i + c]));
    sum += errors[0] + errors[1] + errors[2];
    if (Math.max(...errors) <= 4) near++;
  }
  const count = expected.length / 4;
  return { meanError: sum / count / 3, withinFour: near / count };
}

describeWith('chromium', 'the CRT in a browser', () => {
  const open = useChromium(['--enable-unsafe-webgpu']);
  let page;
  beforeAll(async () => {
    page = await open();
  });

  async function drawOnGpu(kind, source, options, seconds, width, height) {
    const view = {
      ...createCrtView(),
      sourceWidth: source.width,
      sourceHeight: source.height,
      width,
      height,
    };
    const uniforms = new Float32Array(CRT_UNIFORM_VECTORS * 4);
    packCrtUniforms(uniforms, new Crt(options), seconds, view);
    const { stored } = render(source, { intensity: 0 });
    return page.evaluate(
      async ([kind, ...frame]) => {
        globalThis[kind] ??= await (await load('/test/crt/gpu-hosts.js')).createHost(kind);
        return globalThis[kind](...frame);
      },
      [kind, stored, uniforms, view],
    );
  }

  for (const kind of ['webgl', 'webgl2', 'webgpu']) {
    it.each(Object.entries(LOOKS))(`${kind} draws %s as the CPU does`, async (_, options) => {
      const seconds = peakOfBurst(options);
      for (const [source, scale] of PICTURES) {
        const size = [source.width * scale, source.height * scale];
        const actual = await drawOnGpu(kind, source, options, seconds, ...size);
        const { meanError, withinFour } = compare(
          actual,
          render(source, options, seconds, ...size).stored,
        );
        expect(meanError, `at ${scale}×`).toBeLessThan(1);
        expect(withinFour, `at ${scale}×`).toBeGreaterThan(0.99);
      }
    });
  }

  it.each(PRESETS)('drawCrt gives the same bytes for %s as in Node', async (preset) => {
    const source = flag(61, 47);
    const seconds = peakOfBurst({ preset });
    const data = await page.evaluate(
      async ([source, preset, seconds]) => {
        const { BitmapData, Crt, drawCrt } = await load('/dist/index.js');
        const target = new BitmapData(150, 111);
        drawCrt(target, BitmapData.fromPixels(source), new Crt({ preset }), seconds);
        return target.toPixels().data;
      },
      [source, preset, seconds],
    );
    expectSameBytes(data, render(source, { preset }, seconds, 150, 111).data, 150);
  });
});
