import { checkInstance } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { MOTION_OPTIONS, prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { Stage } from '../../stage/stage.js';
import { everyFrame, watchScrolledAway } from './frames.js';
import { show } from './show.js';

/** The options of `run`. */
export interface RunOptions {
  /** Keeps `stage.reducedMotion` in step with the visitor's setting. It is on by default. */
  respectReducedMotion?: boolean;
}

/**
 * Runs a stage on a canvas, until the returned function is called or the stage is disposed. It
 * waits while the canvas is scrolled out of sight, as it does in a hidden tab. A gap counts as a
 * quarter of a second at most. A listener that throws ends it.
 */
export function run(canvas: HTMLCanvasElement, stage: Stage, options: RunOptions = {}): () => void {
  checkInstance('stage', stage, Stage, 'a Stage');
  const { respectReducedMotion } = resolveOptions('run', MOTION_OPTIONS, options);
  const followSetting = (): void => {
    if (respectReducedMotion) stage.reducedMotion = prefersReducedMotion();
  };
  followSetting();
  show(canvas, stage.render());
  stage.startMidTick();
  const frame = (seconds: number): void => {
    try {
      const { ticks } = stage;
      followSetting();
      if (!stage.isDisposed) stage.advance(seconds);
      if (stage.isDisposed) stop();
      else if (stage.ticks !== ticks) show(canvas, stage.render());
    } catch (error) {
      // Or scrolling would start it again.
      stop();
      throw error;
    }
  };
  let stopFrames: (() => void) | undefined = everyFrame(frame);
  const unwatch = watchScrolledAway(canvas, (isAway) => {
    if (isAway) stopFrames?.();
    stopFrames = isAway ? undefined : (stopFrames ?? everyFrame(frame));
  });
  const stop = (): void => {
    unwatch();
    stopFrames?.();
  };
  return stop;
}
