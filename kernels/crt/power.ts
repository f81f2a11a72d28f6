// Collapses a picture as the set loses power. It must match shaders/power.frag.glsl.
import { multiplyAdd, roundToInts } from '../floats';
import { alphaMask, lerpPixels } from '../lanes';
import { firstColumns, linearPosition } from './columns';
import { channelFloats, storeUpTo } from './rows';

/** Samples four columns between two rows, at a position in 24.8 fixed point. */
function sampleRows(columns: usize, stride: usize, position: i32): v128 {
  const upper = v128.load(columns + ((position >> 8) as usize) * stride);
  const lower = v128.load(columns + (((position + 255) >> 8) as usize) * stride);
  return lerpPixels(upper, lower, i16x8.splat((position & 255) as i16));
}

/** Where one of the four taps that are spread over a squeezed row samples the source. */
function tapPosition(fromMiddle: f32, squeeze: f32, tap: f32, height: i32): i32 {
  const offset: f32 = fromMiddle * squeeze + 0.25 * (tap - 1.5) * (squeeze - 1.0);
  return linearPosition(0.5 + offset / (height as f32), height);
}

function lightChannel(pixels: v128, channel: i32, gain: v128, spot: v128, color: f32): v128 {
  const light = multiplyAdd(
    channelFloats(pixels, channel),
    gain,
    f32x4.mul(spot, f32x4.splat(color)),
  );
  return i32x4.shl(roundToInts(f32x4.pmin(light, channelFloats(pixels, 3))), 8 * channel);
}

/**
 * Fills `dest` from a `source` of the same size. Neither has padding between rows. The last
 * arguments are fields of `CrtFrame`. Without `keepsAlpha`, the source is taken to lie over black.
 */
export function crtPower(
  dest: usize,
  source: usize,
  width: i32,
  height: i32,
  keepsAlpha: bool,
  extentX: f32,
  extentY: f32,
  aspect: f32,
  spotRadius: f32,
  rasterGain: f32,
  spotRed: f32,
  spotGreen: f32,
  spotBlue: f32,
): void {
  const stride = (width as usize) << 2;
  const zero = f32x4.splat(0.0);
  const one = f32x4.splat(1.0);
  const forcedAlpha = keepsAlpha ? i32x4.splat(0) : alphaMask();
  const xStep = f32x4.splat(aspect / spotRadius / (width as f32));
  const xStart = f32x4.splat((-0.5 * extentX * aspect) / spotRadius);
  for (let y = 0; y < height; y++) {
    const fromMiddle: f32 = (y as f32) + 0.5 - (height as f32) / 2.0;
    const outsideY = max<f32>(abs(fromMiddle) / (height as f32) - 0.5 * extentY, 0.0) / spotRadius;
    const tapA = tapPosition(fromMiddle, 1.0 / extentY, 0.0, height);
    const tapB = tapPosition(fromMiddle, 1.0 / extentY, 1.0, height);
    const tapC = tapPosition(fromMiddle, 1.0 / extentY, 2.0, height);
    const tapD = tapPosition(fromMiddle, 1.0 / extentY, 3.0, height);
    const end = dest + stride;
    let x = firstColumns(width);
    for (let at = source; dest < end; at += 16, dest += 16) {
      const mean = i8x16.avgr_u(
        i8x16.avgr_u(sampleRows(at, stride, tapA), sampleRows(at, stride, tapB)),
        i8x16.avgr_u(sampleRows(at, stride, tapC), sampleRows(at, stride, tapD)),
      );
      const pixels = v128.or(mean, forcedAlpha);
      const outsideX = f32x4.pmax(zero, multiplyAdd(f32x4.abs(x), xStep, xStart));
      const distanceSquared = multiplyAdd(outsideX, outsideX, f32x4.splat(outsideY * outsideY));
      const edge = f32x4.pmax(zero, f32x4.sub(one, distanceSquared));
      const core = f32x4.mul(edge, edge);
      const falloff = multiplyAdd(distanceSquared, f32x4.splat(0.5), f32x4.splat(2.0));
      const flare = f32x4.pmax(zero, f32x4.sub(f32x4.div(one, falloff), f32x4.splat(0.01)));
      const gain = f32x4.mul(core, f32x4.splat(rasterGain));
      const spot = f32x4.mul(f32x4.pmin(one, f32x4.add(core, flare)), channelFloats(pixels, 3));
      const low = v128.or(
        lightChannel(pixels, 0, gain, spot, spotRed),
        lightChannel(pixels, 1, gain, spot, spotGreen),
      );
      const blue = lightChannel(pixels, 2, gain, spot, spotBlue);
      storeUpTo(dest, end, v128.or(v128.or(low, blue), v128.and(pixels, alphaMask())));
      x = f32x4.add(x, f32x4.splat(4.0));
    }
    dest = end;
  }
}
