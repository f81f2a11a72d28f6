// Takes pictures of a game object, in the world as its scroll factor moves it.
import { createAffine, scaleOf } from '../../core/math/affine.js';
import { type Box, uniteBoxes, viewBox } from '../../core/math/box.js';
import type { Sitter } from '../../effects/afterimage/album.js';
import type { Owned } from '../../gpu/device.js';
import { devices, type PhaserDevice, type PhaserOffscreen } from './device.js';
import { type Camera, type Member, Phaser, type Renderer } from './engine.js';
import { boxesOf } from './measure.js';
import { Stamper, viewerOf } from './stamper.js';
import { framingOf, parentToWorld } from './transform.js';

export class ObjectSitter implements Sitter<PhaserOffscreen>, Owned {
  protected readonly object: Member;
  readonly #device: PhaserDevice;
  readonly #stamper: Stamper;

  constructor(renderer: Renderer, object: Member) {
    this.object = object;
    this.#device = devices.acquire(renderer);
    this.#stamper = new Stamper(object);
  }

  get maxSide(): number {
    return this.#device.maxSide;
  }

  create(width: number, height: number): PhaserOffscreen {
    return this.#device.offscreen(width, height);
  }

  measure(): { box: Box; density: number; view: Box } {
    const object = this.object;
    const toScreen = framingOf(createAffine(), this.#viewer, object);
    const view = viewBox(this.#viewer, toScreen);
    const box = uniteBoxes(boxesOf(object, parentToWorld(createAffine(), object), [view]));
    return { box, density: scaleOf(toScreen), view };
  }

  paint(surface: PhaserOffscreen, left: number, top: number, density: number): void {
    this.#device.clear(surface);
    // An external mask lies on the screen, and here would hide the object or cut it in the wrong place.
    const masks = (this.object.filters?.external.getActive() ?? []).filter(
      (filter) => filter instanceof Phaser.Filters.Mask,
    );
    for (const mask of masks) mask.active = false;
    try {
      this.#stamper.stamp(surface.context, [this.object], this.#viewer, left, top, density);
    } finally {
      for (const mask of masks) mask.active = true;
    }
  }

  dispose(): void {
    this.#stamper.dispose();
    devices.release(this.#device.renderer);
  }

  get #viewer(): Camera {
    return viewerOf(this.object.scene, this.object.cameraFilter);
  }
}
