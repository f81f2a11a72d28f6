// The worker thread of a bake. It has its own painter, in its own WebAssembly memory.
import { move, workerData } from 'piscina';
import { painterFrom } from './recipes.js';
import { type PaintTask, paintPixels } from './task.js';

const painter = painterFrom(workerData);

export default function paint(task?: PaintTask): unknown {
  return task && move(paintPixels(painter, task));
}
