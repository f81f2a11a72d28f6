// Measures, draws and reads one game object on its own. A morph needs only this part of an object.
import { createAffine, type MatrixLike, maxAxisScale } from '../../core/math/affine.js';
import {
  type Box,
  clipOversizedToView,
  roundOutBox,
  unionOfBoxes,
  visibleBoxOf,
} from '../../core/math/box.js';
import type { PlacedPixels } from '../../core/scene/scene-object.js';
import { drawLayer, type Layer } from '../../gpu/blend-layers.js';
import { blendedPartsOf } from './blend.js';
import { clearTo, type PhaserOffscreen } from './device.js';
import { type Camera, type DisplayObject, Phaser, type Renderer } from './engine.js';
import { collectBounds } from './measure.js';
import { firstCameraShowing, OffscreenRenderer } from './offscreen-renderer.js';
import { drawAndRead } from './read-pixels.js';
import { parentToWorld, worldToCamera } from './transform.js';

export type ReadableObject = DisplayObject & { visible: boolean };

function cameraOf(node: DisplayObject): Camera {
  return firstCameraShowing(node.scene, node.cameraFilter);
}

export function worldToScreen(node: DisplayObject): MatrixLike {
  return worldToCamera(createAffine(), cameraOf(node), node);
}

/** `view` is the part of the world that the object's camera shows. */
export function measureObject(node: DisplayObject): { box: Box; density: number; view: Box } {
  const toScreen = worldToScreen(node);
  const view = visibleBoxOf(cameraOf(node), toScreen);
  const box = unionOfBoxes(collectBounds(node, parentToWorld(createAffine(), node), [view]));
  return { box, density: maxAxisScale(toScreen), view };
}

export function drawObject(
  offscreenRenderer: OffscreenRenderer,
  node: DisplayObject,
  surface: PhaserOffscreen,
  left: number,
  top: number,
  density: number,
): void {
  // An external mask is in screen coordinates, so here it would cut the object in the wrong place.
  const masks = (node.filters?.external.getActive() ?? []).filter(
    (filter) => filter instanceof Phaser.Filters.Mask,
  );
  for (const mask of masks) mask.active = false;
  try {
    offscreenRenderer.draw(surface.context, [node], cameraOf(node), left, top, density);
  } finally {
    for (const mask of masks) mask.active = true;
  }
}

/** Reads an object with its world transform, even if it is hidden, at `density` pixels per unit. */
export function readObject(
  renderer: Renderer,
  node: ReadableObject,
  density: number,
  layer: Layer,
): PlacedPixels {
  const { visible } = node;
  const offscreenRenderer = new OffscreenRenderer(node);
  node.visible = true;
  try {
    const { box, view } = measureObject(node);
    const { left, top, right, bottom } = roundOutBox(clipOversizedToView(box, view), density);
    const size = { width: right - left, height: bottom - top };
    const pixels = drawAndRead(renderer, size, (target, device) =>
      drawLayer(device, layer, blendedPartsOf([node]), target, (backdrop) => {
        clearTo(target, backdrop);
        drawObject(offscreenRenderer, node, target, left, top, density);
      }),
    );
    return { ...pixels, at: pixels.width ? { x: left, y: top } : { x: 0, y: 0 } };
  } finally {
    node.visible = visible;
    offscreenRenderer.dispose();
  }
}
