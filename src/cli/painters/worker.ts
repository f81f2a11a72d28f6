// The entry point of a bake's worker threads. Each worker builds its own painter, in its own
// WebAssembly memory.
import { move, workerData } from 'piscina';
import { createPainter } from './create-painter.js';
import { type PaintTask, paintPixels } from './task.js';

const painter = createPainter(workerData);

/** Paints one frame. The pool first sends an undefined task, to learn when the worker is ready. */
export default function paint(task?: PaintTask): unknown {
  return task && move(paintPixels(painter, task));
}
