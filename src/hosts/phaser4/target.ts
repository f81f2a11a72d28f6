import { type DrawingContext, type GlTexture, Phaser, type Renderer } from './engine.js';

/**
 * A texture to draw in. Phaser's pool would keep one of every size that it was ever asked for, and
 * would hand out our blend state with it, so these are our own.
 */
export interface Target {
  /** A clear texture stands in until something has been drawn. */
  findTexture(): GlTexture;
  /** Starts drawing at a size. */
  open(size: { readonly width: number; readonly height: number }): DrawingContext;
  /** Gives back its memory until the next `open`. */
  destroy(): void;
}

/** A target that `blends` is cleared at each `open`. Any other is overwritten by what is drawn. */
export function createTarget(renderer: Renderer, blends: boolean): Target {
  let context: DrawingContext | undefined;
  const destroy = (): void => {
    context?.destroy();
    context = undefined;
  };
  return {
    findTexture: () => context?.texture ?? renderer.blankTexture,
    open({ width, height }) {
      if (context?.width !== width || context.height !== height) destroy();
      context ??= new Phaser.Renderer.WebGL.DrawingContext(renderer, {
        width,
        height,
        autoClear: blends,
      });
      context.state.blend = { ...context.state.blend, enabled: blends };
      context.use();
      return context;
    },
    destroy,
  };
}
