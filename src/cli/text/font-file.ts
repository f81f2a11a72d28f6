// Pango takes a font file only together with the name that is inside it.
import { readFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

const SIGNATURES = ['\0\x01\0\0', 'OTTO', 'true'];
const [FAMILY, STYLE] = [1, 2];
const MACINTOSH = 1;
const ENGLISH = [0, 0x409];

function nameTable(file: Buffer): Buffer | undefined {
  // A collection lists its fonts, of which the first is taken.
  const font = file.toString('latin1', 0, 4) === 'ttcf' ? file.readUInt32BE(12) : 0;
  if (!SIGNATURES.includes(file.toString('latin1', font, font + 4))) return undefined;
  for (let i = 0; i < file.readUInt16BE(font + 4); i++) {
    const entry = font + 12 + 16 * i;
    if (file.toString('latin1', entry, entry + 4) === 'name')
      return file.subarray(file.readUInt32BE(entry + 8));
  }
  return undefined;
}

function nameIn(table: Buffer, wanted: number): string | undefined {
  let found: string | undefined;
  for (let i = 0; i < table.readUInt16BE(2); i++) {
    const [platform, , language, id, length, offset] = [0, 2, 4, 6, 8, 10].map((field) =>
      table.readUInt16BE(6 + 12 * i + field),
    );
    if (id !== wanted || (found && !ENGLISH.includes(language))) continue;
    const bytes = table.subarray(table.readUInt16BE(4) + offset).subarray(0, length);
    found = new TextDecoder(platform === MACINTOSH ? 'macintosh' : 'utf-16be').decode(bytes);
  }
  return found;
}

function namesIn(file: Buffer): (string | undefined)[] {
  try {
    const table = nameTable(file);
    return table ? [nameIn(table, FAMILY), nameIn(table, STYLE)] : [];
  } catch (error) {
    // An offset past the end.
    if (error instanceof RangeError) return [];
    throw error;
  }
}

export async function namesOfFont(path: string): Promise<{ family: string; style: string }> {
  const file = await readFile(path).catch(({ errno = 0, message }: NodeJS.ErrnoException) => {
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  });
  const [family, style = ''] = namesIn(file);
  if (family) return { family, style };
  throw new Error(`${path}: it is not a whole TrueType or OpenType font. Give a .ttf or an .otf.`);
}
