// The CRT's passes. Only the last runs on the target's pixels, and it takes two reads for each.

import { DECODE } from '../../generated/crt/decode.program.js';
import { ENCODE } from '../../generated/crt/encode.program.js';
import { FILTER } from '../../generated/crt/filter.program.js';
import { LIGHT } from '../../generated/crt/light.program.js';
import { SHIFT } from '../../generated/crt/shift.program.js';
import { TUBE } from '../../generated/crt/tube.program.js';
import type { Device, Target, Texture } from '../../gpu/device.js';
import type { Program } from '../../gpu/program.js';
import { feedBell, stepTowards } from './filter.js';
import type { CrtFrame } from './frame.js';

type Sides = readonly number[];
/** What follows a pass. The picture is good until it returns. */
type Next = (picture: Texture) => void;

function pass<Uniforms extends object, Key extends string>(
  device: Device,
  program: Program<Uniforms, Key>,
  uniforms: NoInfer<Uniforms>,
  textures: Record<NoInfer<Key>, Texture>,
  [width, height]: Sides,
  next: Next,
): void {
  device.pool.lend(width, height, (picture) => {
    device.draw(program, { uniforms, textures, blend: 'replace' }, picture);
    next(picture);
  });
}

/** A `power` of 2 works in linear light. */
function resize(
  device: Device,
  picture: Texture,
  from: Sides,
  to: Sides,
  power: number,
  next: Next,
  bellOf?: typeof feedBell,
): void {
  if (from[0] === to[0] && from[1] === to[1]) {
    next(picture);
    return;
  }
  const step = from.map((side, axis) => stepTowards(side, to[axis]));
  const bell = [bellOf?.(from[0], step[0]) ?? 0, 0];
  pass(device, FILTER, { pictureSize: from, bell, power }, { picture }, step, (smaller) =>
    resize(device, smaller, step, to, power, next, bellOf),
  );
}

function takeIn(device: Device, frame: CrtFrame, input: Texture, next: Next): void {
  const { inputSize, feedSize, sourceSize } = frame;
  if (!frame.hasFeed) {
    resize(device, input, inputSize, sourceSize, 1, next);
    return;
  }
  const send: Next = (picture) =>
    pass(device, ENCODE, frame, { picture }, feedSize, (wires) =>
      pass(device, DECODE, frame, { wires }, feedSize, (fed) =>
        resize(device, fed, feedSize, sourceSize, 1, next),
      ),
    );
  resize(device, input, inputSize, feedSize, 1, send, feedBell);
}

function blur(device: Device, frame: CrtFrame, source: Texture, next: Next): void {
  const { sourceSize, haloSize, haloReach } = frame;
  const along = (bell: Sides, picture: Texture, then: Next): void =>
    pass(device, FILTER, { pictureSize: haloSize, bell, power: 2 }, { picture }, haloSize, then);
  if (frame.glow === 0) next(source);
  else {
    resize(device, source, sourceSize, haloSize, 2, (small) =>
      along([haloReach[0], 0], small, (wide) => along([0, haloReach[1]], wide, next)),
    );
  }
}

/** Builds the programs of the usual looks ahead of their first frame. */
export function prepareCrt(device: Device): void {
  for (const program of [SHIFT, FILTER, LIGHT, TUBE]) device.prepare(program);
}

/** Draws a frame that was planned for the sizes of these two. The input is read bilinearly. */
export function renderCrt(device: Device, frame: CrtFrame, input: Texture, target: Target): void {
  takeIn(device, frame, input, (source) => {
    if (!frame.hasTube) {
      device.draw(SHIFT, { uniforms: frame, textures: { source } }, target);
      return;
    }
    blur(device, frame, source, (halo) =>
      pass(device, LIGHT, frame, { source, halo }, frame.grid, (signal) =>
        device.draw(TUBE, { uniforms: frame, textures: { signal } }, target),
      ),
    );
  });
}
