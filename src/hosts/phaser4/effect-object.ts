import type { Controller } from '../../core/playback/controller.js';
import { withPureAdditiveBlend } from './blend.js';
import {
  type DrawingContext,
  Phaser,
  type Renderer,
  rendererOf,
  subscribeToScene,
  type TransformMatrix,
} from './engine.js';

/**
 * A game object that runs on its scene's clock, and is destroyed when the scene stops. It extends
 * `Extern` only to get Phaser's usual components, and does not take over the GL context as an
 * `Extern` normally does.
 */
export abstract class EffectObject extends Phaser.GameObjects.Extern {
  /** @internal */
  abstract readonly controller: Controller;
  /** @internal */
  readonly renderer: Renderer;

  /**
   * @internal Acquires nothing until `attachToScene`, so a subclass can throw on bad options
   * without leaking.
   */
  constructor(scene: Phaser.Scene, type: string) {
    const renderer = rendererOf(type, scene);
    super(scene);
    this.type = type;
    this.renderer = renderer;
  }

  /** @internal Phaser calls this without binding `this`, and passes the object as `self`. */
  renderWebGL(
    _renderer: Renderer,
    self: EffectObject,
    context: DrawingContext,
    parentMatrix?: TransformMatrix,
  ): void {
    context.camera?.addToRenderList(self);
    const blendContext = withPureAdditiveBlend(context);
    self.draw(blendContext, parentMatrix);
    if (blendContext !== context) blendContext.release();
  }

  /**
   * @internal Draws the effect. Implementations must fade by `alphaTopLeft` rather than `alpha`,
   * because a container multiplies its own alpha only into a child's corner alphas.
   */
  abstract draw(context: DrawingContext, parentMatrix?: TransformMatrix): void;

  /** @internal */
  protected tick(seconds: number): void {
    this.controller.tick(this.active ? seconds : 0);
  }

  /** @internal Adds the object to the scene's display list, and starts ticking it. */
  protected attachToScene(): void {
    const unsubscribe = subscribeToScene(
      this.scene,
      (seconds) => this.tick(seconds),
      () => this.destroy(true),
    );
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      unsubscribe();
      this.controller.end('destroyed');
    });
    this.addToDisplayList();
  }
}
