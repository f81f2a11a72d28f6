// Encodes each row as NTSC and decodes it again. There are four samples to a cycle of the colour
// subcarrier, so the carrier is a constant vector. A step that would change nothing is skipped.
import { decode } from './ntsc-decode';
import { addDropout, addSnow, mixSignals, modulateChroma, shiftRow, splitYiq } from './ntsc-encode';
import { MIXED, PIXEL_ROW_BYTES, plane, SHIFTED } from './ntsc-planes';
import { PLANES_BYTES } from './planes';

const LINE_BYTES: usize = 44;

/**
 * Encodes and decodes `rows` rows of 752 pixels, with no padding between them. `work` needs 34,304
 * bytes. `crosstalk` is out of 32768.
 *
 * `lines` holds 44 bytes for each row, at these offsets:
 * - 0 and 8: one cycle of the encoder's I and Q carriers, as four words each, out of 8192.
 * - 16: the row's shift in 24.8 fixed point, which is at most 152 samples either way.
 * - 20 and 24: two seeds for the snow.
 * - 28 and 30: the range of the snow in luma and in chroma, as words, in 32nds of a level.
 * - 32, 36 and 40: the start of a dropout, its length or 0, and its seed.
 *
 * `filters` holds the luma filter, then the even and the odd taps of the chroma filter. Each is a
 * count, and then that many entries: four times the offset of a tap, the tap's weight as a word out
 * of 16384, and the weight of the tap two samples further on. No offset exceeds 32 either way.
 *
 * `demodulators` holds 48 bytes for each of four rows, and then repeats. For each of red, green and
 * blue, and each sample of a cycle, those are two words: the weights of the even and the odd filter.
 */
export function crtNtsc(
  dest: usize,
  source: usize,
  rows: i32,
  lines: usize,
  filters: usize,
  demodulators: usize,
  work: usize,
  crosstalk: i32,
  sharesColor: bool,
  keepsAlpha: bool,
): void {
  for (let y: usize = 0; y < (rows as usize); y++) {
    const row = source + y * PIXEL_ROW_BYTES;
    const line = lines + y * LINE_BYTES;
    const shift = load<i32>(line, 16);
    const lumaRow = shift === 0 ? row : plane(work, SHIFTED);
    if (shift !== 0) shiftRow(lumaRow, work, row, row, shift);
    const chromaRow = sharesColor && y > 0 ? plane(work, MIXED) : lumaRow;
    if (chromaRow !== lumaRow) shiftRow(chromaRow, work, row, row - PIXEL_ROW_BYTES, shift);
    splitYiq(work, lumaRow, chromaRow);
    modulateChroma(work, line);
    if (load<u32>(line, 28) !== 0) addSnow(work, line);
    addDropout(work, line);
    mixSignals(work, crosstalk);
    const demodulator = demodulators + (y & 3) * PLANES_BYTES;
    decode(dest + y * PIXEL_ROW_BYTES, work, filters, demodulator, keepsAlpha ? lumaRow : 0);
  }
}
