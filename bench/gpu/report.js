// Measures blitfx/pixi8 beside PixiJS's own ways, in Chromium on WebGL2. Without a real GPU it gives
// only the main thread's time.
import { openInChromium } from '../open-page.js';
import { figure, median, tableHead } from '../report.js';

const TARGET_RATIO = 100;
const SCREENS = { '1080p': [1920, 1080], '4K': [3840, 2160] };
const CRT_SCENES = ['no filter', 'CrtFilter, arcade', 'CRTFilter + RGBSplitFilter'];
const FLAGS = ['--enable-gpu', '--ignore-gpu-blocklist', '--disable-gpu-watchdog'];

/** Each call has a new browser, so that no scene pays for another's garbage. */
async function call(name, argument) {
  const { page, close } = await openInChromium('bench/gpu/page.html', FLAGS);
  return page
    .evaluate(
      async ([name, argument]) => (await import('/bench/gpu/page.js'))[name](argument),
      [name, argument],
    )
    .finally(close);
}

export async function reportCounts() {
  console.log(tableHead('Work', 'Counted', 'Target'));
  const row = (work, counted, target, holds) =>
    console.log(`| ${work} | ${counted} | ${target}${holds ? '' : ' **missed**'} |`);
  for (const [preset, most] of [['arcade', 10], ['vhs']]) {
    const reads = await call('textureReads', preset);
    const counted = `${figure(reads)} texture reads a pixel`;
    row(`CRT, \`${preset}\`, 640×360 to 1080p`, counted, most ? `≤ ${most}` : '', !(reads > most));
  }
  for (const preset of ['stardust', 'embers', 'classic']) {
    for (const side of [100, 1000]) {
      const { bytes, draws, time } = await call('morphFrame', { preset, side });
      const work = `A frame of \`${preset}\`, ${(side * side).toLocaleString('en')} particles`;
      const counted = `${bytes} bytes uploaded, ${draws} draws, ${figure(time)} ms`;
      row(work, counted, '< 8 kB', bytes < 8000);
    }
  }
  const { first, repeats, passes } = await call('dissolves');
  const readBacks = repeats.reduce((sum, repeat) => sum + repeat.readBacks, 0);
  const time = median(repeats.map((repeat) => repeat.time));
  row(
    'A first `dissolve` of 96×96',
    `${first.readBacks} read-back, ${figure(first.time)} ms`,
    '',
    true,
  );
  row('A repeat', `${readBacks} read-backs, ${figure(time)} ms`, 'none', readBacks === 0);
  row('50 tinted dissolves', `${passes} off-screen passes in five frames`, 'none', passes === 0);
}

export async function reportThree() {
  console.log(tableHead('Work in three.js', 'Start, ms', 'Later frames, ms', 'Draws'));
  for (const { work, first, later, draws } of await call('objectEffects'))
    console.log(`| ${work} | ${figure(first)} | ${figure(later)} | ${draws} |`);
  console.log("\nTimes are the main thread's, with the shaders already compiled.");
}

/** Without a GPU, `rounds` is the number of frames timed, as each takes seconds to draw. */
export async function reportGpu(rounds) {
  const renderer = await call('rendererName');
  const timesGpu = !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);
  console.log(`${renderer}${timesGpu ? '' : '. This is software, so GPU time is unmeasured.'}\n`);
  console.log(tableHead('Work', 'Drawn by', 'Main thread, ms', 'Frame, ms'));
  const report = async (work, scene, [width, height]) => {
    const job = { scene, width, height, side: 1000, frames: timesGpu ? 40 : rounds, timesGpu };
    const { mainThread, frame } = await call('measure', job);
    console.log(
      `| ${work} | ${scene} | ${figure(mainThread)} | ${timesGpu ? figure(frame) : 'unmeasured'} |`,
    );
    return mainThread;
  };
  const ours = await report('A million particles', 'MorphView', SCREENS['1080p']);
  const theirs = await report('A million particles', 'ParticleContainer', SCREENS['1080p']);
  for (const [name, size] of timesGpu ? Object.entries(SCREENS) : []) {
    for (const scene of CRT_SCENES) await report(`CRT, ${name}`, scene, size);
  }
  const verdict = theirs / ours >= TARGET_RATIO ? '' : ' **missed**';
  console.log(
    `\nThe morph takes ${figure(theirs / ours)}× less main-thread time; the target is ${TARGET_RATIO}×${verdict}.`,
  );
}
