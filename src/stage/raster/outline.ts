// Turns a path into straight edges in the target's pixels. Only arithmetic and square roots are
// used, on which all engines agree.
import { copyAffine, createAffine, determinant, type MatrixLike } from '../../math/affine.js';
import { createBox, setBox } from '../../math/box.js';
import { clamp } from '../../math/scalar.js';
import { NumberList } from './number-list.js';
import { CURVE, MOVE, type Path, STEP_LENGTH } from './path.js';

/** How far, in pixels of the target, an edge may stray from the curve that it stands for. */
const TOLERANCE = 0.04;
const MAX_CURVE_PIECES = 256;
const MAX_ARC_HALVINGS = 8;

export class Outline {
  /** Each edge as x0, y0, x1, y1. */
  readonly edges = new NumberList();
  readonly bounds = createBox();
  /** Fills are even-odd, as in Flash. A stroke is all that it winds round, overlaps included. */
  isEvenOdd = true;

  readonly #matrix = createAffine();
  /** The run of the path that is being traced, as x, y in the shape's own coordinates. */
  readonly #points = new NumberList();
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
    const { values, length } = this.#points;
    for (let at = 0; at < length; at += 2) this.#edgeTo(values[at], values[at + 1]);
  }

  /** Goes out along one side of the line and back along the other, so a cap is just a U-turn. */
  #traceStroke(): void {
    const { values, length } = this.#points;
    if (length === 2) {
      this.#join(values[0], values[1], 1, 0, -1, 0);
      this.#join(values[0], values[1], -1, 0, 1, 0);
      return;
    }
    const last = length - 2;
    for (let place = 0; place < 2 * last; place += 2) {
      const at = last - Math.abs(last - place);
      const before = Math.abs(last - Math.abs(last - place + 2));
      const after = last - Math.abs(last - place - 2);
      const x = values[at];
      const y = values[at + 1];
      const inX = x - values[before];
      const inY = y - values[before + 1];
      const outX = values[after] - x;
      const outY = values[after + 1] - y;
      const inward = Math.sqrt(inX * inX + inY * inY);
      const outward = Math.sqrt(outX * outX + outY * outY);
      this.#join(x, y, inY / inward, -inX / inward, outY / outward, -outX / outward);
    }
  }

  /** Goes round the corner at (x, y), from the unit normal (ax, ay) to (bx, by). */
  #join(x: number, y: number, ax: number, ay: number, bx: number, by: number): void {
    const radius = this.#radius;
    const cross = ax * by - ay * bx;
    const isSharp = ax * bx + ay * by < 0;
    this.#edgeTo(x + ax * radius, y + ay * radius);
    if (cross < (isSharp ? -1e-9 : 0)) {
      // On the inside, passing through the corner keeps the winding positive however short the line.
      this.#edgeTo(x, y);
      this.#edgeTo(x + bx * radius, y + by * radius);
    } else if (isSharp) {
      this.#arc(x, y, ax, ay, -ay, ax, MAX_ARC_HALVINGS);
      this.#arc(x, y, -ay, ax, bx, by, MAX_ARC_HALVINGS);
    } else {
      this.#arc(x, y, ax, ay, bx, by, MAX_ARC_HALVINGS);
    }
  }

  /** An arc of at most a quarter turn, halved until it is flat enough. */
  #arc(x: number, y: number, ax: number, ay: number, bx: number, by: number, depth: number): void {
    const radius = this.#radius;
    const sum = Math.sqrt((ax + bx) * (ax + bx) + (ay + by) * (ay + by));
    if (depth > 0 && radius * (1 - sum / 2) > this.#tolerance) {
      this.#arc(x, y, ax, ay, (ax + bx) / sum, (ay + by) / sum, depth - 1);
      this.#arc(x, y, (ax + bx) / sum, (ay + by) / sum, bx, by, depth - 1);
    } else {
      this.#edgeTo(x + bx * radius, y + by * radius);
    }
  }

  #edgeTo(ownX: number, ownY: number): void {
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
