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

export function fillRegion(mask: Uint8Array, width: number, { runs }: Region): void {
  for (const { y, left, right } of runs) mask.fill(1, y * width + left, y * width + right);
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

/** Returns the area under the upper convex hull of points that are sorted by their first number. */
function areaUnderHull(points: [number, number][]): number {
  const hull: [number, number][] = [];
  for (const [x, y] of points) {
    while (hull.length > 1) {
      const [[x0, y0], [x1, y1]] = [hull[hull.length - 2], hull[hull.length - 1]];
      if ((x1 - x0) * (y - y0) < (y1 - y0) * (x - x0)) break;
      hull.pop();
    }
    hull.push([x, y]);
  }
  return hull
    .slice(1)
    .reduce((sum, [x, y], i) => sum + ((x - hull[i][0]) * (y + hull[i][1])) / 2, 0);
}

/** Returns the area of a region's convex hull, in pixels. */
export function hullArea({ runs }: Region): number {
  const firsts = runs.filter(({ y }, i) => runs[i - 1]?.y !== y);
  const lasts = runs.filter(({ y }, i) => runs[i + 1]?.y !== y);
  // The hull runs through the middle of each row, which leaves out half of the two end rows.
  const widthOf = (row: number): number => lasts[row].right - firsts[row].left;
  return (
    areaUnderHull(lasts.map(({ y, right }) => [y, right])) +
    areaUnderHull(firsts.map(({ y, left }) => [y, -left])) +
    (widthOf(0) + widthOf(firsts.length - 1)) / 2
  );
}

/** Returns a mask of the unset pixels that the set pixels do not enclose. */
export function outsideOf(mask: Uint8Array, width: number): Uint8Array {
  const outside = new Uint8Array(mask.length);
  for (const region of findRegions(mask, width))
    if (!region.isSet && region.touchesBorder) fillRegion(outside, width, region);
  return outside;
}
