import { FileError } from '../error.js';
import { PNG_SIGNATURE } from '../png-chunks.js';
import { withFile } from './file-window.js';

export type Signature = 'gif' | 'png' | 'webp' | 'bmp' | 'svg' | 'video' | 'other';
export type SheetFormat = 'json' | 'sparrow' | 'atlas';

/** Enough to pass the comments that an editor puts before an XML file's root. */
const HEAD_BYTES = 2 ** 16;

/** Matroska, Ogg, FLV, ASF and the MPEG program stream. */
const VIDEO_OPENINGS = ['\x1a\x45\xdf\xa3', 'OggS', 'FLV\x01', '\x30\x26\xb2\x75', '\0\0\x01\xba'];

/** Packets start with a G, and camcorders put four bytes of time before each. The first may be cut. */
function isTransportStream(bytes: Buffer): boolean {
  const startsAt = (first: number, length: number): boolean =>
    [0, 1, 2, 3, 4].every(
      (i) => bytes[first + i * length] === 0x47 || (i > 2 && first + i * length >= bytes.length),
    );
  return [188, 192].some((length) =>
    Array.from({ length }).some((_, first) => startsAt(first, length)),
  );
}

function sniffBrands(path: string, brands: string): Signature {
  const refuse = (format: string, cure: string): never => {
    throw new FileError(path, 'unsupported', `${format} is unsupported. Convert it to ${cure}.`);
  };
  if (brands.startsWith('avis')) refuse('animated AVIF', 'WebP, APNG or a video');
  if (brands.includes('avif')) return 'other';
  return /^(hei[cxms]|hev[cx]|m[is]f1)/.test(brands) ? refuse('HEIC', 'JPEG or PNG') : 'video';
}

function headOf(path: string): Buffer {
  return withFile(path, (file) => file.bytes(0, Math.min(file.size, HEAD_BYTES)));
}

/** The first element of XML, or '' if its prolog goes on past the head. Other bytes have none. */
function rootOf(bytes: Buffer): string | undefined {
  const head = bytes.toString('utf8', 0, HEAD_BYTES);
  if (!/^\s*</.test(head)) return undefined;
  return /<(?:\w+:)?(\w+)/.exec(head.replace(/<!--[\s\S]*?(-->|$)/g, ' '))?.[1] ?? '';
}

/** The only image that is ever zipped is an SVG. */
export function looksLikeSvg(bytes: Buffer): boolean {
  return ['svg', ''].includes(rootOf(bytes) as string) || (bytes[0] === 0x1f && bytes[1] === 0x8b);
}

/** The format of the file that describes a sprite sheet, if this is one. */
export function sniffSheet(path: string): SheetFormat | undefined {
  if (/\.json$/i.test(path)) return 'json';
  if (/\.atlas(\.txt)?$/i.test(path)) return 'atlas';
  const head = headOf(path);
  if (rootOf(head) === 'TextureAtlas' || (/\.xml$/i.test(path) && !looksLikeSvg(head)))
    return 'sparrow';
  const isAtlas = /^\s*.+\.\w+\r?\n\s*(size|format|filter) ?:/.test(head.toString('utf8', 0, 400));
  return isAtlas ? 'atlas' : undefined;
}

/** Tells a format by its first bytes, since extensions lie. */
export function sniff(path: string): Signature {
  const bytes = headOf(path);
  const head = bytes.toString('latin1', 0, 400);
  if (looksLikeSvg(bytes)) return 'svg';
  if (head.startsWith('GIF8')) return 'gif';
  if (head.startsWith(PNG_SIGNATURE)) return 'png';
  if (/^RIFF.{4}WEBP/s.test(head)) return 'webp';
  if (/^BM.{13}\0{3}/s.test(head)) return 'bmp';
  if (/^.{4}ftyp/s.test(head)) return sniffBrands(path, head.slice(8, head.charCodeAt(3)));
  const isVideo =
    /^(RIFF.{4}AVI |.{4}(moov|mdat)|\0.{3}(wide|free|skip))/s.test(head) ||
    VIDEO_OPENINGS.some((opening) => head.startsWith(opening)) ||
    isTransportStream(bytes);
  return isVideo ? 'video' : 'other';
}
