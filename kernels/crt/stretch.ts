// Stretches or shifts rows horizontally.
import { sampleColumns, writeColumnPositions } from './columns';
import { storeUpTo } from './rows';

/**
 * Fills `dest` from `source`, moved right by `shift` source pixels. Neither has padding between
 * rows. When enlarging, each pixel is the mean of the area that it covers. `work` needs room for
 * one padded row of `dest`.
 */
export function crtStretch(
  dest: usize,
  width: i32,
  source: usize,
  sourceWidth: i32,
  height: i32,
  shift: f32,
  work: usize,
): void {
  const step = (sourceWidth as f32) / (width as f32);
  writeColumnPositions(work, width, sourceWidth, step, shift, max<f32>(1.0, 1.0 / step));
  do {
    const end = dest + ((width as usize) << 2);
    let positions = work;
    do {
      storeUpTo(dest, end, sampleColumns(source, positions));
      positions += 16;
      dest += 16;
    } while (dest < end);
    dest = end;
    source += (sourceWidth as usize) << 2;
  } while (--height > 0);
}
