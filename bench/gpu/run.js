// Measures blitfx/pixi8 beside PixiJS's own ways, in Chromium on WebGL2. Build first.
//
//   node bench/gpu/run.js [--smoke] [-- flags for Chromium]
//
// --smoke runs every scene at a tiny size, to show that the benchmark works, and prints no times.
// CHROMIUM_PATH picks the browser.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';

const TARGET_RATIO = 100;
const SCREENS = { '1080p': [1920, 1080], '4K': [3840, 2160] };
const CRT_SCENES = ['no filter', 'CrtFilter, arcade', 'CRTFilter + RGBSplitFilter'];
const FLAGS = [
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  '--disable-gpu-watchdog',
  '--disable-quic',
  '--disable-background-networking',
];

const { values, positionals } = parseArgs({
  options: { smoke: { type: 'boolean' } },
  allowPositionals: true,
});

// An isolated page has a clock that is good to 5 µs, instead of 100.
const server = createServer(async ({ url }, response) => {
  const { pathname } = new URL(url, 'http://localhost');
  const body = await readFile(new URL(`../..${pathname}`, import.meta.url)).catch(() => null);
  response.writeHead(body ? 200 : 404, {
    'Content-Type': pathname.endsWith('.html') ? 'text/html' : 'text/javascript',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  });
  response.end(body);
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM_PATH ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: [...FLAGS, ...positionals],
});

/** Each call has a new page, so that no scene pays for another's garbage. */
async function call(name, argument) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/bench/gpu/page.html`);
  const result = await page.evaluate(
    async ([name, argument]) => (await import('/bench/gpu/page.js'))[name](argument),
    [name, argument],
  );
  await page.close();
  return result;
}

async function report(scene, [width, height], timesGpu) {
  const job = values.smoke
    ? { width: 64, height: 64, side: 32, frames: 2, timesGpu: true }
    : { width, height, side: 1000, frames: timesGpu ? 40 : 11, timesGpu };
  const { mainThread, frame } = await call('measure', { scene, ...job });
  const whole = timesGpu ? `${frame.toFixed(3)} ms a frame` : 'GPU time unmeasured';
  const times = `${mainThread.toFixed(3).padStart(9)} ms on the main thread, ${whole}`;
  console.log(`  ${scene.padEnd(28)}${values.smoke ? 'ran' : times}`);
  return mainThread;
}

try {
  const renderer = await call('rendererName');
  const hasGpu = !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);
  console.log(`${cpus()[0].model}; Chromium ${browser.version()}; ${renderer}`);
  if (!hasGpu) console.log('This is software rendering, so GPU time is unmeasured.');

  console.log('\nA million particles, 1080p');
  const ours = await report('MorphView', SCREENS['1080p'], hasGpu);
  const theirs = await report('ParticleContainer', SCREENS['1080p'], hasGpu);
  if (!values.smoke) {
    console.log(
      `  ${(theirs / ours).toFixed(0)}× less main-thread time; the target is ${TARGET_RATIO}×`,
    );
  }
  for (const [name, size] of hasGpu || values.smoke ? Object.entries(SCREENS) : []) {
    console.log(`\nCRT, ${name}`);
    for (const scene of CRT_SCENES) await report(scene, size, hasGpu);
  }
} finally {
  await browser.close();
  server.close();
}
