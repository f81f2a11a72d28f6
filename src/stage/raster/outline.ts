// Flattens a path into an outline: closed polygons of straight edges, in the target's pixels. A
// stroke becomes the polygon around the line, with its caps and joints, so it can be filled like
// any other. The code uses only arithmetic and square roots, which give the same results in every
// JavaScript engine.
import {
  copyAffine,
  createAffine,
  determinant,
  IDENTITY,
  type MatrixLike,
} from '../../core/math/affine.js';
import { createBox, setBox } from '../../core/math/box.js';
import { clamp } from '../../core/math/scalar.js';
import { type CapsStyle, type JointStyle, LineStyle } from './line-style.js';
import { NumberList } from './number-list.js';
import { COMMAND_LENGTH, CURVE, MOVE, type Path } from './path.js';
import { toPixelStroke } from './pixel-stroke.js';

/** The furthest that an edge may be from the curve that it approximates, in the target's pixels. */
const TOLERANCE = 0.04;
/** Points that are closer than this share of the tolerance differ only by a rounding error. */
const SAME_POINT = 1e-6;
const MAX_CURVE_SEGMENTS = 256;
const MAX_ARC_DEPTH = 8;

// Indices into the table of unit normals, which holds x, y pairs. `ZERO_NORMAL` stays (0, 0), and
// the slots from `MIDPOINTS` on are for subdividing arcs. Methods take points and normals by index,
// because V8 allocates a heap number for each non-integer passed to a method that is not inlined.
const ZERO_NORMAL = 0;
const FROM = 2;
const TO = 4;
/** The direction of a point between the two ends of a cap or a joint. */
const BETWEEN = 6;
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
  #line = new LineStyle();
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
    this.#line = path.line;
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
    const points = this.#points;
    points.pushPair(x, y);
    if (points.length > 2 && this.#isLastPointAt(points.length - 4)) points.length -= 2;
  }

  #isLastPointAt(point: number): boolean {
    const { values, length } = this.#points;
    const gapX = Math.abs(values[point] - values[length - 2]);
    const gapY = Math.abs(values[point + 1] - values[length - 1]);
    return gapX + gapY <= this.#tolerance * SAME_POINT;
  }

  #traceFill(): void {
    for (let at = 0; at < this.#points.length; at += 2) this.#edgeTo(at, ZERO_NORMAL);
  }

  /**
   * Traces forwards along one side of the line and back along the other, so each cap is just a
   * corner that turns by 180°.
   */
  #traceStroke(): void {
    const points = this.#points;
    let { caps, joints } = this.#line;
    // A closed line needs a joint where its ends meet, so it goes over its first segment again. Two
    // round caps already make a round joint.
    if ((caps !== 'round' || joints !== 'round') && points.length > 4 && this.#isLastPointAt(0)) {
      points.pushPair(points.values[2], points.values[3]);
      caps = 'none';
    }
    const last = points.length - 2;
    if (last === 0) this.#traceDot();
    for (let step = 0; step < 2 * last; step += 2) {
      const at = last - Math.abs(last - step);
      const before = Math.abs(last - Math.abs(last - step + 2));
      const after = last - Math.abs(last - step - 2);
      this.#setNormal(FROM, before, at);
      this.#setNormal(TO, at, after);
      this.#addCorner(at, at === 0 || at === last ? caps : joints);
    }
  }

  #traceDot(): void {
    const normals = this.#normals.fill(0);
    for (let side = -1; side <= 1; side += 2) {
      normals[FROM] = side;
      normals[TO] = -side;
      this.#addCorner(0, this.#line.caps);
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

  /** Adds a cap or a joint about a point, from the normal `FROM` to the normal `TO`. */
  #addCorner(point: number, style: CapsStyle | JointStyle): void {
    const normals = this.#normals;
    const cross = normals[FROM] * normals[TO + 1] - normals[FROM + 1] * normals[TO];
    const isSharp = normals[FROM] * normals[TO] + normals[FROM + 1] * normals[TO + 1] < 0;
    this.#edgeTo(point, FROM);
    if (cross < (isSharp ? -1e-9 : 0)) {
      // This is the inner side of the corner. Passing through the corner's own point keeps the
      // winding number positive, however short the segments are.
      this.#edgeTo(point, ZERO_NORMAL);
      this.#edgeTo(point, TO);
    } else if (style !== 'round') {
      if (style === 'miter' || style === 'square') this.#addMiter(point, style);
      this.#edgeTo(point, TO);
    } else if (isSharp) {
      normals[BETWEEN] = -normals[FROM + 1];
      normals[BETWEEN + 1] = normals[FROM];
      this.#addArc(point, FROM, BETWEEN, MIDPOINTS);
      this.#addArc(point, BETWEEN, TO, MIDPOINTS);
    } else {
      this.#addArc(point, FROM, TO, MIDPOINTS);
    }
  }

  /**
   * Extends the outer sides of two segments until they meet, or until they reach the miter limit. A
   * square cap is the miter of a 180° turn with a limit of 1.
   */
  #addMiter(point: number, style: 'miter' | 'square'): void {
    const normals = this.#normals;
    const limit = style === 'square' ? 1 : this.#line.miterLimit;
    const cosTurn = normals[FROM] * normals[TO] + normals[FROM + 1] * normals[TO + 1];
    const cosHalf = Math.sqrt(Math.max(0, 1 + cosTurn) / 2);
    const sinHalf = Math.sqrt(Math.max(0, 1 - cosTurn) / 2);
    if (sinHalf === 0) return;
    const extension = Math.min(sinHalf / cosHalf, (limit - cosHalf) / sinHalf);
    normals[BETWEEN] = normals[FROM] - normals[FROM + 1] * extension;
    normals[BETWEEN + 1] = normals[FROM + 1] + normals[FROM] * extension;
    this.#edgeTo(point, BETWEEN);
    normals[BETWEEN] = normals[TO] + normals[TO + 1] * extension;
    normals[BETWEEN + 1] = normals[TO + 1] - normals[TO] * extension;
    this.#edgeTo(point, BETWEEN);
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
  const { pixelHinting, scaleMode } = path.line;
  const isPixelStroke = path.thickness !== null && (pixelHinting || scaleMode !== 'normal');
  const hasArea = isPixelStroke
    ? sharedOutline.trace(toPixelStroke(path, matrix), IDENTITY)
    : sharedOutline.trace(path, matrix);
  return hasArea ? sharedOutline : null;
}
