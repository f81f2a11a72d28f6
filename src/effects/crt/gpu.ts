// The CRT's GPU passes. With a tube, only the last pass runs at the target's size, and it reads two
// texels for each pixel.
//
// Intermediate textures are borrowed from the device's pool for the duration of a callback, so each
// step takes the rest of the pipeline as its `next` argument.

import { DECODE } from '../../generated/crt/decode.program.js';
import { ENCODE } from '../../generated/crt/encode.program.js';
import { FILTER } from '../../generated/crt/filter.program.js';
import { LIGHT } from '../../generated/crt/light.program.js';
import { SHIFT } from '../../generated/crt/shift.program.js';
import { TUBE } from '../../generated/crt/tube.program.js';
import type { Device, Target, Texture } from '../../gpu/device.js';
import type { Program } from '../../gpu/program.js';
import { feedBellRadius, nextShrinkSize } from './filter.js';
import type { CrtFrame } from './frame.js';

type Pair = readonly number[];
/** Receives the output of a pass. The texture is valid only until this function returns. */
type Next = (picture: Texture) => void;

function runPass<Uniforms extends object, Key extends string>(
  device: Device,
  program: Program<Uniforms, Key>,
  uniforms: NoInfer<Uniforms>,
  textures: Record<NoInfer<Key>, Texture>,
  [width, height]: Pair,
  next: Next,
): void {
  device.pool.lend(width, height, (picture) => {
    device.draw(program, { uniforms, textures, blend: 'replace' }, picture);
    next(picture);
  });
}

/** Resizes a texture, in as many passes as it takes. A `power` of 2 filters in linear light. */
function resize(
  device: Device,
  picture: Texture,
  from: Pair,
  to: Pair,
  power: number,
  next: Next,
  bellRadiusOf?: typeof feedBellRadius,
): void {
  if (from[0] === to[0] && from[1] === to[1]) {
    next(picture);
    return;
  }
  const step = from.map((side, axis) => nextShrinkSize(side, to[axis]));
  const bell = [bellRadiusOf?.(from[0], step[0]) ?? 0, 0];
  runPass(device, FILTER, { pictureSize: from, bell, power }, { picture }, step, (smaller) =>
    resize(device, smaller, step, to, power, next, bellRadiusOf),
  );
}

/** Brings the input to `sourceSize`, by way of the NTSC encoder and decoder if there is a feed. */
function prepareSource(device: Device, frame: CrtFrame, input: Texture, next: Next): void {
  const { inputSize, feedSize, sourceSize } = frame;
  if (!frame.hasFeed) {
    resize(device, input, inputSize, sourceSize, 1, next);
    return;
  }
  const runFeed: Next = (picture) =>
    runPass(device, ENCODE, frame, { picture }, feedSize, (encoded) =>
      runPass(device, DECODE, frame, { encoded }, feedSize, (decoded) =>
        resize(device, decoded, feedSize, sourceSize, 1, next),
      ),
    );
  resize(device, input, inputSize, feedSize, 1, runFeed, feedBellRadius);
}

function blurHalo(device: Device, frame: CrtFrame, source: Texture, next: Next): void {
  const { sourceSize, haloSize, haloRadius } = frame;
  const blurAxis = (bell: Pair, picture: Texture, then: Next): void =>
    runPass(device, FILTER, { pictureSize: haloSize, bell, power: 2 }, { picture }, haloSize, then);
  if (frame.glow === 0) next(source);
  else {
    resize(device, source, sourceSize, haloSize, 2, (small) =>
      blurAxis([haloRadius[0], 0], small, (blurredX) =>
        blurAxis([0, haloRadius[1]], blurredX, next),
      ),
    );
  }
}

/** Compiles the programs that most presets use, ahead of their first frame. */
export function prepareCrt(device: Device): void {
  for (const program of [SHIFT, FILTER, LIGHT, TUBE]) device.prepare(program);
}

/**
 * Draws a frame that was planned for the sizes of `input` and `target`. The input is sampled
 * bilinearly.
 */
export function renderCrt(device: Device, frame: CrtFrame, input: Texture, target: Target): void {
  prepareSource(device, frame, input, (source) => {
    if (!frame.hasTube) {
      device.draw(SHIFT, { uniforms: frame, textures: { source } }, target);
      return;
    }
    blurHalo(device, frame, source, (halo) =>
      runPass(device, LIGHT, frame, { source, halo }, frame.grid, (signal) =>
        device.draw(TUBE, { uniforms: frame, textures: { signal } }, target),
      ),
    );
  });
}
