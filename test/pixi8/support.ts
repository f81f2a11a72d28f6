import { afterEach, beforeAll, describe, expect } from 'vitest';
import { useChromium } from '../support/browser.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { flag, paint, speckle } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';

/** A WebGPU canvas stays blank in software unless the compositor is on the same Vulkan. */
export const SOFTWARE_GPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

const ART = {
  flag: flag(24, 18),
  banner: flag(48, 36),
  speckle: speckle(20, 14, 3),
  ring: paint(40, 40, (x, y) => [
    250 - 5 * x,
    6 * y,
    220,
    900 - 150 * Math.abs(Math.hypot(x - 19.5, y - 19.5) - 13),
  ]),
  /** Opaque, and as large as the canvas. */
  screen: paint(128, 80, (x, y) =>
    ((x >> 3) + (y >> 3)) % 3 ? [2 * x, 3 * y, 200 - x, 255] : [255, 240, 90, 255],
  ),
};

/** The driver's remarks, and what PixiJS says when a WebGPU app that has used any filter is destroyed. */
const NOT_OURS = /GPU stall|CONTEXT_LOST_WEBGL|a 'bufferResource' was destroyed/;

/** Collects what a page throws and warns of. */
export function watchComplaints(page) {
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const isComplaint = ['warning', 'error'].includes(message.type());
    if (isComplaint && !NOT_OURS.test(message.text())) complaints.push(message.text());
  });
  return complaints;
}

/**
 * Runs a suite on each of PixiJS's renderers. `run` evaluates a function in the page, among the
 * globals of page.js, on an empty stage. `compare` takes one that returns [gpu, cpu] pictures.
 */
export function onEachRenderer(name, body) {
  describeWith('chromium', name, () => {
    const open = useChromium(SOFTWARE_GPU);
    describe.each(['webgl2', 'webgl1', 'webgpu'])('on %s', (backend) => {
      let page;
      let complaints;
      beforeAll(async () => {
        page = await open('/test/pixi8/page.html');
        complaints = watchComplaints(page);
        const started = await page.evaluate(
          async (args) => (await load('/test/pixi8/page.js')).start(...args),
          [backend, ART],
        );
        expect(started).toBe(backend);
        return () => page.close();
      });
      afterEach(async () => {
        await page.emulateMedia({ reducedMotion: 'no-preference' });
        await page.evaluate(async () => (await load('/test/pixi8/page.js')).reset());
        expect(complaints.splice(0)).toEqual([]);
      });
      const close = (label, pictures, limits) =>
        expectCloseToCpu(`pixi8-${backend}-${label}`.replace(/[^\w.]+/g, '-'), ...pictures, limits);
      body({
        backend,
        close,
        run: (scene, argument) => page.evaluate(scene, argument),
        compare: async (label, limits, scene, argument) =>
          close(label, await page.evaluate(scene, argument), limits),
        reduceMotion: () => page.emulateMedia({ reducedMotion: 'reduce' }),
      });
    });
  });
}

export const EXACT = { mean: 0, within: 0, outliers: 0 };
/** Eight-bit blending rounds differently, but no pixel is out of place. */
export const ROUNDING = { mean: 1, within: 4, outliers: 0 };
/** A GPU snaps corners to a part of a pixel, so a turned or scaled edge may fall the other way. */
export const RESAMPLED = { mean: 1, within: 4 };

export const isBlank = ({ data }) => data.every((level) => level === 0);
