/// <reference lib="esnext.disposable" preserve="true" />
import { DISPOSE } from '../../core/dispose.js';
import { checkInstance } from '../../core/options/check.js';
import { forwardControls } from '../../core/playback/controls.js';
import { surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import {
  CRT_CONTROLS,
  CrtController,
  type LiveCrt,
  type LiveCrtOptions,
} from '../../effects/crt/controller.js';
import { drawCrtFrame } from '../../effects/crt/cpu.js';
import type { Crt } from '../../effects/crt/model.js';
import { Camera, type CameraEffect } from '../../stage/camera.js';
import { removeFrom } from '../../stage/properties.js';

/**
 * A CRT effect on one camera, returned by `addCrt`. This object is the entry in `camera.effects`.
 */
export interface CameraCrt extends CameraEffect, LiveCrt {
  /** Removes the effect from its camera. */
  dispose(): void;
  /** Disposes of the effect at the end of a `using` block. */
  [Symbol.dispose](): void;
}

/** Shows one camera's picture on a CRT. Takes a `Crt` or its options. */
export function addCrt(camera: Camera, options: LiveCrtOptions | Crt = {}): CameraCrt {
  checkInstance('camera', camera, Camera, 'a camera, such as stage.camera');
  const { stage } = camera;
  const controller = new CrtController('Crt', options);
  controller.prefersReducedMotion = () => stage.reducedMotion;
  // The controller catches up with the stage's time whenever it is used. There is no lasting tick
  // listener, so nothing leaks if the user removes the effect from `camera.effects` directly.
  let lastSyncTime = 0;
  const syncController = (): CrtController => {
    if (camera.isDisposed) controller.end('disposed');
    controller.tick(stage.time - lastSyncTime);
    lastSyncTime = stage.time;
    return controller;
  };
  const effect: CameraEffect = (picture, seconds) => {
    const surface = surfaceOf(picture, 'picture');
    const time = syncController().time + (seconds - stage.time);
    if (!controller.hasEnded)
      drawCrtFrame(surface, surface, controller.frameFor(surface, surface, 1, time));
  };
  const dispose = (): void => {
    syncController().end('disposed');
    removeFrom(camera.effects, effect);
  };
  Object.defineProperty(effect, 'controller', { get: syncController });
  forwardControls(effect, CRT_CONTROLS);
  // The promise has to settle on time even if nothing renders the stage.
  const tickUntil = (arrival: Promise<boolean>): Promise<boolean> =>
    arrival.finally(stage.onTick(syncController));
  camera.effects.push(effect);
  return Object.assign(effect, {
    powerOff: () => tickUntil(syncController().powerOff()),
    powerOn: () => tickUntil(syncController().powerOn()),
    dispose,
    [DISPOSE]: dispose,
  }) as CameraCrt;
}
