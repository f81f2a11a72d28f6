// Bundles the built package as a user's bundler would. The check fails if a bundle exceeds its size
// budget, or if a GPU host's bundle contains WebAssembly or the shaders of an unused effect.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The budgets are in kilobytes of 1,000 bytes, after minifying and gzipping. */
const BUDGETS = { effect: 35, host: 70, whole: 80 };

const MODELS = { afterimage: 'Afterimage', residual: '', crt: 'Crt', morph: 'Morph' };
const IN_ENGINES = {
  afterimage: 'addAfterimage',
  residual: 'addResidual',
  crt: 'addCrt',
  morph: 'addMorph',
};
const EXPORTS = {
  webgl: {
    afterimage: 'AfterimageRenderer, ImageTexture',
    residual: 'ResidualRenderer, ImageTexture',
    crt: 'CrtRenderer, CrtOverlay, ImageTexture',
    morph: 'MorphRenderer',
  },
  pixi8: IN_ENGINES,
  phaser4: IN_ENGINES,
  three: {
    afterimage: 'addAfterimage',
    residual: 'ResidualPass',
    crt: 'CrtPass',
    morph: 'MorphMesh',
  },
};

/** Describes a bundle of one or all of a GPU host's effects, with their models but no engine. */
function gpuBundle(host, effects) {
  const isWhole = effects.length > 1;
  const models = effects.flatMap((effect) => MODELS[effect] || []);
  const exported = isWhole ? '*' : `{ ${EXPORTS[host][effects[0]]} }`;
  return {
    name: `${host} ${isWhole ? '*' : effects}`,
    budget: isWhole ? BUDGETS.host : BUDGETS.effect,
    code: `export { ${models} } from 'blitfx'; export ${exported} from 'blitfx/${host}';`,
    effects,
  };
}

const BUNDLES = [
  { name: 'blitfx *', budget: BUDGETS.whole, code: "export * from 'blitfx';" },
  {
    name: 'dom *',
    budget: BUDGETS.host,
    code: "export * from 'blitfx/dom';",
    effects: ['morph'],
  },
  {
    name: 'canvas ghosts',
    budget: BUDGETS.effect,
    code: "export { Afterimage } from 'blitfx'; export { drawGhosts } from 'blitfx/canvas';",
    effects: [],
  },
  { name: 'elements.min.js', budget: BUDGETS.whole, file: 'dist/elements.min.js' },
  { name: 'elements-cpu.min.js', budget: BUDGETS.whole, file: 'dist/elements-cpu.min.js' },
  { name: 'dom.min.js', budget: BUDGETS.whole, file: 'dist/dom.min.js' },
  ...Object.keys(EXPORTS).flatMap((host) => [
    ...Object.keys(EXPORTS[host]).map((effect) => gpuBundle(host, [effect])),
    gpuBundle(host, Object.keys(EXPORTS[host])),
  ]),
];

async function bundled(code) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: code, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['pixi.js', 'phaser', 'three'],
    metafile: true,
    write: false,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const files = inputs.filter(([, input]) => input.bytesInOutput > 0).map(([file]) => file);
  return { text: outputFiles[0].text, files };
}

/** Lists what a bundle should not contain: WebAssembly, and the shaders of other effects. */
function straysIn({ text, files }, effects) {
  const owners = files.flatMap((file) => file.match(/generated\/(\w+)\/.*\.program/)?.[1] ?? []);
  const foreign = [...new Set(owners)].filter((owner) => ![...effects, 'gpu'].includes(owner));
  const hasKernels = files.some((file) => file.includes('generated/kernels/'));
  const wasm = hasKernels || text.includes('WebAssembly') ? ['WebAssembly'] : [];
  return [...wasm, ...foreign.map((owner) => `the shaders of ${owner}`)];
}

for (const { name, budget, code, file, effects } of BUNDLES) {
  const bundle = file ? { text: readFileSync(join(ROOT, file), 'utf8') } : await bundled(code);
  const size = gzipSync(bundle.text).length / 1000;
  const strays = effects ? straysIn(bundle, effects) : [];
  const passes = size < budget;
  const verdict = passes ? 'within' : 'OVER';
  const remark = strays.length > 0 ? `, and it HOLDS ${strays.join(' and ')}` : '';
  console.log(
    `${name.padEnd(20)}${size.toFixed(2).padStart(6)} KB, ${verdict} its budget of ${budget} KB${remark}`,
  );
  if (!passes || strays.length > 0) process.exitCode = 1;
}
