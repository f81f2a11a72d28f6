// The bloom of a morph's cloud: the light of small cells of the density buffer, halved three times
// with a blur, and summed. Each kernel has a shader of the same name in src/effects/morph/gpu/.
import { roundToInts } from '../floats';
import { add, all, mix, mul } from './vectors';

/** The sums of the columns of one row of cells, as four words for each of up to 4096 columns. */
const COLUMN_SUMS = memory.data(8 * 4096 + 32, 16);
/** The binomial blur that goes with halving. Its weights add up to 32. */
const TAPS = memory.data<u16>([1, 5, 10, 10, 5, 1]);

function loadPixel(address: usize): v128 {
  const words = i16x8.extend_low_i8x16_u(v128.load32_zero(address));
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(words));
}

function storeChannels(address: usize, channels: v128): void {
  const words = i16x8.narrow_i32x4_u(channels, channels);
  v128.store32_lane(address, i8x16.narrow_i16x8_u(words, words), 0);
}

function sumColumns(source: usize, stride: usize, rows: i32): void {
  for (let x: usize = 0; x < stride; x += 16) {
    let low = i32x4.splat(0);
    let high = low;
    let address = source + x;
    let rowsLeft = rows;
    do {
      low = i16x8.add(low, v128.load8x8_u(address));
      high = i16x8.add(high, v128.load8x8_u(address, 8));
      address += stride;
    } while (--rowsLeft > 0);
    v128.store(COLUMN_SUMS + 2 * x, low);
    v128.store(COLUMN_SUMS + 2 * x, high, 16);
  }
}

/** The light that a cell gives off, from the sums of its channels. Dark ink gives none. */
function lightOf(sums: v128, pixels: f32): v128 {
  const red = f32x4.extract_lane(sums, 0);
  const green = f32x4.extract_lane(sums, 1);
  const blue = f32x4.extract_lane(sums, 2);
  const alpha = f32x4.extract_lane(sums, 3);
  const peak = max<f32>(red, max<f32>(green, blue));
  const lightness: f32 = (0.5 * peak + 0.15 * red + 0.29 * green + 0.06 * blue) / alpha;
  const share = min<f32>(max<f32>(3 * lightness - 1.4, 0), 1);
  // Thin ink is brightened more, as it is in the picture itself.
  const gain: f32 = (share * 3) / (pixels + (2 * alpha) / 255);
  return mul(f32x4.replace_lane(sums, 3, peak), all(gain));
}

/** `width` and `height` are those of `dest`. Each of its pixels stands for `cell` × `cell`. */
export function cloudLight(dest: usize, source: usize, width: i32, height: i32, cell: i32): void {
  const stride = ((width * cell) as usize) << 2;
  for (let y = 0; y < height; y++, source += stride * (cell as usize)) {
    sumColumns(source, stride, cell);
    let column = COLUMN_SUMS;
    for (let x = 0; x < width; x++, dest += 4) {
      let words = i32x4.splat(0);
      for (let i = 0; i < cell; i++, column += 8)
        words = i16x8.add(words, v128.load64_zero(column));
      const sums = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(words));
      if (i16x8.extract_lane_u(words, 3) === 0) store<u32>(dest, 0);
      else storeChannels(dest, roundToInts(lightOf(sums, (cell * cell) as f32)));
    }
  }
}

/** `width` and `height` are those of `dest`, and half those of `source`. */
export function cloudHalve(dest: usize, source: usize, width: i32, height: i32): void {
  const stride = (width as usize) << 3;
  for (let y = 0; y < height; y++) {
    // The blur reads two transparent columns beyond each end of the row.
    memory.fill(COLUMN_SUMS, 0, 2 * stride + 32);
    for (let tap = 0; tap < 6; tap++) {
      const row = 2 * y + tap - 2;
      if (row < 0 || row >= 2 * height) continue;
      const weight = v128.load16_splat(TAPS + 2 * tap);
      for (let x: usize = 0; x < stride; x += 8) {
        const weighted = i16x8.mul(v128.load8x8_u(source + (row as usize) * stride + x), weight);
        v128.store(
          2 * x,
          i16x8.add(v128.load(2 * x, COLUMN_SUMS + 16), weighted),
          COLUMN_SUMS + 16,
        );
      }
    }
    for (let x = 0; x < width; x++, dest += 4) {
      const first = COLUMN_SUMS + ((x as usize) << 4);
      const outer = i32x4.add(v128.load16x4_u(first), v128.load16x4_u(first, 40));
      const middle = i32x4.add(v128.load16x4_u(first, 8), v128.load16x4_u(first, 32));
      const inner = i32x4.add(v128.load16x4_u(first, 16), v128.load16x4_u(first, 24));
      const fives = i32x4.add(middle, i32x4.shl(inner, 1));
      const sum = i32x4.add(i32x4.add(outer, fives), i32x4.shl(fives, 2));
      storeChannels(dest, i32x4.shr_u(i32x4.add(sum, i32x4.splat(512)), 10));
    }
  }
}

/**
 * Samples a picture bilinearly, at the centre of pixel (`x`, `y`) of a larger one. `scale` is the
 * ratio of their sides.
 */
function enlarged(source: usize, width: i32, height: i32, x: i32, y: i32, scale: f32): v128 {
  const u = max<f32>(((x as f32) + 0.5) * scale - 0.5, 0);
  const v = max<f32>(((y as f32) + 0.5) * scale - 0.5, 0);
  const above = source + ((((v as i32) * width + (u as i32)) as usize) << 2);
  const below = (v as i32) < height - 1 ? above + ((width as usize) << 2) : above;
  const next: usize = (u as i32) < width - 1 ? 4 : 0;
  const share = all(u - floor<f32>(u));
  const top = mix(loadPixel(above), loadPixel(above + next), share);
  return mix(top, mix(loadPixel(below), loadPixel(below + next), share), all(v - floor<f32>(v)));
}

/**
 * Sums the three levels of the bloom into the first. They lie one after the other from `levels`,
 * and `width` and `height` are those of the first. `params` holds their three weights, the width of
 * the edge over which the bloom fades out, and the box inside which it does so.
 */
export function cloudBloom(levels: usize, width: i32, height: i32, params: usize): void {
  const second = levels + (((width * height) as usize) << 2);
  const third = second + ((width * height) as usize);
  let dest = levels;
  for (let y = 0; y < height; y++) {
    const centreY = (y as f32) + 0.5;
    const insideY = min<f32>(centreY - load<f32>(params, 20), load<f32>(params, 28) - centreY);
    for (let x = 0; x < width; x++, dest += 4) {
      const centreX = (x as f32) + 0.5;
      const insideX = min<f32>(centreX - load<f32>(params, 16), load<f32>(params, 24) - centreX);
      const inside = (min<f32>(insideX, insideY) - 0.5) / load<f32>(params, 12);
      const near = mul(loadPixel(dest), v128.load32_splat(params));
      const middle = enlarged(second, width >> 1, height >> 1, x, y, 0.5);
      const far = enlarged(third, width >> 2, height >> 2, x, y, 0.25);
      const sum = add(
        add(near, mul(middle, v128.load32_splat(params, 4))),
        mul(far, v128.load32_splat(params, 8)),
      );
      storeChannels(dest, roundToInts(mul(sum, all(min<f32>(max<f32>(inside, 0), 1)))));
    }
  }
}
