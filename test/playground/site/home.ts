import { expect, it } from 'vitest';
import { PAGES } from '../../../scripts/docs-samples.js';
import { buttonOf, eventually, fieldOf, hashOf, pictureOf, press, settle } from '../support.js';

const SHORT = { width: 390, height: 420 };

export function describeHome(openSite) {
  it('opens on a moving scene, and leads to the effects', async () => {
    const page = await openSite('', { reducedMotion: 'no-preference', viewport: SHORT });
    const first = await pictureOf(page, '.hero canvas');
    await eventually(() => pictureOf(page, '.hero canvas')).not.toBe(first);
    await page.locator('.card', { hasText: 'Afterimage' }).evaluate((card) => card.click());
    await eventually(() => hashOf(page)).toMatch(/^#v1\/afterimage\?/);
    await eventually(async () => Number(await fieldOf(page, 'Time').inputValue())).toBeGreaterThan(
      0.1,
    );
    await press(page, 'Pause');
  });

  it('starts paused for reduced motion, and plays by keyboard and by touch', async () => {
    const prepare = () => {
      globalThis.realFrame = requestAnimationFrame.bind(globalThis);
    };
    const page = await openSite('', { viewport: SHORT, prepare });
    const still = await pictureOf(page, '.hero canvas');
    expect(await pictureOf(page, '.hero canvas')).toBe(still);
    // Frames now come only when asked for, so that equal play gives equal pictures.
    await page.evaluate(() => {
      globalThis.waiting = [];
      globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
    });
    async function play(act) {
      await page.evaluate(() => {
        dispatchEvent(new HashChangeEvent('hashchange'));
        return new Promise((done) => realFrame(() => realFrame(done)));
      });
      await page.evaluate(() => {
        for (const callback of waiting.splice(0)) callback(0);
      });
      await act();
      return page.locator('.hero canvas').evaluate((canvas) => {
        for (let frame = 0; frame < 4; frame++) {
          for (const callback of waiting.splice(0)) callback(frame * 100);
        }
        return canvas.toDataURL();
      });
    }
    const byKey = await play(() => page.keyboard.press('x'));
    const byTouch = await play(() => buttonOf(page, 'dash').tap());
    const leftwards = await play(() => page.keyboard.down('ArrowLeft'));
    await page.keyboard.up('ArrowLeft');
    const untouched = await play(() => buttonOf(page, 'Play').tap());
    expect(byTouch === byKey).toBe(true);
    expect(new Set([byKey, leftwards, untouched]).size).toBe(3);
  });

  it('shows the real elements, a dissolve of HTML, and the moments of a game', async () => {
    const page = await openSite('', { viewport: SHORT });
    expect(await page.locator('h1 blitfx-morph').evaluate((words) => words.next())).toBe(true);
    expect(await page.locator('h1 blitfx-morph').evaluate((words) => words.index)).toBe(1);
    const look = () =>
      page
        .locator('blitfx-crt:defined')
        .evaluate((crt) => ['preset', 'phosphor', 'bezel'].map((name) => crt.getAttribute(name)));
    await press(page, 'Terminal');
    expect(await look()).toEqual(['terminal', 'amber', '1']);
    await press(page, 'VHS');
    expect(await look()).toEqual(['vhs', null, null]);
    await press(page, 'Power');
    await press(page, 'Dissolve');
    await eventually(() => page.locator('.note').isVisible()).toBe(false);
    await press(page, 'Assemble');
    await eventually(() => page.locator('.note').isVisible()).toBe(true);

    const game = '.exhibit .subject > canvas';
    await page.evaluate(() => {
      for (const part of document.querySelectorAll('.cards, .exhibit:has(blitfx-crt)'))
        part.remove();
      document.querySelector('.subject > canvas').scrollIntoView();
    });
    await eventually(() => pictureOf(page, game)).not.toBe(0);
    const foxPixels = () =>
      page.locator(game).evaluate((canvas) => {
        const { data } = canvas
          .getContext('2d')
          .getImageData(0, 0, canvas.width / 2, canvas.height);
        return data.filter((red, at) => at % 4 === 0 && red > data[at + 2] + 80).length;
      });
    expect(await foxPixels()).toBeGreaterThan(500);
    await buttonOf(page.locator('.exhibits'), 'Dash').evaluate((dash) => dash.click());
    await eventually(foxPixels).toBeLessThan(100);
  });

  it('says what blitfx is and how to install it, and holds the manual', async () => {
    const page = await openSite('#manual');
    expect(await page.locator('header').textContent()).toContain('JavaScript library');
    await eventually(() => page.locator('.manual .text').textContent()).toContain(
      'npm install http',
    );
    await page.locator('.manual .text a[href="#manual/docs/crt.md"]').first().click();
    await eventually(() => page.locator('.manual h1').textContent()).toBe('CRT');
    await settle(page);
    await page
      .locator('.manual img')
      .first()
      .evaluate((image) => image.decode());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  it('keeps a list of all pages in reach at the end of a long page', async () => {
    const page = await openSite('#manual/docs/crt.md');
    await page.locator('.manual h1').waitFor();
    await page.evaluate(() => scrollTo(0, document.querySelector('.manual').offsetHeight - 900));
    const summary = page.locator('.contents summary');
    expect((await summary.boundingBox()).y).toBe(0);
    await summary.click();
    const links = await page.locator('.contents a').evaluateAll((all) => all.map((a) => a.hash));
    expect(links).toEqual(expect.arrayContaining(PAGES.map((path) => `#manual/${path}`)));
    expect(await page.locator('.contents [aria-current]').textContent()).toBe('CRT');
  });
}
