import { clamp } from '../core/math/scalar.js';
import { checkFinite, checkInstance, refuse } from '../core/options/check.js';
import { reducesMotion } from '../core/playback/reduced-motion.js';
import { packCrtUniforms } from '../effects/crt/frame.js';
import { Crt } from '../effects/crt/model.js';

/** What the user of any host's CRT may change between frames. */
export interface LiveCrt {
  readonly crt: Crt;
  readonly intensity: number;
  readonly respectReducedMotion: boolean;
}

/** For a host whose user sets it. */
export function checkResolution(resolution: number): void {
  checkFinite('resolution', resolution);
  if (resolution <= 0) refuse('resolution', 'above 0', resolution, true);
}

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
  packCrtUniforms(out, live.crt, reducesMotion(live.respectReducedMotion) ? 0 : seconds, {
    sourceWidth: source.width,
    sourceHeight: source.height,
    width: target.width,
    height: target.height,
    resolution,
    // A tween may overshoot.
    intensity: clamp(live.intensity, 0, 1),
  });
}
