// The options of a bake other than its effect's, after they have been checked and parsed.

import { extname } from 'node:path';
import type { PathName } from '../../bake/afterimage/paths.js';
import type { Place } from '../../bake/fit.js';
import type { Fit } from '../../bake/framing.js';
import type { Key } from '../../bake/keying.js';
import type { HoleMode } from '../../bake/logo/holes.js';
import type { CrtOptions, PointLike, Size } from '../../index.js';
import type { ReadOptions } from '../read/options.js';

export interface FrameRange {
  first: number;
  last: number;
}

/** Each is described in `BakeOptions`. */
export interface Settings extends Pick<ReadOptions, 'tag' | 'grid' | 'signal'> {
  output: string;
  fps?: number;
  duration?: number;
  size?: Size;
  fit?: Fit;
  background?: number | 'transparent';
  quality?: number;
  maxSize?: number;
  once?: boolean;
  frames?: FrameRange;
  jobs?: number;
  force?: boolean;
  scale?: number;
  cutout?: number | 'auto' | 'none';
  holes?: HoleMode;
  color?: number;
  font?: string;
  gridMargin?: number;
  gridSpacing?: number;
  start?: number;
  audio?: string;
  over?: string;
  place?: Place;
  at?: number;
  crt?: CrtOptions;
  caption?: string;
  hold?: number;
  path?: PathName;
  velocity?: PointLike;
  facing?: 'left' | 'right';
  spriteFps?: number;
  key?: Key;
  threshold?: number;
  onProgress?(done: number, total: number): void;
  onNote?(message: string): void;
}

/** Returns the extension of the output's name, in lower case and with its dot. */
export function outputExtension({ output }: Pick<Settings, 'output'>): string {
  return extname(output).toLowerCase();
}

export function outputHasExtension(extension: string, settings: Settings): boolean {
  return outputExtension(settings) === extension;
}

/** Whether the output's format holds only one frame. */
export function outputIsStillFormat(settings: Settings): boolean {
  return ['.jpg', '.jpeg', '.avif'].includes(outputExtension(settings));
}

export function outputIsVideo(settings: Settings): boolean {
  return ['.mp4', '.webm', '.mov'].includes(outputExtension(settings));
}

/** Whether the output is a GIF or a WebP, which people post in chats and pages as it is. */
export function outputIsWebImage(settings: Pick<Settings, 'output'>): boolean {
  return ['.gif', '.webp'].includes(outputExtension(settings));
}

/**
 * Whether to write a single frame, for an effect that can write either a still or an animation. A
 * `.png` can hold both, and is animated only if `duration`, `fps` or `frames` is given.
 */
export function wantsStill(settings: Settings): boolean {
  const asksForMotion = (settings.duration ?? settings.fps ?? settings.frames) !== undefined;
  return !asksForMotion && (outputIsStillFormat(settings) || outputHasExtension('.png', settings));
}
