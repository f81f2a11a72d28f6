import {
  type FileType,
  fileTypeOf,
  HEAD_BYTES,
  looksLikeSvg,
  xmlRootName,
} from '../../bake/file-type.js';
import { FileError } from '../error.js';
import { withFile } from './buffered-file.js';

export type SheetFormat = 'json' | 'sparrow' | 'atlas';

const UNSUPPORTED = {
  heic: 'HEIC is unsupported. Convert it to JPEG or PNG.',
  'animated-avif': 'animated AVIF is unsupported. Convert it to WebP, APNG or a video.',
};

function readHead(path: string): Buffer {
  return withFile(path, (file) => file.bytes(0, Math.min(file.size, HEAD_BYTES)));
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

/** Identifies a file by its first bytes, and refuses the kinds that cannot be decoded here. */
export function sniffFileType(path: string): Exclude<FileType, 'heic' | 'animated-avif'> {
  const type = fileTypeOf(readHead(path));
  if (type !== 'heic' && type !== 'animated-avif') return type;
  throw new FileError(path, 'unsupported', UNSUPPORTED[type]);
}
