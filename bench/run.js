// npm run bench -- [section…] [--only <pattern>] [--rounds <n>] [--release <folder>]

import { execFileSync, spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createCanvas } from '@napi-rs/canvas';
import { reportCommands } from './commands.js';
import { reportFormats } from './formats.js';
import { reportCounts, reportGpu, reportThree } from './gpu/report.js';
import { reportSoftwareTime } from './gpu/software-time.js';
import { measureRow } from './measure.js';
import { openInChromium } from './open-page.js';
import { reportRelease } from './release.js';
import { figure, median, RATIO_HEAD, ratioLines, spreadOf, tableHead } from './report.js';
import { GROWTH_ROWS } from './rows/growth.js';
import { ROWS } from './rows/index.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '9' },
    release: { type: 'string' },
  },
});
const rounds = Number(values.rounds);
const isWanted = ({ name }) => new RegExp(values.only, 'i').test(name);

async function reportRows(measure) {
  console.log(RATIO_HEAD);
  for (const row of ROWS.filter(isWanted))
    console.log(ratioLines(row, await measure(row)).join('\n'));
}

const SECTIONS = {
  async chromium() {
    const { page, version, close } = await openInChromium('bench/page.html');
    console.log(`Chromium ${version}; Skia is its software Canvas 2D.\n`);
    await reportRows((row) =>
      page.evaluate((args) => measure(...args), [ROWS.indexOf(row), rounds]),
    ).finally(close);
  },
  node() {
    console.log(`Node ${process.versions.node}; Skia is @napi-rs/canvas.\n`);
    return reportRows((row) => measureRow(row, createCanvas, rounds));
  },
  release: () => reportRelease(values.release, isWanted, rounds),
  async stall() {
    const { page, close } = await openInChromium('bench/page.html');
    console.log(RATIO_HEAD);
    try {
      for (const shape of ['solid', 'chequered']) {
        const results = await page.evaluate(
          async (args) => (await import('/bench/stall.js')).measureStalls(...args),
          [shape, rounds],
        );
        const [blitfx, whole] = ['longest', 'whole'].map((key) => results.map((each) => each[key]));
        const name = `\`Morph.create\` of a million, ${shape}, in Chromium: the longest block`;
        console.log(ratioLines({ name, targets: { whole: { cost: 0.1 } } }, { blitfx, whole })[0]);
      }
      const results = await page.evaluate(
        async (args) => (await import('/bench/dissolve.js')).measureDissolves(...args),
        ['/dist/dom.min.js', rounds],
      );
      const [blitfx, whole] = ['longest', 'whole'].map((key) => results.map((each) => each[key]));
      const name = '`dissolve` of a table of 100 rows, in Chromium: the longest block';
      console.log(ratioLines({ name, targets: { whole: { cost: 0.3 } } }, { blitfx, whole })[0]);
    } finally {
      await close();
    }
  },
  async growth() {
    console.log(tableHead('What grows', 'ms', 'At 3×', 'At 10×'));
    for (const row of GROWTH_ROWS.filter(isWanted)) {
      const [base, ...larger] = Object.values(await measureRow(row, createCanvas, rounds));
      const costs = larger.map((times) =>
        spreadOf(
          times.map((time, round) => time / base[round]),
          '×',
        ),
      );
      console.log(`| ${[row.name, figure(median(base)), ...costs].join(' | ')} |`);
    }
  },
  footprint() {
    console.log(tableHead('In Node', 'Measured'));
    const script = fileURLToPath(new URL('footprint.js', import.meta.url));
    execFileSync(process.execPath, ['--expose-gc', '--min-semi-space-size=128', script], {
      stdio: 'inherit',
    });
  },
  commands: () => reportCommands(values.release, isWanted),
  formats: reportFormats,
  counts: reportCounts,
  sizes() {
    const script = fileURLToPath(new URL('../scripts/check-size.js', import.meta.url));
    // A bundle over its budget fails the run, but the later sections still print.
    const { status } = spawnSync(process.execPath, [script], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  },
  gpu: () => reportGpu(rounds),
  three: reportThree,
  'software-gpu': () => reportSoftwareTime(rounds),
};

console.log(`${cpus().length} × ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  if (!Object.hasOwn(SECTIONS, name))
    throw new Error(`Choose from ${Object.keys(SECTIONS).join(', ')}.`);
  console.log(`\n## ${name}\n`);
  await SECTIONS[name]();
}
