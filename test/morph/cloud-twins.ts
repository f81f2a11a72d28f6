// Scalar twins of the cloud's kernels. They take one grain or one pixel at a time, and round to
// single precision after each step, as the kernels do.
import { roundHalfEven } from '../../src/core/math/scalar.js';
import { grainIndex } from '../../src/effects/morph/model/cloud/grains.js';
import { jitterTable } from '../../src/effects/morph/model/cloud/jitter.js';
import { layerTable } from '../../src/effects/morph/model/cloud/layers.js';
import { pixelAt } from '../support/twins.js';

const float = Math.fround;
const add = (...terms) => terms.reduce((sum, term) => float(float(sum) + float(term)));
const mul = (...terms) => terms.reduce((product, term) => float(float(product) * float(term)));
const div = (a, b) => float(float(a) / float(b));
const sqrt = (a) => float(Math.sqrt(a));
const mix = (a, b, share) => add(a, mul(add(b, -a), share));
const unit = (a) => Math.min(Math.max(a, 0), 1);
const fract = (a) => add(a, -Math.floor(a));
const bytesOf = (word) => [...new Uint8Array(Int32Array.of(word).buffer)];

export const over = (source, dest) =>
  source.map((level, c) => Math.min(255, level + Math.round((dest[c] * (255 - source[3])) / 255)));

function atClock(table, clock) {
  const step = Math.min(Math.floor(mul(clock, 48)), 47);
  const share = add(mul(clock, 48), -step);
  return [0, 1, 2, 3].map((c) => mix(table[4 * step + c], table[4 * step + 4 + c], share));
}

function nodeAt({ nodes, columns, rows }, [x, y]) {
  const column = Math.min(Math.max(Math.floor(x), 0), columns - 1);
  const row = Math.min(Math.max(Math.floor(y), 0), rows - 1);
  const along = (at) => mix(nodes[at], nodes[at + 8], add(x, -column));
  return Array.from({ length: 8 }, (_, field) => {
    const at = 8 * (row * (columns + 1) + column) + field;
    return mix(along(at), along(at + 8 * (columns + 1)), add(y, -row));
  });
}

function pushed(p, at, phase) {
  const away = [add(at[0], -p.pointerX), add(at[1], -p.pointerY)];
  const distance = sqrt(add(mul(away[0], away[0]), mul(away[1], away[1]), 1 / 64));
  const depth = Math.max(0, add(p.pointerRadius, -distance));
  const strength = mul(p.pointerStrength, add(1, -mul(phase, phase, 0.6)));
  const gain = div(mul(depth, depth, strength), mul(p.pointerRadius, distance));
  return at.map((value, axis) => add(value, mul(away[axis], gain)));
}

function placeGrain({ cloud, plan, p }, { words }, index, layerIndex, lead) {
  const [xs, ys, from, to, timing] = [0, 4, 8, 12, 16].map((at) => words[grainIndex(index) + at]);
  const layer = layerTable().subarray(4 * layerIndex);
  const leaves = mul(timing & 255, p.leaveStep);
  const ownLanding = add(p.landStart, mul((timing >> 8) & 255, p.landStep));
  const lands = Math.max(ownLanding, add(leaves, p.shortestFlight));
  const flown = add(p.progress, -leaves);
  const presence = unit(mul(Math.min(flown, add(lands, -p.progress)), div(1, p.fadeTime)));
  const entry = 8 * (((timing >>> 16) + layer[2] * p.separation) % 2048);
  const [strayX, strayY, rarity, lag, brightness, delay, chance, phase] =
    jitterTable().subarray(entry);
  const wait = add(p.holdTime, mul(delay, p.delayTime));
  const length = add(lands, -leaves, -add(2 * p.holdTime, p.delayTime));
  const clock = unit(div(add(flown, lead, -wait), length));

  const ends = [xs, ys].map((word) => [word & 0xffff, word >>> 16]);
  const offset = ends.map(([start], axis) =>
    p.separation ? 0 : add((start % p.size) + 0.5, add(layer[axis], -p.size / 2)),
  );
  const home = ends.map(([start, end], axis) => {
    const origin = add([p.gridLeft, p.gridTop][axis], -2 * layer[axis]);
    return mul(add(start + end, -origin, -2 * offset[axis]), [p.gridScaleX, p.gridScaleY][axis]);
  });
  const node = nodeAt(cloud.paths, home);
  const pose = atClock(plan.poses, clock);
  const aloft = unit(add(pose[0], pose[1], pose[2]));
  const depth = mul(unit(node[6]), aloft);
  const stray = add(
    mul(add(p.stray, mul(p.farStray, rarity)), aloft),
    mul(depth, depth, p.defocus),
  );
  const reach = mul(p.scatter, add(1, -mul(p.lag, lag)));
  const distance = sqrt(add(...offset.map((value) => mul(value, value)), 0.001));
  const corner = add(1, -div(Math.max(...offset.map(Math.abs)), distance));
  const squeeze = mul(add(p.shrink, mul(add(1, -p.shrink), p.rounding, corner)), aloft);
  const free = ends.map(([start, end], axis) => {
    const straight = mix(start, add(end, [p.shiftX, p.shiftY][axis]), pose[3]);
    const path = add(...[0, 1, 2].map((knot) => mul(node[2 * knot + axis], pose[knot])));
    const flight = add(mul(path, reach), mul([strayX, strayY][axis], stray));
    return add(straight, layer[axis], -mul(offset[axis], squeeze), flight);
  });
  const [x, y] = pushed(p, free, phase);
  const inside = Math.min(
    add(p.reachX, -Math.abs(add(x, -p.middleX))),
    add(p.reachY, -Math.abs(add(y, -p.middleY))),
  );

  const start = add(p.colorStart, mul(p.colorSpread, mix(node[7], chance, p.colorNoise)));
  const change = unit(mul(add(clock, -start), div(1, p.colorTime)));
  const blend = bytesOf(from).map((level, c) => mix(level, bytesOf(to)[c], change));
  const fire = atClock(plan.fire, clock);
  const color = blend.map((level, c) =>
    roundHalfEven(c < 3 ? mix(level, mul(fire[c], blend[3]), fire[3]) : level),
  );
  const alpha = mul(color[3], 1 / 255);
  const atRest = mul(p.restGain, mix(mul(alpha, alpha, alpha), 1, 1 / 3));
  const gain = mix(atRest, mul(p.flightGain, mix(1, brightness, p.variation)), aloft);
  const mass = mix(p.fromMass, p.toMass, unit(pose[3]));
  const luck = fract(add(phase, (timing >>> 27) / 32));
  const kept = unit(mul(add(mul(mass, div(1, 0.08)), -luck), 16));
  return {
    x: add(mul(x, p.axisXx), mul(y, p.axisYx), p.originX),
    y: add(mul(x, p.axisXy), mul(y, p.axisYy), p.originY),
    gain: mul(presence, presence, unit(mul(inside, div(1, p.edge))), gain),
    mass: mul(Math.max(mass, float(0.08)), kept),
    ...{ color, clock, depth, rarity, brightness, chance, phase },
  };
}

function deposit(bytes, at, { color, phase }, weight) {
  const rounded = roundHalfEven(Math.min(256, weight));
  const source = color.map((level) => (level * rounded + ((phase * 4096) % 256)) >> 8);
  bytes.set(over(source, pixelAt(bytes, at)), at);
}

function blendGrain(bytes, p, grain) {
  const [x, y] = [add(grain.x, -0.5), add(grain.y, -0.5)];
  const [column, row] = [Math.floor(x), Math.floor(y)];
  if (column < 0 || row < 0 || column > p.bufferWidth - 2 || row > p.bufferHeight - 2) return;
  const [right, down] = [x, y].map((at) => unit(add(mul(add(fract(at), -0.5), p.hardness), 0.5)));
  const mass = mul(grain.gain, grain.mass, 256);
  [add(mass, -mul(mass, down)), mul(mass, down)].forEach((rowMass, dy) => {
    [add(1, -right), right].forEach((share, dx) => {
      deposit(bytes, 4 * ((row + dy) * p.bufferWidth + column + dx), grain, mul(rowMass, share));
    });
  });
}

function blendSpark(bytes, p, spark, earlier) {
  const streak = [add(spark.x, -earlier.x, 0.001), add(spark.y, -earlier.y)];
  const speed = sqrt(add(...streak.map((value) => mul(value, value))));
  const [alongX, alongY] = streak.map((value) => div(value, speed));
  const size = mul(p.sparkRadius, add(1, mul(p.variation, 0.45, add(spark.brightness, -1))));
  const depth = Math.min(1, add(mul(0.6, spark.depth), 2 * spark.rarity));
  const radius = Math.max(mul(size, add(1, mul(p.sparkBlur, depth, depth))), float(1.1));
  const length = add(radius, Math.min(speed / 2, mul(6, p.sparkRadius)));
  const cycle = fract(add(mul(3, spark.clock), mul(7, spark.phase)));
  const flash = Math.max(0, add(1, -4 * Math.abs(add(cycle, -0.5))));
  const glint = spark.chance < p.glints ? mul(7, flash, flash) : 0;
  const focus = mul(Math.min(1, div(mul(1.5, size), radius)), sqrt(div(radius, length)));
  const mass = mul(256, spark.gain, p.sparkMass, add(1, glint), focus, focus);
  for (let row = 0; row < p.bufferHeight; row++) {
    const down = add(row + 0.5, -spark.y);
    for (let column = 0; column < p.bufferWidth && Math.abs(down) < length; column++) {
      const across = add(column - (column % 4), -spark.x, (column % 4) + 0.5);
      if (Math.abs(across) > length) continue;
      const u = add(mul(across, div(alongX, length)), div(mul(down, alongY), length));
      const v = add(div(mul(down, alongX), radius), -mul(across, div(alongY, radius)));
      const cover = unit(add(1, -add(mul(u, u), mul(v, v))));
      deposit(bytes, 4 * (row * p.bufferWidth + column), spark, mul(cover, mass));
    }
  }
}

/** The twin of `cloudGrains` for every layer, and then of `cloudSparks`. */
export function drawGrains(bytes, cloud, plan, { placement, layers }) {
  const sceneOf = (style) => {
    const fields = Object.entries({ ...placement, ...style });
    return {
      cloud,
      plan,
      p: Object.fromEntries(fields.map(([key, value]) => [key, float(value)])),
    };
  };
  const [grains, sparks] = [sceneOf(plan.grainStyle), sceneOf(plan.sparkStyle)];
  for (let layer = 0; layer < layers; layer++) {
    for (let i = 0; i < cloud.grains.count; i++) {
      blendGrain(bytes, grains.p, placeGrain(grains, cloud.grains, i, layer, 0));
    }
  }
  for (let i = 0; i < cloud.sparks.count; i++) {
    const at = (lead) => placeGrain(sparks, cloud.sparks, i, 0, lead);
    blendSpark(bytes, sparks.p, at(0), at(-sparks.p.shutter));
  }
}

/** The light of a cell, from its pixels. */
export function lightOf(pixels) {
  const [red, green, blue, alpha] = [0, 1, 2, 3].map((c) =>
    pixels.reduce((sum, pixel) => sum + pixel[c], 0),
  );
  if (alpha === 0) return [0, 0, 0, 0];
  const peak = Math.max(red, green, blue);
  const lightness = div(add(peak / 2, mul(0.15, red), mul(0.29, green), mul(0.06, blue)), alpha);
  const share = unit(add(mul(3, lightness), -1.4));
  const gain = div(mul(share, 3), add(pixels.length, div(2 * alpha, 255)));
  return [red, green, blue, peak].map((sum) => Math.min(255, roundHalfEven(mul(sum, gain))));
}

/** One pixel of the summed bloom. `sample(level, column, row)` clamps to the level's edges. */
export function bloomAt(x, y, sample, [near, middle, far, edge, left, top, right, bottom]) {
  const enlarged = (level, c) => {
    const [u, v] = [x, y].map((at) => Math.max(0, (at + 0.5) / 2 ** level - 0.5));
    const [column, row] = [Math.floor(u), Math.floor(v)];
    const along = (at) =>
      mix(sample(level, column, at)[c], sample(level, column + 1, at)[c], u % 1);
    return mix(along(row), along(row + 1), v % 1);
  };
  const inside = Math.min(x - left, y - top, right - x - 1, bottom - y - 1);
  return [0, 1, 2, 3].map((c) => {
    const sum = add(...[near, middle, far].map((weight, level) => mul(enlarged(level, c), weight)));
    return Math.min(255, roundHalfEven(mul(sum, unit(div(inside, edge)))));
  });
}

/** The ink of one pixel of the density buffer. */
export function inkOf([red, green, blue, alpha], burn) {
  const perAlpha = div(1, Math.max(alpha, 1));
  const luma = add(mul(red, 1.5), mul(green, 2.95), mul(blue, 0.55));
  const lightness = unit(add(mul(luma, perAlpha), -1.9));
  const filled = mul(alpha, 1 / 255);
  const empty = add(1, -filled);
  const clear = mul(mul(empty, empty), mul(empty, empty), empty);
  const opacity = mul(add(1, -clear), add(1, mul(clear, lightness, 0.4)), 255);
  const excess = unit(mul(add(filled, -0.33), 1.85));
  const dense = mul(excess, excess);
  const heat = mul(burn, lightness, dense);
  const gain = mul(add(1, mul(heat, 0.9), mul(dense, add(1, -lightness), -0.35)), perAlpha);
  const color = [red, green, blue].map((level) =>
    mix(Math.min(1, mul(level, gain)), 1, mul(heat, 0.8)),
  );
  return [...color, 1].map((level) => roundHalfEven(mul(level, opacity)));
}
