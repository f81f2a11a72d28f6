// Extracts and runs the manual's code samples, for the script that draws the manual's pictures and
// for the test that checks the samples.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { planet, wordmark } from '../dist/cli/demo/logos.js';
import { ninja } from '../dist/cli/demo/ninja.js';
import { titleScreen } from '../dist/cli/demo/title-screen.js';
import { scaledStill } from '../dist/node/bake/resize.js';
import { writeFrames } from '../dist/node/index.js';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/**
 * Returns the manual's fenced code blocks in a language. A block that writes one of the manual's
 * pictures has that file's name in `picture`.
 */
export function samplesIn(language) {
  const block = new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g');
  const pictures = readdirSync('docs/pictures');
  return PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(block)].map(([, code], index) => ({
      name: `${page} ${index + 1}`,
      picture: pictures.find((name) => code.includes(`writeFrames('${name}'`)),
      code,
    })),
  );
}

/**
 * Writes the demo's art under the file names that the samples read. `folder` must be inside the
 * package, so that the samples can import `blitfx` by name.
 */
export async function prepareFolder(folder) {
  mkdirSync(folder, { recursive: true });
  await writeFrames(join(folder, 'ninja.png'), ninja().frames());
  await writeFrames(join(folder, 'title.png'), titleScreen().frames());
  await writeFrames(join(folder, 'word.png'), [{ pixels: await scaledStill(wordmark(), 0.8) }]);
  await writeFrames(join(folder, 'planet.png'), [{ pixels: await scaledStill(planet(), 0.8) }]);
}

export function runSample(folder, code) {
  execFileSync(process.execPath, ['--input-type=module'], { cwd: folder, input: code });
}
