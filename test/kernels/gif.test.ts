// The GIF kernels against plain scalar twins.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LossyCompressor } from '../../src/bake/gif/lossy.js';
import { CodeWriter } from '../../src/bake/gif/lzw.js';
import { Workspace } from '../../src/bake/gif/workspace.js';
import { hash } from '../../src/core/math/random.js';
import { EXACT, KEEP, STALE } from '../../src/generated/kernels/gif-layout.js';

const channelsOf = (color) => [color & 255, (color >> 8) & 255, (color >> 16) & 255];
const minus = (first, second) => first.map((value, i) => value - second[i]);
const squared = (vector) => vector.reduce((sum, value) => sum + value * value, 0);

function coordinatesOf(color) {
  const [r, g, b] = channelsOf(color);
  return [3 * r + 4 * g + b, Math.floor(4.25 * (r - b)), Math.floor(1.75 * (4 * g - 3 * r - b))];
}

/** The lossy compressor, with lists and sorting in place of lanes. */
function compressPlainly(indices, targets, palette, depth) {
  const [entries, transparent] = [[...palette].map(coordinatesOf), palette.length];
  const writer = new CodeWriter(indices.length, depth);
  const newString = (code, index, first) => ({ code, index, first, children: [] });
  const newTable = () => [...entries, 0].map((_, index) => newString(index, index, index));
  const byLoss = (a, b) => a.lost - b.lost || a.string.code - b.string.code;
  function nearTo(color) {
    const centre = coordinatesOf((color & 0xf8f8f8) + 0x040404);
    const distanceOf = (index) => Math.min(squared(minus(entries[index], centre)), 0xfffffe);
    const ranked = [...entries.keys()].sort((a, b) => distanceOf(a) - distanceOf(b));
    return Array.from({ length: 7 }, (_, i) => ranked[Math.min(i, ranked.length - 1)]);
  }
  /** Returns the candidates that extend `parent` by the pixel `at`. */
  function extend(parent, at, table) {
    const target = targets[at];
    const tolerance = (target >> 24) & 127;
    const isFirst = !parent.string;
    const near = nearTo(tolerance > EXACT ? target : palette[indices[at]]);
    const starts =
      tolerance > EXACT ? near : target === KEEP ? [] : [indices[at], ...near.slice(1)];
    const children = parent.string?.children ?? [...starts, transparent].map((i) => table[i]);
    const kept = children.filter(({ index }) => index === transparent);
    if (target === KEEP)
      return kept.slice(-1).map((string) => ({ ...parent, string, error: [0, 0, 0] }));
    const wanted = coordinatesOf(target);
    const paletteError = Math.min(...near.map((index) => squared(minus(entries[index], wanted))));
    const weight = Math.fround(256 / Math.fround(64 * tolerance ** 2 + 4 * paletteError));
    return children.flatMap((string) => {
      const exactly = { ...parent, string, error: [0, 0, 0] };
      if (string.index === transparent) return target < 0 ? [exactly] : [];
      if (tolerance <= EXACT) return string.index === indices[at] ? [exactly] : [];
      const error = minus(entries[string.index], wanted).map((e, i) => e + (parent.error[i] >> 1));
      const scaled = Math.min(256_000, Math.fround(Math.fround(squared(error)) * weight));
      const loss = Math.fround(scaled + 2 ** 23) - 2 ** 23;
      return isFirst || loss <= 768 ? [{ string, error, lost: parent.lost + loss }] : [];
    });
  }
  let [table, previous, added, error] = [newTable(), undefined, 0, [0, 0, 0]];
  for (let start = 0; ; ) {
    let [beam, best] = [[{ lost: 0, error }], { score: -Infinity }];
    for (let at = start; beam.length > 0 && at < indices.length; at++) {
      const found = beam.flatMap((parent) => extend(parent, at, table));
      // Along a kept run, the beam only loses the strings that end.
      if (targets[at] !== KEEP) found.sort(byLoss);
      const score = (at + 1 - start) * 256 - found[0]?.lost;
      if (score > best.score) best = { ...found[0], score, end: at + 1 };
      const canWin = ({ string, lost }) =>
        string.children.length > 0 && lost - found[0].lost < 1024;
      beam = targets[at] === KEEP ? found : found.filter(canWin).slice(0, 3);
    }
    if (added) previous.children.push(newString(added, best.string.first, previous.first));
    if (best.end === indices.length) return writer.finish(best.string.code);
    [start, previous, error, added] = [
      best.end,
      best.string,
      best.error,
      writer.write(best.string.code),
    ];
    if (!added) [table, error] = [newTable(), [0, 0, 0]];
  }
}

it.each([
  [1, 300, 2],
  [3, 3000, 2],
  [20, 5000, 5],
  [255, 12_000, 8],
])('compresses %i colours and %i pixels as its twin does', (colorCount, length, depth) => {
  const compressor = new LossyCompressor();
  // The second round has another palette, which must replace what the first one cached.
  for (const seed of [1, 2]) {
    const palette = Int32Array.from({ length: colorCount }, (_, i) => hash(seed, i) | 0xff000000);
    const indices = new Uint8Array(length);
    const targets = Int32Array.from(indices, (_, i) => {
      const [bits, run] = [hash(seed + 10, i), hash(seed + 20, i >> 3) % 8];
      indices[i] = run === 0 ? colorCount : bits % colorCount;
      const tolerance = run === 1 ? EXACT : 2 + ((bits >>> 8) % 126);
      const color = (palette[indices[i]] ^ (hash(seed + 30, i) & 0x0f0f0f)) & 0xffffff;
      return run === 0 ? KEEP : color | (tolerance << 24) | (bits >>> 29 ? 0 : KEEP);
    });
    const bytes = compressor.compress(indices, targets, palette, depth);
    expect(bytes).toEqual(compressPlainly(indices, targets, palette, depth));
  }
});

/** Fills a workspace with frames that mostly agree, and returns the kernels' arguments for it. */
function randomStep(width, height, seed) {
  const workspace = new Workspace({ width, height });
  const { frames, details, drawnWith, unchangedFrames } = workspace;
  const rare = [0, STALE, 0xff808083, 0xff878080, 0xff80a080, 0xffffffff];
  for (let i = 0; i < width * height; i++) {
    for (const [n, frame] of frames.entries()) {
      const color = rare[hash(seed + n, i) % 20] ?? 0xff808080;
      frame[i] = color === STALE && n > 0 ? 0 : color;
    }
    const bits = hash(seed + 3, i);
    [details[i], drawnWith[i], unchangedFrames[i]] = [
      bits % 13 ? 0 : bits >>> 24,
      (bits >>> 8) % 24,
      (bits >>> 16) % 4,
    ];
  }
  const [shown, current, next] = frames;
  const args = workspace.argumentsFor({
    shown,
    current,
    next,
    area: { x: 0, y: 0, width, height },
  });
  const isFlat = (frame, i) =>
    [-1, 1, -width, width].every((step) => (frame[i + step] ?? frame[i]) === frame[i]);
  return { ...workspace, shown, current, next, args, isFlat };
}

function forRandomSteps(check) {
  const side = fc.integer({ min: 1, max: 19 });
  const property = fc.property(
    side,
    side,
    fc.nat(1e6),
    (...given) => void check(randomStep(...given)),
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
}

it('measures detail as its twin does', () =>
  forRandomSteps(({ kernels, details, current, next, args, size: { width } }) => {
    kernels.measureDetail(details.byteOffset, ...args.slice(1));
    const luma = (color) => coordinatesOf(color)[0] >> 3;
    for (let i = width; i < current.length - width; i++) {
      const from = (color) => Math.abs(luma(current[i]) - luma(color));
      const contrast = [-1, 1, -width, width].reduce(
        (sum, step) => sum + from(current[i + step]),
        0,
      );
      expect(details[i]).toBe(Math.min(contrast >> 2, from(next[i])));
    }
  }));

it('gives tolerances as its twin does', () =>
  forRandomSteps((step) => {
    const { kernels, tolerances, drawnWith, details, shown, current, next, args, isFlat } = step;
    const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => y * step.size.width + x));
    const expected = [...shown].map((old, i) => {
      const detail = around.reduce((sum, offset) => sum + (details[i + offset] ?? 0), 0);
      const isStill = detail === 0 && current[i] === next[i];
      const tolerance = isStill ? EXACT : Math.min(20, Math.floor(5.5 + detail / 8));
      const acceptable = isStill ? (isFlat(current, i) ? EXACT : 4) : 2 * tolerance;
      return [tolerance, drawnWith[i] > acceptable && old !== 0 ? STALE : old];
    });
    const maps = [tolerances, drawnWith, details].map(({ byteOffset }) => byteOffset);
    kernels.updateTolerances(...maps, ...args, 5.5, 1 / 8, 20);
    expect([...shown].map((color, i) => [tolerances[i], color])).toEqual(expected);
  }));

it('lets pixels lag as its twin does', () =>
  forRandomSteps(({ kernels, unchangedFrames, shown, current, next, args, isFlat }) => {
    const expected = [...current].map((color, i) => {
      const frames = color === next[i] ? Math.min(3, unchangedFrames[i] + 1) : 0;
      const lag = Math.max(...minus(channelsOf(color), channelsOf(shown[i])).map(Math.abs));
      const mayLag = color !== 0 && shown[i] < 0 && !(frames > 0 && isFlat(next, i));
      return [frames, mayLag && lag <= (frames === 3 ? 6 : 8) ? shown[i] : color];
    });
    kernels.keepOldColors(unchangedFrames.byteOffset, ...args, 8);
    expect([...current].map((color, i) => [unchangedFrames[i], color])).toEqual(expected);
  }));
