// Computes the positions, densities and colours of a chunk of grains, which grains.ts or sparks.ts
// then blends into the density buffer. src/effects/morph/gpu/grain.glsl has the same steps. Each
// step is a short loop of its own, which lets the processor overlap the work of many grains.
import { roundToInts } from '../floats';
import { pushGain } from '../morph/pointer';
import { GROUP_BYTES, GrainParams, JITTERS, POSE_STEPS } from './layout';
import { packChannels } from './pixels';
import { add, all, byteAt, mix, mul, one, saturate, square, storeTransposed, sub } from './vectors';

/** The most groups of four grains in a chunk. */
export const CHUNK_GROUPS: usize = 24;

// A record holds the working values of one group, as a vector for each of these fields.
const GROUP: usize = 0;
const PRESENCE: usize = 16;
export const CLOCK: usize = 32;
const POSE_AT: usize = 48;
const POSE_SHARE: usize = 64;
const NODE_AT: usize = 80;
const NODE_SHARE_X: usize = 96;
const NODE_SHARE_Y: usize = 112;
// The eight fields of the grains' entries in the jitter table.
const STRAY_X: usize = 128;
const STRAY_Y: usize = 144;
export const RARITY: usize = 160;
const LAG: usize = 176;
export const BRIGHTNESS: usize = 192;
const DELAY: usize = 208;
export const CHANCE: usize = 224;
export const PHASE: usize = 240;
// The grains' poses, and the points that they have reached on their paths.
const WEIGHTS: usize = 256;
const TRAVEL: usize = 304;
const PATH_X: usize = 320;
const PATH_Y: usize = 336;
export const DEPTH: usize = 352;
const PATCH: usize = 368;
// The grains' offsets from the middle of their particles.
const OFFSET_X: usize = 384;
const OFFSET_Y: usize = 400;
// The results. A position is in the buffer's pixels, and a colour is premultiplied.
export const X: usize = 416;
export const Y: usize = 432;
export const GAIN: usize = 448;
export const MASS: usize = 464;
export const COLOR: usize = 480;
export const RECORD_BYTES: usize = 496;

export const RECORDS = memory.data((CHUNK_GROUPS * RECORD_BYTES) as i32, 16);
const SCRATCH = memory.data(64, 16);

/**
 * Eight bits cannot hold fainter grains, so some of those are dropped and the rest strengthened.
 */
const FAINTEST: f32 = 0.08;

function lowWords(lanes: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.shr_u(i32x4.shl(lanes, 16), 16));
}

function highWords(lanes: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.shr_u(lanes, 16));
}

function gatherJitters(p: GrainParams, record: usize, indices: v128): void {
  const offsets = i32x4.shl(v128.and(indices, i32x4.splat(JITTERS - 1)), 5);
  const a = p.jitters + i32x4.extract_lane(offsets, 0);
  const b = p.jitters + i32x4.extract_lane(offsets, 1);
  const c = p.jitters + i32x4.extract_lane(offsets, 2);
  const d = p.jitters + i32x4.extract_lane(offsets, 3);
  storeTransposed(record + STRAY_X, v128.load(a), v128.load(b), v128.load(c), v128.load(d));
  storeTransposed(
    record + BRIGHTNESS,
    v128.load(a, 16),
    v128.load(b, 16),
    v128.load(c, 16),
    v128.load(d, 16),
  );
}

/** The offsets of grains from the middle of their particles, along one axis. */
function withinBlock(ends: v128, size: f32, layerOffset: f32): v128 {
  const pixel = add(lowWords(ends), all(0.5));
  const corner = mul(f32x4.floor(mul(pixel, all(1 / size))), all(size));
  return add(sub(pixel, corner), all(layerOffset - size * 0.5));
}

/** Finds the square of the grid of paths in which each grain's home lies. */
function locateHomes(p: GrainParams, record: usize, group: usize, layer: usize): void {
  const xs = v128.load(group);
  const ys = v128.load(group, 16);
  let x = sub(add(lowWords(xs), highWords(xs)), all(p.gridLeft - 2 * load<f32>(layer)));
  let y = sub(add(lowWords(ys), highWords(ys)), all(p.gridTop - 2 * load<f32>(layer, 4)));
  if (p.separation === 0) {
    // All the grains of a block take the path of its middle.
    const offsetX = withinBlock(xs, p.size, load<f32>(layer));
    const offsetY = withinBlock(ys, p.size, load<f32>(layer, 4));
    v128.store(record, offsetX, OFFSET_X);
    v128.store(record, offsetY, OFFSET_Y);
    x = sub(x, add(offsetX, offsetX));
    y = sub(y, add(offsetY, offsetY));
  }
  x = mul(x, all(p.gridScaleX));
  y = mul(y, all(p.gridScaleY));
  const zero = i32x4.splat(0);
  const column = f32x4.pmin(all(p.gridColumns - 1), f32x4.pmax(zero, f32x4.floor(x)));
  const row = f32x4.pmin(all(p.gridRows - 1), f32x4.pmax(zero, f32x4.floor(y)));
  const node = roundToInts(add(mul(row, all(p.gridColumns + 1)), column));
  v128.store(record, i32x4.shl(node, 5), NODE_AT);
  v128.store(record, sub(x, column), NODE_SHARE_X);
  v128.store(record, sub(y, row), NODE_SHARE_Y);
}

/** Starts a record for each group with a grain that is loose. Returns the end of the records. */
function timeGroups(p: GrainParams, group: usize, end: usize, layer: usize, lead: f32): usize {
  const progress = all(p.progress);
  const perFadeTime = all(1 / p.fadeTime);
  const jitterOffset = i32x4.splat((load<f32>(layer, 8) * p.separation) as i32);
  const steps = all(POSE_STEPS as f32);
  let record = RECORDS;
  do {
    const timing = v128.load(group, 64);
    const leaves = mul(byteAt(timing, 0), all(p.leaveStep));
    const lands = f32x4.pmax(
      add(all(p.landStart), mul(byteAt(timing, 8), all(p.landStep))),
      add(leaves, all(p.shortestFlight)),
    );
    const flown = sub(progress, leaves);
    const presence = saturate(mul(f32x4.pmin(flown, sub(lands, progress)), perFadeTime));
    if (v128.any_true(presence)) {
      gatherJitters(p, record, i32x4.add(i32x4.shr_u(timing, 16), jitterOffset));
      const wait = add(all(p.holdTime), mul(v128.load(record, DELAY), all(p.delayTime)));
      const length = sub(sub(lands, leaves), all(2 * p.holdTime + p.delayTime));
      const clock = saturate(f32x4.div(sub(add(flown, all(lead)), wait), length));
      const step = f32x4.pmin(f32x4.floor(mul(clock, steps)), sub(steps, one()));
      store<usize>(record, group, GROUP);
      v128.store(record, square(presence), PRESENCE);
      v128.store(record, clock, CLOCK);
      v128.store(record, i32x4.shl(roundToInts(step), 4), POSE_AT);
      v128.store(record, sub(mul(clock, steps), step), POSE_SHARE);
      locateHomes(p, record, group, layer);
      record += RECORD_BYTES;
    }
    group += GROUP_BYTES;
  } while (group < end);
  return record;
}

/** Reads a table at one grain's clock. `lane` is the grain's address within its record. */
function atClock(table: usize, lane: usize): v128 {
  const entry = table + load<usize>(lane, POSE_AT);
  return mix(v128.load(entry), v128.load(entry, 16), v128.load32_splat(lane, POSE_SHARE));
}

function bilinear(above: usize, below: usize, shareX: v128, shareY: v128): v128 {
  const top = mix(v128.load(above), v128.load(above, 32), shareX);
  return mix(top, mix(v128.load(below), v128.load(below, 32), shareX), shareY);
}

/** One grain's displacement in x and y, its depth, and its patch's time to change colour. */
function pathPoint(nodes: usize, stride: usize, lane: usize, pose: v128): v128 {
  const node = nodes + load<usize>(lane, NODE_AT);
  const shareX = v128.load32_splat(lane, NODE_SHARE_X);
  const shareY = v128.load32_splat(lane, NODE_SHARE_Y);
  const front = bilinear(node, node + stride, shareX, shareY);
  const back = bilinear(node + 16, node + stride + 16, shareX, shareY);
  const firstTwo = mul(front, v128.shuffle<u32>(pose, pose, 0, 0, 1, 1));
  const third = mul(back, v128.shuffle<u32>(pose, pose, 2, 2, 2, 2));
  const sum = add(add(firstTwo, v128.shuffle<u32>(firstTwo, firstTwo, 2, 3, 0, 1)), third);
  return v128.shuffle<u64>(sum, back, 0, 3);
}

function followPaths(p: GrainParams, end: usize): void {
  const poses = p.poses;
  const nodes = p.nodes;
  const stride = ((p.gridColumns as usize) + 1) << 5;
  let record = RECORDS;
  do {
    const a = atClock(poses, record);
    const b = atClock(poses, record + 4);
    const c = atClock(poses, record + 8);
    const d = atClock(poses, record + 12);
    storeTransposed(record + WEIGHTS, a, b, c, d);
    storeTransposed(
      record + PATH_X,
      pathPoint(nodes, stride, record, a),
      pathPoint(nodes, stride, record + 4, b),
      pathPoint(nodes, stride, record + 8, c),
      pathPoint(nodes, stride, record + 12, d),
    );
    record += RECORD_BYTES;
  } while (record < end);
}

function aloftOf(record: usize): v128 {
  const firstTwo = add(v128.load(record, WEIGHTS), v128.load(record, WEIGHTS + 16));
  return saturate(add(firstTwo, v128.load(record, WEIGHTS + 32)));
}

function between(ends: v128, shift: f32, travel: v128): v128 {
  return mix(lowWords(ends), add(highWords(ends), all(shift)), travel);
}

/** The share of its offset that a grain loses as its block shrinks and rounds into a disc. */
function squeezeOf(p: GrainParams, record: usize): v128 {
  const x = f32x4.abs(v128.load(record, OFFSET_X));
  const y = f32x4.abs(v128.load(record, OFFSET_Y));
  const distance = f32x4.sqrt(add(add(square(x), square(y)), all(0.001)));
  const corner = sub(one(), f32x4.div(f32x4.pmax(x, y), distance));
  return add(all(p.shrink), mul(all((1 - p.shrink) * p.rounding), corner));
}

function position(p: GrainParams, end: usize, layer: usize): void {
  const perEdge = all(1 / p.edge);
  let record = RECORDS;
  do {
    const group = load<usize>(record, GROUP);
    const aloft = aloftOf(record);
    const travel = v128.load(record, TRAVEL);
    const depth = mul(saturate(v128.load(record, DEPTH)), aloft);
    const farStray = mul(all(p.farStray), v128.load(record, RARITY));
    const stray = add(mul(add(all(p.stray), farStray), aloft), mul(all(p.defocus), square(depth)));
    const reach = mul(all(p.scatter), sub(one(), mul(all(p.lag), v128.load(record, LAG))));
    let x = add(between(v128.load(group), p.shiftX, travel), v128.load32_splat(layer));
    let y = add(between(v128.load(group, 16), p.shiftY, travel), v128.load32_splat(layer, 4));
    if (p.separation === 0) {
      const squeeze = mul(aloft, squeezeOf(p, record));
      x = sub(x, mul(v128.load(record, OFFSET_X), squeeze));
      y = sub(y, mul(v128.load(record, OFFSET_Y), squeeze));
    }
    x = add(x, add(mul(v128.load(record, PATH_X), reach), mul(v128.load(record, STRAY_X), stray)));
    y = add(y, add(mul(v128.load(record, PATH_Y), reach), mul(v128.load(record, STRAY_Y), stray)));
    if (p.pointerStrength > 0) {
      const dx = sub(x, all(p.pointerX));
      const dy = sub(y, all(p.pointerY));
      const share = sub(one(), mul(all(0.6), square(v128.load(record, PHASE))));
      const gain = pushGain(dx, dy, all(p.pointerRadius), mul(all(p.pointerStrength), share));
      x = add(x, mul(dx, gain));
      y = add(y, mul(dy, gain));
    }
    const inside = f32x4.pmin(
      sub(all(p.reachX), f32x4.abs(sub(x, all(p.middleX)))),
      sub(all(p.reachY), f32x4.abs(sub(y, all(p.middleY)))),
    );
    v128.store(record, mul(v128.load(record, PRESENCE), saturate(mul(inside, perEdge))), GAIN);
    v128.store(record, depth, DEPTH);
    v128.store(record, add(add(mul(x, all(p.axisXx)), mul(y, all(p.axisYx))), all(p.originX)), X);
    v128.store(record, add(add(mul(x, all(p.axisXy)), mul(y, all(p.axisYy))), all(p.originY)), Y);
    record += RECORD_BYTES;
  } while (record < end);
}

function colorOf(p: GrainParams, record: usize, from: v128, to: v128, change: v128): v128 {
  let red = mix(byteAt(from, 0), byteAt(to, 0), change);
  let green = mix(byteAt(from, 8), byteAt(to, 8), change);
  let blue = mix(byteAt(from, 16), byteAt(to, 16), change);
  const alpha = mix(byteAt(from, 24), byteAt(to, 24), change);
  const fire = p.fire;
  // If there is any fire, there is some at the first entry of the table or at the last.
  if (load<f32>(fire, 12) + load<f32>(fire + 16 * POSE_STEPS, 12) > 0) {
    storeTransposed(
      SCRATCH,
      atClock(fire, record),
      atClock(fire, record + 4),
      atClock(fire, record + 8),
      atClock(fire, record + 12),
    );
    const heat = v128.load(SCRATCH, 48);
    red = mix(red, mul(v128.load(SCRATCH), alpha), heat);
    green = mix(green, mul(v128.load(SCRATCH, 16), alpha), heat);
    blue = mix(blue, mul(v128.load(SCRATCH, 32), alpha), heat);
  }
  return packChannels(red, green, blue, alpha);
}

function shade(p: GrainParams, end: usize): void {
  const perColorTime = all(1 / p.colorTime);
  const faintest = all(FAINTEST);
  const perFaintest = all(1 / FAINTEST);
  const perLevel = all(1.0 / 255);
  const third = all(1.0 / 3);
  const perThirtyTwo = all(1.0 / 32);
  const sharpness = all(16);
  let record = RECORDS;
  do {
    const group = load<usize>(record, GROUP);
    const turn = mix(v128.load(record, PATCH), v128.load(record, CHANCE), all(p.colorNoise));
    const start = add(all(p.colorStart), mul(all(p.colorSpread), turn));
    const change = saturate(mul(sub(v128.load(record, CLOCK), start), perColorTime));
    const color = colorOf(p, record, v128.load(group, 32), v128.load(group, 48), change);
    // Opacity rises faster than density, so a translucent pixel at rest needs less than its share.
    const alpha = mul(byteAt(color, 24), perLevel);
    const atRest = mul(all(p.restGain), mix(mul(square(alpha), alpha), one(), third));
    const brightness = mix(one(), v128.load(record, BRIGHTNESS), all(p.variation));
    const gain = mix(atRest, mul(all(p.flightGain), brightness), aloftOf(record));
    const mass = mix(all(p.fromMass), all(p.toMass), saturate(v128.load(record, TRAVEL)));
    const bits = f32x4.convert_i32x4_s(i32x4.shr_u(v128.load(group, 64), 27));
    const shifted = add(v128.load(record, PHASE), mul(bits, perThirtyTwo));
    const luck = sub(shifted, f32x4.floor(shifted));
    const kept = saturate(mul(sub(mul(mass, perFaintest), luck), sharpness));
    v128.store(record, mul(v128.load(record, GAIN), gain), GAIN);
    v128.store(record, mul(f32x4.pmax(mass, faintest), kept), MASS);
    v128.store(record, color, COLOR);
    record += RECORD_BYTES;
  } while (record < end);
}

/**
 * Fills a record for each group from `group` to `end` that has a loose grain, and returns the end
 * of the records. `layer` is the address of an entry of the layer table. `lead` is added to the
 * progress of the grains' motion, and does not change which groups get a record.
 */
export function placeGroups(
  p: GrainParams,
  group: usize,
  end: usize,
  layer: usize,
  lead: f32,
): usize {
  const recordsEnd = timeGroups(p, group, end, layer, lead);
  if (recordsEnd > RECORDS) {
    followPaths(p, recordsEnd);
    position(p, recordsEnd, layer);
    shade(p, recordsEnd);
  }
  return recordsEnd;
}
