import { describe, expect, it } from 'vitest';
import { largestDifference, paint } from '../support/pictures.js';
import { range } from './arena.js';
import {
  BLACK,
  centroid,
  deviationOf,
  GREY,
  hueOf,
  mean,
  rowOf,
  spread,
  WHITE,
} from './measures.js';
import { NOTHING, peakOfBurst, pixelOf, render, scene, solid } from './support.js';

const CLEAN = { ...NOTHING, ringing: 0, snow: 0, wobble: 0, headSwitching: 0, dropouts: 0 };
const TAPE = { ...CLEAN, feed: 'vhs' };
const FEEDS = ['svideo', 'composite', 'vhs'];

const edge = (width, left, right, height = 4) =>
  paint(width, height, (x) => (x < width / 2 ? left : right));

/** The share of a row that is between a tenth and nine tenths of the way from its start to its end. */
function riseOf(row) {
  const way = row.map((level) => (level - row[0]) / (row.at(-1) - row[0]));
  return way.filter((share) => share > 0.1 && share < 0.9).length / row.length;
}

it.each(FEEDS)('%s gives a flat colour back', (feed) => {
  for (const bits of range(27)) {
    const color = [1, 3, 9].map((step) => [0, 120, 255][Math.floor(bits / step) % 3]);
    const source = solid(50, 6, [...color, 255]);
    expect(
      largestDifference(render(source, { ...CLEAN, feed }, 0.4).data, source.data),
    ).toBeLessThanOrEqual(2);
  }
});

it.each([752, 1504])(
  "turns stripes at the subcarrier's frequency to colour on one wire, at %i pixels",
  (width) => {
    const stripes = paint(width, 4, (x) => (Math.floor((x * 376) / width) & 1 ? WHITE : BLACK));
    const tintOf = (feed) => {
      const frame = render(stripes, { ...CLEAN, feed });
      return mean(range(width).map((x) => spread(pixelOf(frame, x, 1).slice(0, 3))));
    };
    expect(tintOf('composite')).toBeGreaterThan(120);
    expect(tintOf('svideo')).toBe(0);
  },
);

it.each([1080, 1280, 1920])(
  'leaves stripes far finer than the subcarrier grey, at %i pixels',
  (width) => {
    const stripes = paint(width, 4, (x) => (x & 1 ? WHITE : BLACK));
    const frame = render(stripes, { ...CLEAN, feed: 'composite' });
    const tints = range(width).map((x) => spread(pixelOf(frame, x, 1).slice(0, 3)));
    expect(Math.max(...tints.slice(30, -30))).toBeLessThan(30);
  },
);

describe('an edge', () => {
  // These two are as bright as each other.
  const colors = [
    [100, 140, 60, 255],
    [100, 113, 200, 255],
  ];
  const ofColor = (options, width = 1504) =>
    riseOf(rowOf(render(edge(width, ...colors), options), 2, 2));
  const ofLight = (options) =>
    riseOf(rowOf(render(edge(1504, [40, 40, 40, 255], GREY), options), 2));

  it('spreads wider in colour than in brightness, and much wider on tape', () => {
    const cable = { ...CLEAN, feed: 'svideo' };
    expect(ofColor(cable)).toBeGreaterThan(2 * ofLight(cable));
    expect(ofColor(TAPE)).toBeGreaterThan(2 * ofLight(TAPE));
    expect(ofColor(TAPE)).toBeGreaterThan(2 * ofColor(cable));
  });

  it('is softer on slower tape', () => {
    expect(ofLight({ ...TAPE, tapeSpeed: 'ep' })).toBeGreaterThan(ofLight(TAPE));
  });

  it.each([640, 3000])('spreads over the same share of a picture %i wide', (width) => {
    expect(ofColor(TAPE, width) / ofColor(TAPE)).toBeCloseTo(1, 0.7);
  });
});

it('keeps the edges of composite within three of 752 samples', () => {
  const frame = render(edge(752, [40, 40, 40, 255], GREY), { ...CLEAN, feed: 'composite' });
  expect(riseOf(rowOf(frame, 2)) * 752).toBeLessThanOrEqual(3);
});

describe('the vhs preset', () => {
  const play = (picture, options) => render(picture, { preset: 'vhs', tube: false, ...options });
  const steady = { snow: 0, wobble: 0, dropouts: 0 };

  it('puts one halo after an edge, and no ghost', () => {
    const row = rowOf(play(edge(640, [60, 60, 60, 255], [160, 160, 160, 255]), steady), 1);
    const after = row.slice(row.indexOf(Math.max(...row)));
    expect(after[0] - 160).toBeGreaterThan(20);
    expect(after[0] - 160).toBeLessThan(30);
    expect(160 - Math.min(...after)).toBeLessThan(5);
  });

  it('has a clean body, and a noisy band at the bottom into which black is shifted', () => {
    const frame = play(solid(640, 480, GREY), { dropouts: 0 });
    const rows = (first, count) => range(count).map((y) => rowOf(frame, first + y));
    expect(deviationOf(rows(200, 16).flat())).toBeGreaterThan(1.5);
    expect(deviationOf(rows(200, 16).flat())).toBeLessThan(3);
    expect(deviationOf(rows(464, 16).flatMap((row) => row.slice(80)))).toBeGreaterThan(12);
    for (const row of rows(476, 4)) {
      expect(mean(row.slice(0, 35))).toBeLessThan(45);
      expect(mean(row.slice(70))).toBeGreaterThan(120);
    }
  });

  it('gains a fifth in colour, and keeps its hue', () => {
    const color = [170, 120, 80, 255];
    const shown = pixelOf(play(solid(64, 8, color), steady), 32, 3).slice(0, 3);
    expect(spread(shown) / 90).toBeCloseTo(1.2, 1);
    expect(Math.abs(hueOf(shown) - hueOf(color))).toBeLessThan(2);
  });

  it('has short dropouts of light and dark specks', () => {
    const frame = play(solid(640, 240, GREY), { ...steady, headSwitching: 0, dropouts: 1 });
    const marred = range(240)
      .map((y) => rowOf(frame, y))
      .filter((row) => spread(row) > 10);
    const isMarred = (level) => Math.abs(level - GREY[0]) > 10;
    for (const row of marred)
      expect(row.findLastIndex(isMarred) - row.findIndex(isMarred)).toBeLessThan(76);
    expect(Math.max(...marred.flat())).toBeGreaterThan(230);
    expect(Math.min(...marred.flat())).toBeLessThan(50);
  });
});

describe('tape', () => {
  const pole = paint(376, 240, (x) => (Math.abs(x - 188) < 4 ? WHITE : BLACK));
  const placesOf = (options) => {
    const frame = render(pole, { ...TAPE, ...options }, 0.4);
    return range(240).map((y) => centroid(rowOf(frame, y)));
  };
  const grey = solid(94, 240, GREY);
  const marredRows = (options, seconds) => {
    const frame = render(grey, { ...TAPE, ...options }, seconds);
    return range(240).filter((y) => spread(rowOf(frame, y)) > 10);
  };

  it('rings after an edge', () => {
    const topOf = (ringing) =>
      Math.max(...rowOf(render(edge(752, BLACK, GREY), { ...TAPE, ringing }), 2));
    expect(topOf(1) - topOf(0)).toBeGreaterThan(20);
  });

  it('wobbles all the way down, and switches heads in the last lines alone', () => {
    expect(spread(placesOf({}))).toBeLessThan(0.2);
    expect(spread(placesOf({ wobble: 1 }).slice(0, 200))).toBeGreaterThan(2);
    const switched = placesOf({ headSwitching: 1 });
    expect(spread(switched.slice(0, 230))).toBeLessThan(0.2);
    expect(switched[235] - switched[0]).toBeGreaterThan(5);
  });

  it('drops out on a few lines, and has snow on all', () => {
    const count = mean(range(12).map((k) => marredRows({ dropouts: 1 }, k / 60).length));
    expect(count).toBeGreaterThan(0.3);
    expect(count).toBeLessThan(4);
    expect(marredRows({ snow: 1 }, 0)).toHaveLength(240);
  });

  it('loses tracking in one band, during a burst', () => {
    const rows = marredRows({ tracking: 1 }, peakOfBurst({ ...TAPE, tracking: 1 }));
    expect(rows.length).toBeGreaterThan(5);
    expect(spread(rows)).toBeLessThan(36);
    expect(marredRows({ tracking: 1 }, 0)).toEqual([]);
  });

  it('follows its seed, in any order of time, and closes a loop', () => {
    const at = (seconds, seed = 1) =>
      render(scene(64, 48), { preset: 'vhs', loop: 1.5, seed }, seconds).data;
    const [first, later] = [at(0.75), at(0.25)];
    expect(largestDifference(at(0.75), first)).toBe(0);
    expect(largestDifference(at(2.25), first)).toBe(0);
    expect(largestDifference(later, first)).toBeGreaterThan(10);
    expect(largestDifference(at(0.75, 2), first)).toBeGreaterThan(10);
  });

  it('shows with the tube turned off', () => {
    const options = { preset: 'vhs', tube: false };
    const flawless = { ...options, snow: 0, dropouts: 0, headSwitching: 0 };
    const calm = render(solid(40, 30, GREY), flawless, 0, 160, 120);
    expect(largestDifference(calm.data, solid(160, 120, GREY).data)).toBeLessThanOrEqual(1);
    expect(spread(rowOf(render(grey, options), 9))).toBeGreaterThan(3);
  });
});
