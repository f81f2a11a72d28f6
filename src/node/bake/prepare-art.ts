// Applies `cutout` and `color` to the inputs before an effect draws them, and chooses the colour of
// text. The rules themselves are in src/bake/logo, which the playground shares.
import { square } from '../../bake/fit.js';
import { contrastingTextColor, pickBackgroundColor } from '../../bake/logo/background.js';
import {
  findSharedBackdrop,
  type PreparedArt,
  removeBackdrop,
  repaint,
} from '../../bake/logo/prepare.js';
import { isOpaque, visibleArea } from '../../bake/raster.js';
import type { TimedFrame } from '../frame.js';
import { wantsTransparentBackground } from './canvas.js';
import { firstFrame } from './input.js';
import type { Input } from './input-types.js';
import { OptionError } from './option-error.js';
import type { Settings } from './settings.js';

/** The size at which vector art is rasterised in order to analyse its colours. */
export const PREVIEW_SIZE = square(512);

interface ArtItem extends PreparedArt {
  input: Input;
}

/** Returns the input with the art's edits applied to each of its frames. */
function editedInput({ input, preview, edit }: ArtItem): Input {
  if (!edit) return input;
  const frames: Input['frames'] = async function* (...request): AsyncIterable<TimedFrame> {
    if (input.kind === 'still') yield { pixels: preview };
    else
      for await (const frame of input.frames(...request))
        yield { ...frame, pixels: edit(frame.pixels) };
  };
  return { ...input, frames };
}

/** Says what a cut-out removed, and how to change what it had to guess. */
function describeCutout(
  backdrop: number,
  report: NonNullable<PreparedArt['report']>,
  { holes = 'auto' }: Settings,
): string {
  const { keptHoles, clearedHoles, hasShadow } = report;
  const areas = (count: number): string => `${count} enclosed area${count === 1 ? '' : 's'}`;
  const changes = [
    `cut out #${backdrop.toString(16).padStart(6, '0')} around the art`,
    clearedHoles > 0 ? ` and in ${areas(clearedHoles)}` : '',
    keptHoles > 0 ? `, but kept it in ${areas(keptHoles)}` : '',
    hasShadow ? '. Its shadow is now translucent' : '',
  ];
  const isGuess = holes === 'auto' && keptHoles + clearedHoles > 0;
  return `${changes.join('')}.${isGuess ? ' To choose, set "holes" to keep or clear.' : ''}`;
}

async function cutOutInput(input: Input, settings: Settings): Promise<ArtItem> {
  const { cutout = 'none', holes } = settings;
  const first = await firstFrame(input, PREVIEW_SIZE);
  const art = removeBackdrop(first, { cutout, holes, isVector: input.kind === 'vector' });
  if (art.backdrop === undefined || !art.report) return { ...art, input };
  if (input.frameCount === 1 && !visibleArea(art.preview) && visibleArea(first))
    throw new OptionError(
      `${input.path}: "cutout" leaves nothing of it, as it is all that colour.`,
    );
  if (!isOpaque(art.preview))
    settings.onNote?.(`${input.path}: ${describeCutout(art.backdrop, art.report, settings)}`);
  return { ...art, input };
}

function repaintAll(items: readonly ArtItem[], color: number, hasText: boolean): ArtItem[] {
  const painted = items.map((item) => repaint(item, color));
  if (!hasText && !painted.some(Boolean)) {
    const names = items.map(({ input }) => input.path).join(', ');
    throw new OptionError(
      `${names}: "color" repaints text and art of one colour, and there is none here. Leave it out, and pick a "background" that suits the art.`,
    );
  }
  return items.map((item, i) => ({ ...item, ...painted[i] }));
}

/**
 * Returns the inputs with their backdrops cut out and their colours applied. In the returned
 * options, the background may default to a backdrop that was cut out.
 */
export async function prepareArt<Given extends Settings>(
  inputs: readonly Input[],
  settings: Given,
): Promise<{ inputs: readonly Input[]; settings: Given }> {
  const { cutout = 'none', color, font } = settings;
  const hasText = inputs.some(({ withTextColor }) => withTextColor);
  if (font !== undefined && !hasText && settings.caption === undefined)
    throw new OptionError('"font" needs a "caption", or an input such as text:Hello.');
  if (cutout === 'none' && settings.holes !== undefined)
    throw new OptionError('"holes" needs a "cutout" of auto or a colour.');
  if (cutout === 'none' && color === undefined && !hasText) return { inputs, settings };
  const cut: ArtItem[] = [];
  for (const input of inputs.filter(({ withTextColor }) => !withTextColor))
    cut.push(await cutOutInput(input, settings));
  const pictures = color === undefined ? cut : repaintAll(cut, color, hasText);
  const backdrop = findSharedBackdrop(pictures, color);
  const background =
    settings.background ?? (wantsTransparentBackground(settings) ? undefined : backdrop);
  const colorBehindText =
    typeof background === 'number'
      ? background
      : (backdrop ?? pickBackgroundColor(pictures.map(({ preview }) => preview)));
  const textColor = color ?? contrastingTextColor(colorBehindText);
  const remaining = pictures.map(editedInput);
  return {
    inputs: inputs.map((input) => input.withTextColor?.(textColor) ?? (remaining.shift() as Input)),
    settings: { ...settings, background },
  };
}
