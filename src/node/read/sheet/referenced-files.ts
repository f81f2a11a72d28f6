// Finds the files that a sheet refers to, such as its images.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, win32 } from 'node:path';
import { isSameSize } from '../../../bake/raster.js';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import { openImage } from '../image.js';

/**
 * Looks for a referenced file relative to the sheet, and then by name in the sheet's folder. An
 * absolute path or a URL comes from another machine, so only its file name is used. The search by
 * name ignores case and Unicode normalisation, as Windows and macOS do.
 */
function findBeside(sheet: string, reference: string): string | undefined {
  const folder = dirname(sheet);
  const isRelative = !win32.isAbsolute(reference) && !reference.includes('://');
  const relativePath = join(folder, ...reference.split(/[\\/]/));
  if (isRelative && existsSync(relativePath)) return relativePath;
  const name = win32.basename(reference);
  const fold = (text: string): string => text.normalize().toLowerCase();
  const beside = readdirSync(folder).find((entry) => fold(entry) === fold(name));
  return beside && join(folder, beside);
}

export function findReferencedFile(sheet: string, reference: string): string {
  const found = findBeside(sheet, reference);
  if (found) return found;
  throw new FileError(sheet, 'missing', `it names ${reference}, but there is no such file.`);
}

/**
 * Finds the image of a sheet that has only one. If a user renames the sheet and its image together,
 * `reference` goes stale. So the image with the sheet's own name is used if the referenced file is
 * missing, or does not have the stated `size`.
 */
export async function findSinglePage(
  sheet: string,
  reference: string,
  size?: Size,
): Promise<string> {
  const stem = basename(sheet).replace(/(\.atlas)?\.[^.]*$/i, '');
  const referenced = reference ? findBeside(sheet, reference) : undefined;
  const sameName =
    findBeside(sheet, stem + win32.extname(reference)) ?? findBeside(sheet, `${stem}.png`);
  if (sameName && sameName !== referenced) {
    const fits = async (path: string): Promise<boolean> =>
      !size || isSameSize(await openImage(path), size);
    if (!(referenced && (await fits(referenced))) && (await fits(sameName))) return sameName;
  }
  return findReferencedFile(sheet, reference || `${stem}.png`);
}
