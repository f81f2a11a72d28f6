import {
  channels,
  choice,
  integer,
  number,
  type OptionRules,
  type Resolved,
  SEED,
} from '../../core/options/spec.js';

type Channels = readonly [red: number, green: number, blue: number];

/** The options of a `Crt`. Each one that is given overrides the preset. Times are in seconds. */
export interface CrtOptions {
  /** The look to start from. */
  preset?: 'arcade' | 'classic' | 'glitch' | 'composite' | 'vhs';
  /** Picks the random pattern; the same seed gives the same frames. */
  seed?: number;
  /** Scales all of the effect but `sharpness`; 0 gives the source exactly. */
  intensity?: number;
  /** Fits every period to this time, after which the animation repeats exactly. */
  loop?: number;
  /** How the picture reaches the tube; all but rgb go through a real NTSC signal. */
  feed?: 'rgb' | 'svideo' | 'composite' | 'vhs';
  /** On tape: the slower, the softer. */
  tapeSpeed?: 'sp' | 'lp' | 'ep';
  /** On tape: how far sharpening overshoots at edges. */
  ringing?: number;
  /** On tape: the noise in brightness and colour. */
  snow?: number;
  /** On tape: how far upright edges wave. */
  wobble?: number;
  /** On tape: how far the last lines are torn aside. */
  headSwitching?: number;
  /** On tape: how often a white dash crosses a line. */
  dropouts?: number;
  /** On tape: the strength of the band of noise that comes with a burst. */
  tracking?: number;
  /** Turn it off for the signal alone, with no scanlines, mask, glass, glow or bar. */
  tube?: boolean;
  /** How far each channel dims at random, 60 times a second. */
  flicker?: number;
  /** The point about which the channels are scaled; the corner is the top left. */
  origin?: 'center' | 'corner';
  /** Each channel's mean horizontal scale. */
  scaleX?: Channels;
  /** Each channel's mean vertical scale. */
  scaleY?: Channels;
  /** How far each channel's horizontal scale swings to either side of its mean. */
  swayX?: Channels;
  /** How far each channel's vertical scale swings to either side of its mean. */
  swayY?: Channels;
  /** Where each channel's horizontal swing starts, in turns. */
  phaseX?: Channels;
  /** Where each channel's vertical swing starts, in turns. */
  phaseY?: Channels;
  /** How long each channel's swing takes. */
  period?: Channels;
  /** Moves each channel right, in source pixels. */
  offsetX?: Channels;
  /** Moves each channel down, in source pixels. */
  offsetY?: Channels;
  /** Keeps enlarged pixels crisp; 0 is a bilinear stretch. */
  sharpness?: number;
  /** How far the beam's spot rounds off enlarged pixels. */
  roundness?: number;
  /** The depth of the gaps between scanlines. */
  scanlines?: number;
  /** Source rows to a scanline; by default the fewest that the target can resolve. */
  pitch?: number;
  /** Scanlines to the picture's height, in place of a pitch: 240 or 480 for a photograph. */
  lines?: number;
  /** The strength of the phosphor pattern. */
  mask?: number;
  /** Unbroken phosphor stripes, or staggered slots. */
  maskType?: 'grille' | 'slot';
  /** How far the picture bulges; its corners draw in, and nothing is cropped. */
  curvature?: number;
  /** How far the corners darken. */
  vignette?: number;
  /** Lifts the mid-tones. */
  brightness?: number;
  /** How much light spills from bright areas. */
  glow?: number;
  /** How far the glow reaches, in source pixels. */
  glowRadius?: number;
  /** The strength of the grain, which is redrawn 60 times a second. */
  noise?: number;
  /** The depth of the dark bar that rolls down the picture. */
  bar?: number;
  /** How long the bar takes to come round. */
  barPeriod?: number;
  /** How far a burst drags bands of rows sideways, as a share of the width. */
  tear?: number;
  /** How far a burst pulls red and blue from green, as a share of the width. */
  split?: number;
  /** The mean time from one burst to the next. */
  burstInterval?: number;
  /** How long a burst lasts, up to the interval. */
  burstDuration?: number;
}

/** The declaration of every `Crt` option. The defaults are the `arcade` preset. */
export const CRT_OPTIONS = {
  preset: choice('arcade', 'classic', 'glitch', 'composite', 'vhs'),
  seed: SEED,
  intensity: number(1),
  loop: number(undefined, 0.01, 86_400, 's'),
  feed: choice('rgb', 'svideo', 'composite', 'vhs'),
  tapeSpeed: choice('sp', 'lp', 'ep'),
  ringing: number(0.5),
  snow: number(0.25),
  wobble: number(0.25),
  headSwitching: number(0.6),
  dropouts: number(0.25),
  tracking: number(0),
  tube: { type: 'boolean', default: true },
  flicker: number(0),
  origin: choice('center', 'corner'),
  scaleX: channels([1, 1, 1], 0.5, 2),
  scaleY: channels([1, 1, 1], 0.5, 2),
  swayX: channels([0.002, 0, 0.002], 0, 0.25),
  swayY: channels([0, 0, 0], 0, 0.25),
  phaseX: channels([0, 0.25, 0.5], -1, 1, 'turns'),
  phaseY: channels([0.5, 0.25, 0], -1, 1, 'turns'),
  period: channels([2, 2, 2], 0.01, 86_400, 's'),
  offsetX: channels([-0.18, 0, 0.18], -1024, 1024, 'px'),
  offsetY: channels([0, 0, 0], -1024, 1024, 'px'),
  sharpness: number(1),
  roundness: number(0.7),
  scanlines: number(0.56),
  pitch: number(undefined, 1, 256, 'px'),
  lines: integer(undefined, 1, 2048),
  mask: number(0.15),
  maskType: choice('grille', 'slot'),
  curvature: number(0.18),
  vignette: number(0.2),
  brightness: number(0.22),
  glow: number(0.4),
  glowRadius: number(10, 1, 64, 'px'),
  noise: number(0),
  bar: number(0.06),
  barPeriod: number(6, 0.01, 86_400, 's'),
  tear: number(0),
  split: number(0),
  burstInterval: number(2, 0.01, 86_400, 's'),
  burstDuration: number(0.6, 0.01, 86_400, 's'),
} as const satisfies OptionRules<CrtOptions>;

export type ResolvedCrtOptions = Resolved<CrtOptions, typeof CRT_OPTIONS>;
