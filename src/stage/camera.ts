import { createAffine, IDENTITY, setAffine } from '../core/math/affine.js';
import { type Box, createBox, setBox } from '../core/math/box.js';
import { Point } from '../core/math/point.js';
import { Rectangle, type RectangleLike } from '../core/math/rectangle.js';
import type { Size } from '../core/math/size.js';
import { BitmapData } from '../cpu/bitmap/bitmap-data.js';
import { roundRectangle } from '../cpu/bitmap/clip.js';
import { BitmapPainter } from './bitmap-painter.js';
import type { DisplayObject } from './display-object.js';
import { type CameraPass, type Clock, scrollView } from './pass.js';
import { assignProperties, checkRange, removeFrom } from './properties.js';

/** Changes a camera's picture in place. `seconds` is the stage's time. */
export type CameraEffect = (picture: BitmapData, seconds: number) => void;

/** The properties that a camera can be made with. */
export type CameraProperties = Partial<
  Pick<Camera, 'viewport' | 'scrollX' | 'scrollY' | 'zoom' | 'visible' | 'effects'>
>;

/** @internal What a camera needs of its stage. */
export interface CameraStage extends Clock, Size, Pick<DisplayObject, 'draw'> {
  readonly cameraList: Camera[];
}

const MAX_ZOOM = 1024;

/**
 * A view of the stage's world, shown in a part of its frame. Make one with `stage.addCamera`. Its
 * scroll is rounded to whole pixels of the frame.
 */
export class Camera {
  /** The part of the frame that it fills, or null for all of it. */
  viewport: RectangleLike | null = null;
  /** The world's x at the viewport's left edge. */
  scrollX = 0;
  /** The world's y at the viewport's top edge. */
  scrollY = 0;
  /** Whether it is drawn. */
  visible = true;
  /** Run in order on this camera's picture alone. */
  effects: CameraEffect[] = [];

  /** @internal */
  readonly stage: CameraStage;
  /** @internal */
  isDisposed = false;
  #zoom = 1;
  #pass: CameraPass | undefined;
  /** Made only when the picture cannot be drawn straight on the frame. */
  #picture: BitmapData | undefined;
  readonly #box = createBox();
  readonly #corner = new Point();
  readonly #whole = new Rectangle();

  /** @internal */
  constructor(stage: CameraStage, properties: CameraProperties) {
    this.stage = stage;
    assignProperties('Camera', this, properties);
  }

  /** Pixels of the frame to one of the world. */
  get zoom(): number {
    return this.#zoom;
  }

  set zoom(zoom: number) {
    checkRange('zoom', zoom, 1 / MAX_ZOOM, MAX_ZOOM);
    this.#zoom = zoom;
  }

  /** Scrolls so that a point of the world is in the middle of the viewport. */
  lookAt(x: number, y: number): void {
    const { left, top, right, bottom } = this.#area;
    this.scrollX = x - (right - left) / 2 / this.#zoom;
    this.scrollY = y - (bottom - top) / 2 / this.#zoom;
  }

  /**
   * The point of the world that shows at a point of the frame. Under a CRT, pass that point through
   * its `toSource` first.
   */
  toWorld(x: number, y: number): Point {
    const { left, top } = this.#area;
    return new Point(this.scrollX + (x - left) / this.#zoom, this.scrollY + (y - top) / this.#zoom);
  }

  /** Takes it off the stage and frees its bitmaps. */
  dispose(): void {
    removeFrom(this.stage.cameraList, this);
    this.isDisposed = true;
    this.#release();
  }

  /** @internal Whether it leaves no pixel of the frame as it was. */
  get fillsFrame(): boolean {
    const { left, top, right, bottom } = this.#area;
    const { width, height } = this.stage;
    return this.visible && left === 0 && top === 0 && right === width && bottom === height;
  }

  /** @internal Replaces its part of the frame. `background` is 0xAARRGGBB. */
  render(frame: BitmapData, background: number): void {
    const { left, top, right, bottom } = this.#area;
    if (!this.visible || right <= left || bottom <= top) return;
    this.#whole.width = right - left;
    this.#whole.height = bottom - top;
    const pass = this.#passFor(frame);
    const picture = pass.painter.target;
    setAffine(pass.view, this.#zoom, 0, 0, this.#zoom, 0, 0);
    pass.shiftX = 0 - this.scrollX * this.#zoom;
    pass.shiftY = 0 - this.scrollY * this.#zoom;
    scrollView(pass, 1);
    pass.painter.reset();
    picture.fillRect(this.#whole, background);
    this.stage.draw(pass, IDENTITY, 1);
    for (const effect of this.effects) effect(picture, this.stage.time);
    this.#corner.x = left;
    this.#corner.y = top;
    if (picture !== frame) frame.copyPixels(picture, this.#whole, this.#corner);
  }

  get #area(): Box {
    if (this.viewport) return roundRectangle(this.#box, 'viewport', this.viewport);
    return setBox(this.#box, 0, 0, this.stage.width, this.stage.height);
  }

  #passFor(frame: BitmapData): CameraPass {
    const { width, height } = this.#whole;
    const isDirect = this.fillsFrame;
    const fits = isDirect
      ? this.#pass?.painter.target === frame
      : this.#picture?.width === width && this.#picture.height === height;
    if (this.#pass && fits) return this.#pass;
    this.#release();
    if (!isDirect) this.#picture = new BitmapData(width, height, frame.transparent);
    const painter = new BitmapPainter(this.#picture ?? frame);
    this.#pass = { painter, view: createAffine(), clock: this.stage, shiftX: 0, shiftY: 0 };
    return this.#pass;
  }

  #release(): void {
    this.#pass?.painter.dispose();
    this.#picture?.dispose();
    this.#pass = undefined;
    this.#picture = undefined;
  }
}
