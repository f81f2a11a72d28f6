import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeEveryBrowser } from '../support/every-browser.js';
import { describeWith } from '../support/programs.js';
import { describeCrtElement } from './crt.js';
import { describeCrtSources } from './crt-sources.js';
import { describeMorphElement } from './morph.js';
import { describeMorphDrivers } from './morph-drivers.js';
import { describePages } from './pages.js';
import { withoutWebGl } from './support.js';

it('does nothing when a server imports it', () => {
  const program = `
    const before = Object.keys(globalThis).length;
    for (const entry of ['elements', 'elements.min.js', 'dom', 'dom.min.js']) await import('blitfx/' + entry);
    console.log(Object.keys(globalThis).length - before);`;
  expect(`${execFileSync(process.execPath, ['--input-type=module'], { input: program })}`).toBe(
    '0\n',
  );
});

describeEveryBrowser('the elements', (open, browser) => {
  describeMorphElement(open, browser);
  describeMorphDrivers(open);
  describeCrtElement(open, browser);
  describeCrtSources(open, browser);
});

describeWith('chromium', 'whole pages', () => {
  const open = useChromium();
  describePages(open);

  it('names the CPU script file if a browser without WebGL2 cannot fetch it', async () => {
    const page = await open();
    await page.route('**/elements-cpu.min.js', (route) => route.fulfill({ status: 404 }));
    await page.evaluate(withoutWebGl);
    await page.setContent('<blitfx-morph manual duration="0.1"><b>a</b><b>b</b></blitfx-morph>');
    const warning = page.waitForEvent('console', (line) => line.text().startsWith('<blitfx'));
    await page.addScriptTag({ url: '/dist/elements.min.js' });
    await page.locator('blitfx-morph').evaluate((morph) => morph.next());
    expect((await warning).text()).toContain('elements-cpu.min.js');
    expect(await page.locator('b:visible').allTextContents()).toEqual(['b']);
    await page.close();
  });

  it('tells the console that a page opened from disk must be served', async () => {
    const folder = resolve('test-results/from-disk');
    mkdirSync(folder, { recursive: true });
    copyFileSync('test/golden/haze.png', `${folder}/a.png`);
    writeFileSync(
      `${folder}/index.html`,
      '<script src="../../dist/elements.min.js"></script><blitfx-crt><img src="a.png"></blitfx-crt>',
    );
    const page = await open();
    const warning = page.waitForEvent('console', (line) => line.text().startsWith('<blitfx'));
    await page.goto(`${pathToFileURL(folder)}/index.html`);
    expect((await warning).text()).toMatch(/a\.png.*Serve it over HTTP/);
    await page.close();
  });
});
