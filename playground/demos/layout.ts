// Scenes are composed for `DESIGN_SIZE`. These helpers adapt them to any other output size.

import type { Size } from 'blitfx';
import { Matrix, optionSpecs, type Pixels } from 'blitfx';
import { scaleSize, scaleToFit } from '../../src/bake/fit.js';
import { type Fit, MAX_WEB_VIDEO_SIZE } from '../../src/bake/framing.js';
import { NIGHT_BLUE } from '../art/backdrops.js';
import { clamp } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import type { Backdrop } from '../settings/link.js';
import type { EffectName, Options } from '../settings/options.js';
import { DESIGN_SIZE, type Demo, type SceneSetup } from './demo.js';

/** The width that the art needs at the design size. The rest of the width is only scenery. */
const ART_WIDTH = 720;

/** Returns the scale of the art at an output size, relative to the design size. */
export function artScale({ width, height }: Size = DESIGN_SIZE): number {
  return Math.min(width / ART_WIDTH, height / DESIGN_SIZE.height);
}

/** Returns the scale at which the scenery covers an output size, like `object-fit: cover`. */
export function coverScale({ width, height }: Size): number {
  return Math.max(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height);
}

/** A video keeps its own size, except in a GIF, which compresses it poorly. */
export function automaticVideoSize(video: Size, { format }: SceneSetup): Size {
  return scaleSize(
    video,
    format === 'gif' ? Math.min(1, scaleToFit(video, MAX_WEB_VIDEO_SIZE)) : 1,
  );
}

/** A video fills the output unless the visitor says otherwise. Other pictures are shown whole. */
export function chooseFit({ fit, footage }: SceneSetup): Fit {
  return fit ?? (footage?.kind === 'video' ? 'cover' : 'contain');
}

/** Returns the colour that stands for a backdrop, or `undefined` if it is transparent. */
export function plainColorOf(backdrop: Backdrop): number | undefined {
  return backdrop === 'clear' ? undefined : backdrop === 'scene' ? NIGHT_BLUE : backdrop;
}

/** Scales the options that are lengths, so that the effect looks the same at another size. */
export function rescaleOptions(
  effect: EffectName,
  { lengthOptions = [] }: Demo,
  options: Options,
  from?: Size,
  to?: Size,
): Options {
  const ratio = artScale(to) / artScale(from);
  const changes = lengthOptions.flatMap((name) => {
    const [spec, value] = [optionSpecs[effect][name], options[name]];
    if (ratio === 1 || typeof value !== 'number' || !('min' in spec)) return [];
    const length = Number((value * ratio).toFixed(spec.type === 'integer' ? 0 : 1));
    return [[name, clamp(length, spec.min, spec.max)]];
  });
  return { ...options, ...Object.fromEntries(changes) };
}

/** Returns a function that draws the backdrop: the scenery, a plain colour or transparency. */
export function createBackdropDrawer<Image>(
  painter: ScenePainter<Image>,
  { size, backdrop }: { size: Size; backdrop: Backdrop },
  scenery: () => Pixels,
): () => void {
  if (backdrop !== 'scene') return () => painter.fill(plainColorOf(backdrop));
  const [image, scale] = [painter.upload(scenery()), coverScale(size)];
  const [left, top] = [
    size.width - DESIGN_SIZE.width * scale,
    size.height - DESIGN_SIZE.height * scale,
  ];
  const cover = new Matrix(scale, 0, 0, scale, Math.round(left / 2), Math.round(top / 2));
  return () => painter.draw(image, cover, { smoothing: scale < 1 });
}
