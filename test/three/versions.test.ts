import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';

/** Bundles blitfx/three on a module that stands for `three`, and exports both. */
async function bundleOn(three) {
  const resolveDir = process.cwd();
  const substitute = {
    name: 'three',
    setup(builder) {
      builder.onResolve({ filter: /^three$/ }, ({ path }) => ({ path, namespace: 'substitute' }));
      builder.onLoad({ filter: /./, namespace: 'substitute' }, () => ({
        contents: three,
        resolveDir,
      }));
    },
  };
  const contents = "export * as fx from 'blitfx/three'; export * as THREE from 'three';";
  const options = { bundle: true, format: 'iife', globalName: 'bundle', write: false };
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    plugins: [substitute],
    ...options,
  });
  return outputFiles[0].text;
}

describeWith('chromium', 'a three.js that is not supported', () => {
  const open = useChromium();

  it('is named at the first call, if it is too old', async () => {
    const page = await open();
    const three = "export * from 'three-oldest'; export const REVISION = '169';";
    await page.addScriptTag({ content: await bundleOn(three) });
    const errors = await page.evaluate(() => {
      const { CrtPass, ResidualPass, MorphMesh, ...functions } = bundle.fx;
      const constructors = [CrtPass, ResidualPass, MorphMesh].map((Class) => () => new Class());
      const calls = [...constructors, ...Object.values(functions)];
      return Promise.all(calls.map((call) => (async () => call())().catch(String)));
    });
    const message = 'Error: blitfx needs three.js r170 or later, but this is r169.';
    expect(errors).toEqual(Array(7).fill(message));
  });

  it('is named at the first render, if it is a WebGPURenderer', async () => {
    const page = await open();
    await page.addScriptTag({ content: await bundleOn("export * from 'three/webgpu';") });
    const errors = await page.evaluate(async () => {
      const { fx, THREE } = bundle;
      const pixels = { width: 1, height: 1, data: Uint8ClampedArray.of(9, 9, 9, 255) };
      const effects = [
        (scene) => scene.add(new fx.MorphMesh(pixels, pixels)),
        (scene) => fx.dissolve(scene.add(new THREE.Mesh()).children[0]),
      ];
      const renderer = await new THREE.WebGPURenderer({ forceWebGL: true }).init();
      const render = async (addEffect) => {
        const scene = new THREE.Scene();
        addEffect(scene);
        renderer.render(scene, new THREE.PerspectiveCamera());
      };
      return Promise.all(effects.map((addEffect) => render(addEffect).catch(String)));
    });
    const message = expect.stringContaining('WebGLRenderer, but this is a WebGPURenderer');
    expect(errors).toEqual([message, message]);
  });
});
