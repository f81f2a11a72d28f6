// Everything that we use of Phaser beyond its public API, each with the reason. Check these against
// its source when it is upgraded.
import type { Size } from '../../core/math/size.js';
import { wrapMethod } from '../../core/wrap-method.js';
import {
  type Camera,
  type DrawingContext,
  type GameObject,
  Phaser,
  type Renderer,
} from './engine.js';

/** A rectangle of a frame: its position and size within the frame, and its UVs in the texture. */
export type Region = Pick<
  Phaser.Textures.Frame,
  'x' | 'y' | 'width' | 'height' | 'u0' | 'v0' | 'u1' | 'v1'
>;

/**
 * Returns a sprite's crop, and the flip for which its UVs were computed. No public API reads back
 * what `setCrop` stored.
 */
export function cropOf(sprite: object): Region & { flipX: boolean; flipY: boolean } {
  return (sprite as { _crop: ReturnType<typeof cropOf> })._crop;
}

/** A camera's angle. Its `setRotation` is public, but the property is not. */
export function rotationOf(camera: Camera): number {
  return (camera as { rotation?: number }).rotation ?? 0;
}

/**
 * Gives our own camera the id of another, so that objects hidden from the other camera are hidden
 * from ours too.
 */
export function copyCameraId(camera: Camera, other: Camera): void {
  Object.assign(camera, { id: other.id });
}

/**
 * Calls `onChange` before a frame's texture is uploaded or rendered into. Phaser has no event for
 * that.
 */
export function watchTexture(
  { glTexture, texture }: Phaser.Textures.Frame,
  onChange: () => void,
): void {
  const notify = <Result>(original: (...args: never[]) => Result, ...args: unknown[]): Result => {
    onChange();
    return Reflect.apply(original, undefined, args);
  };
  wrapMethod(glTexture, 'update', notify);
  if (texture instanceof Phaser.Textures.DynamicTexture) wrapMethod(texture, 'render', notify);
}

/**
 * Stops a scene's updates and input, and returns a function that restores them. The public `pause`
 * would notify the scene's listeners, and resuming would cancel a pause that the game had asked
 * for.
 */
export function freezeScene(sys: Phaser.Scenes.Systems): () => void {
  const restoreStep = wrapMethod(sys, 'step', () => {});
  const restoreInput = wrapMethod(sys, 'canInput', () => false);
  return () => {
    restoreStep();
    restoreInput();
  };
}

/** Each hook must call the function that it is given, which runs Phaser's own method. */
export interface PointerHooks {
  /** Wraps the conversion of a pointer's position from the page to the game. */
  aroundMove(pointer: Phaser.Input.Pointer, move: () => void): void;
  /** Wraps the search for the objects under a pointer, as one camera sees them. */
  aroundHitTest(
    pointer: Phaser.Input.Pointer,
    objects: GameObject[],
    camera: Camera,
    test: HitTest,
  ): GameObject[];
}

/** Returns those of the objects that are under the pointer. The next call reuses the array. */
export type HitTest = (objects: GameObject[]) => GameObject[];

/**
 * Patches the input manager to call `hooks`, and returns a function that restores its own methods.
 * Phaser emits no event between moving a pointer and hit-testing it.
 */
export function patchInput({ input }: Phaser.Game, hooks: PointerHooks): () => void {
  const restoreMove = wrapMethod(input, 'transformPointer', (transform, pointer, ...rest) =>
    hooks.aroundMove(pointer, () => transform(pointer, ...rest)),
  );
  const restoreHitTest = wrapMethod(input, 'hitTest', (test, pointer, objects, camera, output) =>
    hooks.aroundHitTest(pointer, objects, camera, (some) => test(pointer, some, camera, output)),
  );
  return () => {
    restoreMove();
    restoreHitTest();
  };
}

/**
 * Makes every camera draw into `context` instead of its present target, and returns that target.
 * Phaser's filters can redirect one camera, but not a whole scene or game.
 */
export function redirectDrawing(renderer: Renderer, context: DrawingContext): DrawingContext {
  const previous = renderer.baseDrawingContext;
  renderer.baseDrawingContext = context;
  return previous;
}

/**
 * Converts the area of a pending snapshot from the game's pixels to those of a buffer of another
 * size. Phaser reads the area straight from the buffer, after its last event of the frame.
 */
export function scaleSnapshotRequest(renderer: Renderer, buffer: Size): void {
  const request = renderer.snapshotState as Required<Renderer['snapshotState']>;
  const isWhole = request.width === buffer.width && request.height === buffer.height;
  if (!request.callback || isWhole) return;
  for (const [start, side] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const scale = buffer[side] / renderer[side];
    request[start] = Math.floor((request[start] + (request.getPixel ? 0.5 : 0)) * scale);
    if (request.getPixel) continue;
    request[side] = Math.min(Math.ceil(request[side] * scale), buffer[side] - request[start]);
  }
}
