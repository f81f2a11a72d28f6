// Flattens a path into an outline: closed polygons of straight edges, in the target's pixels. A
// stroke becomes the polygon around the line, with round caps and joins, so it can be filled like
// any other. The code uses only arithmetic and square roots, which give the same results in every
// JavaScript engine.
import { copyAffine, createAffine, determinant, type MatrixLike } from '../../core/math/affine.js';
import { createBox, setBox } from '../../core/math/box.js';
import { clamp } from '../../core/math/scalar.js';
import { NumberList } from './number-list.js';
import { COMMAND_LENGTH, CURVE, MOVE, type Path } from './path.js';

/** The furthest that an edge may be from the curve that it approximates, in the target's pixels. */
const TOLERANCE = 0.04;
const MAX_CURVE_SEGMENTS = 256;
const MAX_ARC_DEPTH = 8;

// Indices into the table of unit normals, which holds x, y pairs. `ZERO_NORMAL` stays (0, 0), and
// the slots from `MIDPOINTS` on are for subdividing arcs. Methods take points and normals by index,
// because V8 allocates a heap number for each non-integer passed to a method that is not inlined.
const ZERO_NORMAL = 0;
const FROM = 2;
const TO = 4;
const QUARTER_TURN = 6;
const MIDPOINTS = 8;

export class Outline {
  /** The edges, as four numbers each: x0, y0, x1, y1. */
  readonly edges = new NumberList();
  readonly bounds = createBox();
  /**
   * Fills use the even-odd rule, as in Flash. Strokes use the non-zero winding rule, so that their
   * overlaps are filled too.
   */
  isEvenOdd = true;

  readonly #matrix = createAffine();
  /** The points of the current subpath, as x, y pairs in the shape's own coordinates. */
  readonly #points = new NumberList();
  readonly #normals = new Float64Array(MIDPOINTS + 2 * MAX_ARC_DEPTH);
  #tolerance = 0;
  #radius = 0;
  #isPenDown = false;
  #firstX = 0;
  #firstY = 0;
  #penX = 0;
  #penY = 0;

  /** Replaces this outline with the outline of a path, and returns whether it has any area. */
  trace(path: Path, matrix: MatrixLike): boolean {
    const { a, b, c, d } = copyAffine(this.#matrix, matrix);
    const area = Math.abs(determinant(matrix));
    if (!(area > 0)) return false;
    this.#tolerance = TOLERANCE / Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    // As in Flash, no line is thinner than a pixel.
    this.#radius = Math.max(path.thickness ?? 0, 1 / Math.sqrt(area)) / 2;
    this.isEvenOdd = path.thickness === null;
    this.edges.length = 0;
    setBox(this.bounds, Infinity, Infinity, -Infinity, -Infinity);
    for (let at = 0; at < path.commands.length; ) {
      const start = at;
      at = this.#flattenSubpath(path.commands, start);
      if (at - start === COMMAND_LENGTH) continue;
      if (this.isEvenOdd) this.#traceFill();
      else this.#traceStroke();
      this.#close();
    }
    const { left, top, right, bottom } = this.bounds;
    return left < right && top < bottom && Number.isFinite(right - left + (bottom - top));
  }

  /**
   * Flattens the subpath from one `MOVE` command to the next into `#points`, and returns the index
   * at which the subpath ends.
   */
  #flattenSubpath({ values, length }: NumberList, start: number): number {
    this.#points.length = 0;
    let at = start;
    do {
      if (values[at] === CURVE) this.#flattenCurve(values, at);
      this.#addPoint(values[at + 4], values[at + 5]);
      at += COMMAND_LENGTH;
    } while (at < length && values[at] !== MOVE);
    return at;
  }

  #flattenCurve(commands: Float64Array, at: number): void {
    const x = commands[at - 2];
    const y = commands[at - 1];
    const linearX = 2 * (commands[at + 2] - x);
    const linearY = 2 * (commands[at + 3] - y);
    const quadraticX = commands[at + 4] - x - linearX;
    const quadraticY = commands[at + 5] - y - linearY;
    // This is the curve's greatest distance from its chord. Using n segments divides it by n².
    const deviation = Math.sqrt(quadraticX * quadraticX + quadraticY * quadraticY) / 4;
    const segments = clamp(
      Math.ceil(Math.sqrt(deviation / this.#tolerance)),
      1,
      MAX_CURVE_SEGMENTS,
    );
    for (let segment = 1; segment < segments; segment++) {
      const t = segment / segments;
      this.#addPoint(x + (linearX + quadraticX * t) * t, y + (linearY + quadraticY * t) * t);
    }
  }

  /**
   * Adds a point, unless it is so close to the previous one that their segment has no direction.
   */
  #addPoint(x: number, y: number): void {
    const { values, length } = this.#points;
    const gap = length ? Math.abs(x - values[length - 2]) + Math.abs(y - values[length - 1]) : 1;
    if (gap > 1e-100) this.#points.pushPair(x, y);
  }

  #traceFill(): void {
    for (let at = 0; at < this.#points.length; at += 2) this.#edgeTo(at, ZERO_NORMAL);
  }

  /**
   * Traces forwards along one side of the line and back along the other, so each cap is just a join
   * that turns by 180°.
   */
  #traceStroke(): void {
    const last = this.#points.length - 2;
    if (last === 0) this.#traceDot();
    for (let step = 0; step < 2 * last; step += 2) {
      const at = last - Math.abs(last - step);
      const before = Math.abs(last - Math.abs(last - step + 2));
      const after = last - Math.abs(last - step - 2);
      this.#setNormal(FROM, before, at);
      this.#setNormal(TO, at, after);
      this.#addJoin(at);
    }
  }

  #traceDot(): void {
    const normals = this.#normals.fill(0);
    for (let side = -1; side <= 1; side += 2) {
      normals[FROM] = side;
      normals[TO] = -side;
      this.#addJoin(0);
    }
  }

  /** Stores the unit normal of the segment between two points at the index `normal`. */
  #setNormal(normal: number, from: number, to: number): void {
    const { values } = this.#points;
    const x = values[to] - values[from];
    const y = values[to + 1] - values[from + 1];
    const length = Math.sqrt(x * x + y * y);
    this.#normals[normal] = y / length;
    this.#normals[normal + 1] = -x / length;
  }

  /** Adds a round join about a point, from the normal `FROM` to the normal `TO`. */
  #addJoin(point: number): void {
    const normals = this.#normals;
    const cross = normals[FROM] * normals[TO + 1] - normals[FROM + 1] * normals[TO];
    const isSharp = normals[FROM] * normals[TO] + normals[FROM + 1] * normals[TO + 1] < 0;
    this.#edgeTo(point, FROM);
    if (cross < (isSharp ? -1e-9 : 0)) {
      // This is the inner side of the corner. Passing through the corner's own point keeps the
      // winding number positive, however short the segments are.
      this.#edgeTo(point, ZERO_NORMAL);
      this.#edgeTo(point, TO);
    } else if (isSharp) {
      normals[QUARTER_TURN] = -normals[FROM + 1];
      normals[QUARTER_TURN + 1] = normals[FROM];
      this.#addArc(point, FROM, QUARTER_TURN, MIDPOINTS);
      this.#addArc(point, QUARTER_TURN, TO, MIDPOINTS);
    } else {
      this.#addArc(point, FROM, TO, MIDPOINTS);
    }
  }

  /**
   * Adds an arc of at most a quarter turn, bisecting it until each piece is flat enough. `middle`
   * is the index of an unused slot in the table of normals.
   */
  #addArc(point: number, from: number, to: number, middle: number): void {
    const normals = this.#normals;
    const x = normals[from] + normals[to];
    const y = normals[from + 1] + normals[to + 1];
    const length = Math.sqrt(x * x + y * y);
    if (middle < normals.length && this.#radius * (1 - length / 2) > this.#tolerance) {
      normals[middle] = x / length;
      normals[middle + 1] = y / length;
      this.#addArc(point, from, middle, middle + 2);
      this.#addArc(point, middle, to, middle + 2);
    } else {
      this.#edgeTo(point, to);
    }
  }

  /** Adds an edge to the position one stroke radius from a point, in the direction of a normal. */
  #edgeTo(point: number, normal: number): void {
    const localX = this.#points.values[point] + this.#normals[normal] * this.#radius;
    const localY = this.#points.values[point + 1] + this.#normals[normal + 1] * this.#radius;
    const { a, b, c, d, tx, ty } = this.#matrix;
    const x = a * localX + c * localY + tx;
    const y = b * localX + d * localY + ty;
    const { bounds } = this;
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
    if (!this.#isPenDown) {
      this.#isPenDown = true;
      this.#firstX = this.#penX = x;
      this.#firstY = this.#penY = y;
    }
    this.#addEdge(x, y);
  }

  #close(): void {
    this.#addEdge(this.#firstX, this.#firstY);
    this.#isPenDown = false;
  }

  /** Adds an edge from the pen. A horizontal edge crosses no scanline, so it is left out. */
  #addEdge(x: number, y: number): void {
    if (y !== this.#penY) {
      this.edges.pushPair(this.#penX, this.#penY);
      this.edges.pushPair(x, y);
    }
    this.#penX = x;
    this.#penY = y;
  }
}

let sharedOutline: Outline | undefined;

/**
 * Returns the outline of a path, or null if it has no area. The next call overwrites the result.
 */
export function outlineOf(path: Path, matrix: MatrixLike): Outline | null {
  sharedOutline ??= new Outline();
  return sharedOutline.trace(path, matrix) ? sharedOutline : null;
}
