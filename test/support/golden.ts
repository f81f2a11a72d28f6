// Exact comparison with the PNGs in test/golden. UPDATE_GOLDEN=1 rewrites them: look before you commit.
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expectSameBytes } from './pictures.js';

const GOLDEN = fileURLToPath(new URL('../golden', import.meta.url));
const RESULTS = fileURLToPath(new URL('../../test-results', import.meta.url));

async function savePng(folder, name, { width, height, data }) {
  await mkdir(folder, { recursive: true });
  await sharp(data, { raw: { width, height, channels: 4 } })
    .png({ compressionLevel: 9 })
    .toFile(`${folder}/${name}.png`);
}

/** Leaves the expected, actual and difference images in test-results/. */
export async function saveMismatch(name, actual, expected) {
  const data = actual.data.map((value, i) =>
    i % 4 === 3 ? 255 : 16 * Math.abs(value - expected.data[i]),
  );
  await savePng(RESULTS, `${name}.expected`, expected);
  await savePng(RESULTS, `${name}.actual`, actual);
  await savePng(RESULTS, `${name}.diff`, { ...actual, data });
}

export async function expectGolden(name, pixels) {
  if (process.env.UPDATE_GOLDEN) await savePng(GOLDEN, name, pixels);
  const { data, info } = await sharp(`${GOLDEN}/${name}.png`)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  try {
    expectSameBytes(pixels.data, data, pixels.width);
  } catch (error) {
    await saveMismatch(name, pixels, { width: info.width, height: info.height, data });
    throw error;
  }
}
