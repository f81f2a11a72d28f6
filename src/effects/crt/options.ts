import { type OptionSpecs, type Resolved, SEED } from '../../options/spec.js';

/** The options of a `Crt`. Each one that is given overrides the preset. */
export interface CrtOptions {
  /** The look to start from. */
  preset?: 'classic';
  /** Picks the random pattern; the same seed gives the same frames. */
  seed?: number;
  /** Scales the whole effect; 0 gives the source exactly. */
  intensity?: number;
  /** How far each channel dims at random, 60 times a second. */
  flicker?: number;
  /** Makes the animation repeat exactly after this many seconds. */
  loop?: number;
}

/** The declaration of every `Crt` option. */
export const CRT_OPTIONS = {
  preset: {
    type: 'choice',
    choices: ['classic'],
    default: 'classic',
    meaning: 'The look to start from.',
  },
  seed: SEED,
  intensity: {
    type: 'number',
    min: 0,
    max: 1,
    default: 1,
    meaning: 'Scales the whole effect; 0 gives the source exactly.',
  },
  flicker: {
    type: 'number',
    min: 0,
    max: 1,
    default: 0.2,
    meaning: 'How far each channel dims at random, 60 times a second.',
  },
  loop: {
    type: 'number',
    min: 0.01,
    max: 86_400,
    unit: 's',
    meaning: 'Makes the animation repeat exactly after this time.',
  },
} as const satisfies OptionSpecs<CrtOptions>;

export type ResolvedCrtOptions = Resolved<CrtOptions, typeof CRT_OPTIONS>;
