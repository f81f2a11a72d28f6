// The afterimage's model decides when ghosts are born and how they fade, but its poses are flat. So
// it is given the object's path unrolled: x is the distance travelled, and the y scale counts the
// records. The model interpolates both, which tells how far between two records a ghost was born.
import {
  type Camera,
  Matrix4,
  type Object3D,
  Quaternion,
  type Scene,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { setAffine } from '../../../core/math/affine.js';
import { clamp } from '../../../core/math/scalar.js';
import { withControls } from '../../../core/playback/controls.js';
import type { WorldPose } from '../../../core/scene/scene-object.js';
import {
  AfterimageController,
  afterimageControls,
} from '../../../effects/afterimage/controller.js';
import type { Ghost } from '../../../effects/afterimage/ghost.js';
import type { Afterimage } from '../../../effects/afterimage/model.js';
import type { AfterimageOptions } from '../../../effects/afterimage/options.js';
import { checkObject3D, checkRevision, rootOf } from '../check.js';
import { requestFrame } from '../fiber.js';
import { SolidGhost } from './ghost.js';
import { updateMatrices } from './object-copy.js';
import { isShownIn, SceneEffect } from './scene-effect.js';

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();
const endPosition = new Vector3();
const endRotation = new Quaternion();
const endScale = new Vector3();
const inverse = new Matrix4();

/** Shows the ghosts of one object. Create it with `addAfterimage`. */
export class AfterimageTrail extends withControls(SceneEffect, afterimageControls<unknown>()) {
  /** @internal */
  readonly controller: AfterimageController<unknown>;
  readonly #object: Object3D;
  /** The model reuses its ghosts, and so each keeps its copy of the object. */
  readonly #ghosts = new Map<Ghost<unknown>, SolidGhost>();
  /** The object's world matrix at the last two records. */
  readonly #previous = new Matrix4();
  readonly #latest = new Matrix4();
  #recordCount = 0;
  #distance = 0;
  /** While the object is in no scene, its topmost ancestor, which will be added to one. */
  #awaited: Object3D | undefined;

  /** @internal */
  constructor(object: Object3D, options: AfterimageOptions | Afterimage<unknown>) {
    super();
    this.#object = object;
    const source = {
      smoothing: false,
      readWorldPose: (out: WorldPose<unknown>) => this.#record(out),
      dispose: () => this.#stopListening(),
    };
    this.controller = new AfterimageController('AfterimageTrail', options, source, {
      onSet: ({ count, silhouette, blendMode }) => {
        const now = this.options;
        if (silhouette !== now.silhouette || blendMode !== now.blendMode || count !== now.count)
          this.#restyle();
      },
      onChange: () => this.#captureNewGhosts(),
    });
    object.addEventListener('dispose', this.#onObjectDisposed);
    this.#followObject();
  }

  /** Creates ghosts for this many seconds from now, and then stops. */
  override emitFor(seconds: number): this {
    requestFrame(this.root);
    return super.emitFor(seconds);
  }

  /** @internal */
  protected prepare(_renderer: WebGLRenderer, camera: Camera): void {
    for (const { copy } of this.#ghosts.values()) copy.group.visible = false;
    const living = this.#livingGhosts();
    living.reverse().forEach((ghost, rank) => {
      const solid = this.#ghosts.get(ghost);
      if (!solid) return;
      solid.copy.group.visible = true;
      solid.show(ghost, this.options, camera, rank);
    });
    // Once its object has left the scene and its ghosts have faded, a trail holds nothing.
    if (living.length === 0 && rootOf(this.#object) !== this.scene) this.onRemoved();
    else if (living.length > 0 || this.emitting) requestFrame(this.root);
  }

  /** @internal */
  protected release(): void {
    for (const { copy } of this.#ghosts.values()) copy.dispose();
    this.#ghosts.clear();
  }

  /** @internal */
  protected override onRemoved(): void {
    this.leaveScene();
    this.clear();
    // The scene may be in the middle of removing all its children, the object among them.
    queueMicrotask(this.#followObject);
  }

  /** Enters the object's scene, or waits until it has one. */
  readonly #followObject = (): void => {
    this.#awaited?.removeEventListener('added', this.#followObject);
    this.#awaited = undefined;
    if (this.controller.hasEnded) return;
    const root = rootOf(this.#object);
    if ((root as Scene).isScene) this.enterScene(root as Scene);
    else {
      this.#awaited = root;
      root.addEventListener('added', this.#followObject);
    }
  };

  readonly #onObjectDisposed = (): void => this.controller.drain(() => this.dispose());

  #stopListening(): void {
    this.#object.removeEventListener('dispose', this.#onObjectDisposed);
    this.#awaited?.removeEventListener('added', this.#followObject);
  }

  #record({ matrix }: WorldPose<unknown>): boolean {
    const object = this.#object;
    object.updateWorldMatrix(true, false);
    this.#previous.copy(this.#recordCount++ ? this.#latest : object.matrixWorld);
    this.#latest.copy(object.matrixWorld);
    position.setFromMatrixPosition(this.#previous);
    this.#distance += position.distanceTo(endPosition.setFromMatrixPosition(this.#latest)) || 0;
    setAffine(matrix, 1, 0, 0, this.#recordCount, this.#distance, 0);
    return isShownIn(this.scene, object);
  }

  #livingGhosts(): Ghost<unknown>[] {
    const { afterimage, time } = this;
    const stored = Array.from({ length: afterimage.storedGhosts }, (_, index) =>
      afterimage.ghostAt(index, time),
    );
    return stored.filter((ghost) => ghost !== null);
  }

  #captureNewGhosts(): void {
    for (const ghost of this.#livingGhosts()) {
      const solid = this.#ghosts.get(ghost) ?? new SolidGhost(this.#object, this.options);
      if (solid.bornAt === ghost.pose.time) continue;
      solid.bornAt = ghost.pose.time;
      this.#ghosts.set(ghost, solid);
      this.root.add(solid.copy.group);
      updateMatrices(this.#object);
      solid.copy.capture();
      this.#placeBetweenRecords(solid, clamp(ghost.pose.matrix.d - this.#recordCount + 1, 0, 1));
    }
  }

  /** Sets where a ghost stands, `amount` of the way from the previous record to the latest. */
  #placeBetweenRecords({ correction, pivot }: SolidGhost, amount: number): void {
    this.#previous.decompose(position, rotation, scale);
    this.#latest.decompose(endPosition, endRotation, endScale);
    pivot.lerpVectors(position, endPosition, amount);
    // Both ends are recomposed, so that any shear, which decomposing drops, cancels out.
    inverse.compose(endPosition, endRotation, endScale).invert();
    correction.compose(pivot, rotation.slerp(endRotation, amount), scale.lerp(endScale, amount));
    correction.multiply(inverse);
  }

  /** Gives the living ghosts materials for the new options, and frees the others. */
  #restyle(): void {
    const living = new Set(this.#livingGhosts());
    for (const [ghost, solid] of this.#ghosts) {
      if (living.has(ghost)) solid.restyle(this.options);
      else if (this.#ghosts.delete(ghost)) solid.copy.dispose();
    }
  }
}

/**
 * Leaves ghosts of any object, with its descendants, fixed in the world. Takes an `Afterimage` or
 * its options, whose lengths are in the world's units. Each ghost keeps the pose that it was born
 * with, including skinning, morph targets and instances, and is lit as its object is. The trail
 * advances as the object's scene is rendered.
 */
export function addAfterimage(
  object: Object3D,
  options: AfterimageOptions | Afterimage<unknown> = {},
): AfterimageTrail {
  checkRevision();
  checkObject3D('object', object);
  return new AfterimageTrail(object, options);
}
