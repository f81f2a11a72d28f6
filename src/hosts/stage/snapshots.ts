// Takes the snapshots that a morph starts from: each display object's pixels and world position.
import { type Box, createBox, setBox } from '../../core/math/box.js';
import type { Pixels } from '../../core/math/pixels.js';
import type { PointLike } from '../../core/math/point.js';
import type { MorphImages } from '../../effects/morph/controller.js';
import type { DisplayObject } from '../../stage/display-object.js';
import { roundOut } from '../../stage/raster/fill.js';
import { StageObject } from './scene-object.js';

export interface Snapshots extends MorphImages {
  /** The world position of the first snapshot's top left. */
  readonly origin: PointLike;
}

/** Returns an object's bounds in the world, rounded outwards to whole pixels. */
function worldPixelBounds(object: DisplayObject): Box {
  const { x, y, width, height } = object.transformedBounds(object.parentToWorld);
  const box = setBox(createBox(), x, y, x + width, y + height);
  return roundOut(box, box);
}

/**
 * Sets `box` to the first object's box, grown equally on opposite sides until it contains `box`. A
 * morph through several images centres the middle ones on the first image, so a snapshot must have
 * the same centre to appear at its object's position.
 */
function growAroundFirst(first: Box, box: Box): Box {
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
  const boxes = objects.map(worldPixelBounds);
  // An empty object has no meaningful position. It is given the position of a non-empty object, so
  // that the offset between the images stays in range.
  const fallback = boxes.find(({ left, right }) => left < right) ?? boxes[0];
  const placed = boxes.map((box) =>
    box.left < box.right
      ? box
      : setBox(box, fallback.left, fallback.top, fallback.left, fallback.top),
  );
  const [first, last] = [placed[0], placed[placed.length - 1]];
  const images = objects.map((object, i) =>
    snapshot(object, i === 0 || placed[i] === last ? placed[i] : growAroundFirst(first, placed[i])),
  );
  const toAt = { x: last.left - first.left, y: last.top - first.top };
  return { images, positions: { toAt }, origin: { x: first.left, y: first.top } };
}

/** Takes a snapshot of each object. Hidden objects are made visible while they are drawn. */
export function takeSnapshots(objects: DisplayObject[]): Snapshots {
  const hidden = objects.filter((object) => !object.visible);
  for (const object of hidden) object.visible = true;
  try {
    return snapshotAll(objects);
  } finally {
    for (const object of hidden) object.visible = false;
  }
}
