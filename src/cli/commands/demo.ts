import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { bakeOpened } from '../../node/bake/bake.js';
import type { BakedEffect } from '../../node/bake/effect.js';
import type { Input } from '../../node/bake/input-types.js';
import { parseSettings } from '../../node/bake/parse-settings.js';
import { EFFECTS } from '../../node/bake/request.js';
import type { Settings } from '../../node/bake/settings.js';
import { appendChecksum, isSafeToOverwrite } from '../demo/checksum.js';
import { planet, wordmark } from '../demo/logos.js';
import { ninja } from '../demo/ninja.js';
import { titleScreen } from '../demo/title-screen.js';
import { jobsOption } from '../flags/common.js';
import { type Flags, reportBake } from '../run-bake.js';

interface Demo {
  name: keyof typeof EFFECTS;
  drawings: (() => Input)[];
  settings?: Partial<Settings>;
}

const DEMOS: Demo[] = [
  { name: 'morph', drawings: [wordmark, planet], settings: { scale: 1 } },
  { name: 'crt', drawings: [titleScreen] },
  { name: 'afterimage', drawings: [ninja], settings: { facing: 'right', fps: 50, scale: 6 } },
];

async function bakeDemos(command: Command, signal: AbortSignal): Promise<void> {
  const flags = command.opts<Flags & { force?: boolean }>();
  const { output: folder, quiet, force } = flags;
  await mkdir(folder, { recursive: true }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${folder}: cannot be used as a folder (${code}).`);
  });
  const pathOf = ({ name }: Demo): string => join(folder, `${name}.gif`);
  for (const path of DEMOS.map(pathOf)) {
    if (force || (await isSafeToOverwrite(path))) continue;
    throw new Error(
      `${path}: the file exists already, and is not as the demo left it. Choose another folder with -o, or add --force to replace it.`,
    );
  }
  for (const demo of DEMOS) {
    const output = pathOf(demo);
    const effect: BakedEffect<object> = EFFECTS[demo.name];
    await reportBake(command, { output, quiet }, async (callbacks) => {
      const { seed, quality, jobs } = await parseSettings({ ...flags }, [
        'seed',
        'quality',
        'jobs',
      ]);
      // The path is checked again, because a file may have appeared during the earlier bakes.
      const mayReplace = force || (await isSafeToOverwrite(output));
      const shared = { output, quality, jobs, signal, force: mayReplace };
      return bakeOpened({
        effect,
        inputs: demo.drawings.map((draw) => draw()),
        settings: { ...demo.settings, ...shared, ...callbacks },
        options: effect.specs.seed ? { seed } : {},
      });
    });
    await appendChecksum(output);
  }
}

export function demoCommand(signal: AbortSignal): Command {
  return new Command('demo')
    .description('Bakes the three effects on built-in art, replacing its own earlier files.')
    .option('-o, --output <folder>', 'Where to put morph.gif, crt.gif and afterimage.gif.', 'out')
    .option('--seed <n>', 'Picks the random pattern.')
    .option('--quality <n>', "From 1 to 100. (default: each command's own)")
    .addOption(jobsOption())
    .option('--force', 'Also replaces files that it did not write.')
    .option('-q, --quiet', 'Prints no progress and no summary.')
    .addHelpText('after', '\nExample:\n  blitfx demo -o samples')
    .action((_, command: Command) => bakeDemos(command, signal));
}
