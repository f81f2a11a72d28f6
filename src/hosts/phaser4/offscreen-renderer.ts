// Draws game objects into an offscreen target with their own render code. It uses a private camera,
// so it can draw any part of the world, whatever the scene's cameras show.
import { type Affine, createAffine } from '../../core/math/affine.js';
import type { GpuResource } from '../../gpu/device.js';
import { type Camera, type DisplayObject, type DrawingContext, Phaser } from './engine.js';
import { copyCameraId } from './internals.js';
import { parentToWorld, scrollFactorOf } from './transform.js';

const CORNERS = ['TopLeft', 'TopRight', 'BottomLeft', 'BottomRight'] as const;

/**
 * Returns the scene's first visible camera that `cameraFilter` does not exclude, or the main camera
 * if there is none.
 */
export function firstCameraShowing({ cameras }: Phaser.Scene, cameraFilter: number): Camera {
  return cameras.cameras.find(({ id, visible }) => visible && !(id & cameraFilter)) ?? cameras.main;
}

/**
 * Runs `draw` with the object's alpha set to 1, and passes it the original alpha to apply later. If
 * the corners have different alphas, the object is left unchanged and `draw` is passed 1.
 */
export function withFullAlpha<Result>(
  object: DisplayObject,
  draw: (alpha: number) => Result,
): Result {
  const image = object as Phaser.GameObjects.Image;
  const { alpha = 1 } = image;
  const hasUniformAlpha = CORNERS.every((corner) => (image[`alpha${corner}`] ?? alpha) === alpha);
  if (!(hasUniformAlpha && alpha > 0 && alpha < 1)) return draw(1);
  image.alpha = 1;
  try {
    return draw(alpha);
  } finally {
    image.alpha = alpha;
  }
}

/** Draws in the coordinates of `layer`, which differ from the world's by its scroll factor. */
export class OffscreenRenderer implements GpuResource {
  /**
   * True while any instance is drawing. Trails draw nothing then, so that a container's stamp or
   * snapshot leaves out the trails inside it.
   */
  static isDrawing = false;

  readonly #layer: DisplayObject;
  readonly #camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1);
  readonly #parentMatrix = new Phaser.GameObjects.Components.TransformMatrix();

  constructor(layer: DisplayObject) {
    this.#layer = layer;
    this.#camera.setScene(layer.scene, false).setOrigin(0);
  }

  /**
   * Returns the matrix from an object's parent to the layer, given how far `viewer` has scrolled.
   */
  parentToLayer(object: DisplayObject, viewer: Camera): Affine {
    const matrix = parentToWorld(createAffine(), object);
    const scrollDifference = (axis: 'scrollFactorX' | 'scrollFactorY'): number =>
      scrollFactorOf(this.#layer, axis) - scrollFactorOf(object, axis);
    matrix.tx += viewer.scrollX * scrollDifference('scrollFactorX');
    matrix.ty += viewer.scrollY * scrollDifference('scrollFactorY');
    return matrix;
  }

  /**
   * Draws those of `objects` that `viewer` would draw, at `density` pixels per unit. The pixel
   * (`left`, `top`) lands at the target's top left.
   */
  draw(
    target: DrawingContext,
    objects: Iterable<DisplayObject>,
    viewer: Camera,
    left: number,
    top: number,
    density = 1,
  ): void {
    const camera = this.#camera;
    copyCameraId(camera, viewer);
    camera
      .setSize(target.width, target.height)
      .setZoom(density)
      .setScroll(left / density, top / density)
      .setRoundPixels(viewer.roundPixels)
      .preRender();
    target.setCamera(camera);
    OffscreenRenderer.isDrawing = true;
    try {
      this.#drawAll(target, objects, viewer, 1);
    } finally {
      OffscreenRenderer.isDrawing = false;
      target.release();
    }
  }

  dispose(): void {
    this.#camera.destroy();
  }

  #drawAll(
    target: DrawingContext,
    objects: Iterable<DisplayObject>,
    viewer: Camera,
    layerAlpha: number,
  ): void {
    const camera = this.#camera;
    for (const object of objects) {
      if (!object.willRender(camera)) continue;
      // A Phaser Layer would not pass our matrix on to its children, so they are drawn directly.
      if (object instanceof Phaser.GameObjects.Layer) {
        this.#drawAll(target, object.list as DisplayObject[], viewer, layerAlpha * object.alpha);
        continue;
      }
      const { a, b, c, d, tx, ty } = this.parentToLayer(object, viewer);
      // Subtract the offset that Phaser will add for the private camera's scroll.
      const x = tx - camera.scrollX * (1 - (object.scrollFactorX ?? 1));
      const y = ty - camera.scrollY * (1 - (object.scrollFactorY ?? 1));
      this.#parentMatrix.setTransform(a, b, c, d, x, y);
      // Apply an enclosing Layer's alpha as Phaser does, by briefly scaling the child's own.
      const image = layerAlpha < 1 ? (object as Phaser.GameObjects.Image) : undefined;
      const alphas = image && CORNERS.map((corner) => image[`alpha${corner}`] ?? image.alpha);
      if (alphas) image.setAlpha?.(...alphas.map((alpha) => alpha * layerAlpha));
      object.renderWebGLStep(target.renderer, object, target, this.#parentMatrix);
      if (alphas) image.setAlpha?.(...alphas);
    }
  }
}
