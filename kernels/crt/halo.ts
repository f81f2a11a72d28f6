// Stretches rows of the halo to the target's width, for beam.ts. One halo row serves many target
// rows, so each is stretched once, into a slot that holds its index and then its colour planes.
import { evenBytes, oddBytes } from '../lanes';
import { sampleColumns } from './columns';
import { greensAndAlphas, PLANES_BYTES, redsAndBlues } from './planes';
import { paddedBytes } from './rows';

const HEADER_BYTES: usize = 16;

export function haloSlotBytes(width: i32): usize {
  return HEADER_BYTES + (paddedBytes(width) >> 5) * PLANES_BYTES;
}

export function emptyHaloSlot(slot: usize): void {
  store<i32>(slot, -1);
}

/**
 * Returns the address of a row's planes, to which `bias` has been added. `slots` is a pair, for the
 * even and the odd rows.
 */
export function stretchedHaloRow(
  slots: usize,
  width: i32,
  halo: usize,
  haloWidth: i32,
  index: i32,
  positions: usize,
  bias: i32,
): usize {
  const slot = slots + ((index & 1) as usize) * haloSlotBytes(width);
  if (load<i32>(slot) === index) return slot + HEADER_BYTES;
  store<i32>(slot, index);
  const row = halo + (((index * haloWidth) as usize) << 2);
  const end = positions + paddedBytes(width);
  const biases = i16x8.splat(bias as i16);
  let planes = slot + HEADER_BYTES;
  do {
    const first = sampleColumns(row, positions);
    const last = sampleColumns(row, positions + 16);
    const redBlue = redsAndBlues(first, last);
    v128.store(planes, i16x8.add(evenBytes(redBlue), biases));
    v128.store(planes, i16x8.add(evenBytes(greensAndAlphas(first, last)), biases), 16);
    v128.store(planes, i16x8.add(oddBytes(redBlue), biases), 32);
    planes += PLANES_BYTES;
    positions += 32;
  } while (positions < end);
  return slot + HEADER_BYTES;
}
