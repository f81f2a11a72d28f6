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
  /**
   * The look to start from.
   * @group General
   */
  preset?: 'arcade' | 'classic' | 'glitch' | 'composite' | 'vhs' | 'terminal';
  /**
   * Picks the random pattern. The same seed gives the same frames.
   * @group General
   */
  seed?: number;
  /**
   * Scales the whole effect. At 0 the result is exactly the source.
   *
   * It does not scale `sharpness`, and `power` has its full effect from an intensity of 0.1 up.
   * @group General
   */
  intensity?: number;
  /**
   * At 1 the set is on. Towards 0 the picture collapses to a line, then to a dot, and goes dark.
   * @group General
   */
  power?: number;
  /**
   * Makes the animation repeat exactly after this time, by adjusting every period to fit it.
   * @group General
   */
  loop?: number;
  /**
   * How the picture reaches the tube. Every feed but `rgb` is encoded as an NTSC signal and decoded
   * again.
   * @group Signal
   */
  feed?: 'rgb' | 'svideo' | 'composite' | 'vhs';
  /**
   * The speed of the tape in the `vhs` feed. A slower tape gives a softer picture.
   * @group Signal
   */
  tapeSpeed?: 'sp' | 'lp' | 'ep';
  /**
   * The gain of colour in any feed but `rgb`.
   * @group Signal
   */
  saturation?: number;
  /**
   * How far the tape's sharpening overshoots at edges.
   * @group Signal
   */
  ringing?: number;
  /**
   * The tape's noise in brightness and colour.
   * @group Signal
   */
  snow?: number;
  /**
   * How much the tape makes vertical edges wave.
   * @group Signal
   */
  wobble?: number;
  /**
   * The strength of the torn, noisy band that the tape leaves at the bottom of the picture.
   * @group Signal
   */
  headSwitching?: number;
  /**
   * How often a flaw in the tape draws a speckled dash along a line.
   * @group Signal
   */
  dropouts?: number;
  /**
   * The strength of the band of tape noise that comes with a burst.
   * @group Signal
   */
  tracking?: number;
  /**
   * Turn it off for the signal alone, with no scanlines, phosphor, glass, glow, bezel or bar.
   * @group Tube
   */
  tube?: boolean;
  /**
   * The colour of the screen. Any but `color` shows only brightness, on faintly lit glass.
   * @group Tube
   */
  phosphor?: 'color' | 'green' | 'amber' | 'white';
  /**
   * The width of a frame that reflects the picture. At 1 the picture shrinks to 85% to make room.
   * @group Tube
   */
  bezel?: number;
  /**
   * How far each channel dims at random, 60 times a second.
   * @group Interference
   */
  flicker?: number;
  /**
   * The point about which the channels are scaled. `corner` is the top left.
   * @group Colour channels
   */
  origin?: 'center' | 'corner';
  /**
   * Each channel's mean horizontal scale.
   * @group Colour channels
   */
  scaleX?: Channels;
  /**
   * Each channel's mean vertical scale.
   * @group Colour channels
   */
  scaleY?: Channels;
  /**
   * How far each channel's horizontal scale swings to either side of its mean.
   * @group Colour channels
   */
  swayX?: Channels;
  /**
   * How far each channel's vertical scale swings to either side of its mean.
   * @group Colour channels
   */
  swayY?: Channels;
  /**
   * Where each channel's horizontal swing starts, in turns.
   * @group Colour channels
   */
  phaseX?: Channels;
  /**
   * Where each channel's vertical swing starts, in turns.
   * @group Colour channels
   */
  phaseY?: Channels;
  /**
   * How long each channel's swing takes.
   * @group Colour channels
   */
  period?: Channels;
  /**
   * Moves each channel right, in source pixels.
   * @group Colour channels
   */
  offsetX?: Channels;
  /**
   * Moves each channel down, in source pixels.
   * @group Colour channels
   */
  offsetY?: Channels;
  /**
   * Keeps enlarged pixels crisp. At 0 they are stretched bilinearly.
   * @group Tube
   */
  sharpness?: number;
  /**
   * How far the beam's spot rounds off enlarged pixels.
   * @group Tube
   */
  roundness?: number;
  /**
   * The depth of the gaps between scanlines.
   * @group Tube
   */
  scanlines?: number;
  /**
   * The number of source rows in one scanline. By default it is the fewest that the target can
   * resolve.
   * @group Tube
   */
  pitch?: number;
  /**
   * The number of scanlines in the picture, in place of `pitch`. Try 240 or 480 for a photograph.
   * @group Tube
   */
  lines?: number;
  /**
   * The strength of the phosphor pattern.
   * @group Tube
   */
  mask?: number;
  /**
   * The phosphor pattern: unbroken stripes, staggered slots, or triads of dots.
   * @group Tube
   */
  maskType?: 'grille' | 'slot' | 'dot';
  /**
   * How far the picture bulges. Its corners move inwards, so nothing is cropped.
   * @group Tube
   */
  curvature?: number;
  /**
   * How far the corners darken.
   * @group Tube
   */
  vignette?: number;
  /**
   * Lifts the mid-tones.
   * @group Tube
   */
  brightness?: number;
  /**
   * How much light spills from bright areas.
   * @group Tube
   */
  glow?: number;
  /**
   * How far the glow reaches, in source pixels.
   * @group Tube
   */
  glowRadius?: number;
  /**
   * The strength of the grain, which is redrawn 60 times a second.
   * @group Interference
   */
  noise?: number;
  /**
   * The depth of the dark bar that rolls down the picture.
   * @group Interference
   */
  bar?: number;
  /**
   * How long the bar takes to roll down the picture once.
   * @group Interference
   */
  barPeriod?: number;
  /**
   * How far a burst drags bands of rows sideways, as a share of the width.
   * @group Interference
   */
  tear?: number;
  /**
   * How far a burst pulls red and blue from green, as a share of the width.
   * @group Interference
   */
  split?: number;
  /**
   * The mean time from one burst to the next.
   * @group Interference
   */
  burstInterval?: number;
  /**
   * How long a burst lasts. It is never longer than `burstInterval`.
   * @group Interference
   */
  burstDuration?: number;
}

/** The declaration of every `Crt` option. The defaults are the `arcade` preset. */
export const CRT_OPTIONS = {
  preset: choice('arcade', 'classic', 'glitch', 'composite', 'vhs', 'terminal'),
  seed: SEED,
  intensity: number(1),
  power: number(1),
  loop: number(undefined, 0.01, 86_400, 's'),
  feed: choice('rgb', 'svideo', 'composite', 'vhs'),
  tapeSpeed: choice('sp', 'lp', 'ep'),
  saturation: number(1, 0, 2),
  ringing: number(0.5),
  snow: number(0.25),
  wobble: number(0.25),
  headSwitching: number(0.6),
  dropouts: number(0.25),
  tracking: number(0),
  tube: { type: 'boolean', default: true },
  phosphor: choice('color', 'green', 'amber', 'white'),
  bezel: number(0),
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
  maskType: choice('grille', 'slot', 'dot'),
  curvature: number(0.18),
  vignette: number(0.12),
  brightness: number(0.22),
  glow: number(0.4),
  glowRadius: number(10, 1, 64, 'px'),
  noise: number(0),
  bar: number(0.03),
  barPeriod: number(6, 0.01, 86_400, 's'),
  tear: number(0),
  split: number(0),
  burstInterval: number(2, 0.01, 86_400, 's'),
  burstDuration: number(0.6, 0.01, 86_400, 's'),
} as const satisfies OptionRules<CrtOptions>;

export type ResolvedCrtOptions = Resolved<CrtOptions, typeof CRT_OPTIONS>;
