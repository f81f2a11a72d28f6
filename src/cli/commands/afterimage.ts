import type { Command } from 'commander';
import { LOOP_SECONDS } from '../../bake/afterimage/motion.js';
import { PATHS } from '../../bake/afterimage/paths.js';
import { SPRITE_FPS } from '../../node/bake/afterimage/effect.js';
import { createBakeCommand } from '../flags/common.js';

export function afterimageCommand(signal: AbortSignal): Command {
  const paths = Object.keys(PATHS).join(', ');
  return createBakeCommand(
    {
      name: 'afterimage',
      summary: 'Moves a sprite, with a trail of ghosts behind it.',
      duration: `whole cycles of the sprite, near ${LOOP_SECONDS}`,
      scale: 'to fit the picture',
      defaults: {
        ramp: '3ce6ff,7a5cff,ff3ca6 until a tint or --no-silhouette is given',
        silhouette: 'true; --no-silhouette keeps the art',
      },
      examples: [
        'walk.gif --facing left -o dash.gif',
        'hero.json --tag run --path eight --tint 00ffcc -o hero.webp',
        'ship.png --velocity 600,0 --count 16 -o flyby.mp4',
      ],
    },
    signal,
  )
    .argument('<sprite>', 'An image, animation, folder of frames or sprite sheet.')
    .optionsGroup('Motion:')
    .option('--path <name>', `The loop that the sprite follows. (${paths}; default: dash)`)
    .option('--velocity <x,y>', 'Crosses the picture at so many pixels a second instead.')
    .option(
      '--facing <side>',
      'Which way the art faces, so that it can turn round. (left, right; default: it never turns)',
    )
    .option('--sprite-fps <n>', `Pace of frames that have no durations. (default: ${SPRITE_FPS})`);
}
