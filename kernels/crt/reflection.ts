// Mirrors the picture about the edges of the glass, and blurs it more the further out it lies. It
// must match shaders/reflection.frag.glsl. The result is small, so it is drawn a pixel at a time.
import { lerpPixels } from '../lanes';
import { bendBy, glassDistance, saturate } from './bezel-shape';
import { linearPosition } from './columns';

/** Mirrors a position that runs from -1 to 1, and returns it as a share of the picture. */
function mirror(positions: v128): f32 {
  const position = f32x4.extract_lane(positions, 0);
  return 0.5 + 0.5 * (2.0 * min<f32>(max<f32>(position, -1.0), 1.0) - position);
}

/** Samples a picture bilinearly. The result is in the first lane. */
function sample(picture: usize, width: i32, height: i32, u: f32, v: f32): v128 {
  const x = linearPosition(u, width);
  const y = linearPosition(v, height);
  const upper = picture + ((((y >> 8) * width + (x >> 8)) as usize) << 2);
  const lower = y & 255 ? upper + ((width as usize) << 2) : upper;
  const weightY = i16x8.splat((y & 255) as i16);
  const pair = lerpPixels(v128.load64_zero(upper), v128.load64_zero(lower), weightY);
  return lerpPixels(pair, i64x2.shr_u(pair, 32), i16x8.splat((x & 255) as i16));
}

/** No picture has padding between rows. The last arguments are fields of `CrtFrame`. */
export function crtReflection(
  dest: usize,
  width: i32,
  height: i32,
  near: usize,
  nearWidth: i32,
  nearHeight: i32,
  far: usize,
  farWidth: i32,
  farHeight: i32,
  frameWidth: f32,
  frameHeight: f32,
  tubeWidth: f32,
  tubeHeight: f32,
  bendX: f32,
  bendY: f32,
  cornerRadius: f32,
  bevel: f32,
): void {
  for (let y = 0; y < height; y++) {
    const shareY: f32 = (2.0 * (y as f32) + 1.0) / (height as f32) - 1.0;
    const screenY = f32x4.splat((shareY * frameHeight) / tubeHeight);
    for (let x = 0; x < width; x++, dest += 4) {
      const shareX: f32 = (2.0 * (x as f32) + 1.0) / (width as f32) - 1.0;
      const screenX = f32x4.splat((shareX * frameWidth) / tubeWidth);
      const v = bendBy(screenY, screenX, bendY);
      const u = bendBy(screenX, v, bendX);
      const distance = glassDistance(u, v, tubeWidth, tubeHeight, cornerRadius);
      const blur = saturate(f32x4.div(distance, f32x4.splat(bevel + 1.0)));
      const color = lerpPixels(
        sample(near, nearWidth, nearHeight, mirror(u), mirror(v)),
        sample(far, farWidth, farHeight, mirror(u), mirror(v)),
        i16x8.splat((f32x4.extract_lane(blur, 0) * 256.0 + 0.5) as i16),
      );
      v128.store32_lane(dest, color, 0);
    }
  }
}
