import { Group, type Matrix4, type Object3D } from 'three';
import { type Drawable, PartCopy } from './part-copy.js';

/** Hidden objects that a copy of their parent includes, because a morph is drawn in their place. */
export const standIns = new WeakSet<Object3D>();

/** Visits an object, even if it is hidden, and its visible descendants. */
export function visitShown(root: Object3D, visit: (object: Object3D) => void): void {
  visit(root);
  for (const child of root.children)
    if (child.visible || standIns.has(child)) visitShown(child, visit);
}

/** Brings the world matrices of an object and its descendants up to date, between renders. */
export function updateMatrices(object: Object3D): void {
  object.updateWorldMatrix(true, false);
  // Only this method updates a skinned mesh's bind matrix.
  object.updateMatrixWorld(true);
}

/** A copy of everything that an object draws, in the pose of the last `capture`. */
export class ObjectCopy {
  readonly group = new Group();
  readonly #object: Object3D;
  readonly #addPasses: (part: PartCopy) => void;
  #parts = new Map<Object3D, PartCopy>();

  /** `addPasses` is called once for each part, to say how the part is drawn. */
  constructor(object: Object3D, addPasses: (part: PartCopy) => void) {
    this.#object = object;
    this.#addPasses = addPasses;
  }

  get parts(): Iterable<PartCopy> {
    return this.#parts.values();
  }

  /** Copies the object's pose. The object's world matrices must be up to date. */
  capture(): void {
    const unused = this.#parts;
    this.#parts = new Map();
    visitShown(this.#object, (source) => {
      if (!('material' in source)) return;
      let part = unused.get(source);
      if (part && !part.isOutdated) unused.delete(source);
      else {
        part = new PartCopy(source as Drawable);
        this.#addPasses(part);
        this.group.add(part.group);
      }
      part.capture();
      this.#parts.set(source, part);
    });
    for (const part of unused.values()) part.dispose();
  }

  place(movement: Matrix4): void {
    for (const part of this.parts) part.place(movement);
  }

  dispose(): void {
    for (const part of this.parts) part.dispose();
    this.#parts.clear();
    this.group.removeFromParent();
  }
}
