// Bundles the built package as a user's bundler would, and fails if a bundle outgrows its budget.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Budgets are in kilobytes of 1,000 bytes, minified and gzipped. `external` packages are left out. */
const BUNDLES = [
  { name: 'blitfx, everything', budget: 60, code: "export * from 'blitfx';" },
  {
    name: 'the models and blitfx/phaser4',
    budget: 20,
    external: ['phaser'],
    code: "export { Afterimage, Crt, Morph } from 'blitfx'; export * from 'blitfx/phaser4';",
  },
];

async function kilobytesOf({ code, external = [] }) {
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    external,
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length / 1000;
}

for (const bundle of BUNDLES) {
  const size = await kilobytesOf(bundle);
  const fits = size < bundle.budget;
  const verdict = `${fits ? 'within' : 'OVER'} its budget of ${bundle.budget} KB`;
  console.log(`${bundle.name.padEnd(32)}${size.toFixed(1).padStart(6)} KB, ${verdict}`);
  if (!fits) process.exitCode = 1;
}
