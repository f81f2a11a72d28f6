// Bundles the built package as a user's bundler would, and fails if a bundle outgrows its budget.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const MODELS = "export { Afterimage, Crt, Morph } from 'blitfx';";
const ENGINE_EFFECTS = ['addAfterimage', 'addResidual', 'addCrt', 'addMorph'];
const EFFECTS = {
  webgl: [
    'AfterimageRenderer, ImageTexture',
    'ResidualRenderer, ImageTexture',
    'CrtRenderer, CrtOverlay, ImageTexture',
    'MorphRenderer',
  ],
  pixi8: ENGINE_EFFECTS,
  phaser4: ENGINE_EFFECTS,
};

/** The three models and some exports of one GPU host, without its engine. */
function gpuBundle(host, exported) {
  const code = `${MODELS} export ${exported} from 'blitfx/${host}';`;
  return {
    name: `blitfx/${host} ${exported}`,
    budget: exported === '*' ? 45 : 20,
    code,
    bansWasm: true,
  };
}

/** Budgets are in kilobytes of 1,000 bytes, minified and gzipped. */
const BUNDLES = [
  { name: 'blitfx *', budget: 60, code: "export * from 'blitfx';" },
  ...Object.entries(EFFECTS).flatMap(([host, effects]) => [
    ...effects.map((names) => gpuBundle(host, `{ ${names} }`)),
    gpuBundle(host, '*'),
  ]),
];

async function bundled({ code }) {
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['pixi.js', 'phaser'],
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
  console.log(`${bundle.name.padEnd(56)}${size.toFixed(2).padStart(6)} KB, ${verdict}${remark}`);
  if (!fits || hasBannedWasm) process.exitCode = 1;
}
