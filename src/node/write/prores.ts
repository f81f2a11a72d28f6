// Corrects the frame headers that ffmpeg's ProRes encoder wrote before ffmpeg 7. SMPTE RDD 36
// allows 4:4:4 and alpha only from bitstream version 1, and needs reserved bits to be zero. The old
// encoder writes version 0 and sets a reserved bit, and a strict decoder may then ignore the alpha.
import { open } from 'node:fs/promises';

/** Byte offsets from the start of a frame, which begins with its size and the tag `icpf`. */
const VERSION_OFFSET = 11;
const ALPHA_OFFSET = 25;
/** The byte's other four bits are reserved. */
const ALPHA_TYPE_MASK = 0x0f;

/** Edits a QuickTime file in place. Its `mdat` atom must hold nothing but ProRes frames. */
export async function fixProresHeaders(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    const header = Buffer.alloc(ALPHA_OFFSET + 1);
    // A frame starts with a size and a tag as an atom does, so one loop steps over both.
    for (let at = 0; (await file.read(header, 0, header.length, at)).bytesRead >= 8; ) {
      const [size, tag] = [header.readUInt32BE(0), header.toString('latin1', 4, 8)];
      if (tag === 'icpf') {
        header[VERSION_OFFSET] ||= 1;
        header[ALPHA_OFFSET] &= ALPHA_TYPE_MASK;
        await file.write(header, 0, header.length, at);
      }
      // An atom of over 4 GiB states a size of 1, and has eight more bytes in its header.
      if (tag === 'mdat') at += size === 1 ? 16 : 8;
      else at += Math.max(8, size);
    }
  } finally {
    await file.close();
  }
}
