import { createAffine, IDENTITY, setAffine } from '../core/math/affine.js';
import { type Box, createBox, setBox } from '../core/math/box.js';
import { Point } from '../core/math/point.js';
import { Rectangle, type RectangleLike } from '../core/math/rectangle.js';
import type { Size } from '../core/math/size.js';
import { BitmapData } from '../cpu/bitmap/bitmap-data.js';
import { roundRectangle } from '../cpu/bitmap/clip.js';
import { BitmapPainter } from './bitmap-painter.js';
import type { DisplayObject } from './display-object.js';
import { applyScroll, type CameraPass, type StageClock } from './pass.js';
import { assignProperties, checkRange, removeFrom } from './properties.js';

/**
 * A post-processing function that changes a camera's picture in place. `seconds` is the stage's
 * time.
 */
export type CameraEffect = (picture: BitmapData, seconds: number) => void;

/** The properties that can be set when a camera is created. */
export type CameraProperties = Partial<
  Pick<Camera, 'viewport' | 'scrollX' | 'scrollY' | 'zoom' | 'visible' | 'effects'>
>;

/** @internal The members of `Stage` that a camera uses. */
export interface CameraStage extends StageClock, Size, Pick<DisplayObject, 'draw'> {
  readonly cameraList: Camera[];
  onTick(listener: (step: number) => void): () => void;
}

const MAX_ZOOM = 1024;

/**
 * A view of the stage's world, shown in a rectangle of the stage's frame. Create one with
 * `stage.addCamera`. The scroll position is rounded to whole pixels of the frame when drawing.
 */
export class Camera {
  /** The rectangle of the frame that the camera draws into, or null for the whole frame. */
  viewport: RectangleLike | null = null;
  /** The world's x at the viewport's left edge. */
  scrollX = 0;
  /** The world's y at the viewport's top edge. */
  scrollY = 0;
  /** Whether the camera is drawn. */
  visible = true;
  /** Post-processing effects, which run in order on this camera's picture only. */
  effects: CameraEffect[] = [];

  /** @internal */
  readonly stage: CameraStage;
  /** @internal */
  isDisposed = false;
  #zoom = 1;
  #pass: CameraPass | undefined;
  /** An offscreen bitmap, created only when the viewport is not the whole frame. */
  #picture: BitmapData | undefined;
  readonly #scratchBox = createBox();
  readonly #destPoint = new Point();
  readonly #pictureRect = new Rectangle();

  /** @internal */
  constructor(stage: CameraStage, properties: CameraProperties) {
    this.stage = stage;
    assignProperties('Camera', this, properties);
  }

  /** The number of frame pixels per world unit. */
  get zoom(): number {
    return this.#zoom;
  }

  set zoom(zoom: number) {
    checkRange('zoom', zoom, 1 / MAX_ZOOM, MAX_ZOOM);
    this.#zoom = zoom;
  }

  /** Scrolls so that a point of the world is in the middle of the viewport. */
  lookAt(x: number, y: number): void {
    const { left, top, right, bottom } = this.#viewportBox;
    this.scrollX = x - (right - left) / 2 / this.#zoom;
    this.scrollY = y - (bottom - top) / 2 / this.#zoom;
  }

  /**
   * Converts a point in the frame to world coordinates. If the camera has a CRT effect, pass the
   * point through the CRT's `toSource` first.
   */
  toWorld(x: number, y: number): Point {
    const { left, top } = this.#viewportBox;
    return new Point(this.scrollX + (x - left) / this.#zoom, this.scrollY + (y - top) / this.#zoom);
  }

  /** Removes the camera from the stage and frees its bitmaps. */
  dispose(): void {
    removeFrom(this.stage.cameraList, this);
    this.isDisposed = true;
    this.#freeBitmaps();
  }

  /** @internal Whether the camera is visible and its viewport is exactly the whole frame. */
  get fillsFrame(): boolean {
    const { left, top, right, bottom } = this.#viewportBox;
    const { width, height } = this.stage;
    return this.visible && left === 0 && top === 0 && right === width && bottom === height;
  }

  /**
   * @internal Draws the camera's view into its viewport of the frame. `background` is 0xAARRGGBB.
   */
  render(frame: BitmapData, background: number): void {
    const { left, top, right, bottom } = this.#viewportBox;
    if (!this.visible || right <= left || bottom <= top) return;
    this.#pictureRect.width = right - left;
    this.#pictureRect.height = bottom - top;
    const pass = this.#preparePass(frame);
    const picture = pass.painter.target;
    setAffine(pass.view, this.#zoom, 0, 0, this.#zoom, 0, 0);
    pass.scrollOffsetX = 0 - this.scrollX * this.#zoom;
    pass.scrollOffsetY = 0 - this.scrollY * this.#zoom;
    applyScroll(pass, 1);
    pass.painter.reset();
    pass.painter.filterZoom = this.#zoom;
    picture.fillRect(this.#pictureRect, background);
    this.stage.draw(pass, IDENTITY, 1);
    for (const effect of this.effects) effect(picture, this.stage.time);
    this.#destPoint.x = left;
    this.#destPoint.y = top;
    if (picture !== frame) frame.copyPixels(picture, this.#pictureRect, this.#destPoint);
  }

  get #viewportBox(): Box {
    if (this.viewport) return roundRectangle(this.#scratchBox, 'viewport', this.viewport);
    return setBox(this.#scratchBox, 0, 0, this.stage.width, this.stage.height);
  }

  /** Returns the cached pass, or builds a new one if the target bitmap or its size has changed. */
  #preparePass(frame: BitmapData): CameraPass {
    const { width, height } = this.#pictureRect;
    const isDirect = this.fillsFrame;
    const canReuse = isDirect
      ? this.#pass?.painter.target === frame
      : this.#picture?.width === width && this.#picture.height === height;
    if (this.#pass && canReuse) return this.#pass;
    this.#freeBitmaps();
    if (!isDirect) this.#picture = new BitmapData(width, height, frame.transparent);
    const painter = new BitmapPainter(this.#picture ?? frame);
    this.#pass = {
      painter,
      view: createAffine(),
      clock: this.stage,
      scrollOffsetX: 0,
      scrollOffsetY: 0,
      cropX: 0,
      cropY: 0,
    };
    return this.#pass;
  }

  #freeBitmaps(): void {
    this.#pass?.painter.dispose();
    this.#picture?.dispose();
    this.#pass = undefined;
    this.#picture = undefined;
  }
}
