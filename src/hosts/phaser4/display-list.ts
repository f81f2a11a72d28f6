// Reads and changes an object's position in a scene's display list, a container or a layer.
import { type DisplayObject, type GameObject, isGameObject } from './engine.js';

/** Whether an object is on a display list, and neither it nor any of its ancestors is hidden. */
export function isShown(object: DisplayObject): boolean {
  if (object.visible === false) return false;
  const parent = object.parentContainer ?? object.displayList;
  return isGameObject(parent) ? isShown(parent) : Boolean(parent);
}

/** Gives `to` the depth and scroll factor of `from`, and hides it from the same cameras. */
export function copyDepth(from: DisplayObject, to: Phaser.GameObjects.Extern): void {
  to.cameraFilter = from.cameraFilter;
  to.setDepth(from.depth ?? 0).setScrollFactor(from.scrollFactorX ?? 1, from.scrollFactorY ?? 1);
}

/** Moves an object into `parent`, just behind the child that is now at `index`. */
export function insertAt(
  parent: Phaser.GameObjects.Container | GameObject['displayList'],
  object: GameObject,
  index: number,
): void {
  const list = parent.list as GameObject[];
  const front = list[index];
  if (!list.includes(object)) parent.add(object);
  if (!front) return;
  list.splice(list.indexOf(object), 1);
  list.splice(list.indexOf(front), 0, object);
}
