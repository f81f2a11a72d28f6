// The types that every effect's demo shares. A `Demo` describes an effect's page. Given options and
// a `SceneSetup`, it creates a `Scene`, which can draw itself with the CPU or the GPU.
import type { Pixels, PointLike, Size } from 'blitfx';
import { GIF_FPS } from '../../src/bake/timing.js';
import type { ScenePainter } from '../painters/painter.js';
import type { Clip } from '../pictures/clip.js';
import type { Footage } from '../pictures/footage.js';
import type { Backdrop, Format, Settings } from '../settings/link.js';
import type { Options } from '../settings/options.js';

/** The size for which the scenes are composed. layout.ts adapts them to other sizes. */
export const DESIGN_SIZE: Size = { width: 960, height: 540 };

/** The frame rate of each format, unless the scene shows footage that has its own. */
export function fpsOf(format?: Format): number {
  return format === 'gif' ? GIF_FPS : 60;
}

/** Draws a scene's frames. Times may come in any order, and may exceed the loop's length. */
export interface SceneView {
  /** Decodes the footage that a time needs. If it is present, await it before each `draw`. */
  seek?(seconds: number, signal: AbortSignal): Promise<void>;
  draw(seconds: number): void;
}

/** Flags of the command line, by their names in camel case. An undefined one is left out. */
export type Flags = Record<string, string | number | boolean | undefined>;

/** How the command line makes the same frames as a scene. */
export interface BakeRecipe {
  /** The names of the files to read. By default they are the pictures that the slots save. */
  inputs?: string[];
  /** The flags besides the effect's options, the size, the background and the frame rate. */
  flags: Flags;
  /** The flags of an `afterimage` command that first makes the input from the slot's picture. */
  flightFlags?: Flags;
  /** Says what the command cannot reproduce. */
  caveat?: string;
}

/** An effect with its options and pictures chosen. */
export interface Scene {
  size: Size;
  backdrop: Backdrop;
  /** The length of the loop, in seconds. */
  seconds: number;
  /** The rate at which the loop is saved. It is absent if `footage` keeps its own timing. */
  fps?: number;
  /** The video or animation that the scene plays once through, with any sound. */
  footage?: Footage;
  /** Whether a GIF of the scene stops at its last frame. */
  playsOnce?: boolean;
  bake: BakeRecipe;
  /** The time that shows the effect best, which is used for thumbnails and paused previews. */
  posterTime: number;
  /** The picture of each slot, as the code snippets expect to load it. */
  inputs: readonly Pixels[];
  /**
   * Whether a morph is at either end at this time. Encoders write a full frame when a rest starts.
   */
  isResting?(seconds: number): boolean;
  /** Options that the scene chose because the visitor did not. Snippets must state them. */
  pinnedOptions?: Options;
  /** The factor by which a CRT enlarges its picture. */
  zoom?: number;
  /** The size of a CRT's screen, if there are bars around it. */
  screenSize?: Size;
  /** Option values that were computed from the pictures, for the controls to show. */
  computedOptions?: Options;
  /** A short note to show beside the frame time, such as the number of particles. */
  note?: string;
  /** Prepares to draw the scene with the effect, which is the "after" side of the comparison. */
  after<Image>(painter: ScenePainter<Image>): SceneView;
  /** Prepares to draw the same scene without the effect. */
  before<Image>(painter: ScenePainter<Image>): SceneView;
  /** Sets the pointer's position in output pixels, or `null` when the pointer has left. */
  setPointer?(at: PointLike | null): void;
}

/** Everything that a scene needs apart from the effect's options. */
export interface SceneSetup
  extends Pick<Settings, 'size' | 'mode' | 'format' | 'fit' | 'key' | 'threshold'> {
  backdrop: Backdrop;
  /** The visitor's picture for each slot, or `undefined` to use the built-in art. */
  clips: readonly (Clip | undefined)[];
  /** Whether the first clip is text that the visitor typed. */
  isText?: boolean;
  /** The first slot's file, if it moves. */
  footage?: Footage;
  /** The flags with which a command cuts out and repaints that file. */
  fileFlags?: Flags;
  /**
   * Whether the scene is only for the screen. It then keeps decoded footage for the scenes after
   * it, and may have a lower resolution.
   */
  isPreview?: boolean;
}

/** An input of a demo, which the visitor can fill with a picture of their own. */
export interface Slot {
  label: string;
  /** The file name under which the code snippets load the picture. */
  file: string;
  /** Whether the picture is the whole scene, rather than a shape in front of a backdrop. */
  fillsScreen?: boolean;
  /** What a video or an animation is used as, which is the same as on the command line. */
  movingFile: 'still' | 'sprite' | 'footage';
}

export interface Demo {
  title: string;
  summary: string;
  /** Whether the effect's presets add light, which would not show on a pale backdrop. */
  needsDarkBackdrop?: boolean;
  /** The names of the options that are lengths in output pixels, and so scale with the output. */
  lengthOptions?: readonly string[];
  presets: Record<string, Options>;
  /** The preset that takes the place of the first when the visitor loads footage. */
  footagePreset?: string;
  slots: readonly Slot[];
  /** The options that are always shown. The others go in a collapsed folder for each group. */
  featured: readonly string[];
  /** Slider limits for the options whose full range is too wide to be useful on a slider. */
  sliders: Record<string, readonly [number, number]>;
  createScene(options: Options, setup: SceneSetup): Scene;
}
