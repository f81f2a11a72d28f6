// What one camera sees of a residual layer: a window on the world, and the passes that keep it.

import { type Affine, concatAffine } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import { type ResidualSettings, ResidualWindow } from '../../effects/residual/window.js';
import { values } from '../../gpu/values.js';
import type { DrawingContext, Renderer } from './engine.js';
import { createMesh } from './mesh.js';
import { ALPHA, SHOW, STEP } from './shaders.js';
import { createTarget, type Target } from './target.js';

export interface Sheet {
  readonly window: ResidualWindow;
  /** Opened at the size of the window, it takes the next `commit`'s stamps. */
  readonly stamps: Target;
  /** Fades and moves what is held, and lays the stamps on it unless `stampAlpha` is 0. */
  commit(stampAlpha: number): void;
  /** `view` maps the world to the context's pixels, and is overwritten. */
  draw(context: DrawingContext, view: Affine, alpha: number): void;
  destroy(): void;
}

export function createSheet(renderer: Renderer, settings: ResidualSettings): Sheet {
  const window = new ResidualWindow(settings);
  const step = createMesh(renderer, 'Step', STEP);
  const show = createMesh(renderer, 'Show', SHOW);
  const stamps = createTarget(renderer, true);
  let held = createTarget(renderer, false);
  let next = createTarget(renderer, false);
  return {
    window,
    stamps,
    commit(stampAlpha) {
      if (!step.findSuite()) return;
      window.commit(stampAlpha);
      values.set(window.values);
      step.drawMesh(next.open(window), [held.findTexture(), stamps.findTexture()]);
      [held, next] = [next, held];
    },
    draw(context, view, alpha) {
      if (window.isEmpty) return;
      values.set(window.values);
      putVector(values, ALPHA, alpha, 0);
      show.drawMesh(context, [held.findTexture()], 1, concatAffine(view, window.heldArea, view));
    },
    destroy() {
      for (const part of [step, show, stamps, held, next]) part.destroy();
    },
  };
}
