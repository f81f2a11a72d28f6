// Chooses the bitrate of a saved video. Few browsers can encode at a constant quality, and a known
// bitrate also gives the file's size before it is saved.
import type { Scene } from '../demos/demo.js';
import { frameTimesOf } from './export-job.js';

/** In bits a second, for 1080p at 30 frames a second. Video sites ask for 8 to 12 million. */
const REFERENCE = { bitrate: 12e6, pixels: 1920 * 1080, fps: 30 };
/** A small picture needs more bits for each pixel, and so does a low frame rate. */
const [SIZE_EXPONENT, RATE_EXPONENT] = [0.75, 0.5];
/** A cloud of particles is almost noise, and blurs at the bitrate that suits a camera's picture. */
const PARTICLE_FACTOR = 2;
/** Noise in the alpha channel shows as a box around the art. */
const TRANSPARENT_FACTOR = 2;
const TYPICAL_SOUND_BITRATE = 160e3;

export function meanFpsOf(scene: Scene): number {
  return frameTimesOf(scene).length / scene.seconds;
}

export function videoBitrate(scene: Scene): number {
  const { size, backdrop, isResting } = scene;
  const sizeFactor = ((size.width * size.height) / REFERENCE.pixels) ** SIZE_EXPONENT;
  const rateFactor = (meanFpsOf(scene) / REFERENCE.fps) ** RATE_EXPONENT;
  const detailFactor = backdrop === 'clear' ? TRANSPARENT_FACTOR : isResting ? PARTICLE_FACTOR : 1;
  return Math.ceil(REFERENCE.bitrate * sizeFactor * rateFactor * detailFactor);
}

/** A simple picture does not use all of its bitrate, so its file is smaller than this. */
export function maxVideoBytes(scene: Scene): number {
  // Alpha is a second stream, with a bitrate of its own.
  const streamCount = scene.backdrop === 'clear' ? 2 : 1;
  const sound = scene.footage?.soundStart === undefined ? 0 : TYPICAL_SOUND_BITRATE;
  return ((streamCount * videoBitrate(scene) + sound) * scene.seconds) / 8;
}
