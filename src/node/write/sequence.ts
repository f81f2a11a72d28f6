import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError } from '../error.js';
import { mapFrames } from '../parallel.js';
import type { WriteJob, Writer } from './format.js';
import { encodePng } from './png.js';

const FRAME_FILE_NAME = /^frame-\d{5,}\.png$/;

/** Writes numbered PNGs into a folder, and creates the folder if necessary. */
export function sequenceFormat({
  path,
  staging,
  settings: { firstNumber, jobs },
}: WriteJob): Writer {
  const fileFor = (number: number): string =>
    join(path, `frame-${String(number).padStart(5, '0')}.png`);
  const folder = join(path, '.').replace(/(?<=[^:\\/])[\\/]$/, '');
  const exists = existsSync(folder);
  if (!exists) staging.checkWritable(folder);
  else if (!statSync(folder).isDirectory())
    throw new FileError(path, 'invalid', 'it is a file, not a folder.');
  else staging.checkWritable(fileFor(firstNumber ?? 0));
  // Without `firstNumber`, the new sequence replaces all of the old one. Otherwise the end of a
  // longer old sequence would play after the new frames.
  const names = exists && firstNumber === undefined ? readdirSync(folder) : [];
  const old = new Set(
    names.filter((name) => FRAME_FILE_NAME.test(name)).map((name) => join(path, name)),
  );
  for (const file of old) staging.checkWritable(file);
  return async (clip) => {
    staging.makeFolder(folder);
    let number = firstNumber ?? 0;
    const encoded = mapFrames(clip.frames, clip, jobs, ({ pixels }) => encodePng(pixels));
    for await (const png of encoded) {
      const file = fileFor(number++);
      old.delete(file);
      await staging.write(file, (output) => output.append(png));
    }
    for (const file of old) staging.removeOnCommit(file);
  };
}
