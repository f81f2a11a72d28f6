// To "bake" is to render an effect into a file. This opens the files, lets the effect make its
// scene, and adds the steps that any scene can have.

import { QUALITIES } from '../../bake/qualities.js';
import { FileError } from '../error.js';
import { openCaption, withCaption } from './caption/caption.js';
import { CRT, withCrt } from './crt/effect.js';
import { bakeCutout } from './cutout.js';
import type { BakedEffect } from './effect.js';
import { openInput, openInputs } from './input.js';
import type { Input } from './input-types.js';
import { OptionError } from './option-error.js';
import type { BakeOptions, BakeResult } from './options.js';
import { resolveSize } from './output-size.js';
import { prepareArt } from './prepare-art.js';
import { type CheckedBake, checkBake } from './request.js';
import type { Scene } from './scene.js';
import { outputExtension, type Settings } from './settings.js';
import { chooseSound } from './sound.js';
import { createUnderlay } from './underlay.js';
import { writeScene } from './write-scene.js';

/** A bake whose files are open. */
export interface OpenBake<Options> {
  effect: BakedEffect<Options>;
  inputs: readonly Input[];
  /** The footage that `over` names. */
  over?: Input;
  settings: Settings;
  options: Options;
  configFiles?: readonly string[];
}

/** Footage and a CRT fill the picture, so they matter more to the file than the effect does. */
function defaultQuality<Options>(job: OpenBake<Options>): number | undefined {
  const { effect, inputs, over, settings } = job;
  const { crt, frames } = settings;
  const extension = outputExtension(settings);
  if (extension === '.webp' && frames && frames.first === frames.last) return undefined;
  const showsVideo = effect.input === 'footage' && inputs[0].kind === 'video';
  if (crt || effect === CRT) return QUALITIES.crt[extension];
  return (over || showsVideo ? QUALITIES.footage : effect.qualities)[extension];
}

/** Tells the user of options that are obeyed, but seldom mean what they will do. */
function noteSurprises<Options>({ effect, settings }: OpenBake<Options>): void {
  const { background, crt, onNote } = settings;
  if (background === 'transparent' && ['.mp4', '.jpg', '.jpeg'].includes(outputExtension(settings)))
    onNote?.(
      'This format has no transparency, so "background" is black. For alpha, write .mov, .webm or .png.',
    );
  if (crt && effect === CRT)
    onNote?.('"crt" shows this CRT on a second one. To change the first, use "preset" instead.');
}

/** Bakes inputs that are already open, as the demo's drawings are. */
export async function bakeOpened<Options>(job: OpenBake<Options>): Promise<BakeResult> {
  const { effect, over, options, configFiles = [] } = job;
  const given = { ...job.settings, quality: job.settings.quality ?? defaultQuality(job) };
  const shownSeconds = effect.secondsOver?.(job.inputs.length, given);
  const underlay = over && (await createUnderlay(over, given, shownSeconds));
  // Text gets the colour that shows on its background, which here is the footage.
  const hasText = job.inputs.some(({ withTextColor }) => withTextColor);
  const background = underlay && hasText ? (await underlay.colorsBehind())[0] : given.background;
  const { inputs, settings } = await prepareArt(job.inputs, { ...given, background });
  const footage = effect.input === 'footage' ? inputs[0] : over;
  const caption = await openCaption(settings);
  noteSurprises(job);
  async function createScene(): Promise<Scene> {
    const scene = await effect.createScene({ inputs, settings, options, underlay });
    const stamped = caption ? await withCaption(scene, caption, settings) : scene;
    return settings.crt ? withCrt(stamped, settings.crt, footage?.kind !== 'video') : stamped;
  }
  const files = [...inputs, ...(over ? [over] : [])].flatMap((input) => input.files);
  const protect = [...files, ...configFiles, ...(caption?.font.file ? [caption.font.file] : [])];
  return writeScene({
    settings,
    protect,
    audio: await chooseSound(settings, footage),
    createScene,
  });
}

async function openAndBake({ effect, paths, request, ...rest }: CheckedBake): Promise<BakeResult> {
  if (!effect) return bakeCutout(paths[0], { ...request, size: resolveSize(request) });
  const { output, start, signal, fps } = request;
  const over =
    request.over === undefined
      ? undefined
      : await openInput(request.over, { output, start, signal, fps });
  // Text wraps to the picture's shape, so the size is resolved first unless it needs the input.
  const isFootage = effect.input === 'footage';
  const shape = isFootage ? undefined : (resolveSize(request, over) ?? over);
  // If the footage moves, `start` is meant for it, and not for a sprite on top of it.
  const inputStart = over && over.frameCount > 1 ? undefined : start;
  const inputs = await openInputs(paths, { ...request, size: shape, start: inputStart });
  const opened = over ? [...inputs, over] : inputs;
  if (start && opened.every(({ skippedSeconds }) => skippedSeconds === undefined))
    throw new OptionError('"start" skips the start of a moving input, and there is none.');
  const settings = { ...request, size: resolveSize(request, isFootage ? inputs[0] : over) };
  try {
    return await bakeOpened({ ...rest, effect, inputs, over, settings });
  } finally {
    await Promise.all(opened.map((input) => input.close?.()));
  }
}

/**
 * Renders an effect into a file, as the command line does. Each flag is an option in camel case,
 * which takes a value or the flag's own text. A failure leaves any old file as it was.
 * @throws {FileError} if a file cannot be read or written.
 * @throws {TypeError | RangeError} if an option is unknown or bad.
 */
export async function bake(options: BakeOptions): Promise<BakeResult> {
  try {
    return await openAndBake(await checkBake(options));
  } catch (error) {
    if (!(error instanceof FileError && error.code === 'exists')) throw error;
    throw new FileError(
      error.path,
      'exists',
      'the file exists already. Add "force" to replace it.',
    );
  }
}
