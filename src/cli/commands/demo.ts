import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { bake } from '../bake.js';
import { appendChecksum, isSafeToOverwrite } from '../demo/checksum.js';
import { planet, wordmark } from '../demo/logos.js';
import { ninja } from '../demo/ninja.js';
import { titleScreen } from '../demo/title-screen.js';
import { type Flags, jobsOption } from '../flags/common.js';
import { numberBetween, parseNumber } from '../flags/values.js';
import type { Scene } from '../scene.js';
import { afterimageScene } from './afterimage.js';
import { CRT_QUALITIES, crtScene } from './crt.js';
import { MORPH_QUALITIES, morphScene } from './morph.js';

type Seeded = { seed?: number };

const SCENES: Record<string, (flags: Flags, options: Seeded) => Scene | Promise<Scene>> = {
  morph: (flags, options) => morphScene([wordmark(), planet()], { ...flags, scale: 1 }, options),
  crt: (flags, options) => crtScene(titleScreen(), flags, options),
  afterimage: (flags) =>
    afterimageScene(ninja(), { ...flags, facing: 'right', fps: 50, scale: 6 }, {}),
};

const QUALITIES: Partial<Record<string, number>> = {
  morph: MORPH_QUALITIES['.gif'],
  crt: CRT_QUALITIES['.gif'],
};

export function demoCommand(signal: AbortSignal): Command {
  return new Command('demo')
    .description('Bakes the three effects on built-in art, replacing its own earlier files.')
    .option('-o, --output <folder>', 'Where to put morph.gif, crt.gif and afterimage.gif.', 'out')
    .option('--seed <n>', 'Picks the random pattern.', parseNumber)
    .option('--quality <n>', "From 1 to 100. (default: each command's own)", numberBetween(1, 100))
    .addOption(jobsOption())
    .option('--force', 'Also replaces files that it did not write.')
    .option('-q, --quiet', 'Prints no progress and no summary.')
    .addHelpText('after', '\nExample:\n  blitfx demo -o samples')
    .action(async ({ output, quiet, seed, force, jobs, quality }: Flags & Seeded) => {
      await mkdir(output, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
        throw new Error(`${output}: cannot be used as a folder (${code}).`);
      });
      const pathOf = (name: string): string => join(output, `${name}.gif`);
      for (const path of Object.keys(SCENES).map(pathOf)) {
        if (force || (await isSafeToOverwrite(path))) continue;
        throw new Error(
          `${path}: the file exists already, and is not as the demo left it. Choose another folder with -o, or add --force to replace it.`,
        );
      }
      for (const [name, create] of Object.entries(SCENES)) {
        const path = pathOf(name);
        // The path is checked again, because a file may have appeared during the earlier bakes.
        const flags = {
          output: path,
          quality: quality ?? QUALITIES[name],
          quiet,
          jobs,
          force: force || (await isSafeToOverwrite(path)),
        };
        await bake({ flags, inputs: [], signal, createScene: () => create(flags, { seed }) });
        await appendChecksum(path);
      }
    });
}
