import { kernels } from '../../../cpu/wasm/kernels.js';
import type { CrtFrame } from '../frame.js';
import type { Picture } from './filter.js';

type Shape = [number, number, number, number, number, number];

/** The arguments with which both of the bezel's kernels describe the glass. */
function shapeOf({ tubeSize, bend, cornerRadius, bevel }: CrtFrame): Shape {
  return [tubeSize[0], tubeSize[1], bend[0], bend[1], cornerRadius, bevel];
}

export function drawReflection(dest: Picture, near: Picture, far: Picture, frame: CrtFrame): void {
  kernels().crtReflection(
    dest.address,
    dest.width,
    dest.height,
    near.address,
    near.width,
    near.height,
    far.address,
    far.width,
    far.height,
    frame.frameSize[0],
    frame.frameSize[1],
    ...shapeOf(frame),
  );
}

/** Draws the bezel around the tube. `work` needs room for one padded row of the target. */
export function drawBezel(
  target: Picture,
  reflection: Picture,
  frame: CrtFrame,
  work: number,
): void {
  kernels().crtBezel(
    target.address,
    target.width,
    target.height,
    reflection.address,
    reflection.width,
    reflection.height,
    work,
    ...shapeOf(frame),
    frame.bezelLight,
  );
}
