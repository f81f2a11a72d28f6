// The demo ends each GIF with a comment block that holds a checksum of the bytes before it. The
// checksum lets a later run replace the demo's own files, but not a user's file, nor a demo file
// that has been edited since.
import { createHash } from 'node:crypto';
import { lstat, open, readFile } from 'node:fs/promises';

/** The last byte of every GIF. */
const GIF_TRAILER = 0x3b;
/** A larger file cannot be one of the demo's, so it is not read. */
const MAX_BYTES = 2 ** 26;

/** Returns a GIF comment block (0x21 0xfe) with the checksum of `body`, and then the trailer. */
function checksumBlock(body: Uint8Array): Buffer {
  const text = `blitfx demo ${createHash('sha256').update(body).digest('hex')}`;
  return Buffer.of(0x21, 0xfe, text.length, ...Buffer.from(text), 0, GIF_TRAILER);
}

export async function appendChecksum(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    const body = (await file.readFile()).subarray(0, -1);
    const ending = checksumBlock(body);
    await file.write(ending, 0, ending.length, body.length);
  } finally {
    await file.close();
  }
}

/** Whether the path is unused, or holds a file that the demo wrote and nobody has changed. */
export async function isSafeToOverwrite(path: string): Promise<boolean> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return true;
  if (!stats.isFile() || stats.size > MAX_BYTES) return false;
  const bytes = await readFile(path);
  const { length } = checksumBlock(Buffer.of());
  return bytes.subarray(-length).equals(checksumBlock(bytes.subarray(0, -length)));
}
