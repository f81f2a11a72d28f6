// Splits a mask into connected regions, and measures them. Set pixels are 8-connected and unset
// pixels are 4-connected, so that every region lies inside exactly one region of the other kind.

/** A horizontal stretch of pixels. `right` is exclusive. */
interface Run {
  y: number;
  left: number;
  right: number;
}

export interface Region {
  /** Whether the region's pixels are set in the mask. */
  isSet: boolean;
  /** The region's pixels, from top to bottom and from left to right. */
  runs: Run[];
  area: number;
  /** The bounding box. `right` and `bottom` are exclusive. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  touchesBorder: boolean;
  /** The regions that this one surrounds directly. */
  children: Region[];
}

/** A run in a union-find forest, in which the root of each tree is its region's first run. */
class LinkedRun implements Run {
  link: LinkedRun = this;
  region?: Region;

  constructor(
    readonly y: number,
    readonly left: number,
    readonly right: number,
    readonly value: number,
  ) {}

  root(): LinkedRun {
    let run: LinkedRun = this;
    while (run.link !== run) run = run.link = run.link.link;
    return run;
  }

  join(other: LinkedRun): void {
    const [a, b] = [this.root(), other.root()];
    if ((a.y - b.y || a.left - b.left) < 0) b.link = a;
    else a.link = b;
  }
}

function linkRuns(mask: Uint8Array, width: number): LinkedRun[] {
  const runs: LinkedRun[] = [];
  for (let y = 0, above = 0; y * width < mask.length; y++) {
    const [rowOffset, rowStart] = [y * width, runs.length];
    for (let left = 0, right = 0; left < width; left = right) {
      const value = mask[rowOffset + left];
      while (right < width && mask[rowOffset + right] === value) right++;
      const run = new LinkedRun(y, left, right, value);
      while (above < rowStart && runs[above].right < left) above++;
      // Adding `value` lets set runs join at their corners.
      for (let i = above; i < rowStart && runs[i].left < right + value; i++)
        if (runs[i].value === value && runs[i].right + value > left) run.join(runs[i]);
      runs.push(run);
    }
    above = rowStart;
  }
  return runs;
}

/** Returns all the regions of a mask. A region comes before those that it surrounds. */
export function findRegions(mask: Uint8Array, width: number): Region[] {
  const height = mask.length / width;
  const regions: Region[] = [];
  const leftNeighbours: (Region | undefined)[] = [];
  let previous: Region | undefined;
  for (const run of linkRuns(mask, width)) {
    const { y, left, right } = run;
    const root = run.root();
    if (!root.region) {
      const box = { left, top: y, right, bottom: y + 1 };
      const isSet = run.value === 1;
      root.region = { isSet, runs: [], area: 0, ...box, touchesBorder: false, children: [] };
      regions.push(root.region);
      leftNeighbours.push(previous);
    }
    const { region } = root;
    region.runs.push(run);
    region.area += right - left;
    region.left = Math.min(region.left, left);
    region.right = Math.max(region.right, right);
    region.bottom = y + 1;
    region.touchesBorder ||= left === 0 || y === 0 || right === width || y === height - 1;
    previous = region;
  }
  // The pixel to the left of an enclosed region's first pixel belongs to the region around it.
  for (const [i, region] of regions.entries())
    if (!region.touchesBorder) leftNeighbours[i]?.children.push(region);
  return regions;
}

/** Calls `visit` with the index of each pixel of a region. */
export function forEachPixel({ runs }: Region, width: number, visit: (i: number) => void): void {
  for (const { y, left, right } of runs)
    for (let i = y * width + left; i < y * width + right; i++) visit(i);
}

export function fillRegion(
  mask: Uint8Array,
  width: number,
  { runs }: Pick<Region, 'runs'>,
  value = 1,
): void {
  for (const { y, left, right } of runs) mask.fill(value, y * width + left, y * width + right);
}

export function overlaps({ runs }: Region, width: number, mask: Uint8Array): boolean {
  return runs.some(({ y, left, right }) =>
    mask.subarray(y * width + left, y * width + right).includes(1),
  );
}

/** Returns the area inside a region's outline, with all that it surrounds. */
export function filledArea({ area, children }: Region): number {
  return children.reduce((sum, child) => sum + filledArea(child), area);
}

/**
 * Returns the least concave function that is nowhere below the values, at each of their indices.
 */
function upperHull(values: number[]): number[] {
  const corners: number[] = [];
  const slope = (from: number, to: number): number => (values[to] - values[from]) / (to - from);
  for (let i = 0; i < values.length; corners.push(i++)) {
    for (let n = corners.length; n > 1; n--) {
      if (slope(corners[n - 2], corners[n - 1]) > slope(corners[n - 1], i)) break;
      corners.pop();
    }
  }
  return corners.flatMap((from, i) => {
    const to = corners[i + 1] ?? from + 1;
    const step = to < values.length ? slope(from, to) : 0;
    return Array.from({ length: to - from }, (_, k) => values[from] + k * step);
  });
}

/** Returns each row of a region's convex hull. The ends of a row may be fractional. */
export function convexHull({ runs, top }: Region): Run[] {
  const lefts = upperHull(runs.filter(({ y }, i) => runs[i - 1]?.y !== y).map(({ left }) => -left));
  const rights = upperHull(
    runs.filter(({ y }, i) => runs[i + 1]?.y !== y).map(({ right }) => right),
  );
  return rights.map((right, i) => ({ y: top + i, left: -lefts[i], right }));
}

export function hullArea(region: Region): number {
  return convexHull(region).reduce((sum, { left, right }) => sum + right - left, 0);
}

/** Returns a mask of the unset pixels that the set pixels do not enclose. */
export function outsideOf(mask: Uint8Array, width: number): Uint8Array {
  const outside = new Uint8Array(mask.length);
  for (const region of findRegions(mask, width))
    if (!region.isSet && region.touchesBorder) fillRegion(outside, width, region);
  return outside;
}
