// Turns a path into straight edges in the target's pixels. Only arithmetic and square roots are
// used, on which all engines agree.
import { copyAffine, createAffine, determinant, type MatrixLike } from '../../core/math/affine.js';
import { createBox, setBox } from '../../core/math/box.js';
import { clamp } from '../../core/math/scalar.js';
import { NumberList } from './number-list.js';
import { CURVE, MOVE, type Path, STEP_LENGTH } from './path.js';

/** How far, in pixels of the target, an edge may stray from the curve that it stands for. */
const TOLERANCE = 0.04;
const MAX_CURVE_PIECES = 256;
const MAX_ARC_HALVINGS = 8;

// Places in the table of unit normals. Points and normals are passed by place, because each fraction
// passed to a method that is not inlined becomes garbage.
const CENTRE = 0;
const FROM = 2;
const TO = 4;
const QUARTER = 6;
const HALVES = 8;

export class Outline {
  /** Each edge as x0, y0, x1, y1. */
  readonly edges = new NumberList();
  readonly bounds = createBox();
  /** Fills are even-odd, as in Flash. A stroke is all that it winds round, overlaps included. */
  isEvenOdd = true;

  readonly #matrix = createAffine();
  /** The run of the path that is being traced, as x, y in the shape's own coordinates. */
  readonly #points = new NumberList();
  readonly #normals = new Float64Array(HALVES + 2 * MAX_ARC_HALVINGS);
  #tolerance = 0;
  #radius = 0;
  #isPenDown = false;
  #firstX = 0;
  #firstY = 0;
  #penX = 0;
  #penY = 0;

  /** Becomes the outline of a path, and says whether that has any area. */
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
    for (let at = 0; at < path.steps.length; ) {
      const start = at;
      at = this.#flattenRun(path.steps, start);
      if (at - start === STEP_LENGTH) continue;
      if (this.isEvenOdd) this.#traceFill();
      else this.#traceStroke();
      this.#close();
    }
    const { left, top, right, bottom } = this.bounds;
    return left < right && top < bottom && Number.isFinite(right - left + (bottom - top));
  }

  /** Reads the steps from one move up to the next, and returns where they end. */
  #flattenRun({ values, length }: NumberList, start: number): number {
    this.#points.length = 0;
    let at = start;
    do {
      if (values[at] === CURVE) this.#flattenCurve(values, at);
      this.#addPoint(values[at + 4], values[at + 5]);
      at += STEP_LENGTH;
    } while (at < length && values[at] !== MOVE);
    return at;
  }

  #flattenCurve(steps: Float64Array, at: number): void {
    const x = steps[at - 2];
    const y = steps[at - 1];
    const leadX = 2 * (steps[at + 2] - x);
    const leadY = 2 * (steps[at + 3] - y);
    const bendX = steps[at + 4] - x - leadX;
    const bendY = steps[at + 5] - y - leadY;
    const sag = Math.sqrt(bendX * bendX + bendY * bendY) / 4;
    const pieces = clamp(Math.ceil(Math.sqrt(sag / this.#tolerance)), 1, MAX_CURVE_PIECES);
    for (let piece = 1; piece < pieces; piece++) {
      const t = piece / pieces;
      this.#addPoint(x + (leadX + bendX * t) * t, y + (leadY + bendY * t) * t);
    }
  }

  /** Skips a point too close to the last for the line between them to have a direction. */
  #addPoint(x: number, y: number): void {
    const { values, length } = this.#points;
    const gap = length ? Math.abs(x - values[length - 2]) + Math.abs(y - values[length - 1]) : 1;
    if (gap > 1e-100) this.#points.pushPair(x, y);
  }

  #traceFill(): void {
    for (let at = 0; at < this.#points.length; at += 2) this.#edgeTo(at, CENTRE);
  }

  /** Goes out along one side of the line and back along the other, so a cap is just a U-turn. */
  #traceStroke(): void {
    const last = this.#points.length - 2;
    if (last === 0) this.#traceDot();
    for (let place = 0; place < 2 * last; place += 2) {
      const at = last - Math.abs(last - place);
      const before = Math.abs(last - Math.abs(last - place + 2));
      const after = last - Math.abs(last - place - 2);
      this.#setNormal(FROM, before, at);
      this.#setNormal(TO, at, after);
      this.#join(at);
    }
  }

  #traceDot(): void {
    const normals = this.#normals.fill(0);
    for (let side = -1; side <= 1; side += 2) {
      normals[FROM] = side;
      normals[TO] = -side;
      this.#join(0);
    }
  }

  /** Sets a normal to that of the line between two points. */
  #setNormal(normal: number, from: number, to: number): void {
    const { values } = this.#points;
    const x = values[to] - values[from];
    const y = values[to + 1] - values[from + 1];
    const length = Math.sqrt(x * x + y * y);
    this.#normals[normal] = y / length;
    this.#normals[normal + 1] = -x / length;
  }

  /** Goes round a point, from the normal `FROM` to the normal `TO`. */
  #join(point: number): void {
    const normals = this.#normals;
    const cross = normals[FROM] * normals[TO + 1] - normals[FROM + 1] * normals[TO];
    const isSharp = normals[FROM] * normals[TO] + normals[FROM + 1] * normals[TO + 1] < 0;
    this.#edgeTo(point, FROM);
    if (cross < (isSharp ? -1e-9 : 0)) {
      // On the inside, passing through the corner keeps the winding positive however short the line.
      this.#edgeTo(point, CENTRE);
      this.#edgeTo(point, TO);
    } else if (isSharp) {
      normals[QUARTER] = -normals[FROM + 1];
      normals[QUARTER + 1] = normals[FROM];
      this.#arc(point, FROM, QUARTER, HALVES);
      this.#arc(point, QUARTER, TO, HALVES);
    } else {
      this.#arc(point, FROM, TO, HALVES);
    }
  }

  /** An arc of at most a quarter turn, halved until it is flat enough. `middle` is a free normal. */
  #arc(point: number, from: number, to: number, middle: number): void {
    const normals = this.#normals;
    const x = normals[from] + normals[to];
    const y = normals[from + 1] + normals[to + 1];
    const length = Math.sqrt(x * x + y * y);
    if (middle < normals.length && this.#radius * (1 - length / 2) > this.#tolerance) {
      normals[middle] = x / length;
      normals[middle + 1] = y / length;
      this.#arc(point, from, middle, middle + 2);
      this.#arc(point, middle, to, middle + 2);
    } else {
      this.#edgeTo(point, to);
    }
  }

  /** Goes to a radius along a normal from a point. */
  #edgeTo(point: number, normal: number): void {
    const ownX = this.#points.values[point] + this.#normals[normal] * this.#radius;
    const ownY = this.#points.values[point + 1] + this.#normals[normal + 1] * this.#radius;
    const { a, b, c, d, tx, ty } = this.#matrix;
    const x = a * ownX + c * ownY + tx;
    const y = b * ownX + d * ownY + ty;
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

  /** A level edge crosses no scanline, so it is left out. */
  #addEdge(x: number, y: number): void {
    if (y !== this.#penY) {
      this.edges.pushPair(this.#penX, this.#penY);
      this.edges.pushPair(x, y);
    }
    this.#penX = x;
    this.#penY = y;
  }
}

let shared: Outline | undefined;

/** The outline of a path, or null if it has no area. It is good until the next call. */
export function outlineOf(path: Path, matrix: MatrixLike): Outline | null {
  shared ??= new Outline();
  return shared.trace(path, matrix) ? shared : null;
}
