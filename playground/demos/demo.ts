import type { Size } from 'blitfx';
import { Matrix, type Pixels, type PointLike } from 'blitfx';
import type { ScenePainter } from '../painters/painter.js';
import type { Clip } from '../pictures/clip.js';
import type { Backdrop, Mode } from '../settings/link.js';
import type { Options } from '../settings/options.js';

export const STAGE: Size = { width: 960, height: 540 };

/** Draws the whole frame for any moment, in any order. Time runs on past the end of the loop. */
export type Draw = (seconds: number) => void;

/** An effect with its options and pictures chosen. */
export interface Scene {
  size: Size;
  backdrop: Backdrop;
  /** The length of the loop. */
  seconds: number;
  /** The moment that shows the effect best, for a still. */
  poster: number;
  /** The picture of each slot, as the code loads it. */
  inputs: readonly Pixels[];
  /** Whether the picture stands still at this moment. */
  isResting?(seconds: number): boolean;
  /** Options that are in force though not given, which code must spell out. */
  pinned?: Options;
  /** How many times a CRT enlarges. */
  zoom?: number;
  /** Values that the effect worked out from the pictures. */
  workedOut?: Options;
  /** A fact to show beside the frame time. */
  remark?: string;
  after<Image>(painter: ScenePainter<Image>): Draw;
  /** The same scene without the effect. */
  before<Image>(painter: ScenePainter<Image>): Draw;
  point?(at: PointLike | null): void;
}

/** What an effect is shown on. */
export interface Staging {
  size?: Size;
  mode?: Mode;
  backdrop: Backdrop;
  /** The visitor's picture for each slot, or nothing. */
  clips: readonly (Clip | undefined)[];
  isText?: boolean;
}

/** A place for one of the visitor's pictures. */
export interface Slot {
  label: string;
  /** What the code calls it. */
  file: string;
  /** A picture is fitted inside this, on a stage of the usual size. */
  room: Size;
  /** The picture is the whole scene, and no shape on a backdrop. */
  fillsScreen?: boolean;
}

export interface Demo {
  title: string;
  summary: string;
  /** Its looks add light, which a pale backdrop would hide. */
  isMadeOfLight?: boolean;
  /** Options in pixels of the output, which grow and shrink with it. */
  lengths?: readonly string[];
  presets: Record<string, Options>;
  slots: readonly Slot[];
  /** The few options that are always shown. The others go in a closed folder for each group. */
  featured: readonly string[];
  /** The useful part of a range that is too wide for a slider. */
  sliders: Record<string, readonly [number, number]>;
  createScene(options: Options, staging: Staging): Scene;
}

export function centredAt(image: Size, x: number, y: number): Matrix {
  return new Matrix(1, 0, 0, 1, Math.round(x - image.width / 2), Math.round(y - image.height / 2));
}
