import { Command } from 'commander';
import { writeFrames } from '../../node/index.js';
import { isOpaque } from '../art.js';
import { rethrowWithForceHint } from '../bake.js';
import { type Flags, outputHasExtension } from '../flags/common.js';
import { parseColor, parseCutout, parseSize } from '../flags/values.js';
import { firstFrame, openInput } from '../input.js';
import { checkOutputSize } from '../limits.js';
import { trimArt } from '../morph-art.js';
import { prepareArt } from '../prepare-art.js';
import { scaleSize, scaleToFit, square } from '../size.js';
import { visibleBounds } from '../sprite.js';

const FORMATS = ['.png', '.webp', '.avif'];

async function cutOutLogo(path: string, flags: Flags, signal: AbortSignal): Promise<void> {
  const { output, size, force, quiet } = flags;
  if (!FORMATS.some((extension) => outputHasExtension(extension, flags))) {
    throw new Error(`${output}: a cut-out needs a still with alpha, so use ${FORMATS.join(', ')}.`);
  }
  const { inputs } = await prepareArt([await openInput(path, flags, signal)], flags);
  const [input] = inputs;
  if (input.frameCount > 1) throw new Error(`${path}: it moves, and only a still can be cut out.`);
  const whole = await firstFrame(input, square(512));
  if (flags.cutout !== 'none' && isOpaque(whole)) {
    const reason =
      flags.cutout === 'auto' ? 'no logo on a plain colour was found' : 'that colour is not in it';
    throw new Error(`${path}: ${reason}. Name the colour to cut out with --cutout, or none.`);
  }
  if (visibleBounds(whole).isEmpty()) throw new Error(`${path}: nothing shows in it.`);
  const art = await trimArt(input);
  const scale = size ? scaleToFit(art, size) : 1;
  checkOutputSize(flags, scaleSize(art, scale));
  const pixels = await art.renderAt(scale);
  await writeFrames(output, [{ pixels }], { overwrite: force, protect: input.files, signal }).catch(
    rethrowWithForceHint,
  );
  if (!quiet) console.log(`${output}: ${pixels.width}×${pixels.height}`);
}

export function cutoutCommand(signal: AbortSignal): Command {
  return new Command('cutout')
    .description('Saves a logo without its background or margins, for a page or a game.')
    .argument('<image>', 'A logo on a plain colour, or on none.')
    .requiredOption('-o, --output <file>', `A ${FORMATS.join(', ')} file.`)
    .option(
      '--cutout <colour>',
      'The colour to cut out, "auto" for the one around it, or "none".',
      parseCutout,
      'auto',
    )
    .option('--color <hex>', 'Repaints art of one colour.', parseColor)
    .option(
      '--size <WxH>',
      'Scales it to fit in this. (default: its own size; an SVG is drawn in 1024x1024)',
      parseSize,
    )
    .option('--force', 'Replaces an existing file, but never the input.')
    .option('-q, --quiet', 'Prints no summary.')
    .addHelpText('after', '\nExample:\n  blitfx cutout logo.jpg -o logo.png')
    .action((path: string, flags: Flags) => cutOutLogo(path, flags, signal));
}
