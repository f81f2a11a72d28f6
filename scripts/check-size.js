// Bundles the built package as a user's bundler would, and fails if a bundle outgrows its budget.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The three models and all of one GPU host, without its engine. */
function gpuHost(entry, ...external) {
  const code = `export { Afterimage, Crt, Morph } from 'blitfx'; export * from '${entry}';`;
  return { name: `${entry} and the models`, budget: 20, code, external, bansWasm: true };
}

/** The three models and a single effect of the WebGL host. */
function webglEffect(name) {
  const code = `export { Afterimage, Crt, Morph } from 'blitfx';
    export { ImageTexture, ${name} } from 'blitfx/webgl';`;
  return { name: `  with only ${name}`, budget: 20, code, bansWasm: true };
}

/** Budgets are in kilobytes of 1,000 bytes, minified and gzipped. `external` packages are left out. */
const BUNDLES = [
  { name: 'blitfx, everything', budget: 60, code: "export * from 'blitfx';" },
  gpuHost('blitfx/webgl'),
  ...['AfterimageRenderer', 'ResidualRenderer', 'CrtOverlay', 'MorphRenderer'].map(webglEffect),
  gpuHost('blitfx/pixi8', 'pixi.js'),
  gpuHost('blitfx/phaser4', 'phaser'),
];

async function bundled({ code, external = [] }) {
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    external,
    write: false,
  });
  return outputFiles[0].text;
}

for (const bundle of BUNDLES) {
  const text = await bundled(bundle);
  const size = gzipSync(text).length / 1000;
  const fits = size < bundle.budget;
  // The second is the start of any module, in base64.
  const hasBannedWasm = bundle.bansWasm && /WebAssembly|AGFzbQ/.test(text);
  const verdict = `${fits ? 'within' : 'OVER'} its budget of ${bundle.budget} KB`;
  const remark = hasBannedWasm ? ', and it HOLDS WebAssembly' : '';
  console.log(`${bundle.name.padEnd(32)}${size.toFixed(1).padStart(6)} KB, ${verdict}${remark}`);
  if (!fits || hasBannedWasm) process.exitCode = 1;
}
