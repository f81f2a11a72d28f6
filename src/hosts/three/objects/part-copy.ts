// A copy of one drawable object in the pose that it had at one moment. It shares the object's
// geometry, and keeps its own world matrix, bone matrices, morph weights and instances.
import {
  type BufferGeometry,
  Group,
  type InstancedBufferAttribute,
  type InstancedMesh,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
  Skeleton,
  type SkinnedMesh,
  type Texture,
} from 'three';
import { deriveObject, override } from '../internals.js';

/** A mesh, points, a line or a sprite. Each has a geometry and a material, as a mesh does. */
export type Drawable = Mesh &
  Partial<Pick<SkinnedMesh, 'skeleton' | 'bindMatrixInverse'>> &
  Partial<Pick<InstancedMesh, 'isInstancedMesh' | 'instanceMatrix' | 'instanceColor'>>;

interface Disposable {
  dispose(): void;
}

/** A skeleton that holds still between calls of `capture`, although the renderer updates it. */
class FrozenSkeleton extends Skeleton {
  capture(): void {
    super.update();
  }

  override update(): void {}
}

function copyInstances(to: InstancedBufferAttribute | null | undefined, from: typeof to): void {
  if (!to || !from) return;
  to.copyArray(from.array);
  to.needsUpdate = true;
}

export class PartCopy {
  /** Holds the objects that draw the copy. */
  readonly group = new Group();
  /** The copy itself, which is never drawn. Each pass inherits from it. */
  readonly pose: Drawable;
  readonly #source: Drawable;
  readonly #captured = new Matrix4();
  /** What the passes hold, and what the pose holds. */
  readonly #owned = new Set<Disposable>();
  readonly #ownedByPose = new Set<Disposable>();
  readonly #listeners: (() => void)[] = [];

  constructor(source: Drawable) {
    this.#source = source;
    const { geometry, material, skeleton, instanceMatrix, instanceColor } = source;
    this.pose = override(deriveObject(source), {
      geometry,
      material,
      frustumCulled: false,
      onBeforeRender: source.onBeforeRender.bind(source),
      onAfterRender: source.onAfterRender.bind(source),
      ...(skeleton && {
        skeleton: new FrozenSkeleton(skeleton.bones, skeleton.boneInverses),
        bindMatrixInverse: new Matrix4(),
      }),
      ...(instanceMatrix && {
        instanceMatrix: instanceMatrix.clone(),
        instanceColor: instanceColor?.clone() ?? null,
      }),
    });
    if (this.pose.skeleton) this.#ownedByPose.add(this.pose.skeleton);
    const textures = [material]
      .flat()
      .flatMap((each) => Object.values(each ?? {}))
      .filter((value) => value?.isTexture);
    for (const shared of [geometry, ...textures]) this.#watchDisposal(shared);
  }

  /** Whether the geometry's bounds hold the object, as the object itself declares. */
  get isCullable(): boolean {
    return this.#source.frustumCulled && !('boundingSphere' in this.#source);
  }

  /** Whether the object has been given something that this copy was not made for. */
  get isOutdated(): boolean {
    const [source, { pose }] = [this.#source, this];
    return (
      source.geometry !== pose.geometry ||
      source.material !== pose.material ||
      source.instanceMatrix?.count !== pose.instanceMatrix?.count
    );
  }

  capture(): void {
    const [source, { pose }] = [this.#source, this];
    pose.matrixWorld.copy(this.#captured.copy(source.matrixWorld));
    pose.layers.mask = source.layers.mask;
    pose.bindMatrixInverse?.copy(source.bindMatrixInverse as Matrix4);
    (pose.skeleton as FrozenSkeleton | undefined)?.capture();
    pose.morphTargetInfluences = source.morphTargetInfluences?.slice();
    if (source.isInstancedMesh) pose.count = source.count;
    copyInstances(pose.instanceMatrix, source.instanceMatrix);
    copyInstances(pose.instanceColor, source.instanceColor);
  }

  /** Moves the copy away from where it was captured, by a matrix in the world's coordinates. */
  place(movement: Matrix4): void {
    this.pose.matrixWorld.multiplyMatrices(movement, this.#captured);
  }

  /** Converts the object's material, or each of its list of materials. */
  mapMaterials(convert: (material: Material) => Material): Material | Material[] {
    const { material } = this.pose;
    return Array.isArray(material)
      ? material.map((each) => each && convert(each))
      : convert(material);
  }

  /** Adds a draw of the copy, which frees `material` unless that is the object's own. */
  addPass(material: Material | Material[], changes: object = {}): Drawable {
    const { matrixWorld, layers } = this.pose;
    if (material !== this.pose.material)
      for (const each of [material].flat()) if (each) this.own(each);
    const pass = override(deriveObject(this.pose), {
      material,
      matrixWorld,
      layers,
      ...changes,
    });
    // The renderer frees an instanced mesh's buffers when it hears this event.
    this.own({ dispose: () => (pass as Object3D).dispatchEvent({ type: 'dispose' }) });
    this.group.add(pass);
    return pass;
  }

  /** Registers a resource that a pass needs, to be freed with it, and returns it. */
  own<Resource extends Disposable>(resource: Resource): Resource {
    this.#owned.add(resource);
    return resource;
  }

  removePasses(): void {
    for (const resource of this.#owned) resource.dispose();
    this.#owned.clear();
    this.group.clear();
  }

  dispose(): void {
    this.removePasses();
    this.group.removeFromParent();
    for (const remove of this.#listeners) remove();
    for (const resource of this.#ownedByPose) resource.dispose();
  }

  /**
   * If the game disposes of a geometry or a texture that the copy still draws, three.js uploads it
   * again. It must then be disposed of once more, or it would leak.
   */
  #watchDisposal(shared: BufferGeometry | Texture): void {
    const events = shared as Texture;
    const onDispose = (): void => void this.#ownedByPose.add(shared);
    events.addEventListener('dispose', onDispose);
    this.#listeners.push(() => events.removeEventListener('dispose', onDispose));
  }
}
