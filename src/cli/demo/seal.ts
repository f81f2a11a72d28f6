// The demo ends each GIF with a comment that holds a hash of the rest. So it can tell its own files
// from any other, and from one of its own that has been edited since.
import { createHash } from 'node:crypto';
import { lstat, open, readFile } from 'node:fs/promises';

const TRAILER = 0x3b;
/** Far above any that the demo writes, so that a user's large file is not read. */
const MAX_BYTES = 2 ** 26;

/** The comment for all that comes before it, and the trailer. */
function sealFor(body: Uint8Array): Buffer {
  const text = `blitfx demo ${createHash('sha256').update(body).digest('hex')}`;
  return Buffer.of(0x21, 0xfe, text.length, ...Buffer.from(text), 0, TRAILER);
}

export async function seal(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    const body = (await file.readFile()).subarray(0, -1);
    const ending = sealFor(body);
    await file.write(ending, 0, ending.length, body.length);
  } finally {
    await file.close();
  }
}

/** Whether nothing is at a path but a file as the demo left it. */
export async function isFreeOrSealed(path: string): Promise<boolean> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return true;
  if (!stats.isFile() || stats.size > MAX_BYTES) return false;
  const bytes = await readFile(path);
  const { length } = sealFor(Buffer.of());
  return bytes.subarray(-length).equals(sealFor(bytes.subarray(0, -length)));
}
