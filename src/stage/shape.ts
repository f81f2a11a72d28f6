import {
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
} from '../core/math/affine.js';
import { cosTurns, sinTurns } from '../core/math/scalar.js';
import { checkFinite, checkMatrix, throwInvalid } from '../core/options/check.js';
import { type BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import { DisplayObject, type DisplayProperties } from './display-object.js';
import type { DrawPass } from './pass.js';
import { assignProperties, checkRange } from './properties.js';
import { CURVE, LINE, MOVE, Path } from './raster/path.js';

/** The properties that can be set when a shape is created. */
export type ShapeProperties = DisplayProperties & Partial<Pick<Shape, 'antialias'>>;

/** With this many quadratic curves, a circle's error is within 1/5000 of its radius. */
const CIRCLE_CURVES = 16;
const MAX_THICKNESS = 16_384;

const toTarget = createAffine();

function checkPaint(color: number, alpha: number): void {
  if (!(Number.isInteger(color) && color >= 0 && color <= 0xffffff)) {
    throwInvalid('color', 'a colour from 0x000000 to 0xffffff', color, typeof color === 'number');
  }
  checkRange('alpha', alpha, 0, 1);
}

function checkPosition(x: number, y: number): void {
  checkFinite('x', x);
  checkFinite('y', y);
}

/** Lines and fills, drawn with the methods of Flash's `Graphics`. Each method returns the shape. */
export class Shape extends DisplayObject {
  /**
   * Whether edges are anti-aliased. If not, each pixel is either inside or outside, as at Flash's
   * low quality setting.
   */
  antialias = true;

  /**
   * The first `#pathCount` paths are in use. The rest are kept for reuse, so that redrawing the
   * shape on each tick allocates nothing.
   */
  readonly #paths: Path[] = [];
  #pathCount = 0;
  #fill: Path | null = null;
  #stroke: Path | null = null;
  #penX = 0;
  #penY = 0;
  #startX = 0;
  #startY = 0;

  constructor(properties: ShapeProperties = {}) {
    super();
    assignProperties('Shape', this, properties);
  }

  /** Erases everything, forgets the line and fill styles, and puts the pen at (0, 0). */
  clear(): this {
    while (this.#pathCount > 0) this.#paths[--this.#pathCount].bitmap = null;
    this.#fill = null;
    this.#stroke = null;
    return this.moveTo(0, 0);
  }

  /**
   * Sets the line style for the drawing calls that follow. Without a thickness, no line is drawn.
   * Lines have round caps and joins, and are never thinner than a pixel. Everything drawn with this
   * style, up to the next fill, is painted in one go, so a translucent line is no darker where it
   * crosses itself.
   */
  lineStyle(thickness?: number, color = 0, alpha = 1): this {
    if (thickness === undefined) {
      this.#stroke = null;
      return this;
    }
    checkRange('thickness', thickness, 0, MAX_THICKNESS);
    checkPaint(color, alpha);
    this.#stroke = this.#beginPath(thickness, color, alpha);
    return this;
  }

  /**
   * Fills the outlines that follow with a 0xRRGGBB colour. Overlapping outlines make a hole (the
   * even-odd rule).
   */
  beginFill(color: number, alpha = 1): this {
    checkPaint(color, alpha);
    this.#beginFillPath(color, alpha);
    return this;
  }

  /**
   * Fills the outlines that follow with a bitmap, which the shape neither copies nor disposes of.
   * `matrix` maps the bitmap to the shape's coordinates. Without `repeat`, the bitmap's edge pixels
   * extend to cover the rest of the fill, so a smoothed bitmap of a few pixels makes a gradient.
   */
  beginBitmapFill(
    bitmap: BitmapData,
    matrix?: MatrixLike | null,
    repeat = true,
    smooth = false,
  ): this {
    surfaceOf(bitmap, 'bitmap');
    checkMatrix('matrix', matrix ?? IDENTITY);
    const fill = this.#beginFillPath(0, 1);
    fill.bitmap = bitmap;
    fill.repeat = Boolean(repeat);
    fill.smoothing = Boolean(smooth);
    copyAffine(fill.bitmapMatrix, matrix ?? IDENTITY);
    return this;
  }

  /** Ends the fill. If the outline is still open, a line back to its start closes it. */
  endFill(): this {
    const isOpen = this.#penX !== this.#startX || this.#penY !== this.#startY;
    if (this.#fill && isOpen) this.lineTo(this.#startX, this.#startY);
    this.#fill = null;
    return this;
  }

  /** Moves the pen without drawing. */
  moveTo(x: number, y: number): this {
    this.#addCommand(MOVE, 0, 0, x, y);
    this.#startX = x;
    this.#startY = y;
    return this;
  }

  /** Draws a straight line from the pen. */
  lineTo(x: number, y: number): this {
    return this.#addCommand(LINE, 0, 0, x, y);
  }

  /** Draws a quadratic curve from the pen. */
  curveTo(controlX: number, controlY: number, x: number, y: number): this {
    checkFinite('controlX', controlX);
    checkFinite('controlY', controlY);
    return this.#addCommand(CURVE, controlX, controlY, x, y);
  }

  /** Draws a rectangle from its top left corner. */
  drawRect(x: number, y: number, width: number, height: number): this {
    checkFinite('width', width);
    checkFinite('height', height);
    this.moveTo(x, y).lineTo(x + width, y);
    this.lineTo(x + width, y + height).lineTo(x, y + height);
    return this.lineTo(x, y);
  }

  /** Draws a circle about its centre. */
  drawCircle(x: number, y: number, radius: number): this {
    checkPosition(x, y);
    checkFinite('radius', radius);
    const halfSegment = 0.5 / CIRCLE_CURVES;
    const controlRadius = radius / cosTurns(halfSegment);
    this.moveTo(x + radius, y);
    for (let curve = 1; curve <= CIRCLE_CURVES; curve++) {
      const end = curve / CIRCLE_CURVES;
      this.curveTo(
        x + controlRadius * cosTurns(end - halfSegment),
        y + controlRadius * sinTurns(end - halfSegment),
        x + radius * cosTurns(end),
        y + radius * sinTurns(end),
      );
    }
    return this.moveTo(x + radius, y);
  }

  /** @internal */
  paint({ painter, view }: DrawPass, world: MatrixLike, alpha: number): void {
    concatAffine(toTarget, world, view);
    for (let index = 0; index < this.#pathCount; index++) {
      const path = this.#paths[index];
      painter.drawPath(path, toTarget, alpha * path.alpha, this.antialias);
    }
  }

  #addCommand(kind: number, controlX: number, controlY: number, x: number, y: number): this {
    checkPosition(x, y);
    this.#fill?.add(kind, controlX, controlY, x, y);
    this.#stroke?.add(kind, controlX, controlY, x, y);
    this.#penX = x;
    this.#penY = y;
    return this;
  }

  #beginFillPath(color: number, alpha: number): Path {
    this.endFill();
    const stroke = this.#stroke;
    this.#fill = this.#beginPath(null, color, alpha);
    this.#startX = this.#penX;
    this.#startY = this.#penY;
    // A fill is painted over earlier lines but under its own, so the stroke restarts as a new path.
    if (stroke) this.#stroke = this.#beginPath(stroke.thickness, stroke.color, stroke.alpha);
    return this.#fill;
  }

  #beginPath(thickness: number | null, color: number, alpha: number): Path {
    this.#paths[this.#pathCount] ??= new Path();
    const path = this.#paths[this.#pathCount++];
    path.thickness = thickness;
    path.color = color;
    path.alpha = alpha;
    path.commands.length = 0;
    path.add(MOVE, 0, 0, this.#penX, this.#penY);
    return path;
  }
}
