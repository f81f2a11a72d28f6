import { type OptionSpecs, type Resolved, SEED } from '../../options/spec.js';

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

const AMOUNT = { type: 'number', min: 0, max: 1 } as const;
const SCALE = { type: 'channels', min: 0.5, max: 2 } as const;
const SWAY = { type: 'channels', min: 0, max: 0.25 } as const;
const PHASE = { type: 'channels', min: -1, max: 1, unit: 'turns' } as const;
const OFFSET = { type: 'channels', min: -1024, max: 1024, unit: 'px' } as const;
const PERIOD = { min: 0.01, max: 86_400, unit: 's' } as const;

/** The declaration of every `Crt` option. The defaults are the `arcade` preset. */
export const CRT_OPTIONS = {
  preset: {
    type: 'choice',
    choices: ['arcade', 'classic', 'glitch'],
    default: 'arcade',
    meaning: 'The look to start from.',
  },
  seed: SEED,
  intensity: {
    ...AMOUNT,
    default: 1,
    meaning: 'Scales the whole effect; 0 gives the source exactly.',
  },
  loop: {
    type: 'number',
    min: 0.01,
    max: 86_400,
    unit: 's',
    meaning: 'Fits every period to this time, after which the animation repeats exactly.',
  },
  flicker: {
    ...AMOUNT,
    default: 0,
    meaning: 'How far each channel dims at random, 60 times a second.',
  },
  origin: {
    type: 'choice',
    choices: ['center', 'corner'],
    default: 'center',
    meaning: 'The point about which the channels are scaled; the corner is the top left.',
  },
  scaleX: {
    ...SCALE,
    default: [1, 1, 1],
    meaning: "Each channel's mean horizontal scale.",
  },
  scaleY: { ...SCALE, default: [1, 1, 1], meaning: "Each channel's mean vertical scale." },
  swayX: {
    ...SWAY,
    default: [0.002, 0, 0.002],
    meaning: "How far each channel's horizontal scale swings to either side of its mean.",
  },
  swayY: {
    ...SWAY,
    default: [0, 0, 0],
    meaning: "How far each channel's vertical scale swings to either side of its mean.",
  },
  phaseX: {
    ...PHASE,
    default: [0, 0.25, 0.5],
    meaning: "Where each channel's horizontal swing starts.",
  },
  phaseY: {
    ...PHASE,
    default: [0.5, 0.25, 0],
    meaning: "Where each channel's vertical swing starts.",
  },
  period: {
    type: 'channels',
    ...PERIOD,
    default: [2, 2, 2],
    meaning: "How long each channel's swing takes.",
  },
  offsetX: {
    ...OFFSET,
    default: [-0.18, 0, 0.18],
    meaning: 'Moves each channel right, in source pixels.',
  },
  offsetY: { ...OFFSET, default: [0, 0, 0], meaning: 'Moves each channel down, in source pixels.' },
  sharpness: {
    ...AMOUNT,
    default: 1,
    meaning: 'Keeps enlarged pixels crisp; 0 is a bilinear stretch.',
  },
  scanlines: { ...AMOUNT, default: 0.52, meaning: 'The depth of the gaps between scanlines.' },
  pitch: {
    type: 'number',
    min: 1,
    max: 256,
    unit: 'px',
    meaning: 'Source rows to a scanline; by default the fewest that the target can resolve.',
  },
  mask: { ...AMOUNT, default: 0.15, meaning: 'The strength of the phosphor pattern.' },
  maskType: {
    type: 'choice',
    choices: ['grille', 'slot'],
    default: 'grille',
    meaning: 'Unbroken phosphor stripes, or staggered slots.',
  },
  curvature: {
    ...AMOUNT,
    default: 0.18,
    meaning: 'How far the picture bulges; its corners draw in, and nothing is cropped.',
  },
  vignette: { ...AMOUNT, default: 0.28, meaning: 'How far the corners darken.' },
  brightness: { ...AMOUNT, default: 0.22, meaning: 'Lifts the mid-tones.' },
  glow: { ...AMOUNT, default: 0.4, meaning: 'How much light spills from bright areas.' },
  glowRadius: {
    type: 'number',
    min: 1,
    max: 64,
    unit: 'px',
    default: 4,
    meaning: 'How far the glow reaches, in source pixels.',
  },
  noise: {
    ...AMOUNT,
    default: 0,
    meaning: 'The strength of the grain, which is redrawn 60 times a second.',
  },
  bar: {
    ...AMOUNT,
    default: 0.06,
    meaning: 'The depth of the dark bar that rolls down the picture.',
  },
  barPeriod: {
    type: 'number',
    ...PERIOD,
    default: 6,
    meaning: 'How long the bar takes to come round.',
  },
  tear: {
    ...AMOUNT,
    default: 0,
    meaning: 'How far a burst drags bands of rows sideways, as a share of the width.',
  },
  split: {
    ...AMOUNT,
    default: 0,
    meaning: 'How far a burst pulls red and blue from green, as a share of the width.',
  },
  burstInterval: {
    type: 'number',
    ...PERIOD,
    default: 2,
    meaning: 'The mean time from one burst to the next.',
  },
  burstDuration: {
    type: 'number',
    ...PERIOD,
    default: 0.6,
    meaning: 'How long a burst lasts, up to the interval.',
  },
} as const satisfies OptionSpecs<CrtOptions>;

export type ResolvedCrtOptions = Resolved<CrtOptions, typeof CRT_OPTIONS>;
