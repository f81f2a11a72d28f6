// The files that the visitor has chosen. They survive a change of page, but only in memory.
import type { Slot } from '../demos/demo.js';
import type { Clip } from './clip.js';
import { readPicture } from './read.js';

const chosenFiles = new Map<Slot, { name: string; clip: Clip }>();
/** The latest file given to each slot, so that a slow decode cannot overwrite a later choice. */
const latestRequested = new Map<Slot, File>();

export function getChosenFile(slot: Slot): { name: string; clip: Clip } | undefined {
  return chosenFiles.get(slot);
}

export async function chooseFile(slot: Slot, file: File): Promise<void> {
  latestRequested.set(slot, file);
  const clip = await readPicture(file, slot);
  if (latestRequested.get(slot) === file) chosenFiles.set(slot, { name: file.name, clip });
}

export function forgetFile(slot: Slot): void {
  latestRequested.delete(slot);
  chosenFiles.delete(slot);
}
