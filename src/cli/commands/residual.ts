import type { Command } from 'commander';
import { THRESHOLDS } from '../../bake/keying.js';
import { createBakeCommand } from '../flags/common.js';

export function residualCommand(signal: AbortSignal): Command {
  return createBakeCommand(
    {
      name: 'residual',
      summary: 'Leaves trails behind whatever moves in an animation or a video, one ghost a frame.',
      duration: "the input's",
      scale: '1',
      defaults: { alpha: '0.6' },
      examples: [
        'swing.gif --count 12 --fade-to ff3ca6 -o smear.gif',
        'sparkler.mov --key light --count 90 --blend-mode screen -o trails.mp4',
      ],
    },
    signal,
  )
    .argument('<input>', 'An animation, folder of frames, sprite sheet or video.')
    .optionsGroup('What leaves a trail:')
    .option(
      '--key <name>',
      'alpha: all that is not clear. motion: what moves before a still camera. light: what is bright. (default: alpha, or motion if the input is opaque)',
    )
    .option(
      '--threshold <n>',
      `How different, or how bright, from 0 to 1. (default: ${THRESHOLDS.motion} for motion, ${THRESHOLDS.light} for light)`,
    );
}
