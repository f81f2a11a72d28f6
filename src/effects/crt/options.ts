import {
  channels,
  choice,
  number,
  type OptionSpecs,
  type Resolved,
  SEED,
} from '../../core/options/spec.js';

type Channels = readonly [red: number, green: number, blue: number];

/** The options of a `Crt`. Each one that is given overrides the preset. Times are in seconds. */
export interface CrtOptions {
  /** The look to start from. */
  preset?: 'arcade' | 'classic' | 'glitch';
  /** Picks the random pattern; the same seed gives the same frames. */
  seed?: number;
  /** Scales the whole effect; 0 gives the source exactly. */
  intensity?: number;
  /** Fits every period to this time, after which the animation repeats exactly. */
  loop?: number;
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
  /** The depth of the gaps between scanlines. */
  scanlines?: number;
  /** Source rows to a scanline; by default the fewest that the target can resolve. */
  pitch?: number;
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
  preset: { ...choice('arcade', 'classic', 'glitch'), meaning: 'The look to start from.' },
  seed: SEED,
  intensity: { ...number(1), meaning: 'Scales the whole effect; 0 gives the source exactly.' },
  loop: {
    ...number(undefined, 0.01, 86_400, 's'),
    meaning: 'Fits every period to this time, after which the animation repeats exactly.',
  },
  flicker: { ...number(0), meaning: 'How far each channel dims at random, 60 times a second.' },
  origin: {
    ...choice('center', 'corner'),
    meaning: 'The point about which the channels are scaled; the corner is the top left.',
  },
  scaleX: { ...channels([1, 1, 1], 0.5, 2), meaning: "Each channel's mean horizontal scale." },
  scaleY: { ...channels([1, 1, 1], 0.5, 2), meaning: "Each channel's mean vertical scale." },
  swayX: {
    ...channels([0.002, 0, 0.002], 0, 0.25),
    meaning: "How far each channel's horizontal scale swings to either side of its mean.",
  },
  swayY: {
    ...channels([0, 0, 0], 0, 0.25),
    meaning: "How far each channel's vertical scale swings to either side of its mean.",
  },
  phaseX: {
    ...channels([0, 0.25, 0.5], -1, 1, 'turns'),
    meaning: "Where each channel's horizontal swing starts.",
  },
  phaseY: {
    ...channels([0.5, 0.25, 0], -1, 1, 'turns'),
    meaning: "Where each channel's vertical swing starts.",
  },
  period: {
    ...channels([2, 2, 2], 0.01, 86_400, 's'),
    meaning: "How long each channel's swing takes.",
  },
  offsetX: {
    ...channels([-0.18, 0, 0.18], -1024, 1024, 'px'),
    meaning: 'Moves each channel right, in source pixels.',
  },
  offsetY: {
    ...channels([0, 0, 0], -1024, 1024, 'px'),
    meaning: 'Moves each channel down, in source pixels.',
  },
  sharpness: { ...number(1), meaning: 'Keeps enlarged pixels crisp; 0 is a bilinear stretch.' },
  scanlines: { ...number(0.52), meaning: 'The depth of the gaps between scanlines.' },
  pitch: {
    ...number(undefined, 1, 256, 'px'),
    meaning: 'Source rows to a scanline; by default the fewest that the target can resolve.',
  },
  mask: { ...number(0.15), meaning: 'The strength of the phosphor pattern.' },
  maskType: {
    ...choice('grille', 'slot'),
    meaning: 'Unbroken phosphor stripes, or staggered slots.',
  },
  curvature: {
    ...number(0.18),
    meaning: 'How far the picture bulges; its corners draw in, and nothing is cropped.',
  },
  vignette: { ...number(0.28), meaning: 'How far the corners darken.' },
  brightness: { ...number(0.22), meaning: 'Lifts the mid-tones.' },
  glow: { ...number(0.4), meaning: 'How much light spills from bright areas.' },
  glowRadius: { ...number(4, 1, 64, 'px'), meaning: 'How far the glow reaches, in source pixels.' },
  noise: {
    ...number(0),
    meaning: 'The strength of the grain, which is redrawn 60 times a second.',
  },
  bar: { ...number(0.06), meaning: 'The depth of the dark bar that rolls down the picture.' },
  barPeriod: { ...number(6, 0.01, 86_400, 's'), meaning: 'How long the bar takes to come round.' },
  tear: {
    ...number(0),
    meaning: 'How far a burst drags bands of rows sideways, as a share of the width.',
  },
  split: {
    ...number(0),
    meaning: 'How far a burst pulls red and blue from green, as a share of the width.',
  },
  burstInterval: {
    ...number(2, 0.01, 86_400, 's'),
    meaning: 'The mean time from one burst to the next.',
  },
  burstDuration: {
    ...number(0.6, 0.01, 86_400, 's'),
    meaning: 'How long a burst lasts, up to the interval.',
  },
} as const satisfies OptionSpecs<CrtOptions>;

export type ResolvedCrtOptions = Resolved<CrtOptions, typeof CRT_OPTIONS>;
