import { checkInstance } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { MOTION_OPTIONS, prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { Stage } from '../stage/stage.js';
import { everyFrame } from './frames.js';
import { show } from './show.js';

/** The options of `run`. */
export interface RunOptions {
  /** Keeps `stage.reducedMotion` in step with the visitor's setting. It is on by default. */
  respectReducedMotion?: boolean;
}

/** Runs a stage on a canvas, until the returned function is called or the stage is disposed. */
export function run(canvas: HTMLCanvasElement, stage: Stage, options: RunOptions = {}): () => void {
  checkInstance('stage', stage, Stage, 'a Stage');
  const { respectReducedMotion } = resolveOptions('run', MOTION_OPTIONS, options);
  const followSetting = (): void => {
    if (respectReducedMotion) stage.reducedMotion = prefersReducedMotion();
  };
  followSetting();
  show(canvas, stage.render());
  stage.startMidTick();
  const stop = everyFrame((seconds) => {
    if (stage.isDisposed) return stop();
    const { ticks } = stage;
    followSetting();
    stage.advance(seconds);
    if (stage.ticks !== ticks && !stage.isDisposed) show(canvas, stage.render());
  });
  return stop;
}
