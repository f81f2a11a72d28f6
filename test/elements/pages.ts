// Whole pages: the two examples, the other frameworks, and the policies that the manual states.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { build as buildWithVite } from 'vite';
import { describe, expect, it } from 'vitest';
import { openElements, openStepped, withoutWebGl } from './support.js';

const [POLICY, CPU_POLICY] = [
  ...readFileSync('docs/pages.md', 'utf8').matchAll(/`(default-src [^`]*)`/g),
].map(([, policy]) => policy);

/** Runs in the page: lets the headline move on, and deletes the middle row. */
async function useExample() {
  await until(() => $('li'));
  for (const other of document.querySelectorAll('.pictures')) other.remove();
  const headline = $('blitfx-morph');
  const inks = (canvas) =>
    canvas.width > 0 &&
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  headline.setAttribute('hold', 0);
  await takeOff();
  headline.setAttribute('manual', '');
  pass(0.25);
  const flew = inks(headline.shadowRoot.querySelector('canvas'));
  headline.setAttribute('duration', 0);
  pass(0);
  if (globalThis.headlineOnly) return [flew, headline.index];
  $('li:nth-child(2) button').click();
  await takeOff();
  pass(0.25);
  const dissolved = inks($('blitfx-layer canvas'));
  pass(1);
  await until(() => document.querySelectorAll('li').length === 2);
  return [flew, headline.index, dissolved, $('ul').textContent.includes('telescope')];
}

const VUE = `
  import { createApp, h, ref } from 'vue';
  const words = globalThis.words = ref(['a', 'b']);
  globalThis.setWords = (list) => { words.value = list; };
  const props = { manual: true, duration: 0, pointer: false, onChange: ({ detail }) => heard.push(detail.index) };
  createApp(() => h('blitfx-morph', props, words.value.map((word) => h('span', { key: word }, word)))).mount('main');`;
const SVELTE = `
  <script>
    let words = $state(['a', 'b']);
    globalThis.setWords = (list) => { words = list; };
  </script>
  <blitfx-morph manual duration={0} pointer={false} onchange={({ detail }) => heard.push(detail.index)}>
    {#each words as word (word)}<span>{word}</span>{/each}
  </blitfx-morph>`;

export function describePages(open) {
  const viewport = { width: 300, height: 640 };
  const underPolicy = (policy) => `/examples/page/index.html?csp=${encodeURIComponent(policy)}`;

  describe('a page', () => {
    it('with no build works under the stated policy', async () => {
      const page = await openStepped(open, underPolicy(POLICY), { viewport });
      expect(await page.evaluate(useExample)).toEqual([true, 1, true, false]);
      expect(await page.locator('script').count()).toBe(1);
    });

    it.each([
      ['GPU', POLICY, []],
      ['CPU', CPU_POLICY, [withoutWebGl]],
    ])('morphs on the %s under the policy for that', async (renderer, policy, scripts) => {
      const page = await openStepped(open, underPolicy(policy), {
        viewport,
        scripts: [...scripts, 'globalThis.headlineOnly = true'],
      });
      expect(await page.evaluate(useExample)).toEqual([true, 1]);
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      expect(fetched.some((url) => url.endsWith('/elements-cpu.min.js'))).toBe(renderer === 'CPU');
    });

    it('scrubs a dissolve, exits without waiting, and has text on a CRT and a trail', async () => {
      const path = underPolicy(POLICY).replace('index', 'motion');
      const page = await openStepped(open, path, { viewport: { width: 300, height: 1100 } });
      const found = await page.evaluate(async () => {
        const layers = () => document.querySelectorAll('blitfx-layer').length;
        const step = async (isDone) => {
          while (!isDone()) await (pass(0.01) ?? settle());
        };
        const crt = $('blitfx-crt');
        await step(() => crt.shadowRoot.querySelector('slot').style.opacity === '0');
        crt.style.display = 'none';
        Object.assign($('input'), { value: 0.3 }).dispatchEvent(new Event('input'));
        await step(() => getComputedStyle($('#scrubbed')).clipPath.startsWith('polygon'));
        $('#next').click();
        const text = $('main').textContent;
        // The layers are those of the scrubbed card, the old page and the cursor's trail.
        let clientX = 0;
        await step(() => {
          clientX = (clientX + 20) % 200;
          dispatchEvent(new PointerEvent('pointermove', { clientX, clientY: 50 }));
          return layers() === 3;
        });
        return text;
      });
      expect(found).toBe('Page 2');
    });

    it('shows every slide with no script', async () => {
      const page = await open('/examples/page/index.html', { javaScriptEnabled: false });
      expect(await page.locator('h1 span:visible').count()).toBe(3);
      await page.close();
    });

    it('built by Vite works in React, under StrictMode', async () => {
      const outDir = '../../test-results/react';
      // Only React's development build mounts twice.
      const define = { 'process.env.NODE_ENV': '"development"' };
      await buildWithVite({
        root: 'examples/react',
        base: './',
        configFile: false,
        logLevel: 'error',
        define,
        build: { outDir, minify: false, emptyOutDir: true },
      });
      const page = await openStepped(open, '/test-results/react/index.html', { viewport });
      expect(await page.evaluate(useExample)).toEqual([true, 1, true, false]);
      expect(await page.textContent('main > p')).toBe('2 to do');
      const wasm = () =>
        performance.getEntriesByType('resource').filter(({ name }) => /cpu/.test(name));
      expect(await page.evaluate(wasm)).toEqual([]);
    });

    it.each([
      ['Vue', () => VUE],
      [
        'Svelte',
        () =>
          `${compile(SVELTE, { name: 'App' }).js.code}; import { mount } from 'svelte'; mount(App, { target: document.querySelector('main') });`,
      ],
    ])('in %s can set attributes, change the children and hear of a change', async (_, source) => {
      const define = {
        __VUE_OPTIONS_API__: 'false',
        __VUE_PROD_DEVTOOLS__: 'false',
        __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
      };
      const { outputFiles } = await build({
        stdin: { contents: source(), resolveDir: '.' },
        bundle: true,
        write: false,
        define,
      });
      const page = await openElements(open, '<main></main>');
      await page.addScriptTag({ content: outputFiles[0].text });
      const found = await page.evaluate(async () => {
        globalThis.heard = [];
        const shown = () =>
          [...document.querySelectorAll('span')]
            .filter((each) => each.checkVisibility({ visibilityProperty: true }))
            .map((each) => each.textContent);
        await $('blitfx-morph').next();
        setWords(['c', 'd', 'b']);
        await settle();
        const kept = shown();
        await $('blitfx-morph').next();
        return [kept, shown(), heard];
      });
      expect(found).toEqual([['b'], ['c'], [1, 0]]);
    });
  });
}
