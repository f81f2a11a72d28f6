// Some modules only work out constants. Each is run here, and dist/ gets its results in its place.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { createGlslMinifier } from './glsl.js';

const HOSTS = ['webgl', 'pixi8', 'phaser4'];

async function precompute(module, replacer) {
  const entryPoints = [`src/${module}.ts`];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const results = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const lines = Object.entries(results).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value, replacer, 2)};\n`,
  );
  writeFileSync(`dist/${module}.js`, `// The results of ${entryPoints}.\n${lines.join('')}`);
}

export async function precomputeAll() {
  for (const host of HOSTS) {
    const minify = createGlslMinifier();
    await precompute(`hosts/${host}/shaders`, (_, value) =>
      typeof value === 'string' ? minify(value) : value,
    );
  }
}
