import type { Controller } from '../../core/playback/controller.js';
import { withTrueAdd } from './blend.js';
import {
  type DrawingContext,
  followScene,
  Phaser,
  type Renderer,
  rendererOf,
  type TransformMatrix,
} from './engine.js';

/**
 * A game object that runs on its scene's clock, and is destroyed when the scene stops. `Extern`
 * gives it Phaser's usual components; its hand-over of the GL context is not used.
 */
export abstract class EffectObject extends Phaser.GameObjects.Extern {
  /** @internal */
  abstract readonly controller: Controller;
  /** @internal */
  readonly renderer: Renderer;

  /** @internal It holds nothing until `start`, so a subclass may still refuse its options. */
  constructor(scene: Phaser.Scene, type: string) {
    const renderer = rendererOf(type, scene);
    super(scene);
    this.type = type;
    this.renderer = renderer;
  }

  /** @internal Phaser calls this unbound. */
  renderWebGL(
    _renderer: Renderer,
    self: EffectObject,
    context: DrawingContext,
    parentMatrix?: TransformMatrix,
  ): void {
    context.camera?.addToRenderList(self);
    const blending = withTrueAdd(context);
    self.draw(blending, parentMatrix);
    if (blending !== context) blending.release();
  }

  /** @internal Fade by `alphaTopLeft`: a container multiplies its alpha into the corners alone. */
  abstract draw(context: DrawingContext, parentMatrix?: TransformMatrix): void;

  /** @internal */
  protected tick(seconds: number): void {
    this.controller.tick(this.active ? seconds : 0);
  }

  /** @internal Joins the scene's display list and its clock. */
  protected start(): void {
    const cancel = followScene(
      this.scene,
      (seconds) => this.tick(seconds),
      () => this.destroy(true),
    );
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      cancel();
      this.controller.end('destroyed');
    });
    this.addToDisplayList();
  }
}
