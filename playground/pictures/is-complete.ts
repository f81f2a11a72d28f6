// Tells whether an image file is whole. Browsers show the first part of a truncated image with no
// error, as they do while one is downloading.

export const CUT_SHORT =
  'It is cut short, as by a download that stopped. Get the whole file again.';

type Check = (bytes: Uint8Array, view: DataView) => boolean;

/** A PNG is a list of chunks, of which the last is IEND. */
const isWholePng: Check = (bytes, view) => {
  const IEND = 0x49454e44;
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at))
    if (view.getUint32(at + 4) === IEND) return true;
  return false;
};

/** A JPEG has an end marker after its first scan. The segments before may hold a whole thumbnail. */
const isWholeJpeg: Check = (bytes, view) => {
  const [START_OF_SCAN, END_OF_IMAGE] = [0xda, 0xd9];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== START_OF_SCAN)
    at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
  for (at = bytes.indexOf(0xff, at); at >= 0; at = bytes.indexOf(0xff, at + 1))
    if (bytes[at + 1] === END_OF_IMAGE) return true;
  return false;
};

/** A GIF must not end within a block. Some programs leave out the trailer after the last one. */
const isWholeGif: Check = (bytes) => {
  const [EXTENSION, IMAGE] = [0x21, 0x2c];
  const paletteLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteLength(bytes[10]);
  while (bytes[at] === EXTENSION || bytes[at] === IMAGE) {
    at += bytes[at] === EXTENSION ? 2 : 11 + paletteLength(bytes[at + 9]);
    while (bytes[at]) at += 1 + bytes[at];
    at++;
  }
  return at <= bytes.length;
};

const CHECKS: Partial<Record<string, Check>> = {
  'image/png': isWholePng,
  'image/jpeg': isWholeJpeg,
  'image/gif': isWholeGif,
  'image/webp': (bytes, view) => 8 + view.getUint32(4, true) <= bytes.length,
  'image/bmp': (bytes, view) => view.getUint32(2, true) <= bytes.length,
};

export function isCompleteImage(contents: ArrayBuffer, mimeType: string): boolean {
  return CHECKS[mimeType]?.(new Uint8Array(contents), new DataView(contents)) ?? true;
}
