import { optionSpecs } from 'blitfx';
import { expect, it } from 'vitest';
import { DEMOS } from '../../../playground/demos/index.js';
import {
  buttonOf,
  enter,
  eventually,
  fieldOf,
  give,
  hashOf,
  noticesOf,
  pictureOf,
  pixelOf,
  png,
  press,
  previewOf,
  settle,
  visit,
} from '../support.js';

/** Scenery takes longer to paint than most tests take to run. */
const SMALL = 'view.size=240x136&view.backdrop=102030';

/** Runs in the page. */
function smallTargets() {
  return [...document.querySelectorAll('a, button, input, select')]
    .filter((target) => target.checkVisibility())
    .map((target) => [target.ariaLabel ?? target.textContent, target.getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.min(width, height) < 44)
    .map(([name, { width, height }]) => `${name}: ${width}×${height}`);
}

export function describeStudio(openSite) {
  it('keeps controls, picture, code and address in step, and reloads from the address', async () => {
    const page = await openSite(`#v1/afterimage?${SMALL}`);
    const seen = new Set();
    const expectNewPicture = async () => {
      const picture = await pictureOf(page);
      expect(seen.has(picture)).toBe(false);
      seen.add(picture);
      return picture;
    };
    await expectNewPicture();
    await buttonOf(page, 'Echo').click();
    await expectNewPicture();
    expect(await buttonOf(page, 'Echo').getAttribute('aria-pressed')).toBe('true');
    const thumbnails = () =>
      page
        .locator('.presets canvas')
        .evaluateAll((all) => new Set(all.map((each) => each.toDataURL())).size);
    await eventually(thumbnails).toBe(Object.keys(DEMOS.afterimage.presets).length);
    await fieldOf(page, 'count slider').press('ArrowRight');
    await expectNewPicture();
    expect(await buttonOf(page, 'Echo').getAttribute('aria-pressed')).toBe('false');
    await enter(page, 'falloff', '99');
    await enter(page, 'endScale', '0,25');
    await expectNewPicture();
    await page.locator('button', { hasText: 'Add a colour' }).evaluate((add) => add.click());
    await settle(page);
    await enter(page, 'ramp colour 1', '00ff80');
    await expectNewPicture();
    await enter(page, 'blendMode', 'add');
    await fieldOf(page, 'Time').fill('3.1');
    await press(page, 'Compare');
    await fieldOf(page, 'Split position').press('ArrowLeft');
    const picture = await expectNewPicture();
    expect(seen.has(await pictureOf(page, '.comparison canvas'))).toBe(false);

    const link = `#v1/afterimage?count=7&interval=0.16&alpha=0.8&falloff=8&endScale=0.25&ramp=00ff80&blendMode=add&view.time=3.1&view.compare=0.49&${SMALL}`;
    await eventually(() => hashOf(page)).toBe(link);
    const copied = async (name) => {
      await press(page, name);
      return page.evaluate(() => navigator.clipboard.readText());
    };
    expect(await copied('Copy link')).toBe(page.url());
    expect(await noticesOf(page)).toEqual([]);
    await press(page, 'Phaser');
    expect(await copied('Copy code')).toMatch(/blitfx\/phaser4.*count: 7,.*ramp: \[0x00ff80\]/s);

    await openSite(link, { reducedMotion: 'no-preference', isFresh: true });
    expect(await pictureOf(page)).toBe(picture);
    expect(await fieldOf(page, 'count').inputValue()).toBe('7');
    expect(await fieldOf(page, 'Split position').inputValue()).toBe('0.49');
    expect(await fieldOf(page, 'spacing').inputValue()).toBe('');
    await fieldOf(page, 'Set spacing').evaluate((box) => box.click());
    await eventually(() => hashOf(page)).toContain('spacing=');
    await fieldOf(page, 'Set spacing').evaluate((box) => box.click());
    await eventually(() => hashOf(page)).toBe(link);
  });

  it('keeps settings across its tabs, and undoes a preset or a whole drag', async () => {
    const tuned = `#v1/afterimage?count=21&${SMALL}`;
    const page = await openSite(tuned);
    for (const tabs of [['afterimage'], ['manual', 'afterimage']]) {
      for (const tab of tabs) await page.locator(`nav a[href="#${tab}"]`).click();
      await eventually(() => hashOf(page)).toBe(tuned);
    }
    await press(page, 'Blaze');
    const drag = (values) =>
      fieldOf(page, 'count slider').evaluate((slider, values) => {
        for (const value of values)
          Object.assign(slider, { value }).dispatchEvent(new Event('input'));
        slider.dispatchEvent(new Event('change', { bubbles: true }));
      }, values);
    await drag([30, 31, 32]);
    await drag([40, 41]);
    const count = () => fieldOf(page, 'count').inputValue();
    await press(page, 'Undo');
    expect(await count()).toBe('32');
    await press(page, 'Undo');
    expect(await count()).toBe('70');
    await page.keyboard.press('Control+z');
    await eventually(count).toBe('21');
    await eventually(() => hashOf(page)).toBe(tuned);
    await press(page, 'Redo');
    expect(await count()).toBe('70');
  });

  it("undoes a picture's Reset and its loading, and nothing else with them", async () => {
    const page = await openSite(`#v1/afterimage?${SMALL}`);
    const shown = async () => [
      await fieldOf(page, 'count').inputValue(),
      await page.locator('.slot span').textContent(),
    ];
    await give(page, 'Sprite', await png('dot.png', [255, 0, 0, 255]));
    await enter(page, 'count', '33');
    await press(page, 'Reset');
    const steps = [await shown()];
    for (const name of ['Undo', 'Undo', 'Undo', 'Redo']) {
      await press(page, name);
      steps.push(await shown());
    }
    expect(steps.map(String)).toEqual([
      '33,Built in',
      '33,dot.png',
      '8,dot.png',
      '8,Built in',
      '8,dot.png',
    ]);
  });

  it('leaves an option as it was if what is typed turns out to be no number', async () => {
    const link = `#v1/afterimage?count=21&${SMALL}`;
    const page = await openSite(link, { isFresh: true });
    async function type(name, text) {
      await fieldOf(page, name).selectText();
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
      await settle(page);
      return [await fieldOf(page, name).inputValue(), ...(await noticesOf(page))];
    }
    expect(await type('count', '2o')).toEqual(['21', '“2o” is not a number, so count stays 21.']);
    expect(await type('count', '50%')).toEqual(['21', '“50%” is not a number, so count stays 21.']);
    expect(await buttonOf(page, 'Undo').isDisabled()).toBe(true);
    expect(await type('alpha', '35%')).toEqual(['0.35']);
    await press(page, 'Undo');
    expect(await buttonOf(page, 'Undo').isDisabled()).toBe(true);
    await eventually(() => hashOf(page)).toBe(link);
  });

  it("keeps the newest settings and the reader's place when going back", async () => {
    const page = await openSite(`#v1/afterimage?count=21&${SMALL}`, { isFresh: true });
    const follow = (href) =>
      page.locator(`header a[href="${href}"]`).evaluate((link) => link.click());
    const place = () => page.evaluate(() => scrollY);
    await follow('#manual');
    await page.locator('.manual h1').waitFor();
    await page.evaluate(() => scrollTo(0, 900));
    await follow('#afterimage');
    await enter(page, 'count', '44');
    await page.goBack();
    await eventually(place).toBe(900);
    await page.goBack();
    await eventually(() => hashOf(page)).toContain('count=44');
    expect(await fieldOf(page, 'count').inputValue()).toBe('44');

    await visit(page, `#v1/afterimage?count=5&${SMALL}`);
    expect(await fieldOf(page, 'count').inputValue()).toBe('5');
    await page.goBack();
    await eventually(() => fieldOf(page, 'count').inputValue()).toBe('44');
  });

  it('starts a plain backdrop in a colour on which the effect shows', async () => {
    for (const backdrop of ['scene', 'clear']) {
      const page = await openSite(
        `#v1/residual?count=6&view.size=240x136&view.backdrop=${backdrop}`,
      );
      await enter(page, 'Backdrop', 'color');
      expect(pixelOf(await previewOf(page), 0, 0)).toEqual([0x0f, 0x0a, 0x2c, 255]);
    }
  });

  it('shows only values that are in force, and does not flash unasked', async () => {
    const page = await openSite(`#v1/crt?preset=classic&${SMALL}`, {
      reducedMotion: 'no-preference',
    });
    const shown = (name) => fieldOf(page, name).inputValue();
    expect(await noticesOf(page)).toEqual([expect.stringContaining('is paused')]);
    expect([await buttonOf(page, 'Play').count(), await shown('flicker')]).toEqual([1, '0.2']);
    await enter(page, 'preset', 'arcade');
    await enter(page, 'preset', 'classic');
    expect(await shown('flicker')).toBe('0.04');
    await enter(page, 'preset', 'arcade');
    expect(await shown('flicker')).toBe('0');

    const unticked = [await shown('pitch'), await pictureOf(page)];
    await fieldOf(page, 'Set pitch').evaluate((box) => box.click());
    await eventually(() => hashOf(page)).toContain(`pitch=${unticked[0]}&`);
    expect(await pictureOf(page)).toBe(unticked[1]);
    await enter(page, 'lines', '20');
    expect(await shown('pitch')).toBe('');
    await enter(page, 'glow', 'lots');
    expect([await shown('glow'), await noticesOf(page)]).toEqual([
      '0.4',
      ['“lots” is not a number, so glow stays 0.4.'],
    ]);
  });

  it('lets a finger stir the morph, and a mouse while Compare is on', async () => {
    const page = await openSite(`#v1/morph?view.time=1&view.compare=0.2&${SMALL}`);
    const still = await pictureOf(page);
    const { x, y, width, height } = await page.locator('.frame').boundingBox();
    const middle = { x: x + width / 2, y: y + height / 2 };
    const touch = await page.context().newCDPSession(page);
    for (const [type, lift] of [
      ['touchStart', -40],
      ['touchMove', -20],
      ['touchMove', 0],
    ]) {
      const touchPoints = [{ x: middle.x, y: middle.y - lift }];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    expect(await pictureOf(page)).not.toBe(still);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await pictureOf(page)).toBe(still);

    await page.mouse.move(middle.x, middle.y);
    expect(await pictureOf(page)).not.toBe(still);
    await page.mouse.move(x + width * 0.2, middle.y);
    await page.mouse.down();
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.up();
    expect(await fieldOf(page, 'Split position').inputValue()).toBe('0.5');
    await page.mouse.move(0, 0);
  });

  it('stays on the CPU, and says so, without WebGL2', async () => {
    const page = await openSite(`#v1/morph?view.renderer=gpu&${SMALL}`, {
      prepare: () => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (type, options) {
          return type === 'webgl2' ? null : getContext.call(this, type, options);
        };
      },
    });
    expect(await noticesOf(page)).toEqual([expect.stringContaining('no WebGL2')]);
    expect(await buttonOf(page, 'CPU').getAttribute('aria-pressed')).toBe('true');
    expect(await pictureOf(page)).not.toBe(0);
  });

  it('fits a phone, with a labelled control for every option and no target under 44 px', async () => {
    const page = await openSite('');
    const expectToFit = async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      expect(await page.evaluate(smallTargets)).toEqual([]);
    };
    await expectToFit();
    for (const effect of Object.keys(DEMOS)) {
      await visit(page, `#v1/${effect}?${SMALL}`);
      const presets = await page.locator('.presets').boundingBox();
      expect(presets.y).toBeLessThan((await page.locator('.toolbar').boundingBox()).y);
      expect(await page.locator('.lil-root > * > .lil-controller').count()).toBe(
        DEMOS[effect].featured.length,
      );
      await page.locator('.lil-closed').evaluateAll((folders) => {
        for (const folder of folders) folder.classList.remove('lil-closed');
      });
      await expectToFit();
      expect(await buttonOf(page, 'Play').count()).toBe(1);
      const labels = await page
        .locator('input:not([hidden]), select, button')
        .evaluateAll((controls) =>
          controls.map((control) => control.ariaLabel ?? control.textContent),
        );
      expect(labels).not.toContain('');
      const named = labels.map((label) => label.split(' ')[0]);
      expect(named).toEqual(expect.arrayContaining(Object.keys(optionSpecs[effect])));
    }
  });
}
