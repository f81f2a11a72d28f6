// Blends sparks into the density buffer. A spark is a soft ellipse, which is stretched along its
// motion and blurred when it is near the camera.
// src/effects/morph/gpu/spark.glsl has the same steps.
import { roundToInts } from '../floats';
import { depositOf, dithersOf } from './deposit';
import { GROUP_BYTES, GrainParams } from './layout';
import { roundedOver } from './pixels';
import {
  BRIGHTNESS,
  CHANCE,
  CLOCK,
  COLOR,
  DEPTH,
  GAIN,
  PHASE,
  placeGroups,
  RARITY,
  RECORDS,
  X,
  Y,
} from './place';
import { add, all, mul, one, saturate, square, sub } from './vectors';

/** A smaller spark would flicker as it crossed the pixels, so it is made fainter instead. */
const LEAST_RADIUS: f32 = 1.1;
/** The earlier x and y of a group's sparks, and then their dithers. */
const EXTRAS = memory.data(48, 16);

/** `lane` is the byte offset of the spark within a vector. */
function blendSpark(p: GrainParams, lane: usize): void {
  const spark = RECORDS + lane;
  if (load<u32>(spark, COLOR) === 0 || load<f32>(spark, GAIN) === 0) return;
  const x = load<f32>(spark, X);
  const y = load<f32>(spark, Y);
  // The epsilon avoids normalising a zero velocity.
  const streakX = x - load<f32>(EXTRAS + lane) + 0.001;
  const streakY = y - load<f32>(EXTRAS + lane, 16);
  const speed = sqrt<f32>(streakX * streakX + streakY * streakY);
  // A spark that strays far from its sheet also strays towards the camera.
  const depth = min<f32>(1, 0.6 * load<f32>(spark, DEPTH) + 2 * load<f32>(spark, RARITY));
  const size = p.sparkRadius * (1 + p.variation * 0.45 * (load<f32>(spark, BRIGHTNESS) - 1));
  const radius = max<f32>(size * (1 + p.sparkBlur * depth * depth), LEAST_RADIUS);
  const length = radius + min<f32>(0.5 * speed, 6 * p.sparkRadius);
  const cycle: f32 = 3 * load<f32>(spark, CLOCK) + 7 * load<f32>(spark, PHASE);
  const flash = max<f32>(0, 1 - 4 * abs<f32>(cycle - floor<f32>(cycle) - 0.5));
  const glint: f32 = load<f32>(spark, CHANCE) < p.glints ? 7 * flash * flash : 0;
  const focus = min<f32>(1, (1.5 * size) / radius) * sqrt<f32>(radius / length);
  const mass = all(256 * load<f32>(spark, GAIN) * p.sparkMass * (1 + glint) * focus * focus);

  const alongX = streakX / speed;
  const alongY = streakY / speed;
  const stretch = length * length - radius * radius;
  const reachX = sqrt<f32>(radius * radius + stretch * alongX * alongX);
  const reachY = sqrt<f32>(radius * radius + stretch * alongY * alongY);
  const left = max<f32>(0, floor<f32>(x - reachX)) as i32;
  const right = min<f32>(p.bufferWidth, ceil<f32>(x + reachX)) as i32;
  const bottom = min<f32>(p.bufferHeight, ceil<f32>(y + reachY)) as i32;
  const color = v128.load32_splat(spark, COLOR);
  const dither = v128.load32_splat(EXTRAS + lane, 32);
  const uPerColumn = all(alongX / length);
  const vPerColumn = all(alongY / radius);
  const centres = f32x4(0.5, 1.5, 2.5, 3.5);
  const full = all(256);
  for (let row = max<f32>(0, floor<f32>(y - reachY)) as i32; row < bottom; row++) {
    const down = (row as f32) + 0.5 - y;
    const uOfRow = all((down * alongY) / length);
    const vOfRow = all((down * alongX) / radius);
    // The buffer's width is a multiple of four, so aligned vectors never pass the end of a row.
    for (let column = left & ~3; column < right; column += 4) {
      const across = add(all((column as f32) - x), centres);
      const u = add(mul(across, uPerColumn), uOfRow);
      const v = sub(vOfRow, mul(across, vPerColumn));
      const cover = saturate(sub(one(), add(square(u), square(v))));
      const weights = roundToInts(f32x4.pmin(full, mul(cover, mass)));
      const address = p.buffer + (((row * (p.bufferWidth as i32) + column) as usize) << 2);
      v128.store(address, roundedOver(depositOf(color, weights, dither), v128.load(address)));
    }
  }
}

/** Draws the sparks from `sparks` to `end`. `layer` is the first entry of the layer table. */
export function cloudSparks(params: usize, sparks: usize, end: usize, layer: usize): void {
  const p = changetype<GrainParams>(params);
  for (let group = sparks; group < end; group += GROUP_BYTES) {
    // The first round finds where the sparks were a moment ago, and the second draws them.
    // Every call is inlined, so a loop is much smaller than two calls.
    for (let round = 0; round < 2; round++) {
      const lead: f32 = round === 0 ? -p.shutter : 0;
      if (placeGroups(p, group, group + GROUP_BYTES, layer, lead) === RECORDS) break;
      if (round === 0) {
        v128.store(EXTRAS, v128.load(RECORDS, X));
        v128.store(EXTRAS, v128.load(RECORDS, Y), 16);
        v128.store(EXTRAS, dithersOf(RECORDS), 32);
      } else for (let lane: usize = 0; lane < 16; lane += 4) blendSpark(p, lane);
    }
  }
}
