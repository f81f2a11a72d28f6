// Finds the files that a sheet names.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, win32 } from 'node:path';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import { isSameSize } from '../../raster.js';
import { openImage } from '../image.js';

/**
 * An absolute path or an address belongs to another machine, so only its last part counts. Windows
 * and macOS ignore case and the spelling of accents.
 */
function findBeside(sheet: string, reference: string): string | undefined {
  const folder = dirname(sheet);
  const isRelative = !win32.isAbsolute(reference) && !reference.includes('://');
  const asNamed = join(folder, ...reference.split(/[\\/]/));
  if (isRelative && existsSync(asNamed)) return asNamed;
  const name = win32.basename(reference);
  const fold = (text: string): string => text.normalize().toLowerCase();
  const beside = readdirSync(folder).find((entry) => fold(entry) === fold(name));
  return beside && join(folder, beside);
}

export function companionOf(sheet: string, reference: string): string {
  const found = findBeside(sheet, reference);
  if (found) return found;
  throw new FileError(sheet, 'missing', `it names ${reference}, but there is no such file.`);
}

/**
 * The image of a sheet that has only one. When the two are renamed together, `reference` goes stale,
 * so the sheet's namesake serves if the named file is missing, or lacks the `size` that is stated.
 */
export async function onlyPageOf(sheet: string, reference: string, size?: Size): Promise<string> {
  const stem = basename(sheet).replace(/(\.atlas)?\.[^.]*$/i, '');
  const named = reference ? findBeside(sheet, reference) : undefined;
  const namesake =
    findBeside(sheet, stem + win32.extname(reference)) ?? findBeside(sheet, `${stem}.png`);
  if (namesake && namesake !== named) {
    const fits = async (path: string): Promise<boolean> =>
      !size || isSameSize(await openImage(path), size);
    if (!(named && (await fits(named))) && (await fits(namesake))) return namesake;
  }
  return companionOf(sheet, reference || `${stem}.png`);
}
