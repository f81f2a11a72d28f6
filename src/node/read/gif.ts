// Finds the frames of a GIF, without decoding their pixels.
import { damagedError } from '../error.js';
import { checkFrameCount } from '../limits.js';
import type { Animation, Patch } from './animation.js';
import type { BufferedFile } from './buffered-file.js';

const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const IMAGE = 0x2c;
const TRAILER = 0x3b;
const DISPOSALS = ['keep', 'keep', 'clear', 'restore', 'restore'] as const;

/** Returns the length in bytes of the colour table that a descriptor's flags announce. */
function paletteLength(flags: number): number {
  return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/** Returns the offset just past a chain of data sub-blocks. */
function skipBlocks(file: BufferedFile, start: number): number {
  let at = start;
  for (let length = file.byte(at); length > 0; length = file.byte(at)) at += length + 1;
  return at + 1;
}

function patchAt(
  file: BufferedFile,
  screen: Buffer,
  control: number[],
  start: number,
  end: number,
): Patch {
  const descriptor = file.bytes(start, 10);
  const [flags, delayLow, delayHigh, transparent] = control;
  return {
    x: descriptor.readUInt16LE(1),
    y: descriptor.readUInt16LE(3),
    width: descriptor.readUInt16LE(5),
    height: descriptor.readUInt16LE(7),
    delay: (delayLow + delayHigh * 256) / 100,
    blends: true,
    disposal: DISPOSALS[(flags >> 2) & 7] ?? 'keep',
    toStillFile: stillFileBuilder(screen, flags & 1, transparent, start, end),
  };
}

/**
 * Returns a function that builds a GIF of a single frame. The frame is moved to (0, 0), and the
 * GIF's logical screen is given the frame's size.
 */
function stillFileBuilder(
  screen: Buffer,
  hasTransparency: number,
  transparentIndex: number,
  start: number,
  end: number,
): Patch['toStillFile'] {
  return (file) => {
    const image = file.bytes(start + 5, end - start - 5);
    const control = [EXTENSION, GRAPHIC_CONTROL, 4, hasTransparency, 0, 0, transparentIndex, 0];
    const frameHeader = Buffer.of(...control, IMAGE, 0, 0, 0, 0);
    const still = Buffer.concat([screen, frameHeader, image, Buffer.of(TRAILER)]);
    image.copy(still, 6, 0, 4);
    return still;
  };
}

export function parseGif(file: BufferedFile): Animation {
  const screen = file.bytes(0, 13 + paletteLength(file.byte(10)));
  const patches: Patch[] = [];
  let control = [0, 0, 0, 0];
  let imageEnd = 0;
  // Some encoders omit the trailer, so the file may end straight after an image.
  for (let at = screen.length; imageEnd !== file.size && file.byte(at) !== TRAILER; ) {
    const introducer = file.byte(at);
    if (introducer === EXTENSION) {
      if (file.byte(at + 1) === GRAPHIC_CONTROL) control = [...file.bytes(at + 3, 4)];
      at = skipBlocks(file, at + 2);
    } else if (introducer === IMAGE) {
      const end = skipBlocks(file, at + 11 + paletteLength(file.byte(at + 9)));
      checkFrameCount(file.path, patches.push(patchAt(file, screen, control, at, end)));
      control = [0, 0, 0, 0];
      at = imageEnd = end;
    } else if (introducer === 0) at++;
    else throw damagedError(file.path, `byte ${at} starts no GIF block`);
  }
  const [first] = patches;
  if (!first) throw damagedError(file.path, 'it holds no image');
  // Browsers enlarge a logical screen that is too small for the first image.
  const width = Math.max(screen.readUInt16LE(6), first.x + first.width);
  const height = Math.max(screen.readUInt16LE(8), first.y + first.height);
  return { width, height, patches };
}
