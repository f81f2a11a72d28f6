import { checkInstance } from '../options/check.js';
import { resolveOptions } from '../options/resolve.js';
import type { OptionSpecs } from '../options/spec.js';
import { Stage } from '../stage/stage.js';
import { everyFrame, RESPECT_REDUCED_MOTION, reducedMotionSetting } from './frames.js';
import { show } from './show.js';

/** The options of `run`. */
export interface RunOptions {
  /** Keeps `stage.reducedMotion` in step with the visitor's setting. It is on by default. */
  respectReducedMotion?: boolean;
}

const RUN_OPTIONS = {
  respectReducedMotion: RESPECT_REDUCED_MOTION,
} as const satisfies OptionSpecs<RunOptions>;

/** Runs a stage on a canvas, until the returned function is called or the stage is disposed. */
export function run(canvas: HTMLCanvasElement, stage: Stage, options: RunOptions = {}): () => void {
  checkInstance('stage', stage, Stage, 'a Stage');
  const { respectReducedMotion } = resolveOptions('run', RUN_OPTIONS, options);
  const setting = reducedMotionSetting();
  const followSetting = (): void => {
    if (respectReducedMotion) stage.reducedMotion = setting.matches;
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
