// The CRT's GPU passes. A stage that is turned off adds no pass, and no work to another pass.
import { BEZEL } from '../../generated/crt/bezel.program.js';
import { BLUR } from '../../generated/crt/blur.program.js';
import { DECODE } from '../../generated/crt/decode.program.js';
import { ENCODE } from '../../generated/crt/encode.program.js';
import { FILTER } from '../../generated/crt/filter.program.js';
import { GLOWING_TUBE } from '../../generated/crt/glowing-tube.program.js';
import { INTERFERENCE } from '../../generated/crt/interference.program.js';
import { PHOSPHOR } from '../../generated/crt/phosphor.program.js';
import { POWER } from '../../generated/crt/power.program.js';
import { REFLECTION } from '../../generated/crt/reflection.program.js';
import { SHIFT } from '../../generated/crt/shift.program.js';
import { TUBE } from '../../generated/crt/tube.program.js';
import type { Device, Target, Texture } from '../../gpu/device.js';
import type { CrtFrame } from './frame.js';
import { PassList, type Picture } from './gpu/pass-list.js';

/** Brings the input to `sourceSize`, by way of the feed, the phosphor and the loss of power. */
function addSource(passes: PassList, frame: CrtFrame, input: Picture): Picture {
  const { feedSize, sourceSize } = frame;
  let picture = input;
  if (frame.hasFeed) {
    picture = passes.resize(picture, feedSize, 'feed');
    const encoded = passes.add(ENCODE, frame, { picture }, feedSize);
    picture = passes.add(DECODE, frame, { encoded }, feedSize);
  }
  picture = passes.resize(picture, sourceSize, 'source');
  if (frame.isMonochrome) picture = passes.add(PHOSPHOR, frame, { picture }, sourceSize);
  return frame.isLosingPower ? passes.add(POWER, frame, { picture }, sourceSize) : picture;
}

function addTube(passes: PassList, frame: CrtFrame, source: Picture): Picture {
  const { grid, tubeSize } = frame;
  let signal = frame.hasShift ? passes.add(SHIFT, frame, { source }, grid) : source;
  if (frame.jitter + frame.noise > 0) signal = passes.add(INTERFERENCE, frame, { signal }, grid);
  if (frame.glow === 0) return passes.add(TUBE, frame, { signal }, tubeSize);
  const blurred = passes.blur(source, frame.halo);
  const halo = passes.add(TUBE, frame.haloGlass, { signal: blurred }, blurred.size);
  return passes.add(GLOWING_TUBE, { ...frame, haloSize: halo.size }, { signal, halo }, tubeSize);
}

function addBezel(passes: PassList, frame: CrtFrame, source: Picture, tube: Picture): void {
  const near = passes.blur(source, frame.nearBlur);
  const far = passes.blur(near, frame.farBlur);
  const uniforms = { ...frame, nearSize: near.size, farSize: far.size };
  const reflection = passes.add(REFLECTION, uniforms, { near, far }, frame.reflectionSize);
  passes.add(BEZEL, frame, { tube, reflection }, frame.frameSize);
}

/** Compiles the programs that most presets use, ahead of their first frame. */
export function prepareCrt(device: Device): void {
  for (const program of [SHIFT, FILTER, BLUR, TUBE, GLOWING_TUBE]) device.prepare(program);
}

/**
 * Draws a frame that was planned for the sizes of `input` and `target`. The input is sampled
 * bilinearly.
 */
export function renderCrt(device: Device, frame: CrtFrame, input: Texture, target: Target): void {
  const passes = new PassList();
  const source = addSource(passes, frame, { size: frame.inputSize, texture: input });
  if (frame.hasTube) {
    const tube = addTube(passes, frame, source);
    if (frame.hasBezel) addBezel(passes, frame, source, tube);
  } else passes.add(SHIFT, frame, { source }, frame.grid);
  passes.draw(device, target);
}
