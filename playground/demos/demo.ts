// The types that every effect's demo shares. A `Demo` describes an effect's page. Given options and
// a `SceneSetup`, it creates a `Scene`, which can draw itself with the CPU or the GPU.
import type { Size } from 'blitfx';
import { Matrix, type Pixels, type PointLike } from 'blitfx';
import type { ScenePainter } from '../painters/painter.js';
import type { Clip } from '../pictures/clip.js';
import type { Backdrop, Mode } from '../settings/link.js';
import type { Options } from '../settings/options.js';

/** The size for which the scenes are composed. layout.ts adapts them to other sizes. */
export const DESIGN_SIZE: Size = { width: 960, height: 540 };

/**
 * Draws the whole frame for a time. Times may come in any order, and may exceed the loop's length.
 */
export type DrawScene = (seconds: number) => void;

/** An effect with its options and pictures chosen. */
export interface Scene {
  size: Size;
  backdrop: Backdrop;
  /** The length of the loop, in seconds. */
  seconds: number;
  /** The time that shows the effect best, which is used for thumbnails and paused previews. */
  posterTime: number;
  /** The picture of each slot, as the code snippets expect to load it. */
  inputs: readonly Pixels[];
  /**
   * Whether a morph is at either end at this time. Encoders write a full frame when a rest starts.
   */
  isResting?(seconds: number): boolean;
  /** How long a morph rests on each picture. */
  holdSeconds?: number;
  /** Options that the scene chose because the visitor did not. Snippets must state them. */
  pinnedOptions?: Options;
  /** The factor by which a CRT enlarges its picture. */
  zoom?: number;
  /** Option values that were computed from the pictures, for the controls to show. */
  computedOptions?: Options;
  /** A short note to show beside the frame time, such as the number of particles. */
  note?: string;
  /** Prepares to draw the scene with the effect, which is the "after" side of the comparison. */
  after<Image>(painter: ScenePainter<Image>): DrawScene;
  /** Prepares to draw the same scene without the effect. */
  before<Image>(painter: ScenePainter<Image>): DrawScene;
  /** Sets the pointer's position in output pixels, or `null` when the pointer has left. */
  setPointer?(at: PointLike | null): void;
}

/** Everything that a scene needs apart from the effect's options. */
export interface SceneSetup {
  size?: Size;
  mode?: Mode;
  backdrop: Backdrop;
  /** The visitor's picture for each slot, or `undefined` to use the built-in art. */
  clips: readonly (Clip | undefined)[];
  /** Whether the first clip is text that the visitor typed. */
  isText?: boolean;
}

/** An input of a demo, which the visitor can fill with a picture of their own. */
export interface Slot {
  label: string;
  /** The file name under which the code snippets load the picture. */
  file: string;
  /** The box into which the picture is fitted when the output has the design size. */
  bounds: Size;
  /** Whether the picture is the whole scene, rather than a shape in front of a backdrop. */
  fillsScreen?: boolean;
}

export interface Demo {
  title: string;
  summary: string;
  /** Whether the effect's presets add light, which would not show on a pale backdrop. */
  needsDarkBackdrop?: boolean;
  /** The names of the options that are lengths in output pixels, and so scale with the output. */
  lengthOptions?: readonly string[];
  presets: Record<string, Options>;
  slots: readonly Slot[];
  /** The options that are always shown. The others go in a collapsed folder for each group. */
  featured: readonly string[];
  /** Slider limits for the options whose full range is too wide to be useful on a slider. */
  sliders: Record<string, readonly [number, number]>;
  createScene(options: Options, setup: SceneSetup): Scene;
}

/** Returns the translation that centres an image on a point, rounded to whole pixels. */
export function centredAt(image: Size, x: number, y: number): Matrix {
  return new Matrix(1, 0, 0, 1, Math.round(x - image.width / 2), Math.round(y - image.height / 2));
}
