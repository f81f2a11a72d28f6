// Scenes are composed for one size, and adapt to any other.

import type { Size } from 'blitfx';
import { Matrix, optionSpecs, type Pixels } from 'blitfx';
import { clamp } from '../art/paint.js';
import type { ScenePainter } from '../painters/painter.js';
import type { Backdrop } from '../settings/link.js';
import type { EffectName, Options } from '../settings/options.js';
import { type Demo, STAGE } from './demo.js';

/** The width that the art needs. The rest of the usual stage is scenery. */
const NARROWEST = 720;

/** How much larger the art is than on the usual stage. */
export function artScale({ width, height }: Size = STAGE): number {
  return Math.min(width / NARROWEST, height / STAGE.height);
}

/** How much scenery is enlarged to cover a size. */
export function coverScale({ width, height }: Size): number {
  return Math.max(width / STAGE.width, height / STAGE.height);
}

/** The options that give the same look at another size. */
export function rescaled(
  effect: EffectName,
  { lengths = [] }: Demo,
  options: Options,
  from?: Size,
  to?: Size,
): Options {
  const ratio = artScale(to) / artScale(from);
  const changes = lengths.flatMap((name) => {
    const [spec, value] = [optionSpecs[effect][name], options[name]];
    if (ratio === 1 || typeof value !== 'number' || !('min' in spec)) return [];
    const length = Number((value * ratio).toFixed(spec.type === 'integer' ? 0 : 1));
    return [[name, clamp(length, spec.min, spec.max)]];
  });
  return { ...options, ...Object.fromEntries(changes) };
}

/** Returns a function that starts a frame. */
export function backdropOn<Image>(
  painter: ScenePainter<Image>,
  { size, backdrop }: { size: Size; backdrop: Backdrop },
  scenery: () => Pixels,
): () => void {
  if (backdrop !== 'scene') return () => painter.fill(backdrop === 'clear' ? undefined : backdrop);
  const [image, scale] = [painter.upload(scenery()), coverScale(size)];
  const [left, top] = [size.width - STAGE.width * scale, size.height - STAGE.height * scale];
  const cover = new Matrix(scale, 0, 0, scale, Math.round(left / 2), Math.round(top / 2));
  return () => painter.draw(image, cover, { smoothing: scale < 1 });
}
