// Corrects Phaser's pointer positions for a CRT's curvature, so that a click hits the object that
// appears under the pointer. The correction depends on the camera. Like Phaser's own `worldX`, a
// pointer's `x` and `y` are valid for the camera with which it was last hit-tested.
import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { SharedResources } from '../../core/shared-resources.js';
import type { GpuResource } from '../../gpu/device.js';
import type { Camera } from './engine.js';
import { patchInput } from './internals.js';

/** Maps a point on the canvas to the point of a camera's undistorted picture shown there. */
export type Undistort = (camera: Camera, point: PointLike) => PointLike;

type Pointer = Phaser.Input.Pointer;

/**
 * Moves a pointer. A press or release at the same position moves with it, or the pointer would seem
 * to have been dragged since then.
 */
function moveTo(pointer: Pointer, { x, y }: PointLike): void {
  if (pointer.downX === pointer.x && pointer.downY === pointer.y)
    Object.assign(pointer, { downX: x, downY: y });
  if (pointer.upX === pointer.x && pointer.upY === pointer.y)
    Object.assign(pointer, { upX: x, upY: y });
  pointer.position.set(x, y);
}

class PointerMapper implements GpuResource {
  /** One mapping for each CRT, outermost first. */
  readonly mappings: Undistort[] = [];
  readonly #game: Phaser.Game;
  readonly #restoreInput: () => void;
  /** Each pointer's real position on the canvas, before any correction. */
  readonly #rawPositions = new WeakMap<Pointer, PointLike>();

  constructor(game: Phaser.Game) {
    this.#game = game;
    this.#restoreInput = patchInput(game, {
      aroundMove: (pointer, move) => {
        const before = pointer.position.clone();
        pointer.position.setFromObject(this.#rawPositions.get(pointer) ?? before);
        move();
        pointer.prevPosition.copy(before);
        this.#rawPositions.set(pointer, pointer.position.clone());
        const camera = this.#lowestCameraUnder(pointer);
        if (camera) this.#withMappedPointer(pointer, camera, () => {});
      },
      aroundHitTest: (pointer, camera, test) => this.#withMappedPointer(pointer, camera, test),
    });
  }

  dispose(): void {
    this.#restoreInput();
  }

  #lowestCameraUnder(pointer: Pointer): Camera | undefined {
    const scenes = this.#game.scene.getScenes(true);
    return scenes.flatMap(({ cameras }) => cameras.getCamerasBelowPointer(pointer).reverse())[0];
  }

  /** Runs `use` with the pointer at its corrected position for one camera. */
  #withMappedPointer<Result>(pointer: Pointer, camera: Camera, use: () => Result): Result {
    const raw = this.#rawPositions.get(pointer);
    if (!raw) return use();
    const undistorted = this.mappings.reduce((point, undistort) => undistort(camera, point), raw);
    moveTo(pointer, undistorted);
    const result = use();
    // A point on the CRT's border maps to outside the picture. Clamp it afterwards, so that Phaser
    // still finds the pointer over this camera.
    const clampToCamera = (axis: 'x' | 'y', length: number): number =>
      clamp(
        undistorted[axis],
        Math.min(camera[axis], raw[axis]),
        Math.max(camera[axis] + length, raw[axis]),
      );
    moveTo(pointer, { x: clampToCamera('x', camera.width), y: clampToCamera('y', camera.height) });
    return result;
  }
}

const mappers = new SharedResources((game: Phaser.Game) => new PointerMapper(game));

/**
 * Adds a CRT's pointer correction to a game, and returns a function that removes it. Set `isOuter`
 * for a CRT on the whole game, whose correction must come before those of the cameras' CRTs.
 */
export function addPointerMapping(
  game: Phaser.Game,
  undistort: Undistort,
  isOuter: boolean,
): () => void {
  const { mappings } = mappers.acquire(game);
  mappings.splice(isOuter ? 0 : mappings.length, 0, undistort);
  return () => {
    mappings.splice(mappings.indexOf(undistort), 1);
    mappers.release(game);
  };
}
