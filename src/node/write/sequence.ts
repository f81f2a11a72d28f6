import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError } from '../error.js';
import { mapFrames } from '../parallel.js';
import type { Job, Writer } from './format.js';
import { encodePng } from './png.js';

const OUR_FRAME = /^frame-\d{5,}\.png$/;

/** Numbered PNGs in a folder, which is made if need be. */
export function sequence({ path, staging, settings: { firstNumber, jobs } }: Job): Writer {
  const fileFor = (number: number): string =>
    join(path, `frame-${String(number).padStart(5, '0')}.png`);
  const folder = join(path, '.').replace(/(?<=[^:\\/])[\\/]$/, '');
  const exists = existsSync(folder);
  if (!exists) staging.check(folder);
  else if (!statSync(folder).isDirectory())
    throw new FileError(path, 'invalid', 'it is a file, not a folder.');
  else staging.check(fileFor(firstNumber ?? 0));
  // A whole sequence replaces the old one, whose tail would otherwise play on after it.
  const names = exists && firstNumber === undefined ? readdirSync(folder) : [];
  const old = new Set(names.filter((name) => OUR_FRAME.test(name)).map((name) => join(path, name)));
  for (const file of old) staging.check(file);
  return async (clip) => {
    staging.makeFolder(folder);
    let number = firstNumber ?? 0;
    const encoded = mapFrames(clip.frames, clip, jobs, ({ pixels }) => encodePng(pixels));
    for await (const png of encoded) {
      const file = fileFor(number++);
      old.delete(file);
      await staging.write(file, (output) => output.append(png));
    }
    for (const file of old) staging.retire(file);
  };
}
