import { readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { explain, FileError } from '../error.js';
import { checkFrameCount } from '../limits.js';
import { mapFrames } from '../parallel.js';
import { isSameSize, showSize } from '../raster.js';
import { onlyFrame, openImage } from './image.js';
import { inNaturalOrder, pickTag, tagsFromNames } from './names.js';
import type { ReadOptions } from './options.js';
import type { Source } from './source.js';

/** Hidden files, such as the `._` twins that macOS leaves, are no frames. */
const NUMBERED_IMAGE = /^(?!\.).*\d.*\.(a?png|jpe?g|jfif|webp|avif|svg|bmp|gif|tiff?|heic)$/is;

export async function openFolder(path: string, { tag, size }: ReadOptions): Promise<Source> {
  const entries = await readdir(path, { withFileTypes: true }).catch((error) => {
    throw explain(path, 'read', error);
  });
  const images = inNaturalOrder(
    entries.filter((entry) => !entry.isDirectory() && NUMBERED_IMAGE.test(entry.name)),
  );
  if (images.length === 0) {
    throw new FileError(path, 'empty', 'the folder is empty of numbered images, such as 1.png.');
  }
  checkFrameCount(path, images.length);
  const tags = tagsFromNames(images);
  const played = tag === undefined ? images : pickTag(path, tags, tag);
  const { width, height } = await openImage(join(path, played[0].name), size);
  const first = { width, height };
  return {
    kind: 'animation',
    ...first,
    frameCount: played.length,
    tags: [...tags.keys()],
    companions: images.map(({ name }) => join(path, name)),
    frames: () =>
      mapFrames(played, first, availableParallelism(), async ({ name }) => {
        const file = join(path, name);
        const source = await openImage(file, size);
        if (!isSameSize(source, first)) {
          const sizes = `it is ${showSize(source)}, but ${played[0].name} is ${showSize(first)}.`;
          throw new FileError(file, 'invalid', `${sizes} A folder's frames must be of one size.`);
        }
        return { pixels: await onlyFrame(file, source, 'a frame in a folder') };
      }),
  };
}
