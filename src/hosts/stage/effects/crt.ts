import { clamp } from '../../../core/math/scalar.js';
import { checkFinite, checkInstance } from '../../../core/options/check.js';
import { drawCrt } from '../../../effects/crt/cpu.js';
import { Crt } from '../../../effects/crt/model.js';
import type { CrtOptions } from '../../../effects/crt/options.js';
import { Camera, type CameraEffect } from '../camera.js';

/**
 * Shows one camera's picture on a CRT. Takes the options of `Crt`, and returns the entry that it
 * added to `camera.effects`, whose `intensity` can be changed or tweened.
 */
export function addCrt(
  camera: Camera,
  options: CrtOptions = {},
): CameraEffect & { intensity: number } {
  checkInstance('camera', camera, Camera, 'a camera, such as stage.camera');
  let crt = new Crt(options);
  const draw: CameraEffect = (picture, seconds) => {
    checkFinite('intensity', effect.intensity);
    const intensity = clamp(effect.intensity, 0, 1);
    if (intensity !== crt.options.intensity) crt = new Crt({ ...crt.options, intensity });
    drawCrt(picture, picture, crt, camera.stage.reducedMotion ? 0 : seconds);
  };
  const effect = Object.assign(draw, { intensity: crt.options.intensity });
  camera.effects.push(effect);
  return effect;
}
