import {
  concatAffine,
  copyAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
} from '../core/math/affine.js';
import { cosTurns, sinTurns } from '../core/math/scalar.js';
import { checkFinite, checkMatrix, refuse } from '../core/options/check.js';
import { type BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import { DisplayObject, type DisplayProperties } from './display-object.js';
import type { Pass } from './pass.js';
import { assignProperties, checkRange } from './properties.js';
import { CURVE, LINE, MOVE, Path } from './raster/path.js';

/** The properties that a shape can be made with. */
export type ShapeProperties = DisplayProperties & Partial<Pick<Shape, 'antialias'>>;

/** This many parabolas keep within 1/5000 of a circle's radius. */
const CIRCLE_CURVES = 16;
const MAX_THICKNESS = 16_384;

const placement = createAffine();

function checkPaint(color: number, alpha: number): void {
  if (!(Number.isInteger(color) && color >= 0 && color <= 0xffffff)) {
    refuse('color', 'a colour from 0x000000 to 0xffffff', color, typeof color === 'number');
  }
  checkRange('alpha', alpha, 0, 1);
}

function checkPosition(x: number, y: number): void {
  checkFinite('x', x);
  checkFinite('y', y);
}

/** Lines and fills, drawn with the methods of Flash's `Graphics`. Each method returns the shape. */
export class Shape extends DisplayObject {
  /** Smooths edges. Without it each pixel is in or out, as at Flash's low quality. */
  antialias = true;

  /** The first `#count` are in use. The rest are kept, so that redrawing each tick allocates nothing. */
  readonly #paths: Path[] = [];
  #count = 0;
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
    while (this.#count > 0) this.#paths[--this.#count].bitmap = null;
    this.#fill = null;
    this.#stroke = null;
    return this.moveTo(0, 0);
  }

  /**
   * Sets the line for what follows, with round caps and joins. Without a thickness there is none.
   * It is never thinner than a pixel. All that is drawn under it, up to the next fill, is painted
   * at once, so a translucent line is no darker where it crosses itself.
   */
  lineStyle(thickness?: number, color = 0, alpha = 1): this {
    if (thickness === undefined) {
      this.#stroke = null;
      return this;
    }
    checkRange('thickness', thickness, 0, MAX_THICKNESS);
    checkPaint(color, alpha);
    this.#stroke = this.#open(thickness, color, alpha);
    return this;
  }

  /** Fills what follows with a 0xRRGGBB colour. Where outlines overlap, they make a hole. */
  beginFill(color: number, alpha = 1): this {
    checkPaint(color, alpha);
    this.#openFill(color, alpha);
    return this;
  }

  /**
   * Fills what follows with a borrowed bitmap, which `matrix` maps to the shape. Without `repeat`,
   * its edge pixels stretch to cover the rest. So a smoothed bitmap of a few pixels makes a
   * gradient.
   */
  beginBitmapFill(
    bitmap: BitmapData,
    matrix?: MatrixLike | null,
    repeat = true,
    smooth = false,
  ): this {
    surfaceOf(bitmap, 'bitmap');
    checkMatrix('matrix', matrix ?? IDENTITY);
    const fill = this.#openFill(0, 1);
    fill.bitmap = bitmap;
    fill.repeat = Boolean(repeat);
    fill.smoothing = Boolean(smooth);
    copyAffine(fill.bitmapMatrix, matrix ?? IDENTITY);
    return this;
  }

  /** Ends the fill, with a line back to where its outline began if that is still open. */
  endFill(): this {
    const isOpen = this.#penX !== this.#startX || this.#penY !== this.#startY;
    if (this.#fill && isOpen) this.lineTo(this.#startX, this.#startY);
    this.#fill = null;
    return this;
  }

  /** Moves the pen without drawing. */
  moveTo(x: number, y: number): this {
    this.#step(MOVE, 0, 0, x, y);
    this.#startX = x;
    this.#startY = y;
    return this;
  }

  /** Draws a straight line from the pen. */
  lineTo(x: number, y: number): this {
    return this.#step(LINE, 0, 0, x, y);
  }

  /** Draws a quadratic curve from the pen. */
  curveTo(controlX: number, controlY: number, x: number, y: number): this {
    checkFinite('controlX', controlX);
    checkFinite('controlY', controlY);
    return this.#step(CURVE, controlX, controlY, x, y);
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
    const half = 0.5 / CIRCLE_CURVES;
    const reach = radius / cosTurns(half);
    this.moveTo(x + radius, y);
    for (let curve = 1; curve <= CIRCLE_CURVES; curve++) {
      const end = curve / CIRCLE_CURVES;
      this.curveTo(
        x + reach * cosTurns(end - half),
        y + reach * sinTurns(end - half),
        x + radius * cosTurns(end),
        y + radius * sinTurns(end),
      );
    }
    return this.moveTo(x + radius, y);
  }

  /** @internal */
  paint({ painter, view }: Pass, world: MatrixLike, alpha: number): void {
    concatAffine(placement, world, view);
    for (let index = 0; index < this.#count; index++) {
      const path = this.#paths[index];
      painter.drawPath(path, placement, alpha * path.alpha, this.antialias);
    }
  }

  #step(kind: number, controlX: number, controlY: number, x: number, y: number): this {
    checkPosition(x, y);
    this.#fill?.add(kind, controlX, controlY, x, y);
    this.#stroke?.add(kind, controlX, controlY, x, y);
    this.#penX = x;
    this.#penY = y;
    return this;
  }

  #openFill(color: number, alpha: number): Path {
    this.endFill();
    const stroke = this.#stroke;
    this.#fill = this.#open(null, color, alpha);
    this.#startX = this.#penX;
    this.#startY = this.#penY;
    // A fill lies over the lines before it, and under its own.
    if (stroke) this.#stroke = this.#open(stroke.thickness, stroke.color, stroke.alpha);
    return this.#fill;
  }

  #open(thickness: number | null, color: number, alpha: number): Path {
    this.#paths[this.#count] ??= new Path();
    const path = this.#paths[this.#count++];
    path.thickness = thickness;
    path.color = color;
    path.alpha = alpha;
    path.steps.length = 0;
    path.add(MOVE, 0, 0, this.#penX, this.#penY);
    return path;
  }
}
