// Decides what a cut-out does with holes, which are enclosed areas in the backdrop's colour. A hole
// is either a gap through which the backdrop shows, such as the counter (the inside) of a letter,
// or a mark that was painted in that colour, such as a white arrow on a badge. Only geometry tells
// them apart. A "shape" is a connected piece of the art, and all the holes of a shape are treated
// alike.
import { DISTANCE_UNIT, distanceTransform } from './mask.js';
import {
  convexHull,
  filledArea,
  fillRegion,
  findRegions,
  forEachPixel,
  hullArea,
  type Region,
} from './regions.js';

export const HOLE_MODES = ['auto', 'keep', 'clear'] as const;
export type HoleMode = (typeof HOLE_MODES)[number];

/** A region that fills this fraction of its convex hull counts as convex. */
const MIN_SOLIDITY = { hole: 0.8, shape: 0.92 };
/** Holes are a mark, and not counters, if this fraction of their area is in concave ones. */
const MIN_CONCAVE_FRACTION = 0.3;
/** A shape whose ink covers less than this fraction of the area inside its outline is line art. */
const MAX_LINE_ART_INK = 0.45;
/** The thickest stroke, as a fraction of the shape's height, in a word and in a lone letter. */
const MAX_STROKE = { inWord: 0.55, alone: 0.36 };
/** Letters of one word differ by at most these factors. */
const MAX_LETTER_RATIO = { height: 2.2, stroke: 1.6 };
/**
 * The counter of an O or a D fills its bounding box as the letter does, to within this fraction.
 */
const MAX_FILL_DIFFERENCE = 0.12;
/**
 * A hole of fewer pixels than this may be noise, so it is not counted, and larger holes decide for
 * it.
 */
const MIN_HOLE_AREA = 6;
/**
 * The limits on a badge with an open mark. `maxOpening` is relative to the root of the mark's area.
 */
const OPEN_MARK = {
  minBadgeSide: 24,
  minStroke: 0.3,
  maxAspectRatio: 1.15,
  minBoxFill: 0.75,
  minAreaFraction: 0.06,
  maxOpening: 0.6,
};

interface Shape extends Region {
  /** The diameter of the largest disc that fits in the shape's ink. */
  stroke: number;
}

export interface Holes {
  /** A mask of the holes that stay opaque. */
  marks: Uint8Array;
  keptCount: number;
  clearedCount: number;
}

const heightOf = ({ top, bottom }: Region): number => bottom - top;
const widthOf = ({ left, right }: Region): number => right - left;
const ratioOf = (a: number, b: number): number => Math.max(a / b, b / a);

function sumOf(regions: Region[], measure: (region: Region) => number): number {
  return regions.reduce((sum, region) => sum + measure(region), 0);
}

function boxFill(region: Region): number {
  return filledArea(region) / (widthOf(region) * heightOf(region));
}

/** Whether two shapes stand side by side and are as alike as two letters of a word. */
function areNeighbouringLetters(a: Shape, b: Shape): boolean {
  const overlap = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const gap = Math.max(a.left, b.left) - Math.min(a.right, b.right);
  const shorter = Math.min(heightOf(a), heightOf(b));
  return (
    overlap > shorter / 2 &&
    gap > -Math.min(widthOf(a), widthOf(b)) / 2 &&
    gap < 1.5 * shorter &&
    ratioOf(heightOf(a), heightOf(b)) <= MAX_LETTER_RATIO.height &&
    // The added pixel allows for rounding in thin strokes.
    ratioOf(a.stroke + 1, b.stroke + 1) <= MAX_LETTER_RATIO.stroke
  );
}

function isInWord(shape: Shape, shapes: Shape[]): boolean {
  return shapes.some((other) => other !== shape && areNeighbouringLetters(shape, other));
}

/** Whether the `holes` of a shape are marks painted on it, rather than gaps in it. */
function hasMarks(shape: Shape, holes: Region[], shapes: Shape[]): boolean {
  const area = filledArea(shape);
  const holeArea = sumOf(holes, (hole) => hole.area);
  // A thin ring close around a solid shape is part of a badge, so the largest such shape counts.
  const islands = holes.flatMap(({ children }) => children);
  const ink = shape.area + islands.reduce((most, island) => Math.max(most, island.area), 0);
  if (ink < MAX_LINE_ART_INK * area && holeArea > shape.area) return false;
  if (ink > 2 * shape.area) return true;

  const isConvex = area >= MIN_SOLIDITY.shape * hullArea(shape);
  const concave = holes.filter((hole) => hole.area < MIN_SOLIDITY.hole * hullArea(hole));
  const hasConcaveHoles = sumOf(concave, (hole) => hole.area) >= MIN_CONCAVE_FRACTION * holeArea;
  if (isConvex && hasConcaveHoles) return true;

  const stroke = shape.stroke / heightOf(shape);
  if (isInWord(shape, shapes)) return stroke > MAX_STROKE.inWord;
  if (stroke > MAX_STROKE.alone) return true;
  // A thin shape with a concave outline is a lone letter, a joined-up word or a line drawing.
  if (!isConvex) return hasConcaveHoles && stroke > MAX_STROKE.alone / 2;
  const echoesOutline = (hole: Region): boolean =>
    Math.abs(boxFill(hole) - boxFill(shape)) <= MAX_FILL_DIFFERENCE;
  return holes.length > 2 || !holes.every(echoesOutline);
}

/**
 * Finds the marks that run off the edge of a round or square badge, such as a letter that stands on
 * its rim. Such a mark is a concave part of the badge's convex hull, with a narrow opening.
 */
function findOpenMarks(shape: Shape, shapes: Shape[]): Region['runs'][] {
  const [width, height] = [widthOf(shape), heightOf(shape)];
  const area = hullArea(shape);
  const isBadge =
    height >= OPEN_MARK.minBadgeSide &&
    shape.stroke > OPEN_MARK.minStroke * height &&
    ratioOf(width, height) < OPEN_MARK.maxAspectRatio &&
    area > OPEN_MARK.minBoxFill * width * height;
  if (!isBadge || isInWord(shape, shapes)) return [];
  const hull = new Uint8Array(width * height);
  const fill = (mask: Uint8Array, value: number, runs: Region['runs']): void => {
    for (const { y, left, right } of runs) {
      const start = (y - shape.top) * width - shape.left;
      mask.fill(value, start + Math.round(left), start + Math.round(right));
    }
  };
  fill(hull, 1, convexHull(shape));
  // The rim is left out, because slivers along it would join the pockets.
  const depths = distanceTransform(hull, width);
  const pockets = hull.map((_, i) => (depths[i] > DISTANCE_UNIT ? 1 : 0));
  fill(pockets, 0, shape.runs);
  return findRegions(pockets, width)
    .filter((pocket) => {
      if (!pocket.isSet || pocket.area < OPEN_MARK.minAreaFraction * area) return false;
      let opening = 0;
      forEachPixel(pocket, width, (i) => {
        if (depths[i] <= 2 * DISTANCE_UNIT) opening++;
      });
      const isNarrow = opening > 0 && opening < OPEN_MARK.maxOpening * Math.sqrt(pocket.area);
      return isNarrow && pocket.area < MIN_SOLIDITY.hole * hullArea(pocket);
    })
    .map(({ runs }) =>
      runs.map(({ y, left, right }) => ({
        y: y + shape.top,
        left: left + shape.left,
        right: right + shape.left,
      })),
    );
}

/** Sorts the holes of `artMask` into marks and gaps. */
export function findHoles(artMask: Uint8Array, width: number, mode: HoleMode): Holes {
  const result: Holes = { marks: new Uint8Array(artMask.length), keptCount: 0, clearedCount: 0 };
  const regions = findRegions(artMask, width).filter(({ isSet }) => isSet);
  const distances = distanceTransform(artMask, width);
  const shapes = regions.map((region): Shape => {
    let radius = 0;
    forEachPixel(region, width, (i) => {
      if (distances[i] > radius) radius = distances[i];
    });
    return Object.assign(region, { stroke: (2 * radius) / DISTANCE_UNIT - 1 });
  });
  // Whatever lies on a mark is opaque too, such as the highlight in the pupil of a white eye.
  const onMarks = new Set<Region>();
  for (const shape of shapes) {
    for (const runs of mode === 'clear' ? [] : findOpenMarks(shape, shapes)) {
      fillRegion(result.marks, width, { runs });
      result.keptCount++;
    }
    const holes = shape.children.filter(({ area }) => area >= MIN_HOLE_AREA);
    if (shape.children.length === 0) continue;
    const isKept =
      mode === 'auto'
        ? onMarks.has(shape) || hasMarks(shape, holes.length > 0 ? holes : shape.children, shapes)
        : mode === 'keep';
    result[isKept ? 'keptCount' : 'clearedCount'] += holes.length;
    for (const hole of isKept ? shape.children : []) {
      fillRegion(result.marks, width, hole);
      for (const island of hole.children) onMarks.add(island);
    }
  }
  return result;
}
