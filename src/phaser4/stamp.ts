// Draws game objects, by their own renderers, on a part of the world that no real camera frames.
import Phaser from 'phaser';
import { createAffine } from '../math/affine.js';
import type { Camera, DrawingContext, Member } from './engine.js';
import { Follower, isShown } from './follower.js';
import { parentToWorld, scrollFactorOf } from './transform.js';

const parents = createAffine();

export class Stamper {
  readonly #camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1);
  readonly #parentMatrix = new Phaser.GameObjects.Components.TransformMatrix();
  readonly #layer: Member;

  /** The stamps go in the coordinates of `layer`, which differ from the world's by its scroll factor. */
  constructor(layer: Member) {
    this.#layer = layer;
    this.#camera.setScene(layer.scene, false).setOrigin(0);
  }

  /** Draws what `viewer` would of `members`, with (left, top) at the target's top left. */
  stamp(
    target: DrawingContext,
    members: Iterable<Member>,
    viewer: Camera,
    left: number,
    top: number,
  ): void {
    const camera = this.#camera;
    (camera as { id: number }).id = viewer.id;
    camera
      .setSize(target.width, target.height)
      .setScroll(left, top)
      .setRoundPixels(viewer.roundPixels);
    (camera as Camera & { preRender(): void }).preRender();
    target.setCamera(camera);
    Follower.isStamping = true;
    try {
      this.#drawAll(target, members, viewer);
    } finally {
      Follower.isStamping = false;
      target.release();
    }
  }

  destroy(): void {
    this.#camera.destroy();
  }

  #drawAll(target: DrawingContext, members: Iterable<Member>, viewer: Camera): void {
    for (const member of members) {
      if (!(isShown(member) && member.willRender(this.#camera))) continue;
      // A layer would not hand our matrix on to its children.
      if (member instanceof Phaser.GameObjects.Layer)
        this.#drawAll(target, member.list as Member[], viewer);
      else this.#draw(target, member, viewer);
    }
  }

  #draw(target: DrawingContext, member: Member, viewer: Camera): void {
    const { a, b, c, d, tx, ty } = parentToWorld(parents, member);
    const x = tx + this.#parallax(member, viewer, 'scrollX', 'scrollFactorX');
    const y = ty + this.#parallax(member, viewer, 'scrollY', 'scrollFactorY');
    member.renderWebGLStep(
      target.renderer,
      member,
      target,
      this.#parentMatrix.setTransform(a, b, c, d, x, y),
    );
  }

  /** Swaps the shift that Phaser will add for our camera's scroll with the one for the viewer's. */
  #parallax(
    member: Member,
    viewer: Camera,
    scroll: 'scrollX' | 'scrollY',
    factor: 'scrollFactorX' | 'scrollFactorY',
  ): number {
    const lag = scrollFactorOf(this.#layer, factor) - scrollFactorOf(member, factor);
    return viewer[scroll] * lag - this.#camera[scroll] * (1 - (member[factor] ?? 1));
  }
}
