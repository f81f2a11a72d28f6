// Corrects Phaser's pointer positions for a CRT's curvature, so that a click hits the object that
// appears under the pointer. The correction depends on the camera. Like Phaser's own `worldX`, a
// pointer's `x` and `y` are valid for the camera with which it was last hit-tested. A CRT on a
// game object changes only the hit tests of that object and its children.
import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { SharedResources } from '../../core/shared-resources.js';
import type { GpuResource } from '../../gpu/device.js';
import type { Camera, GameObject } from './engine.js';
import { crtOwnersOf, undistortOnObject, undistortThroughFilters } from './filter-pointer.js';
import { type HitTest, patchInput } from './internals.js';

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

/** Hit-tests each object that is under a game object's CRT at its own corrected position. */
function testThroughObjects(
  pointer: Pointer,
  objects: GameObject[],
  camera: Camera,
  test: HitTest,
): GameObject[] {
  const { x, y } = pointer;
  const hits = new Set<GameObject>();
  const undistorted: GameObject[] = [];
  for (const object of objects) {
    const owners = crtOwnersOf(object);
    if (owners.length === 0) {
      undistorted.push(object);
      continue;
    }
    pointer.position.setFromObject(
      owners.reduce((point, owner) => undistortOnObject(owner, camera, point), { x, y }),
    );
    if (test([object]).length > 0) hits.add(object);
  }
  // This test comes last, because each test also sets the pointer's `worldX` and `worldY`.
  pointer.position.set(x, y);
  const output = test(undistorted);
  if (hits.size === 0) return output;
  for (const object of output) hits.add(object);
  output.splice(0, output.length, ...objects.filter((object) => hits.has(object)));
  return output;
}

class PointerMapper implements GpuResource {
  /** The mappings of CRTs on the whole game. Those of filters are found through their cameras. */
  readonly mappings = new Set<Undistort>();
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
      aroundHitTest: (pointer, objects, camera, test) =>
        this.#withMappedPointer(pointer, camera, () =>
          testThroughObjects(pointer, objects, camera, test),
        ),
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
    const { x, y } = [...this.mappings].reduce((point, undistort) => undistort(camera, point), raw);
    const inView = undistortThroughFilters(camera, { x: x - camera.x, y: y - camera.y });
    const undistorted = { x: inView.x + camera.x, y: inView.y + camera.y };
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
 * Makes a game's pointers follow its CRTs, until the returned function is called. A CRT on the
 * whole game gives its own mapping, and a filter gives none.
 */
export function addPointerMapping(game: Phaser.Game, undistort?: Undistort): () => void {
  const { mappings } = mappers.acquire(game);
  if (undistort) mappings.add(undistort);
  return () => {
    if (undistort) mappings.delete(undistort);
    mappers.release(game);
  };
}
