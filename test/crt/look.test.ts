import { describe, expect, it } from 'vitest';
import { paint } from '../support/pictures.js';
import { range } from './arena.js';
import {
  BLACK,
  centroid,
  columnOf,
  GREY,
  hueOf,
  luminanceOf,
  mean,
  rowOf,
  spread,
  WHITE,
} from './measures.js';
import { NOTHING, peakOfBurst, pixelOf, render, scene, solid } from './support.js';

/** What is left of a column once a blur has taken out the scanlines themselves. */
function beatsIn(values) {
  const weights = range(25).map((i) => Math.exp(-(((i - 12) / 4) ** 2) / 2));
  const blurredAt = (start) =>
    mean(weights.map((weight, i) => weight * values[start + i])) / mean(weights);
  return spread(range(values.length - 24).map(blurredAt));
}

describe('luminance on a white screen', () => {
  const swingOf = (options) =>
    spread(
      range(360).map((k) => luminanceOf(render(solid(16, 16, WHITE), options, k / 60, 48, 48))),
    );

  it.each(['arcade', 'glitch', 'composite', 'vhs', 'terminal'])(
    'swings by less than a tenth in %s',
    (preset) => {
      expect(swingOf({ preset })).toBeLessThan(0.1);
    },
  );

  it('swings by more in classic, as the docs warn, unless flicker is lowered', () => {
    expect(swingOf({ preset: 'classic' })).toBeGreaterThan(0.1);
    expect(swingOf({ preset: 'classic', flicker: 0.04 })).toBeLessThan(0.1);
  });
});

it('keeps the default bright, and its colours true', () => {
  for (const color of [GREY, WHITE, [255, 170, 90, 255], [40, 90, 200, 255]]) {
    const frame = render(solid(60, 60, color), {}, 0, 180, 180);
    for (const c of range(3)) {
      const level = mean(range(30).flatMap((y) => rowOf(frame, 75 + y, c).slice(75, 105)));
      expect(Math.abs(level - color[c])).toBeLessThan(0.06 * 255);
    }
  }
});

it('keeps nine tenths of the luminance of a picture, and its saturation', () => {
  const source = scene(160, 120);
  const saturationOf = (frame) => {
    const sums = [0, 0];
    for (let i = 0; i < frame.data.length; i += 4) {
      const color = [...frame.data.subarray(i, i + 3)];
      sums[0] += spread(color);
      sums[1] += Math.max(...color);
    }
    return sums[0] / sums[1];
  };
  const frame = render(source, {}, 0, 480, 360);
  expect(luminanceOf(frame) / luminanceOf(source)).toBeGreaterThan(0.9);
  expect(saturationOf(frame) / saturationOf(source)).toBeGreaterThan(0.97);
});

it.each(['classic', 'arcade'])('shrinks fine stripes to an even grey in %s', (preset) => {
  const still = { preset, flicker: 0, scanlines: 0, mask: 0, curvature: 0, vignette: 0 };
  const options = { ...still, bar: 0, glow: 0, brightness: 0 };
  for (const isLit of [(x) => x & 1, (_, y) => y & 1]) {
    const stripes = paint(240, 240, (x, y) => (isLit(x, y) ? WHITE : BLACK));
    for (const side of [60, 12]) {
      const { data } = render(stripes, options, 0.3, side, side);
      const levels = data.filter((_, i) => i % 4 < 3);
      expect(Math.min(...levels)).toBeGreaterThanOrEqual(127);
      expect(Math.max(...levels)).toBeLessThanOrEqual(128);
    }
  }
});

it.each([126, 140, 160])('shrinks fine stripes from 240 to %i pixels with no beats', (side) => {
  const options = { scanlines: 0, mask: 0, curvature: 0, vignette: 0, bar: 0, glow: 0 };
  const [across, down] = [0, 1].map((axis) =>
    render(
      paint(240, 240, (...at) => (at[axis] & 1 ? WHITE : BLACK)),
      options,
      0,
      side,
      side,
    ),
  );
  expect(spread(rowOf(across, 9).slice(3, -3))).toBeLessThan(24);
  expect(spread(columnOf(down, 9).slice(3, -3))).toBeLessThan(24);
});

it.each([
  [255, 173, 93],
  [255, 203, 141],
  [255, 128, 0],
  [90, 200, 255],
  [200, 255, 60],
  [230, 120, 250],
  [40, 90, 200],
])('holds the hue of %i, %i, %i within 5° all across a scanline', (...color) => {
  const frame = render(solid(40, 30, [...color, 255]), {}, 0, 240, 180);
  for (const y of range(12)) {
    const triad = range(3).map((c) => mean(rowOf(frame, 84 + y, c).slice(114, 126)));
    expect(Math.abs(hueOf(triad) - hueOf(color))).toBeLessThan(5);
  }
});

it('has a halo that rises smoothly through the scanlines', () => {
  const block = paint(60, 60, (x, y) => (Math.abs(x - 30) < 15 && y >= 35 ? WHITE : BLACK));
  const column = columnOf(render(block, {}, 0, 360, 360), 180).slice(140, 205);
  const rises = column.slice(1).map((level, y) => level - column[y]);
  expect(column.at(-1)).toBeGreaterThan(20);
  expect([Math.min(...rises), Math.max(...rises)]).toEqual([0, 1]);
});

it('glows strongly on black, and not on a colour as bright as the halo', () => {
  const greenBeside = (color) => {
    const picture = paint(64, 8, (x) => (x < 32 ? WHITE : color));
    return pixelOf(render(picture, { ...NOTHING, glow: 0.4 }), 33, 4)[1];
  };
  expect(greenBeside(BLACK)).toBeGreaterThan(25);
  expect(greenBeside([0, 0, 200, 255])).toBe(0);
});

it("makes a terminal's thin text bloom", () => {
  const stroke = paint(96, 96, (x) => (x === 48 ? WHITE : BLACK));
  const row = rowOf(render(stroke, { preset: 'terminal', scanlines: 0, brightness: 0 }), 48);
  expect(row[51] - row[70]).toBeGreaterThan(35);
});

it('gives a large picture the glow of the same picture drawn small', () => {
  const glowOf = (scale) => {
    const edge = paint(160 * scale, 120 * scale, (x) => (x < 81 * scale ? WHITE : BLACK));
    const row = rowOf(render(edge, { ...NOTHING, glow: 1, glowRadius: 12 * scale }), 9);
    return range(14).map((x) => mean(row.slice((81 + x) * scale, (82 + x) * scale)));
  };
  const [small, large] = [glowOf(1), glowOf(4)];
  expect(small[0]).toBeGreaterThan(50);
  for (const [x, level] of large.entries()) expect(Math.abs(level - small[x])).toBeLessThan(5);
});

it('staggers the dot mask from row to row, and keeps the colour of the whole', () => {
  const frame = render(solid(24, 24, GREY), { ...NOTHING, mask: 0.5, maskType: 'dot' });
  const litStripe = (y, c) => rowOf(frame, y, c).findIndex((level) => level > GREY[0]);
  for (const c of range(3)) {
    expect(range(4).map((y) => litStripe(y, c))).toEqual([c, (c + 1) % 3, c, (c + 1) % 3]);
    expect(Math.abs(mean(rowOf(frame, 1, c)) - GREY[0])).toBeLessThan(1);
  }
});

it('gives a fine line a glow with no steps', () => {
  const line = paint(200, 8, (x) => (x >> 1 === 50 ? WHITE : BLACK));
  const row = rowOf(render(line, { ...NOTHING, glow: 1, glowRadius: 24 }), 4).slice(104);
  const falls = row.slice(1).map((level, x) => row[x] - level);
  expect(row[0]).toBeGreaterThan(15);
  expect(Math.min(...falls)).toBe(0);
  expect(Math.max(...falls)).toBeLessThanOrEqual(2);
});

describe('scanlines', () => {
  const linesIn = (column) =>
    column.filter((level, y) => level < column[y - 1] && level <= (column[y + 1] ?? 255)).length;

  it('are wider the brighter they are', () => {
    const widths = [40, 140, 240].map((level) => {
      const source = solid(4, 8, [level, level, level, 255]);
      const column = columnOf(render(source, { ...NOTHING, scanlines: 0.6 }, 0, 4, 128), 1);
      return mean(column) / Math.max(...column);
    });
    expect(widths[1] - widths[0]).toBeGreaterThan(0.1);
    expect(widths[2] - widths[1]).toBeGreaterThan(0.1);
  });

  it.each([90, 600, 1111])('number `lines` on a picture of %i rows', (rows) => {
    const frame = render(
      solid(4, rows, GREY),
      { ...NOTHING, scanlines: 0.6, lines: 120 },
      0,
      4,
      600,
    );
    expect(linesIn(columnOf(frame, 1))).toBe(120);
  });

  const evenly = { vignette: 0, bar: 0 };

  describe.each([1, 1.25, 1.5, 2, 2.5, 3])('at %f×', (scale) => {
    const columnsFor = (color, options) => {
      const frame = render(
        solid(160, 240, color),
        { ...evenly, ...options },
        0,
        160 * scale,
        240 * scale,
      );
      const triadAt = (x, y) => mean(range(3).map((i) => pixelOf(frame, x + i, y)[1]));
      const rows = range(frame.height).slice(20, -20);
      return [0.1, 0.25, 0.5].map((place) => rows.map((y) => triadAt(place * frame.width, y)));
    };

    // Near white the crests clip, and the harmonics of that beat a little.
    it.each([
      [60, 1],
      [140, 1],
      [200, 1],
      [240, 4],
      [255, 4],
    ])('show on grey %i, with beats under %i levels', (level, limit) => {
      for (const column of columnsFor([level, level, level, 255])) {
        expect(spread(column)).toBeGreaterThan(15);
        expect(beatsIn(column)).toBeLessThan(limit);
      }
    });

    it('fade when asked for a pitch too fine to resolve', () => {
      for (const column of columnsFor(GREY, { pitch: 1 })) {
        expect(beatsIn(column)).toBeLessThan(4);
        if (scale <= 2) expect(spread(column)).toBe(0);
      }
    });
  });

  it.each([2, 3, 4])('darken the last pixel of each source row at %i×', (scale) => {
    const frame = render(solid(4, 20, GREY), { ...NOTHING, scanlines: 0.5 }, 0, 4, 20 * scale);
    const column = columnOf(frame, 1);
    const darkest = range(frame.height).filter((y) => column[y] === Math.min(...column));
    expect(darkest).toEqual(range(20).map((row) => row * scale + scale - 1));
  });
});

it.each([
  ['grille', 1],
  ['slot', 4],
])('lays the %s on target pixels, however the picture bends', (maskType, rows) => {
  const frame = render(
    solid(100, 100, GREY),
    { ...NOTHING, curvature: 1, mask: 0.5, maskType },
    0,
    125,
    125,
  );
  const tile = (x, y) => pixelOf(frame, 60 + (x % 6), 60 + (y % rows));
  for (const y of range(85)) {
    expect(range(85).map((x) => pixelOf(frame, x + 20, y + 20))).toEqual(
      range(85).map((x) => tile(x + 20, y + 20)),
    );
  }
  for (const c of range(3)) expect(tile(c, 0).indexOf(Math.max(...tile(c, 0).slice(0, 3)))).toBe(c);
  expect(spread(columnOf(frame, 60).slice(40, 80)) > 20).toBe(maskType === 'slot');
});

it('bends the picture itself, and crops none of it', () => {
  const line = paint(200, 200, (_, y) => (y === 20 ? WHITE : BLACK));
  const frame = render(line, { ...NOTHING, curvature: 0.5 });
  expect(centroid(columnOf(frame, 100))).toBeCloseTo(20.5, 1);
  expect(centroid(columnOf(frame, 20))).toBeCloseTo(100 - 79.5 / (1 + 0.1 * 0.795 ** 2), 1);
  expect(pixelOf(render(solid(200, 200, WHITE), { ...NOTHING, curvature: 0.5 }), 3, 3)).toEqual(
    BLACK,
  );
});

it.each([
  [200, 100],
  [67, 131],
])('centres the vignette on a %i×%i target', (width, height) => {
  const frame = render(solid(50, 50, WHITE), { ...NOTHING, vignette: 0.8 }, 0, width, height);
  expect(centroid(rowOf(frame, 5))).toBeCloseTo(width / 2, 1);
  expect(centroid(columnOf(frame, 5))).toBeCloseTo(height / 2, 1);
  expect(pixelOf(frame, width >> 1, height >> 1)).toEqual(WHITE);
  expect(pixelOf(frame, 0, 0)[0]).toBeLessThan(80);
});

it('spills light as far as glowRadius, and leaves flat colour alone', () => {
  const edge = paint(40, 9, (x) => (x < 20 ? [250, 160, 0, 255] : BLACK));
  const row = rowOf(render(edge, { ...NOTHING, glow: 1, glowRadius: 8 }), 4, 0);
  expect(row.slice(0, 20)).toEqual(Array(20).fill(250));
  expect(row[20]).toBeGreaterThan(50);
  // The halo is blurred at a third of the size, so its edge is good to a pixel.
  expect(Math.abs(row.findLastIndex((level) => level > 0) - 27)).toBeLessThanOrEqual(1);
});

it('moves and scales each channel about the origin', () => {
  const dot = paint(101, 101, (x, y) => (Math.hypot(x - 30, y - 30) < 3 ? WHITE : BLACK));
  const placeOf = (options, c) => centroid(rowOf(render(dot, { ...NOTHING, ...options }), 30, c));
  expect(placeOf({ offsetX: [4.5, 0, 0] }, 0)).toBeCloseTo(35, 1);
  expect(placeOf({ offsetX: [4.5, 0, 0] }, 2)).toBeCloseTo(30.5, 1);
  expect(placeOf({ scaleX: [1, 1, 1.5] }, 2)).toBeCloseTo(45.75, 1);
  expect(placeOf({ scaleX: [1, 1, 1.5], origin: 'center' }, 2)).toBeCloseTo(20.5, 1);
  expect(placeOf({ swayX: [0, 0.2, 0], phaseX: [0, 0.25, 0] }, 1)).toBeCloseTo(36.6, 1);
  const lowered = render(dot, { ...NOTHING, offsetY: [0, 7, 0] });
  expect(centroid(columnOf(lowered, 30))).toBeCloseTo(37.5, 1);
});

it('rolls the bar down once in barPeriod', () => {
  for (const seconds of [1, 2, 3]) {
    const frame = render(solid(1, 100, WHITE), { ...NOTHING, bar: 0.5, barPeriod: 4 }, seconds);
    expect(centroid(columnOf(frame, 0).map((level) => 255 - level))).toBeCloseTo(seconds * 25, 0);
  }
});

it('adds grain that is even, unrelated to its neighbours, and new each frame', () => {
  const grainAt = (seconds) =>
    Array.from(
      render(solid(128, 128, GREY), { ...NOTHING, noise: 0.4 }, seconds).data.filter(
        (_, i) => i % 4 === 0,
      ),
      (level) => level - GREY[0],
    );
  const grain = grainAt(0);
  const likeness = (other, step) =>
    mean(grain.map((value, i) => value * other[(i + step) % other.length])) /
    mean(grain.map((value) => value ** 2));
  expect(spread(grain)).toBeGreaterThan(95);
  expect(Math.abs(mean(grain))).toBeLessThan(2);
  for (const step of [1, 2, 127, 128, 129])
    expect(Math.abs(likeness(grain, step))).toBeLessThan(0.05);
  expect(Math.abs(likeness(grainAt(1 / 60), 0))).toBeLessThan(0.05);
});

it('tears rows and splits colour during a burst, and only then', () => {
  const options = { ...NOTHING, tear: 0.1, split: 0.02, burstInterval: 1, burstDuration: 0.25 };
  const pole = paint(200, 60, (x) => (x === 100 ? WHITE : BLACK));
  const frame = render(pole, options, peakOfBurst(options));
  expect(spread(range(60).map((y) => centroid(rowOf(frame, y))))).toBeGreaterThan(10);
  expect(Math.abs(centroid(rowOf(frame, 0, 0)) - centroid(rowOf(frame, 0, 2)))).toBeCloseTo(8, 0);
  const source = scene(40, 30);
  const isCalm = (k) =>
    render(source, options, k / 60).data.every((value, i) => value === source.data[i]);
  expect(range(240).filter(isCalm).length).toBeGreaterThanOrEqual(180);
});
