import type { Command } from 'commander';
import { DRIFT_GIF_FPS, DRIFT_SECONDS } from '../../node/bake/haze/effect.js';
import { createBakeCommand } from '../flags/common.js';

export function hazeCommand(signal: AbortSignal): Command {
  return createBakeCommand(
    {
      name: 'haze',
      summary:
        'Makes a layer of haze that tiles: a transparent texture as .png, or a drifting loop.',
      duration: `one frame for .png, .jpg and .avif, else ${DRIFT_SECONDS}`,
      gifFps: DRIFT_GIF_FPS,
      examples: [
        '--size 1024x512 --seed 7 -o haze.png',
        '--density 0.5 --color 80ffc0 -o mist.webm',
        '--over street.jpg -o fog.mp4',
      ],
    },
    signal,
  );
}
