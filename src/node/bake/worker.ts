// The entry point of a bake's worker threads. Each worker builds its own chain, in its own
// WebAssembly memory.
import { move, workerData } from 'piscina';
import { createAfterimageStep } from './afterimage/step.js';
import { createCaptionStep } from './caption/step.js';
import { createCrtStep, createLetterboxStep } from './crt/step.js';
import { createHazeStep } from './haze/step.js';
import { createMorphStep } from './morph/step.js';
import { type ChainDescriptor, createPainter, type PaintTask } from './paint.js';

const STEP_FACTORIES = {
  afterimage: createAfterimageStep,
  caption: createCaptionStep,
  crt: createCrtStep,
  haze: createHazeStep,
  letterbox: createLetterboxStep,
  morph: createMorphStep,
};

const { base, steps }: ChainDescriptor = workerData;
// The cast is safe because each step writes its own descriptor, so `setup` always matches `name`.
const paint = createPainter(
  base,
  steps.map(({ name, setup }) => STEP_FACTORIES[name](setup as never)),
);

/** Paints one frame. The pool first sends an undefined task, to learn when the worker is ready. */
export default function paintFrame(task?: PaintTask): unknown {
  return task && move(paint(task));
}
