// Identifies a file by its first bytes, because its name, and the type that a browser derives from
// the name, may be wrong or missing.

export type FileType =
  'gif' | 'png' | 'webp' | 'bmp' | 'svg' | 'heic' | 'animated-avif' | 'video' | 'other';

/** Enough bytes to get past the comments that an editor puts before an XML file's root element. */
export const HEAD_BYTES = 2 ** 16;

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
/** The magic numbers of Matroska, Ogg, FLV, ASF and the MPEG program stream. */
const VIDEO_MAGIC_NUMBERS = [
  '\x1a\x45\xdf\xa3',
  'OggS',
  'FLV\x01',
  '\x30\x26\xb2\x75',
  '\0\0\x01\xba',
];

/**
 * Detects an MPEG transport stream by the sync byte, 0x47, that starts each 188-byte packet.
 * Camcorders add a four-byte timestamp, which makes 192. The file may start in mid-packet.
 */
function isTransportStream(bytes: Uint8Array): boolean {
  const startsAt = (first: number, length: number): boolean =>
    [0, 1, 2, 3, 4].every(
      (i) => bytes[first + i * length] === 0x47 || (i > 2 && first + i * length >= bytes.length),
    );
  return [188, 192].some((length) =>
    Array.from({ length }).some((_, first) => startsAt(first, length)),
  );
}

/** Classifies an ISO media file (MP4, MOV, AVIF or HEIC) by the brands in its `ftyp` box. */
function typeOfBrands(brands: string): FileType {
  if (brands.startsWith('avis')) return 'animated-avif';
  if (brands.includes('avif')) return 'other';
  return /^(hei[cxms]|hev[cx]|m[is]f1)/.test(brands) ? 'heic' : 'video';
}

/**
 * Returns the name of an XML file's root element, or '' if the prolog runs past the bytes that were
 * read. Returns undefined if the bytes are not XML.
 */
export function xmlRootName(bytes: Uint8Array): string | undefined {
  const head = new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
  if (!/^\s*</.test(head)) return undefined;
  return /<(?:\w+:)?(\w+)/.exec(head.replace(/<!--[\s\S]*?(-->|$)/g, ' '))?.[1] ?? '';
}

/** Gzipped data counts as SVG, because no other image format is stored gzipped. */
export function looksLikeSvg(bytes: Uint8Array): boolean {
  return (
    ['svg', ''].includes(xmlRootName(bytes) as string) || (bytes[0] === 0x1f && bytes[1] === 0x8b)
  );
}

/** `bytes` are the file's first `HEAD_BYTES`. */
export function fileTypeOf(bytes: Uint8Array): FileType {
  const head = String.fromCharCode(...bytes.subarray(0, 400));
  if (looksLikeSvg(bytes)) return 'svg';
  if (head.startsWith('GIF8')) return 'gif';
  if (head.startsWith(PNG_SIGNATURE)) return 'png';
  if (/^RIFF.{4}WEBP/s.test(head)) return 'webp';
  if (/^BM.{13}\0{3}/s.test(head)) return 'bmp';
  if (/^.{4}ftyp/s.test(head)) return typeOfBrands(head.slice(8, head.charCodeAt(3)));
  const isVideo =
    /^(RIFF.{4}AVI |.{4}(moov|mdat)|\0.{3}(wide|free|skip))/s.test(head) ||
    VIDEO_MAGIC_NUMBERS.some((magic) => head.startsWith(magic)) ||
    isTransportStream(bytes);
  return isVideo ? 'video' : 'other';
}
