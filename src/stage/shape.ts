import { concatAffine, createAffine, type MatrixLike } from '../core/math/affine.js';
import { throwInvalid } from '../core/options/check.js';
import type { BitmapData } from '../cpu/bitmap/bitmap-data.js';
import { DisplayObject, type DisplayProperties } from './display-object.js';
import { Graphics, MAX_THICKNESS } from './graphics.js';
import type { DrawPass } from './pass.js';
import { assignProperties, checkRange } from './properties.js';
import type { CapsStyle, JointStyle, LineScaleMode } from './raster/line-style.js';

/** The properties that can be set when a shape is created. */
export type ShapeProperties = DisplayProperties & Partial<Pick<Shape, 'antialias'>>;

const toTarget = createAffine();

function checkPaint(color: number, alpha: number): void {
  if (!(Number.isInteger(color) && color >= 0 && color <= 0xffffff)) {
    throwInvalid('color', 'a colour from 0x000000 to 0xffffff', color, typeof color === 'number');
  }
  checkRange('alpha', alpha, 0, 1);
}

/**
 * Shows the lines and fills of its `graphics`. The commonest drawing methods are also on the shape
 * and return it, so that a shape can be made and drawn in one expression. These throw for a colour,
 * an alpha or a thickness that is out of range, which `graphics` accepts as Flash does.
 */
export class Shape extends DisplayObject {
  /** What the shape draws. */
  readonly graphics: Graphics = new Graphics();
  /**
   * Whether edges are anti-aliased. If not, each pixel is either inside or outside, as at Flash's
   * low quality setting.
   */
  antialias = true;

  constructor(properties: ShapeProperties = {}) {
    super();
    assignProperties('Shape', this, properties);
  }

  /** Calls `graphics.clear`. */
  clear(): this {
    this.graphics.clear();
    return this;
  }

  /** Calls `graphics.lineStyle`. */
  lineStyle(
    thickness?: number,
    color = 0,
    alpha = 1,
    pixelHinting?: boolean,
    scaleMode?: LineScaleMode,
    caps?: CapsStyle | null,
    joints?: JointStyle | null,
    miterLimit?: number,
  ): this {
    if (thickness !== undefined) {
      checkRange('thickness', thickness, 0, MAX_THICKNESS);
      checkPaint(color, alpha);
    }
    this.graphics.lineStyle(
      thickness,
      color,
      alpha,
      pixelHinting,
      scaleMode,
      caps,
      joints,
      miterLimit,
    );
    return this;
  }

  /** Calls `graphics.beginFill`. */
  beginFill(color: number, alpha = 1): this {
    checkPaint(color, alpha);
    this.graphics.beginFill(color, alpha);
    return this;
  }

  /** Calls `graphics.beginBitmapFill`. */
  beginBitmapFill(
    bitmap: BitmapData,
    matrix?: MatrixLike | null,
    repeat = true,
    smooth = false,
  ): this {
    this.graphics.beginBitmapFill(bitmap, matrix, repeat, smooth);
    return this;
  }

  /** Calls `graphics.endFill`. */
  endFill(): this {
    this.graphics.endFill();
    return this;
  }

  /** Calls `graphics.moveTo`. */
  moveTo(x: number, y: number): this {
    this.graphics.moveTo(x, y);
    return this;
  }

  /** Calls `graphics.lineTo`. */
  lineTo(x: number, y: number): this {
    this.graphics.lineTo(x, y);
    return this;
  }

  /** Calls `graphics.curveTo`. */
  curveTo(controlX: number, controlY: number, x: number, y: number): this {
    this.graphics.curveTo(controlX, controlY, x, y);
    return this;
  }

  /** Calls `graphics.drawRect`. */
  drawRect(x: number, y: number, width: number, height: number): this {
    this.graphics.drawRect(x, y, width, height);
    return this;
  }

  /** Calls `graphics.drawCircle`. */
  drawCircle(x: number, y: number, radius: number): this {
    this.graphics.drawCircle(x, y, radius);
    return this;
  }

  /** @internal */
  paint({ painter, view }: DrawPass, world: MatrixLike, alpha: number): void {
    this.graphics.paint(painter, concatAffine(toTarget, world, view), alpha, this.antialias);
  }
}
