// Pictures of display objects as they stand, for a morph.
import { type Box, createBox, setBox } from '../../core/math/box.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import type { DisplayObject } from '../../stage/display-object.js';
import { roundOut } from '../../stage/raster/fill.js';
import { StageObject } from './scene-object.js';

export interface Snapshots extends MorphImages {
  /** Where the first picture's top left lies in the world. */
  readonly origin: PointLike;
}

/** The whole pixels of the world that an object covers. */
function boxOf(object: DisplayObject): Box {
  const { x, y, width, height } = object.boundsUnder(object.parentMatrix);
  const box = setBox(createBox(), x, y, x + width, y + height);
  return roundOut(box, box);
}

/** A chain centres its middle images on the first, so theirs is its box, grown evenly. */
function growToHold(first: Box, box: Box): Box {
  if (box.left === box.right) return box;
  const x = Math.max(0, first.left - box.left, box.right - first.right);
  const y = Math.max(0, first.top - box.top, box.bottom - first.bottom);
  return setBox(box, first.left - x, first.top - y, first.right + x, first.bottom + y);
}

function snapshot(object: DisplayObject, box: Box): Pixels {
  if (box.left === box.right) return { width: 0, height: 0, data: new Uint8ClampedArray(0) };
  return new StageObject(object).readPixels(box);
}

function snapshotAll(objects: DisplayObject[]): Snapshots {
  const boxes = objects.map(boxOf);
  // An empty object has no place, so it borrows one that is in range of the others.
  const home = boxes.find(({ left, right }) => left < right) ?? boxes[0];
  const placed = boxes.map((box) =>
    box.left < box.right ? box : setBox(box, home.left, home.top, home.left, home.top),
  );
  const [first, last] = [placed[0], placed[placed.length - 1]];
  const images = objects.map((object, i) =>
    snapshot(object, i === 0 || placed[i] === last ? placed[i] : growToHold(first, placed[i])),
  );
  const toAt = { x: last.left - first.left, y: last.top - first.top };
  return { images, places: { toAt }, origin: { x: first.left, y: first.top } };
}

/** Hidden objects are pictured too. */
export function takeSnapshots(objects: DisplayObject[]): Snapshots {
  const hidden = objects.filter((object) => !object.visible);
  for (const object of hidden) object.visible = true;
  try {
    return snapshotAll(objects);
  } finally {
    for (const object of hidden) object.visible = false;
  }
}
