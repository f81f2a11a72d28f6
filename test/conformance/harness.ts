import { afterEach, beforeAll, describe, expect } from 'vitest';
import { SOFTWARE_WEBGPU, useChromium, watchComplaints } from '../support/browser.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { IS_LONG } from '../support/long.js';
import { describeWith } from '../support/programs.js';
import { ART } from './art.js';
import { afterimage } from './suite/afterimage.js';
import { blending } from './suite/blending.js';
import { crt } from './suite/crt.js';
import { device } from './suite/device.js';
import { dissolve } from './suite/dissolve.js';
import { lifecycle } from './suite/lifecycle.js';
import { morph } from './suite/morph.js';
import { objects } from './suite/objects.js';
import { options } from './suite/options.js';
import { playback } from './suite/playback.js';
import { residual } from './suite/residual.js';

const SUITES = {
  afterimage,
  objects,
  residual,
  crt,
  morph,
  dissolve,
  blending,
  options,
  playback,
  lifecycle,
  device,
};

const USUAL_TRAITS = {
  hasGpu: true,
  /** Without one, the game calls the renderers itself. */
  hasClock: true,
  /** Whether it has `addAfterimage`, `dissolve` and `assemble` for an engine's own objects. */
  hasObjects: true,
  hasAfterimage: true,
  /** The draws with which the engine then shows a morph's picture. */
  drawsToShow: 0,
  /** Set if the engine's `add` adds alpha too, which shows only on a transparent canvas. */
  sumsAlpha: false,
};

/** Opens a page whose globals are `art`, and the exports of page/tools.js and of a host's adapter. */
export async function openHost(open, host, pageOptions, engines = 'index') {
  const page = await open(`/test/conformance/page/${engines}.html`, pageOptions);
  await page.evaluate(
    async ([host, art]) => {
      Object.assign(globalThis, { art }, await load('/test/conformance/page/tools.js'));
      Object.assign(globalThis, await load(`/test/conformance/hosts/${host}/adapter.js`));
    },
    [host, ART],
  );
  return page;
}

/**
 * Runs the whole suite on one back end of a host, and then `own`: suites for what only that engine
 * has. A suite gets the traits, and `run`, which evaluates a function in the page; `close`, which
 * compares a pair of pictures; and `compare`, which does both. Any warning in the page fails a test,
 * except the `engineRemarks`. `only` names some of the shared suites, to run no others.
 */
export function describeHost({
  host,
  backend,
  own = {},
  engineRemarks,
  isOldest,
  only,
  ...traits
}) {
  const title = `${isOldest ? 'the oldest ' : ''}${host} on ${backend}`;
  if (isOldest && !IS_LONG) return describe.skip(title, () => {});
  describeWith('chromium', title, () => {
    const open = useChromium(backend === 'webgpu' ? SOFTWARE_WEBGPU : [], { isJoined: true });
    let page;
    let complaints;
    let isReduced = false;
    beforeAll(async () => {
      page = await openHost(open, host, {}, isOldest ? 'oldest' : 'index');
      complaints = watchComplaints(page);
      expect(await page.evaluate((backend) => start(backend), backend)).toBe(backend);
    });
    afterEach(async () => {
      if (isReduced) await page.emulateMedia({ reducedMotion: 'no-preference' });
      isReduced = false;
      await page.evaluate(() => reset());
      expect(complaints.splice(0).filter((text) => !engineRemarks?.test(text))).toEqual([]);
    });
    const run = (scene, argument) => page.evaluate(scene, argument);
    const close = (label, pictures, limits) =>
      expectCloseToCpu(`${host}-${backend}-${label}`.replace(/[^\w.]+/g, '-'), ...pictures, limits);
    const kit = {
      ...USUAL_TRAITS,
      ...traits,
      host,
      backend,
      isOldest,
      run,
      close,
      compare: async (label, limits, scene, argument) =>
        close(label, await run(scene, argument), limits),
      reduceMotion: () => {
        isReduced = true;
        return page.emulateMedia({ reducedMotion: 'reduce' });
      },
      click: (x, y) => page.mouse.click(x, y),
    };
    const applies = {
      playback: kit.hasClock,
      device: kit.hasGpu,
      afterimage: kit.hasAfterimage,
      objects: kit.hasObjects,
      dissolve: kit.hasObjects,
      blending: kit.hasObjects && kit.hasGpu,
    };
    for (const [name, suite] of Object.entries(SUITES)) {
      if (only && !only.includes(name)) continue;
      if (applies[name] ?? true) describe(name, () => suite(kit));
    }
    for (const [name, suite] of Object.entries(own)) describe(`its own ${name}`, () => suite(kit));
  });
}
