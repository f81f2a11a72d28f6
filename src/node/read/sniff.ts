import { FileError } from '../error.js';
import { PNG_SIGNATURE } from '../png-chunks.js';
import { withFile } from './buffered-file.js';

export type FileType = 'gif' | 'png' | 'webp' | 'bmp' | 'svg' | 'video' | 'other';
export type SheetFormat = 'json' | 'sparrow' | 'atlas';

/** Enough bytes to get past the comments that an editor puts before an XML file's root element. */
const HEAD_BYTES = 2 ** 16;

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
function isTransportStream(bytes: Buffer): boolean {
  const startsAt = (first: number, length: number): boolean =>
    [0, 1, 2, 3, 4].every(
      (i) => bytes[first + i * length] === 0x47 || (i > 2 && first + i * length >= bytes.length),
    );
  return [188, 192].some((length) =>
    Array.from({ length }).some((_, first) => startsAt(first, length)),
  );
}

/** Classifies an ISO media file (MP4, MOV, AVIF or HEIC) by the brands in its `ftyp` box. */
function sniffBrands(path: string, brands: string): FileType {
  const refuse = (format: string, alternatives: string): never => {
    throw new FileError(
      path,
      'unsupported',
      `${format} is unsupported. Convert it to ${alternatives}.`,
    );
  };
  if (brands.startsWith('avis')) refuse('animated AVIF', 'WebP, APNG or a video');
  if (brands.includes('avif')) return 'other';
  return /^(hei[cxms]|hev[cx]|m[is]f1)/.test(brands) ? refuse('HEIC', 'JPEG or PNG') : 'video';
}

function readHead(path: string): Buffer {
  return withFile(path, (file) => file.bytes(0, Math.min(file.size, HEAD_BYTES)));
}

/**
 * Returns the name of an XML file's root element, or '' if the prolog runs past the bytes that were
 * read. Returns undefined if the bytes are not XML.
 */
function xmlRootName(bytes: Buffer): string | undefined {
  const head = bytes.toString('utf8', 0, HEAD_BYTES);
  if (!/^\s*</.test(head)) return undefined;
  return /<(?:\w+:)?(\w+)/.exec(head.replace(/<!--[\s\S]*?(-->|$)/g, ' '))?.[1] ?? '';
}

/** Gzipped data counts as SVG, because no other image format is stored gzipped. */
export function looksLikeSvg(bytes: Buffer): boolean {
  return (
    ['svg', ''].includes(xmlRootName(bytes) as string) || (bytes[0] === 0x1f && bytes[1] === 0x8b)
  );
}

/** Returns the sheet format if the file describes a sprite sheet, and otherwise undefined. */
export function sniffSheet(path: string): SheetFormat | undefined {
  if (/\.json$/i.test(path)) return 'json';
  if (/\.atlas(\.txt)?$/i.test(path)) return 'atlas';
  const head = readHead(path);
  if (xmlRootName(head) === 'TextureAtlas' || (/\.xml$/i.test(path) && !looksLikeSvg(head)))
    return 'sparrow';
  const isAtlas = /^\s*.+\.\w+\r?\n\s*(size|format|filter) ?:/.test(head.toString('utf8', 0, 400));
  return isAtlas ? 'atlas' : undefined;
}

/** Identifies a format by the file's first bytes, because an extension may be wrong. */
export function sniffFileType(path: string): FileType {
  const bytes = readHead(path);
  const head = bytes.toString('latin1', 0, 400);
  if (looksLikeSvg(bytes)) return 'svg';
  if (head.startsWith('GIF8')) return 'gif';
  if (head.startsWith(PNG_SIGNATURE)) return 'png';
  if (/^RIFF.{4}WEBP/s.test(head)) return 'webp';
  if (/^BM.{13}\0{3}/s.test(head)) return 'bmp';
  if (/^.{4}ftyp/s.test(head)) return sniffBrands(path, head.slice(8, head.charCodeAt(3)));
  const isVideo =
    /^(RIFF.{4}AVI |.{4}(moov|mdat)|\0.{3}(wide|free|skip))/s.test(head) ||
    VIDEO_MAGIC_NUMBERS.some((magic) => head.startsWith(magic)) ||
    isTransportStream(bytes);
  return isVideo ? 'video' : 'other';
}
