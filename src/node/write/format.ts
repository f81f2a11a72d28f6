import type { Clip } from './clip.js';
import type { Settings } from './options.js';
import type { Staging } from './staging.js';

export interface Job {
  path: string;
  staging: Staging;
  settings: Settings;
}

/** Makes every refusal that needs no frame, then gives the function that writes the frames. */
export type Format = (job: Job) => Writer | Promise<Writer>;
export type Writer = (clip: Clip) => Promise<void>;
