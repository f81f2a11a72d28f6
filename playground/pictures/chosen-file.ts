import type { Clip } from './clip.js';
import type { Footage } from './footage.js';

/** A file that the visitor has put in a slot. */
export interface ChosenFile {
  name: string;
  /** All the frames if the slot takes a sprite, and otherwise the first. */
  clip: Clip;
  /** Present if the file moves. */
  footage?: Footage;
}
