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
  /** Multiplies the scene's clock for this effect. At 0 it holds still, and can be moved by hand. */
  timeScale = 1;

  /** @internal */
  readonly renderer: Renderer;

  /** @internal */
  constructor(scene: Phaser.Scene, type: string) {
    const renderer = rendererOf(type, scene);
    super(scene);
    this.type = type;
    this.renderer = renderer;
    const tick = (seconds: number): void => this.tick(this.active ? seconds * this.timeScale : 0);
    const cancel = followScene(scene, tick, () => this.destroy(true));
    this.once(Phaser.GameObjects.Events.DESTROY, cancel);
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

  /** @internal */
  abstract tick(seconds: number): void;

  /** @internal Fade by `alphaTopLeft`: a container multiplies its alpha into the corners alone. */
  abstract draw(context: DrawingContext, parentMatrix?: TransformMatrix): void;
}
