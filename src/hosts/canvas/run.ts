import { checkInstance } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import { MOTION_OPTIONS, prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { Stage } from '../../stage/stage.js';
import { everyFrame, watchScrolledAway } from '../page/frames.js';
import { show } from './show.js';

/** The options of `run`. */
export interface RunOptions {
  /** Keeps `stage.reducedMotion` in step with the visitor's preference. The default is true. */
  respectReducedMotion?: boolean;
}

/**
 * Runs a stage on a canvas, until the returned function is called or the stage is disposed of. The
 * stage pauses while the canvas is scrolled out of view or the tab is hidden. A gap between frames
 * counts as a quarter of a second at most. If a listener throws, the run ends.
 */
export function run(canvas: HTMLCanvasElement, stage: Stage, options: RunOptions = {}): () => void {
  checkInstance('stage', stage, Stage, 'a Stage');
  const { respectReducedMotion } = resolveOptions('run', MOTION_OPTIONS, options);
  const syncReducedMotion = (): void => {
    if (respectReducedMotion) stage.reducedMotion = prefersReducedMotion();
  };
  syncReducedMotion();
  show(canvas, stage.render());
  stage.startMidTick();
  const onFrame = (seconds: number): void => {
    try {
      const { ticks } = stage;
      syncReducedMotion();
      if (!stage.isDisposed) stage.advance(seconds);
      if (stage.isDisposed) stop();
      else if (stage.ticks !== ticks) show(canvas, stage.render());
    } catch (error) {
      // Stop watching too, or scrolling the canvas back into view would restart the frames.
      stop();
      throw error;
    }
  };
  let stopFrames: (() => void) | undefined = everyFrame(onFrame);
  const unwatch = watchScrolledAway(canvas, (isScrolledAway) => {
    if (isScrolledAway) stopFrames?.();
    stopFrames = isScrolledAway ? undefined : (stopFrames ?? everyFrame(onFrame));
  });
  const stop = (): void => {
    unwatch();
    stopFrames?.();
  };
  return stop;
}
