// Has Phaser's pointers follow the curve of a tube, so that a click lands on what shows under it. As with
// `worldX`, a pointer's `x` and `y` are those for the camera under which it was last tested.
import type { PointLike } from '../../core/math/point.js';
import { clamp } from '../../core/math/scalar.js';
import { SharedResources } from '../../core/shared-resources.js';
import type { Owned } from '../../gpu/device.js';
import type { Camera } from './engine.js';
import { patchInput } from './internals.js';

/** Gives the point of a camera's flat picture that shows at a point of the canvas. */
export type Flatten = (camera: Camera, point: PointLike) => PointLike;

type Pointer = Phaser.Input.Pointer;

/** With a press or a release that was made right there, or the pointer would seem to have moved since. */
function moveTo(pointer: Pointer, { x, y }: PointLike): void {
  if (pointer.downX === pointer.x && pointer.downY === pointer.y)
    Object.assign(pointer, { downX: x, downY: y });
  if (pointer.upX === pointer.x && pointer.upY === pointer.y)
    Object.assign(pointer, { upX: x, upY: y });
  pointer.position.set(x, y);
}

class BentPointers implements Owned {
  /** From the outermost tube inwards. */
  readonly tubes: Flatten[] = [];
  readonly #game: Phaser.Game;
  readonly #restoreInput: () => void;
  /** Where each pointer really is. */
  readonly #places = new WeakMap<Pointer, PointLike>();

  constructor(game: Phaser.Game) {
    this.#game = game;
    this.#restoreInput = patchInput(game, {
      aroundMove: (pointer, move) => {
        const before = pointer.position.clone();
        pointer.position.setFromObject(this.#places.get(pointer) ?? before);
        move();
        pointer.prevPosition.copy(before);
        this.#places.set(pointer, pointer.position.clone());
        const camera = this.#lowestCameraUnder(pointer);
        if (camera) this.#under(pointer, camera, () => {});
      },
      aroundHitTest: (pointer, camera, test) => this.#under(pointer, camera, test),
    });
  }

  dispose(): void {
    this.#restoreInput();
  }

  #lowestCameraUnder(pointer: Pointer): Camera | undefined {
    const scenes = this.#game.scene.getScenes(true);
    return scenes.flatMap(({ cameras }) => cameras.getCamerasBelowPointer(pointer).reverse())[0];
  }

  #under<Result>(pointer: Pointer, camera: Camera, use: () => Result): Result {
    const place = this.#places.get(pointer);
    if (!place) return use();
    const flat = this.tubes.reduce((point, flatten) => flatten(camera, point), place);
    moveTo(pointer, flat);
    const result = use();
    // The rim shows nothing of the picture, but the pointer must stay over its camera.
    const within = (axis: 'x' | 'y', length: number): number =>
      clamp(
        flat[axis],
        Math.min(camera[axis], place[axis]),
        Math.max(camera[axis] + length, place[axis]),
      );
    moveTo(pointer, { x: within('x', camera.width), y: within('y', camera.height) });
    return result;
  }
}

const pointers = new SharedResources((game: Phaser.Game) => new BentPointers(game));

/** Returns the undoing. A tube that `isOuter` is in front of those of the cameras. */
export function bendPointers(game: Phaser.Game, flatten: Flatten, isOuter: boolean): () => void {
  const { tubes } = pointers.acquire(game);
  tubes.splice(isOuter ? 0 : tubes.length, 0, flatten);
  return () => {
    tubes.splice(tubes.indexOf(flatten), 1);
    pointers.release(game);
  };
}
