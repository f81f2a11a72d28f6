import { drawCrt } from '../../effects/crt/cpu.js';
import { Crt } from '../../effects/crt/model.js';
import type { CrtOptions } from '../../effects/crt/options.js';
import { checkInstance } from '../../options/check.js';
import { Camera, type CameraEffect } from '../camera.js';

/**
 * Shows one camera's picture on a CRT. Takes the options of `Crt`, and returns the entry that it
 * added to `camera.effects`.
 */
export function addCrt(camera: Camera, options: CrtOptions = {}): CameraEffect {
  checkInstance('camera', camera, Camera, 'a camera, such as stage.camera');
  const crt = new Crt(options);
  const effect: CameraEffect = (picture, seconds) =>
    drawCrt(picture, picture, crt, camera.stage.reducedMotion ? 0 : seconds);
  camera.effects.push(effect);
  return effect;
}
