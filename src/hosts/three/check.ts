import { type Object3D, REVISION, type Scene, type WebGLRenderer } from 'three';
import { throwInvalid } from '../../core/options/check.js';

const OLDEST_REVISION = 170;

export function checkRevision(): void {
  if (Number.parseInt(REVISION, 10) < OLDEST_REVISION) {
    throw new Error(
      `blitfx needs three.js r${OLDEST_REVISION} or later, but this is r${REVISION}.`,
    );
  }
}

export function checkRenderer(renderer: WebGLRenderer): void {
  if (renderer && 'isWebGPURenderer' in renderer) {
    throw new Error(
      "blitfx needs three.js's WebGLRenderer, but this is a WebGPURenderer. For a CRT over any " +
        "canvas, use CrtOverlay from 'blitfx/webgl'.",
    );
  }
  if (!renderer?.capabilities) throwInvalid('renderer', 'a WebGLRenderer', renderer);
}

export function checkObject3D(subject: string, object: Object3D): void {
  if (!object?.isObject3D) throwInvalid(subject, 'an Object3D', object);
}

export function rootOf(object: Object3D): Object3D {
  return object.parent ? rootOf(object.parent) : object;
}

/** Returns the scene that an object is in, and throws if there is none. */
export function sceneOf(subject: string, object: Object3D): Scene {
  checkRevision();
  checkObject3D(subject, object);
  const root = rootOf(object);
  if (root === object || !(root as Scene).isScene)
    throw new Error(`${subject} must be inside a Scene. Add it to one first.`);
  return root as Scene;
}
