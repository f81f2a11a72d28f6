// Everything that we use of Phaser beyond its public API, each with the reason. Check these against
// its source when it is upgraded.
import type { Camera } from './engine.js';

type Frame = Phaser.Textures.Frame;

/** A part of a frame: its place in the frame, and in the texture. */
export type Region = Pick<Frame, 'x' | 'y' | 'width' | 'height' | 'u0' | 'v0' | 'u1' | 'v1'>;

/** What `setCrop` was given, and the flip that it was worked out for. Nothing public reads it back. */
export function cropOf(sprite: object): Region & { flipX: boolean; flipY: boolean } {
  return (sprite as { _crop: ReturnType<typeof cropOf> })._crop;
}

/** A camera's angle. Its `setRotation` is public, but the property is not. */
export function rotationOf(camera: Camera): number {
  return (camera as { rotation?: number }).rotation ?? 0;
}

/** Has a camera of our own stand in for another, so that objects which ignore that one ignore it too. */
export function takeIdOf(camera: Camera, other: Camera): void {
  Object.assign(camera, { id: other.id });
}
