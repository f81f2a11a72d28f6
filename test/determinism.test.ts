import { expect, it } from 'vitest';
import * as stage from '../src/hosts/stage/index.js';
import * as core from '../src/index.js';
import { fingerprints } from './stage/scenes.js';
import { useChromium } from './support/browser.js';
import { describeWith } from './support/programs.js';

describeWith('chromium', 'every effect, and the stage', () => {
  const open = useChromium();

  it('gives the same bytes in Node and in Chromium', async () => {
    const inNode = await fingerprints({ ...core, ...stage });
    const page = await open();
    const inChromium = await page.evaluate(async () => {
      const library = {
        ...(await load('/dist/index.js')),
        ...(await load('/dist/hosts/stage/index.js')),
      };
      return (await load('/test/stage/scenes.js')).fingerprints(library);
    });
    expect(inChromium).toEqual(inNode);
    // Blank frames would agree too.
    for (const [name, frames] of Object.entries(inNode)) {
      expect(new Set(frames).size, name).toBeGreaterThan(15);
    }
  });
});
