// Compares CRTs by software GPU time: the processor time of Chromium's GPU process on SwiftShader.
// That tracks a shader's arithmetic and texture reads. It is no frame time.
import { openInChromium } from '../open-page.js';
import { figure, median, tableHead } from '../report.js';

const OURS = 'CrtFilter, arcade';
const THEIRS = 'CRTFilter + RGBSplitFilter + AdvancedBloomFilter';
const SCENES = ['no filter', OURS, THEIRS];
const SIZE = { width: 1440, height: 1080 };
const FRAMES = 3;
const TARGET_RATIO = 2;

export async function reportSoftwareTime(rounds) {
  const flags = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  const { page, close } = await openInChromium('bench/gpu/page.html', flags);
  try {
    const session = await page.context().browser().newBrowserCDPSession();
    const gpuSeconds = async () => {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      return processInfo.find(({ type }) => type === 'GPU').cpuTime;
    };
    const players = [];
    for (const scene of SCENES) {
      const open = async (job) => (await import('/bench/gpu/page.js')).openPlayer(job);
      players.push(await page.evaluateHandle(open, { scene, ...SIZE }));
    }
    const times = SCENES.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const [index, player] of players.entries()) {
        const start = await gpuSeconds();
        await player.evaluate((play, frames) => play(frames), FRAMES);
        times[index].push((1000 * ((await gpuSeconds()) - start)) / FRAMES);
      }
    }
    console.log(tableHead('In PixiJS at 1440×1080', 'Software GPU time, ms'));
    for (const [index, scene] of SCENES.entries())
      console.log(`| ${scene} | ${figure(median(times[index]))} |`);
    const [, ours, theirs] = times;
    const ratio = median(theirs.map((time, round) => time / ours[round]));
    const verdict = ratio >= TARGET_RATIO ? '' : ' **missed**';
    console.log(
      `\n\`arcade\` is ${figure(ratio)}× faster; the target is ${TARGET_RATIO}×${verdict}.`,
    );
  } finally {
    await close();
  }
}
