// Frames the tube in a bevel with mitred corners, and a flat face, lit from above. It must match
// shaders/bezel.frag.glsl.
import { multiplyAdd, roundToInts } from '../floats';
import { alphaMask, lerpPixels, spreadLowWords } from '../lanes';
import { bendBy, glassDistance, saturate } from './bezel-shape';
import { firstColumns, linearPosition, sampleColumns, writeLinearPositions } from './columns';
import { channelFloats, storeUpTo } from './rows';

function ramp(values: v128, slope: f32, start: f32): v128 {
  return multiplyAdd(values, f32x4.splat(slope), f32x4.splat(start));
}

/** 1 at a distance of 0, and falling to 0 at `width` on either side. */
function ridge(offset: v128, width: f32): v128 {
  return f32x4.pmax(f32x4.splat(0.0), ramp(f32x4.abs(offset), -1.0 / width, 1.0));
}

/** The colour of four pixels of the bezel. `height` runs from -0.5 at the top to 0.5. */
function bezelColor(
  reflection: v128,
  pastGlass: v128,
  pastEdgeX: v128,
  pastEdgeY: v128,
  height: f32,
  lineWidth: f32,
  bezelLight: f32,
): v128 {
  const pastBevel = f32x4.pmax(pastEdgeX, pastEdgeY);
  const pastMitre = f32x4.sub(pastEdgeX, pastEdgeY);
  const fromGlass = f32x4.pmax(f32x4.splat(0.0), pastGlass);
  const toEdge = f32x4.pmax(f32x4.splat(0.001), f32x4.neg(pastBevel));
  // This runs from 0 at the glass to 1 at the outer edge of the bevel.
  const across = f32x4.div(fromGlass, f32x4.add(fromGlass, toEdge));
  const isSide = saturate(ramp(pastMitre, 0.5 / lineWidth, 0.5));
  const isBevel = saturate(ramp(pastBevel, -1.0, 0.5));

  const level: f32 = height < 0.0 ? 0.055 : 0.15;
  const facet = ramp(isSide, 0.1 - level, level);
  const mitred = multiplyAdd(ridge(pastMitre, 2.0 * lineWidth), f32x4.splat(0.04), facet);
  const face = f32x4.splat(0.115 - 0.05 * height);
  const aboveFace = f32x4.sub(f32x4.mul(mitred, ramp(across, 0.6, 0.4)), face);
  const lip = multiplyAdd(ridge(pastBevel, lineWidth), f32x4.splat(0.07), face);
  // A dark seam separates the glass from the bevel.
  const light = ramp(saturate(ramp(pastGlass, 1.0 / lineWidth, -0.5)), bezelLight, 0.0);
  const grey = f32x4.mul(multiplyAdd(aboveFace, isBevel, lip), ramp(light, 255.0, 0.0));
  const gloss = multiplyAdd(across, ramp(across, 0.16, -0.62), f32x4.splat(0.52));
  const shine = f32x4.mul(f32x4.mul(isBevel, light), gloss);

  const red = roundToInts(multiplyAdd(channelFloats(reflection, 0), shine, grey));
  const green = roundToInts(multiplyAdd(channelFloats(reflection, 1), shine, grey));
  const blue = roundToInts(multiplyAdd(channelFloats(reflection, 2), shine, grey));
  return v128.or(v128.or(red, i32x4.shl(green, 8)), v128.or(i32x4.shl(blue, 16), alphaMask()));
}

/**
 * Draws the bezel over `dest`, in whose middle the tube has been drawn. No picture has padding
 * between rows. `work` needs room for one padded row. The last arguments are fields of `CrtFrame`.
 */
export function crtBezel(
  dest: usize,
  width: i32,
  height: i32,
  reflection: usize,
  reflectionWidth: i32,
  reflectionHeight: i32,
  work: usize,
  tubeWidth: f32,
  tubeHeight: f32,
  bendX: f32,
  bendY: f32,
  cornerRadius: f32,
  bevel: f32,
  bezelLight: f32,
): void {
  const reflectionStride = (reflectionWidth as usize) << 2;
  const lineWidth: f32 = 1.0 + 0.035 * bevel;
  writeLinearPositions(work, width, reflectionWidth);
  for (let y = 0; y < height; y++) {
    const fromMiddle: f32 = (y as f32) + 0.5 - (height as f32) / 2.0;
    const screenY = f32x4.splat((2.0 * fromMiddle) / tubeHeight);
    const pastEdgeY = f32x4.splat(abs(fromMiddle) - 0.5 * tubeHeight - bevel);
    const place = linearPosition(((y as f32) + 0.5) / (height as f32), reflectionHeight);
    const upper = reflection + ((place >> 8) as usize) * reflectionStride;
    const lower = place & 255 ? upper + reflectionStride : upper;
    const end = dest + ((width as usize) << 2);
    for (let column = 0; column < width; column += 4) {
      const x = f32x4.add(firstColumns(width), f32x4.splat(column as f32));
      const screenX = ramp(x, 2.0 / tubeWidth, 0.0);
      const v = bendBy(screenY, screenX, bendY);
      const u = bendBy(screenX, v, bendX);
      const pastGlass = glassDistance(u, v, tubeWidth, tubeHeight, cornerRadius);
      const cover = roundToInts(ramp(saturate(ramp(pastGlass, 1.0, 0.5)), 256.0, 0.0));
      if (!v128.any_true(cover)) {
        // The glass is convex and symmetric, so it goes on to this column's mirror image.
        column = max(column, (width - column - 4) & ~3);
        continue;
      }
      const at = (column as usize) << 2;
      const color = bezelColor(
        lerpPixels(
          sampleColumns(upper, work + at),
          sampleColumns(lower, work + at),
          i16x8.splat((place & 255) as i16),
        ),
        pastGlass,
        ramp(f32x4.abs(x), 1.0, -0.5 * tubeWidth - bevel),
        pastEdgeY,
        fromMiddle / (height as f32),
        lineWidth,
        bezelLight,
      );
      storeUpTo(dest + at, end, lerpPixels(v128.load(dest + at), color, spreadLowWords(cover)));
    }
    dest = end;
  }
}
