// Times each row that has a `release` target beside the same row on an earlier, built checkout.
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createCanvas } from '@napi-rs/canvas';
import { measureRow } from './measure.js';
import { RATIO_HEAD, ratioLines } from './report.js';

/** The other files of rows import names that the release lacks. */
const ROW_FILES = ['bitmap', 'trails', 'crt', 'morph'];

async function importRows(query) {
  const files = await Promise.all(ROW_FILES.map((name) => import(`./rows/${name}.js${query}`)));
  return files.flatMap((exports) => Object.values(exports).filter(Array.isArray).flat());
}

export async function reportRelease(checkout, isWanted, rounds) {
  if (!checkout) {
    console.log('Give `--release <folder>`, a built checkout of the last release, to compare.');
    return;
  }
  register('./release-hooks.js', import.meta.url);
  const query = `?release=${encodeURIComponent(pathToFileURL(join(checkout, 'package.json')))}`;
  const { Studio } = await import(`./art.js${query}`);
  const releaseRows = await importRows(query);
  console.log(RATIO_HEAD);
  for (const [index, row] of (await importRows('')).entries()) {
    if (!row.targets.release || !isWanted(row)) continue;
    // A look may have changed since the release, so the pictures are not compared.
    const create = (studio) => ({
      blitfx: { run: row.create(studio).blitfx.run },
      release: { run: releaseRows[index].create(studio.own(new Studio(createCanvas))).blitfx.run },
    });
    console.log(ratioLines(row, await measureRow({ create }, createCanvas, rounds))[0]);
  }
}
