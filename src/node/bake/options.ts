// The public types of `bake`. Each option is a flag of the command line in camel case.
import type { Place } from '../../bake/fit.js';
import type {
  AfterimageOptions,
  CrtOptions,
  HazeOptions,
  MorphOptions,
  PointLike,
  ResidualOptions,
  Size,
} from '../../index.js';

/** An effect's options, each of which may also be the text that its flag takes. */
type OrText<Options> = { [Name in keyof Options]: Options[Name] | (string & {}) };

interface FileOptions {
  /** The file to write. Its extension picks the format, and a trailing `/` is a folder of PNGs. */
  output: string;
  /** The picture's size, or text such as `'640x360'`, `'512'`, `'1080p'`, `'9:16'` or `'50%'`. */
  size?: Size | number | string;
  /** Replaces an existing file, but never an input. */
  force?: boolean;
  /** Calls neither `onProgress` nor `onNote`. */
  quiet?: boolean;
  /** Aborts the bake, which then leaves no files behind and throws the signal's reason. */
  signal?: AbortSignal;
  /** Called after each frame. The count starts again if `maxSize` needs another attempt. */
  onProgress?(done: number, total: number): void;
  /** Called with a sentence for each choice of which the user should know. */
  onNote?(message: string): void;
}

interface ClipOptions extends FileOptions {
  /** Frames a second, such as 25 or `'30000/1001'`. */
  fps?: number | string;
  /** The length, in seconds or as text such as `'500ms'` or `'0:05'`. */
  duration?: number | string;
  /** Whether footage fits inside `size`, as it does by default, or is cropped to fill it. */
  fit?: 'contain' | 'cover';
  /** A 0xRRGGBB or CSS colour, or `'transparent'`. */
  background?: number | string;
  /** Renders only one frame of the whole, or a range such as `'0-59'`. */
  frames?: number | string;
  /** From 1 to 100. */
  quality?: number | string;
  /** The most bytes to write, such as `'2MB'`. Lowers the quality, then the rate, then the size. */
  maxSize?: number | string;
  /** Plays once, and stays on the last frame. */
  once?: boolean;
  /** The most threads that draw frames, and that encode them. */
  jobs?: number | string;
  /** A JSON file of the effect's options, which those given here override. */
  config?: string;
  /** Picks the random pattern of the effect, and of `crt`. */
  seed?: number | string;
  /** Passes the result through the CRT: a preset's name, a config file, or the options. */
  crt?: string | OrText<CrtOptions>;
  /** Stamps this text as a camcorder does, before any CRT. */
  caption?: string;
  /** The font of text: an installed family with its style, or a `.ttf` or `.otf` file. */
  font?: string;
  /** A file whose sound the video gets instead of the footage's, or `'none'` for silence. */
  audio?: string;
  /** Skips this much of `over` if that moves, or else of the input, and of its sound. */
  start?: number | string;
}

interface ArtOptions {
  /** The files to read, or words as in `'text:Hello'`. Only a morph takes more than one. */
  inputs: readonly string[];
  /** A colour to cut out, `'auto'` for the plain one around a logo, or `'none'`. */
  cutout?: number | string;
  /**
   * What the cut-out does with enclosed areas of its colour. `'auto'` keeps a mark on a badge, and
   * clears the inside of a letter.
   */
  holes?: 'auto' | 'keep' | 'clear';
  /** Repaints text, and art of one colour. */
  color?: number | string;
}

interface InputOptions extends ArtOptions {
  /** Enlarges or shrinks the art. */
  scale?: number | string;
  /** Plays one animation of a sprite sheet. */
  tag?: string;
  /** Cuts a plain sheet into columns and rows (`'8x2'`) or into cells (`'32x48px'`). */
  grid?: string;
  /** The border around the cells of `grid`. */
  gridMargin?: number | string;
  /** The gap between the cells of `grid`. */
  gridSpacing?: number | string;
}

interface OverOptions {
  /** A photograph or a video to draw on. A video keeps its size, length and sound. */
  over?: string;
  /** Where on it the effect goes. The default is the centre. */
  place?: Place;
  /** When the effect starts. */
  at?: number | string;
}

interface MorphBake extends ClipOptions, InputOptions, OverOptions {
  effect: 'morph';
  /** The rest on each image. */
  hold?: number | string;
}

interface AfterimageBake extends ClipOptions, InputOptions, OverOptions {
  effect: 'afterimage';
  /** The loop that the sprite follows. */
  path?: 'dash' | 'orbit' | 'eight' | 'bounce';
  /** Crosses the picture at so many pixels a second, instead of following a path. */
  velocity?: PointLike | string;
  /** Which way the art faces, so that it can turn round. */
  facing?: 'left' | 'right';
  /** The pace of frames that have no durations. */
  spriteFps?: number | string;
}

interface ResidualBake extends ClipOptions, InputOptions {
  effect: 'residual';
  /** What leaves a trail: all that is not clear, what moves, or what is bright. */
  key?: 'alpha' | 'motion' | 'light';
  /** How different or how bright that must be, from 0 to 1. */
  threshold?: number | string;
}

interface CrtBake extends ClipOptions, InputOptions {
  effect: 'crt';
}

interface HazeBake extends ClipOptions, Omit<OverOptions, 'place'> {
  effect: 'haze';
  inputs?: readonly [];
}

interface CutoutBake extends FileOptions, ArtOptions {
  effect: 'cutout';
}

/** Options of `bake`: the effect's name, the files, and the effect's own options beside them. */
export type BakeOptions =
  | (MorphBake & OrText<MorphOptions>)
  | (AfterimageBake & OrText<AfterimageOptions>)
  | (ResidualBake & OrText<ResidualOptions>)
  | (CrtBake & OrText<CrtOptions>)
  | (HazeBake & OrText<HazeOptions>)
  | CutoutBake;

/** Describes the file that `bake` wrote. */
export interface BakeResult extends Size {
  /** The number of frames. */
  frames: number;
  /** The length in seconds. */
  duration: number;
  /** The size of all the files together. */
  bytes: number;
}
