import { packCrtUniforms } from '../effects/crt/frame.js';
import { Crt } from '../effects/crt/model.js';
import { createCrtView } from '../effects/crt/uniforms.js';
import { clamp } from '../math/scalar.js';
import { checkFinite, checkInstance, refuse } from '../options/check.js';
import { reducesMotion } from '../playback/reduced-motion.js';

/** What the user of any host's CRT may change between frames. */
export interface LiveCrt {
  readonly crt: Crt;
  readonly intensity: number;
  readonly respectReducedMotion: boolean;
}

const view = createCrtView();

/** Checks the properties, and fills `out` for one frame. */
export function packLiveCrt(
  out: Float32Array,
  live: LiveCrt,
  seconds: number,
  resolution: number,
  source: { readonly width: number; readonly height: number },
  target = source,
): void {
  checkInstance('crt', live.crt, Crt, 'a Crt');
  checkFinite('intensity', live.intensity);
  checkFinite('time', seconds);
  checkFinite('resolution', resolution);
  if (resolution <= 0) refuse('resolution', 'above 0', resolution, true);
  view.sourceWidth = source.width;
  view.sourceHeight = source.height;
  view.width = target.width;
  view.height = target.height;
  view.resolution = resolution;
  // A tween may overshoot.
  view.intensity = clamp(live.intensity, 0, 1);
  packCrtUniforms(out, live.crt, reducesMotion(live.respectReducedMotion) ? 0 : seconds, view);
}
