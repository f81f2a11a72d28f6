// Draws game objects, by their own renderers, on a part of the world that no real camera frames.
import { type Affine, createAffine } from '../../core/math/affine.js';
import type { Owned } from '../../gpu/device.js';
import { type Camera, type DrawingContext, type Member, Phaser } from './engine.js';
import { Follower } from './follower.js';
import { takeIdOf } from './internals.js';
import { parentToWorld, scrollFactorOf } from './transform.js';

const CORNERS = ['TopLeft', 'TopRight', 'BottomLeft', 'BottomRight'] as const;

/** The first of a scene's cameras that is shown, and that a `cameraFilter` lets through. */
export function viewerOf({ cameras }: Phaser.Scene, cameraFilter: number): Camera {
  return cameras.cameras.find(({ id, visible }) => visible && !(id & cameraFilter)) ?? cameras.main;
}

/** Runs `paint` with an object at full strength, if its corners are alike, and gives the alpha that it had. */
export function withFullAlpha<Result>(object: Member, paint: (alpha: number) => Result): Result {
  const image = object as Phaser.GameObjects.Image;
  const { alpha = 1 } = image;
  const isEven = CORNERS.every((corner) => (image[`alpha${corner}`] ?? alpha) === alpha);
  if (!(isEven && alpha > 0 && alpha < 1)) return paint(1);
  image.alpha = 1;
  try {
    return paint(alpha);
  } finally {
    image.alpha = alpha;
  }
}

/** Stamps go in the coordinates of `layer`, which differ from the world's by its scroll factor. */
export class Stamper implements Owned {
  readonly #layer: Member;
  readonly #camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1);
  readonly #parentMatrix = new Phaser.GameObjects.Components.TransformMatrix();

  constructor(layer: Member) {
    this.#layer = layer;
    this.#camera.setScene(layer.scene, false).setOrigin(0);
  }

  /** From a member's parent to the layer, as `viewer` sees them. */
  placeParent(member: Member, viewer: Camera): Affine {
    const matrix = parentToWorld(createAffine(), member);
    const lag = (axis: 'scrollFactorX' | 'scrollFactorY'): number =>
      scrollFactorOf(this.#layer, axis) - scrollFactorOf(member, axis);
    matrix.tx += viewer.scrollX * lag('scrollFactorX');
    matrix.ty += viewer.scrollY * lag('scrollFactorY');
    return matrix;
  }

  /** Draws what `viewer` would of `members`, at `density`, with the pixel (left, top) at the top left. */
  stamp(
    target: DrawingContext,
    members: Iterable<Member>,
    viewer: Camera,
    left: number,
    top: number,
    density = 1,
  ): void {
    const camera = this.#camera;
    takeIdOf(camera, viewer);
    camera
      .setSize(target.width, target.height)
      .setZoom(density)
      .setScroll(left / density, top / density)
      .setRoundPixels(viewer.roundPixels)
      .preRender();
    target.setCamera(camera);
    Follower.isStamping = true;
    try {
      this.#drawAll(target, members, viewer, 1);
    } finally {
      Follower.isStamping = false;
      target.release();
    }
  }

  dispose(): void {
    this.#camera.destroy();
  }

  #drawAll(target: DrawingContext, members: Iterable<Member>, viewer: Camera, fade: number): void {
    const camera = this.#camera;
    for (const member of members) {
      if (!member.willRender(camera)) continue;
      // A layer would not hand our matrix on to its children.
      if (member instanceof Phaser.GameObjects.Layer) {
        this.#drawAll(target, member.list as Member[], viewer, fade * member.alpha);
        continue;
      }
      const { a, b, c, d, tx, ty } = this.placeParent(member, viewer);
      // Less the shift that Phaser will add for our own camera's scroll.
      const x = tx - camera.scrollX * (1 - (member.scrollFactorX ?? 1));
      const y = ty - camera.scrollY * (1 - (member.scrollFactorY ?? 1));
      this.#parentMatrix.setTransform(a, b, c, d, x, y);
      // A layer lends its alpha to each child in this way.
      const image = fade < 1 ? (member as Phaser.GameObjects.Image) : undefined;
      const alphas = image && CORNERS.map((corner) => image[`alpha${corner}`] ?? image.alpha);
      if (alphas) image.setAlpha?.(...alphas.map((alpha) => alpha * fade));
      member.renderWebGLStep(target.renderer, member, target, this.#parentMatrix);
      if (alphas) image.setAlpha?.(...alphas);
    }
  }
}
