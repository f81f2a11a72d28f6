// Decides what a cut-out does with holes, which are enclosed areas in the backdrop's colour. A hole
// is either a gap through which the backdrop shows, such as the counter (the inside) of a letter, or
// a mark that was painted in that colour, such as a white arrow on a badge. Only geometry tells
// them apart. A "shape" is a connected piece of the art, and all the holes of a shape are treated
// alike.
import { DISTANCE_UNIT, distanceTransform } from './mask.js';
import {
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
/** The counter of an O or a D fills its bounding box as the letter does, to within this fraction. */
const MAX_FILL_DIFFERENCE = 0.12;
/** A hole of fewer pixels than this may be noise, so it is not counted, and larger holes decide for it. */
const MIN_HOLE_AREA = 6;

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
  const isInWord = shapes.some((other) => other !== shape && areNeighbouringLetters(shape, other));
  if (stroke > MAX_STROKE[isInWord ? 'inWord' : 'alone']) return true;
  if (isInWord) return false;
  // A thin shape with a concave outline is a lone letter, a joined-up word or a line drawing.
  if (!isConvex) return hasConcaveHoles && stroke > MAX_STROKE.alone / 2;
  const echoesOutline = (hole: Region): boolean =>
    Math.abs(boxFill(hole) - boxFill(shape)) <= MAX_FILL_DIFFERENCE;
  return holes.length > 2 || !holes.every(echoesOutline);
}

/** Sorts the holes of `artMask` into marks and gaps. */
export function findHoles(artMask: Uint8Array, width: number, mode: HoleMode): Holes {
  const result: Holes = { marks: new Uint8Array(artMask.length), keptCount: 0, clearedCount: 0 };
  const regions = findRegions(artMask, width).filter(({ isSet }) => isSet);
  if (regions.every(({ children }) => children.length === 0)) return result;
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
