import Phaser from 'phaser';
import type { DrawingContext, GlTexture, Renderer } from './engine.js';

/**
 * A texture to draw in. Phaser's pool would keep one of every size that it was ever asked for, and
 * would hand out our blend state with it, so these are our own.
 */
export class Target {
  readonly #renderer: Renderer;
  readonly #blends: boolean;
  #context: DrawingContext | null = null;

  /** A target that `blends` is cleared at each `open`. Any other is overwritten by what is drawn. */
  constructor(renderer: Renderer, blends: boolean) {
    this.#renderer = renderer;
    this.#blends = blends;
  }

  /** A clear texture stands in until something has been drawn. */
  get texture(): GlTexture {
    return this.#context?.texture ?? this.#renderer.blankTexture;
  }

  /** Starts drawing at a size. */
  open(width: number, height: number): DrawingContext {
    if (this.#context?.width !== width || this.#context.height !== height) this.free();
    this.#context ??= new Phaser.Renderer.WebGL.DrawingContext(this.#renderer, {
      width,
      height,
      autoClear: this.#blends,
    });
    this.#context.state.blend = Object.assign(this.#context.state.blend ?? {}, {
      enabled: this.#blends,
    });
    this.#context.use();
    return this.#context;
  }

  /** Gives back its memory until the next `open`. */
  free(): void {
    this.#context?.destroy();
    this.#context = null;
  }
}
