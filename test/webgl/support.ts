import { afterEach, beforeAll, expect } from 'vitest';
import { useChromium } from '../support/browser.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { flag, paint, speckle } from '../support/pictures.js';

/** An atlas whose frames touch a loud border, which would show if a frame bled. */
function atlas() {
  const frame = flag(24, 18);
  return paint(40, 30, (x, y) => {
    if (x < 9 || x >= 33 || y < 5 || y >= 23) return [0, 255, 0, 255];
    const at = ((y - 5) * 24 + x - 9) * 4;
    return frame.data.slice(at, at + 4);
  });
}

const ART = {
  flag: flag(24, 18),
  banner: flag(64, 48),
  atlas: atlas(),
  specks: speckle(40, 36, 3),
  scene: paint(80, 60, (x, y) =>
    (x - 28) ** 2 + (y - 22) ** 2 < 150
      ? [255, 230, 120, 255]
      : [x * 3, 30 + y * 2, (x >> 3) % 2 ? 200 : 70, 255],
  ),
};

/** Opens a page in which page.js's exports and `art` are globals. */
export async function openWithGlobals(open, pageOptions = {}) {
  const page = await open('/', pageOptions);
  await page.evaluate(async (art) => {
    Object.assign(globalThis, await load('/test/webgl/page.js'), { art });
  }, ART);
  return page;
}

/** One page for a suite. A test fails if the page logs a warning, as GL does on any misuse. */
export function usePage() {
  const open = useChromium();
  const suite = { open, page: undefined };
  const warnings = [];
  beforeAll(async () => {
    suite.page = await openWithGlobals(open);
    suite.page.on('console', (message) => warnings.push(message.text()));
  });
  afterEach(() => {
    const expected = /ReadPixels|CONTEXT_LOST_WEBGL|favicon|404/;
    expect(warnings.splice(0).filter((text) => !expected.test(text))).toEqual([]);
  });
  return suite;
}

/** Compares the result of `Screens.both`. */
export function expectAlike(name, { gpu, cpu, background }, limits = {}) {
  return expectCloseToCpu(`webgl-${name.replace(/\W+/g, '-')}`, gpu, cpu, {
    background,
    ...limits,
  });
}

export function isBlank({ data }) {
  return data.every((level) => level === 0);
}
