import { readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { formatSize, isSameSize } from '../../bake/raster.js';
import { FileError, wrapSystemError } from '../error.js';
import { checkFrameCount } from '../limits.js';
import { mapFrames } from '../parallel.js';
import { decodeSingleFrame, openImage } from './image.js';
import { inNaturalOrder, pickTag, tagsFromNames } from './names.js';
import type { ReadOptions } from './options.js';
import type { FrameSource } from './source.js';

/**
 * Matches an image whose name has a digit. Hidden files, such as macOS's `._` files, are skipped.
 */
const NUMBERED_IMAGE = /^(?!\.).*\d.*\.(a?png|jpe?g|jfif|webp|avif|svg|bmp|gif|tiff?|heic)$/is;

export async function openFolder(path: string, { tag, size }: ReadOptions): Promise<FrameSource> {
  const entries = await readdir(path, { withFileTypes: true }).catch((error) => {
    throw wrapSystemError(path, 'read', error);
  });
  const images = inNaturalOrder(
    entries.filter((entry) => !entry.isDirectory() && NUMBERED_IMAGE.test(entry.name)),
  );
  if (images.length === 0) {
    throw new FileError(path, 'empty', 'the folder is empty of numbered images, such as 1.png.');
  }
  checkFrameCount(path, images.length);
  const tags = tagsFromNames(images);
  const selected = tag === undefined ? images : pickTag(path, tags, tag);
  const { width, height } = await openImage(join(path, selected[0].name), size);
  const frameSize = { width, height };
  return {
    kind: 'animation',
    ...frameSize,
    frameCount: selected.length,
    tags: [...tags.keys()],
    referencedFiles: images.map(({ name }) => join(path, name)),
    frames: () =>
      mapFrames(selected, frameSize, availableParallelism(), async ({ name }) => {
        const file = join(path, name);
        const source = await openImage(file, size);
        if (!isSameSize(source, frameSize)) {
          const sizes = `it is ${formatSize(source)}, but ${selected[0].name} is ${formatSize(frameSize)}.`;
          throw new FileError(file, 'invalid', `${sizes} A folder's frames must be of one size.`);
        }
        return { pixels: await decodeSingleFrame(file, source, 'a frame in a folder') };
      }),
  };
}
