import { Matrix, type Pixels, type PointLike } from 'blitfx';
import type { Painter, Size } from '../painters/painter.js';
import type { Options } from '../settings/options.js';

export const STAGE: Size = { width: 960, height: 540 };

/** Draws the whole frame for any moment, in any order. Time runs on past the end of the loop. */
export type Draw = (seconds: number) => void;

/** An effect with its options and pictures chosen. */
export interface Scene {
  size: Size;
  /** How many times a CRT enlarges. Such a scene is shown at the screen's own pixels instead. */
  zoom?: number;
  /** Values that the effect worked out from the pictures. */
  workedOut?: Options;
  /** A fact to show beside the frame time. */
  remark?: string;
  after<Image>(painter: Painter<Image>): Draw;
  /** The same scene without the effect. */
  before<Image>(painter: Painter<Image>): Draw;
  point?(at: PointLike | null): void;
}

/** A place for one of the visitor's pictures. */
export interface Slot {
  label: string;
  /** What the code calls it. */
  file: string;
  /** A picture is fitted inside this. */
  room: Size;
  /** The effect does its own enlarging, and is better for a small picture. */
  keepsSmall?: boolean;
  builtIn(): Pixels;
}

export interface Demo {
  title: string;
  summary: string;
  /** The length of the loop. */
  seconds: number;
  /** The moment that shows the effect best, for a still. */
  poster: number;
  presets: Record<string, Options>;
  slots: readonly Slot[];
  /** Options that go in a closed folder. All others are on show. */
  folders?: Record<string, readonly string[]>;
  /** The useful part of a range that is too wide for a slider. */
  sliders: Record<string, readonly [number, number]>;
  /** `pictures` has the visitor's for each slot, or nothing. */
  createScene(options: Options, pictures: readonly (Pixels | undefined)[]): Scene;
}

export function centredAt(image: Size, x: number, y: number): Matrix {
  return new Matrix(1, 0, 0, 1, Math.round(x - image.width / 2), Math.round(y - image.height / 2));
}
