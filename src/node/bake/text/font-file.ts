// Reads the family and style from the `name` table of a TrueType or OpenType file. Pango, which
// sharp uses to render text, can select a font file only by the names that are stored inside it.
import { readFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

const SIGNATURES = ['\0\x01\0\0', 'OTTO', 'true'];
const [FAMILY_NAME_ID, STYLE_NAME_ID] = [1, 2];
const MACINTOSH_PLATFORM_ID = 1;
/** The language IDs of English on the Macintosh and Windows platforms. */
const ENGLISH_LANGUAGE_IDS = [0, 0x409];

function findNameTable(file: Buffer): Buffer | undefined {
  // A font collection (.ttc) starts with a list of its fonts' offsets. The first font is used.
  const fontOffset = file.toString('latin1', 0, 4) === 'ttcf' ? file.readUInt32BE(12) : 0;
  if (!SIGNATURES.includes(file.toString('latin1', fontOffset, fontOffset + 4))) return undefined;
  for (let i = 0; i < file.readUInt16BE(fontOffset + 4); i++) {
    const entry = fontOffset + 12 + 16 * i;
    if (file.toString('latin1', entry, entry + 4) === 'name')
      return file.subarray(file.readUInt32BE(entry + 8));
  }
  return undefined;
}

/** Reads the name whose ID is `wanted`, and prefers an English record to other languages. */
function readName(table: Buffer, wanted: number): string | undefined {
  let found: string | undefined;
  for (let i = 0; i < table.readUInt16BE(2); i++) {
    const [platform, , language, id, length, offset] = [0, 2, 4, 6, 8, 10].map((field) =>
      table.readUInt16BE(6 + 12 * i + field),
    );
    if (id !== wanted || (found && !ENGLISH_LANGUAGE_IDS.includes(language))) continue;
    const bytes = table.subarray(table.readUInt16BE(4) + offset).subarray(0, length);
    found = new TextDecoder(platform === MACINTOSH_PLATFORM_ID ? 'macintosh' : 'utf-16be').decode(
      bytes,
    );
  }
  return found;
}

function readFamilyAndStyle(file: Buffer): (string | undefined)[] {
  try {
    const table = findNameTable(file);
    return table ? [readName(table, FAMILY_NAME_ID), readName(table, STYLE_NAME_ID)] : [];
  } catch (error) {
    // A RangeError means that an offset points past the end of a damaged file.
    if (error instanceof RangeError) return [];
    throw error;
  }
}

export async function readFontNames(path: string): Promise<{ family: string; style: string }> {
  const file = await readFile(path).catch(({ errno = 0, message }: NodeJS.ErrnoException) => {
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  });
  const [family, style = ''] = readFamilyAndStyle(file);
  if (family) return { family, style };
  throw new Error(`${path}: it is not a whole TrueType or OpenType font. Give a .ttf or an .otf.`);
}
