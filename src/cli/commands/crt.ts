import type { Command } from 'commander';
import { CRT_STILL_SECONDS, CRT_TARGET_SIZE } from '../../bake/framing.js';
import { createBakeCommand } from '../flags/common.js';

export function crtCommand(signal: AbortSignal): Command {
  return createBakeCommand(
    {
      name: 'crt',
      summary: 'Shows an image, an animation or a video on an old television.',
      duration: `the input's, or ${CRT_STILL_SECONDS} for a still, which stays a still as .png, .jpg or .avif`,
      scale: `whole steps towards ${CRT_TARGET_SIZE.width} pixels; 1 for a video`,
      defaults: { loop: 'the duration, unless the input is a video' },
      examples: [
        'screenshot.png --scale 3 -o crt.gif',
        'clip.mov --preset classic -o crt.mp4',
        'clip.mov --preset vhs --start 0:05 --size 4:3 --fit cover --caption PLAY -o tape.mp4',
      ],
    },
    signal,
  ).argument('<input>', 'An image, animation, folder of frames, sprite sheet or video.');
}
