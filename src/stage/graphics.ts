import { copyAffine, IDENTITY, type MatrixLike } from '../core/math/affine.js';
import { clamp, cosTurns, sinTurns } from '../core/math/scalar.js';
import { checkFinite, checkMatrix } from '../core/options/check.js';
import { type BitmapData, surfaceOf } from '../cpu/bitmap/bitmap-data.js';
import type { DisplayPainter } from './painter.js';
import { checkName } from './properties.js';
import {
  createGradient,
  type GradientType,
  type InterpolationMethod,
  type SpreadMethod,
} from './raster/gradient.js';
import { CapsStyle, JointStyle, LineScaleMode } from './raster/line-style.js';
import { CURVE, LINE, MOVE, Path } from './raster/path.js';

/**
 * With this many quadratic curves to a quarter, a circle's error is within 1/5000 of its radius.
 */
const CURVES_PER_QUARTER = 4;
export const MAX_THICKNESS = 16_384;
const MAX_MITER_LIMIT = 255;

function checkPaint(color: number, alpha: number): void {
  checkFinite('color', color);
  checkFinite('alpha', alpha);
}

function checkRectangle(x: number, y: number, width: number, height: number): void {
  checkPosition(x, y);
  checkFinite('width', width);
  checkFinite('height', height);
}

function checkPosition(x: number, y: number): void {
  checkFinite('x', x);
  checkFinite('y', y);
}

/**
 * The lines and fills of a shape. Mirrors `flash.display.Graphics`, but each method returns the
 * object, so that calls chain. As in Flash, a colour keeps only its low 24 bits, and an alpha or a
 * thickness that is out of range is clamped.
 */
export class Graphics {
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

  /** Erases everything, forgets the line and fill styles, and puts the pen at (0, 0). */
  clear(): this {
    while (this.#pathCount > 0) {
      const path = this.#paths[--this.#pathCount];
      path.bitmap = null;
      path.gradient = null;
    }
    this.#fill = null;
    this.#stroke = null;
    return this.moveTo(0, 0);
  }

  /**
   * Sets the line style for the drawing calls that follow. Without a thickness, no line is drawn.
   * A line is never thinner than a pixel. Everything drawn with this style, up to the next fill, is
   * painted in one go, so a translucent line is no darker where it crosses itself.
   *
   * `pixelHinting` moves lines onto whole pixels, so that level and upright ones are sharp. Caps and
   * joints are round by default. A miter is cut off at `miterLimit` times half the thickness from
   * its corner, and the limit is from 1 to 255.
   */
  lineStyle(
    thickness?: number,
    color = 0,
    alpha = 1,
    pixelHinting = false,
    scaleMode: LineScaleMode = 'normal',
    caps: CapsStyle | null = null,
    joints: JointStyle | null = null,
    miterLimit = 3,
  ): this {
    if (thickness === undefined || Number.isNaN(thickness)) {
      this.#stroke = null;
      return this;
    }
    checkFinite('thickness', thickness);
    checkPaint(color, alpha);
    checkName('scaleMode', scaleMode, LineScaleMode);
    checkName('caps', caps ?? 'round', CapsStyle);
    checkName('joints', joints ?? 'round', JointStyle);
    checkFinite('miterLimit', miterLimit);
    this.#stroke = this.#beginPath(clamp(thickness, 0, MAX_THICKNESS), color, alpha);
    const { line } = this.#stroke;
    line.pixelHinting = Boolean(pixelHinting);
    line.scaleMode = scaleMode;
    line.caps = caps ?? 'round';
    line.joints = joints ?? 'round';
    line.miterLimit = clamp(miterLimit, 1, MAX_MITER_LIMIT);
    return this;
  }

  /**
   * Paints the lines that follow with a gradient, until the next `lineStyle`. It takes the arguments
   * of `beginGradientFill`, and does nothing unless `lineStyle` has set a thickness.
   */
  lineGradientStyle(
    type: GradientType,
    colors: readonly number[],
    alphas: readonly number[],
    ratios: readonly number[],
    matrix: MatrixLike | null = null,
    spreadMethod: SpreadMethod = 'pad',
    interpolationMethod: InterpolationMethod = 'rgb',
    focalPointRatio = 0,
  ): this {
    const stops = { colors, alphas, ratios };
    const gradient = createGradient(
      type,
      stops,
      spreadMethod,
      interpolationMethod,
      focalPointRatio,
    );
    checkMatrix('matrix', matrix ?? IDENTITY);
    if (this.#stroke) this.#restartStroke(this.#stroke).setGradient(gradient, matrix ?? IDENTITY);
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
   * Fills the outlines that follow with a gradient. Each stop has a 0xRRGGBB colour, an alpha, and
   * a ratio that places it from 0 to 255. Make `matrix` with `Matrix.createGradientBox`.
   * `focalPointRatio`, from -1 to 1, moves the start of a radial gradient along its x axis.
   */
  beginGradientFill(
    type: GradientType,
    colors: readonly number[],
    alphas: readonly number[],
    ratios: readonly number[],
    matrix: MatrixLike | null = null,
    spreadMethod: SpreadMethod = 'pad',
    interpolationMethod: InterpolationMethod = 'rgb',
    focalPointRatio = 0,
  ): this {
    const stops = { colors, alphas, ratios };
    const gradient = createGradient(
      type,
      stops,
      spreadMethod,
      interpolationMethod,
      focalPointRatio,
    );
    checkMatrix('matrix', matrix ?? IDENTITY);
    this.#beginFillPath(0, 1).setGradient(gradient, matrix ?? IDENTITY);
    return this;
  }

  /**
   * Fills the outlines that follow with a bitmap, which the shape neither copies nor disposes of.
   * `matrix` maps the bitmap to the shape's coordinates. Without `repeat`, the bitmap's edge pixels
   * extend to cover the rest of the fill.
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
    copyAffine(fill.paintMatrix, matrix ?? IDENTITY);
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
    checkRectangle(x, y, width, height);
    this.moveTo(x, y).lineTo(x + width, y);
    this.lineTo(x + width, y + height).lineTo(x, y + height);
    return this.lineTo(x, y);
  }

  /** Draws a circle about its centre. */
  drawCircle(x: number, y: number, radius: number): this {
    checkPosition(x, y);
    checkFinite('radius', radius);
    return this.#addEllipse(x, y, radius, radius);
  }

  /** Draws the ellipse that fits a rectangle, given from its top left corner. */
  drawEllipse(x: number, y: number, width: number, height: number): this {
    checkRectangle(x, y, width, height);
    return this.#addEllipse(x + width / 2, y + height / 2, width / 2, height / 2);
  }

  /**
   * Draws a rectangle whose corners are the quarters of an ellipse. The ellipse's size is twice the
   * corners' radius, and is limited to the rectangle's. Its height defaults to its width.
   */
  drawRoundRect(
    x: number,
    y: number,
    width: number,
    height: number,
    ellipseWidth: number,
    ellipseHeight = Number.NaN,
  ): this {
    const cornerHeight = Number.isNaN(ellipseHeight) ? ellipseWidth : ellipseHeight;
    checkRectangle(x, y, width, height);
    checkFinite('ellipseWidth', ellipseWidth);
    checkFinite('ellipseHeight', cornerHeight);
    const radiusX = clamp(ellipseWidth, 0, Math.abs(width)) / 2;
    const radiusY = clamp(cornerHeight, 0, Math.abs(height)) / 2;
    // These are the centres of the corners.
    const left = Math.min(x, x + width) + radiusX;
    const right = Math.max(x, x + width) - radiusX;
    const top = Math.min(y, y + height) + radiusY;
    const bottom = Math.max(y, y + height) - radiusY;
    this.moveTo(right + radiusX, bottom).#addQuarter(0, right, bottom, radiusX, radiusY);
    this.lineTo(left, bottom + radiusY).#addQuarter(1, left, bottom, radiusX, radiusY);
    this.lineTo(left - radiusX, top).#addQuarter(2, left, top, radiusX, radiusY);
    this.lineTo(right, top - radiusY).#addQuarter(3, right, top, radiusX, radiusY);
    return this.lineTo(right + radiusX, bottom);
  }

  /** @internal `matrix` maps the shape's coordinates to the painter's pixels. */
  paint(painter: DisplayPainter, matrix: MatrixLike, alpha: number, antialias: boolean): void {
    for (let index = 0; index < this.#pathCount; index++) {
      const path = this.#paths[index];
      painter.drawPath(path, matrix, alpha * path.alpha, antialias);
    }
  }

  #addEllipse(x: number, y: number, radiusX: number, radiusY: number): this {
    this.moveTo(x + radiusX, y);
    for (let quarter = 0; quarter < 4; quarter++) this.#addQuarter(quarter, x, y, radiusX, radiusY);
    return this.moveTo(x + radiusX, y);
  }

  /**
   * Draws a quarter of the ellipse about (`x`, `y`). They count clockwise from the bottom right.
   */
  #addQuarter(quarter: number, x: number, y: number, radiusX: number, radiusY: number): void {
    const turnsPerCurve = 1 / (4 * CURVES_PER_QUARTER);
    const controlRadiusX = radiusX / cosTurns(turnsPerCurve / 2);
    const controlRadiusY = radiusY / cosTurns(turnsPerCurve / 2);
    for (let curve = 1; curve <= CURVES_PER_QUARTER; curve++) {
      const end = quarter / 4 + curve * turnsPerCurve;
      this.curveTo(
        x + controlRadiusX * cosTurns(end - turnsPerCurve / 2),
        y + controlRadiusY * sinTurns(end - turnsPerCurve / 2),
        x + radiusX * cosTurns(end),
        y + radiusY * sinTurns(end),
      );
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
    this.#fill = this.#beginPath(null, color, alpha);
    this.#startX = this.#penX;
    this.#startY = this.#penY;
    // A fill is painted over earlier lines but under its own, so the stroke restarts as a new path.
    if (this.#stroke) this.#restartStroke(this.#stroke);
    return this.#fill;
  }

  /** Continues a stroke as a new path with the same style. */
  #restartStroke({ thickness, color, alpha, line, gradient, paintMatrix }: Path): Path {
    this.#stroke = this.#beginPath(thickness, color, alpha);
    Object.assign(this.#stroke.line, line);
    if (gradient) this.#stroke.setGradient(gradient, paintMatrix);
    return this.#stroke;
  }

  #beginPath(thickness: number | null, color: number, alpha: number): Path {
    this.#paths[this.#pathCount] ??= new Path();
    const path = this.#paths[this.#pathCount++];
    path.thickness = thickness;
    path.color = color & 0xffffff;
    path.alpha = clamp(alpha, 0, 1);
    path.commands.length = 0;
    path.add(MOVE, 0, 0, this.#penX, this.#penY);
    return path;
  }
}
