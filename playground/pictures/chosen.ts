// The visitor's files, kept while they look at other pages, and nowhere but in memory.
import type { Slot } from '../demos/demo.js';
import type { Clip } from './clip.js';
import { readPicture } from './read.js';

const chosen = new Map<Slot, { name: string; clip: Clip }>();
/** The file last given to each slot, so that a slow one cannot overtake a later one. */
const awaited = new Map<Slot, File>();

export function fileIn(slot: Slot): { name: string; clip: Clip } | undefined {
  return chosen.get(slot);
}

export async function chooseFile(slot: Slot, file: File): Promise<void> {
  awaited.set(slot, file);
  const clip = await readPicture(file, slot);
  if (awaited.get(slot) === file) chosen.set(slot, { name: file.name, clip });
}

export function forgetFile(slot: Slot): void {
  awaited.delete(slot);
  chosen.delete(slot);
}
