import type { Clip } from './clip.js';
import type { WriteSettings } from './options.js';
import type { Staging } from './staging.js';

export interface WriteJob {
  path: string;
  staging: Staging;
  settings: WriteSettings;
}

/**
 * An output format. It first makes every check that needs no frames, and then returns the function
 * that writes the frames.
 */
export type Format = (job: WriteJob) => Writer | Promise<Writer>;
export type Writer = (clip: Clip) => Promise<void>;
