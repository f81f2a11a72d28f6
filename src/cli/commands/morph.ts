import type { Command } from 'commander';
import { HOLD_SECONDS, REVEAL_HOLD_SECONDS, TRANSITION_SECONDS } from '../../bake/morph/pace.js';
import { ART_SIDE } from '../../node/bake/morph/layout.js';
import { createBakeCommand } from '../flags/common.js';

export function morphCommand(signal: AbortSignal): Command {
  return createBakeCommand(
    {
      name: 'morph',
      summary:
        'Bursts each image into its pixels, which re-form as the next, and loops back to the first.',
      duration: `${TRANSITION_SECONDS} for each move, and the rests`,
      scale: `each trimmed, and all matched, towards ${ART_SIDE} pixels`,
      examples: [
        'old.png new.svg -o morph.gif',
        'logo.jpg --once -o reveal.mov',
        'logo.svg text:Hello --color ffd23c --hold 1.5 --max-size 2MB -o hello.gif',
        'a.png b.png c.png --scatter 200 --size 720p -o intro.mp4',
        'logo.jpg --over clip.mp4 --size 9:16 --fit cover --crt vhs -o post.mp4',
      ],
    },
    signal,
  )
    .argument('<images...>', 'Images, or words as in text:Hello. One alone is a reveal.')
    .optionsGroup('Timing:')
    .option(
      '--hold <time>',
      `The rest on each image. (default: ${HOLD_SECONDS}, or ${REVEAL_HOLD_SECONDS} in a reveal, stretched with --duration or to fill --over)`,
    );
}
