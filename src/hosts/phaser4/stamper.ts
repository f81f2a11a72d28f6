// Draws game objects, by their own renderers, on a part of the world that no real camera frames.
import { createAffine } from '../../core/math/affine.js';
import { type Camera, type DrawingContext, type Member, Phaser } from './engine.js';
import { Follower } from './follower.js';
import { takeIdOf } from './internals.js';
import { parentToWorld, scrollFactorOf } from './transform.js';

const CORNERS = ['TopLeft', 'TopRight', 'BottomLeft', 'BottomRight'] as const;
const parents = createAffine();

export interface Stamper {
  /** Draws what `viewer` would of `members`, with (left, top) at the target's top left. */
  stamp(
    target: DrawingContext,
    members: Iterable<Member>,
    viewer: Camera,
    left: number,
    top: number,
  ): void;
  dispose(): void;
}

/** The stamps go in the coordinates of `layer`, which differ from the world's by its scroll factor. */
export function createStamper(layer: Member): Stamper {
  const camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1);
  const parentMatrix = new Phaser.GameObjects.Components.TransformMatrix();
  camera.setScene(layer.scene, false).setOrigin(0);

  const drawAll = (
    target: DrawingContext,
    members: Iterable<Member>,
    viewer: Camera,
    fade = 1,
  ): void => {
    for (const member of members) {
      if (!member.willRender(camera)) continue;
      // A layer would not hand our matrix on to its children.
      if (member instanceof Phaser.GameObjects.Layer) {
        drawAll(target, member.list as Member[], viewer, fade * member.alpha);
        continue;
      }
      // Swaps the shift that Phaser will add for our camera's scroll with the one for the viewer's.
      const parallax = (
        scroll: 'scrollX' | 'scrollY',
        factor: 'scrollFactorX' | 'scrollFactorY',
      ): number =>
        viewer[scroll] * (scrollFactorOf(layer, factor) - scrollFactorOf(member, factor)) -
        camera[scroll] * (1 - (member[factor] ?? 1));
      const { a, b, c, d, tx, ty } = parentToWorld(parents, member);
      parentMatrix.setTransform(
        a,
        b,
        c,
        d,
        tx + parallax('scrollX', 'scrollFactorX'),
        ty + parallax('scrollY', 'scrollFactorY'),
      );
      // A layer lends its alpha to each child in this way.
      const image = fade < 1 ? (member as Phaser.GameObjects.Image) : undefined;
      const alphas = image && CORNERS.map((corner) => image[`alpha${corner}`] ?? image.alpha);
      if (alphas) image.setAlpha?.(...alphas.map((alpha) => alpha * fade));
      member.renderWebGLStep(target.renderer, member, target, parentMatrix);
      if (alphas) image.setAlpha?.(...alphas);
    }
  };
  return {
    stamp(target, members, viewer, left, top) {
      takeIdOf(camera, viewer);
      camera
        .setSize(target.width, target.height)
        .setScroll(left, top)
        .setRoundPixels(viewer.roundPixels)
        .preRender();
      target.setCamera(camera);
      Follower.isStamping = true;
      try {
        drawAll(target, members, viewer);
      } finally {
        Follower.isStamping = false;
        target.release();
      }
    },
    dispose: () => camera.destroy(),
  };
}
