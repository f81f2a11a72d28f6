/// <reference lib="esnext.disposable" preserve="true" />
// A trail behind an element. The element's pose is measured at the end of every frame, so it does
// not matter what moves it. The ghosts are drawn from a capture, on a layer that is behind
// the element if the page's stacking allows that, and otherwise over it.
import { DISPOSE } from '../../core/dispose.js';
import { IDENTITY, setAffine } from '../../core/math/affine.js';
import {
  type Box,
  createBox,
  roundOutBox,
  transformBox,
  transformedImageBox,
  unionOfBoxes,
} from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import { withControls } from '../../core/playback/controls.js';
import type { WorldPose } from '../../core/scene/scene-object.js';
import {
  AfterimageController,
  afterimageControls,
  type LiveAfterimage,
} from '../../effects/afterimage/controller.js';
import type { AfterimageOptions } from '../../effects/afterimage/options.js';
import { drawGhosts } from '../canvas/ghosts.js';
import { CopyJob, fingerprintOf } from '../page/capture/copy.js';
import { densityFor, rasterize } from '../page/capture/rasterize.js';
import { waitForContent } from '../page/capture/resources.js';
import { afterFrame, everyFrame } from '../page/frames.js';
import { isLaidOut, measureBox, selfAndAncestors } from '../page/geometry.js';
import { Layer, stackingOf } from '../page/layer.js';
import { checkElement } from './effects.js';
import { Underlay } from './underlay.js';

/** A trail behind an element of a page. Its lengths are in CSS pixels. */
export interface ElementAfterimage extends LiveAfterimage<HTMLCanvasElement> {
  /** Removes the trail. That also happens by itself once the element has left the page. */
  dispose(): void;
  /** Disposes of the trail at the end of a `using` block. */
  [Symbol.dispose](): void;
}

/** A moving element is copied again this often, in case that its look has changed. */
const REFRESH_SECONDS = 0.5;
/** The layer's canvas grows in steps of this many pixels, so that few frames have to resize it. */
const SIZE_STEP = 128;
const CSS_BLEND_MODES = { normal: '', add: 'plus-lighter', screen: 'screen', multiply: 'multiply' };

/**
 * Returns the viewport position of the world's origin. The world scrolls with the element, so that
 * scrolling leaves no trail.
 */
function worldOriginOf(element: Element): PointLike {
  const origin = { x: 0, y: 0 };
  for (const each of selfAndAncestors(element)) {
    if (each !== element) {
      origin.x -= each.scrollLeft;
      origin.y -= each.scrollTop;
    }
    if (/fixed|sticky/.test(getComputedStyle(each).position)) break;
  }
  return origin;
}

/** An element as a sprite, whose frame is its latest capture. */
class ElementSprite {
  readonly smoothing = true;
  /** The last pose that was read, if the element was shown in it. */
  pose: WorldPose<HTMLCanvasElement> | undefined;
  /** `toElement` maps the frame to the element's own pixels, measured from its centre. */
  #capture: { frame: HTMLCanvasElement; toElement: DOMMatrix } | undefined;
  #fingerprint = '';
  #isBusy = false;
  #lastError = '';

  constructor(readonly element: Element) {}

  get hasFrame(): boolean {
    return !!this.#capture;
  }

  /** Captures the element again, unless it looks the same as before. */
  async refresh(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await waitForContent(this.element);
      const { rect, toScreen } = measureBox(this.element);
      const fromScreen = toScreen.inverse();
      if (!isLaidOut(this.element) || Number.isNaN(fromScreen.a)) return;
      const copy = await new CopyJob(this.element, {}).done;
      const fingerprint = fingerprintOf(copy);
      if (fingerprint === this.#fingerprint) return;
      this.#fingerprint = fingerprint;
      const [density, { x, y }] = [densityFor(copy), copy.placement.offset];
      const toElement = fromScreen
        .translate(x - rect.width / 2, y - rect.height / 2)
        .scale(1 / density);
      this.#capture = { frame: (await rasterize(copy, density)).canvas, toElement };
    } catch (error) {
      const { message } = error as Error;
      if (message !== this.#lastError)
        console.warn(`blitfx: a <${this.element.localName}> leaves no trail. ${message}`);
      this.#lastError = message;
    } finally {
      this.#isBusy = false;
    }
  }

  readWorldPose(out: WorldPose<HTMLCanvasElement>): boolean {
    const { element } = this;
    const { visibility, opacity } = getComputedStyle(element);
    this.pose = undefined;
    if (!this.#capture || !isLaidOut(element) || visibility !== 'visible' || opacity === '0') {
      // A pose that is not finite is not recorded.
      out.matrix.tx = Number.NaN;
      return false;
    }
    const { frame, toElement } = this.#capture;
    const [{ rect, toScreen }, origin] = [measureBox(element), worldOriginOf(element)];
    const { a, b, c, d, e, f } = toScreen.multiply(toElement);
    const [x, y] = [rect.x + rect.width / 2 - origin.x, rect.y + rect.height / 2 - origin.y];
    setAffine(out.matrix, a, b, c, d, x + e, y + f);
    const centre = toElement.inverse();
    Object.assign(out.pivot, { x: centre.e, y: centre.f });
    out.frame = frame;
    this.pose = out;
    return true;
  }

  dispose(): void {
    this.#capture = undefined;
  }
}

class ElementTrail extends withControls(class {}, afterimageControls<HTMLCanvasElement>()) {
  readonly controller: AfterimageController<HTMLCanvasElement>;
  readonly #sprite: ElementSprite;
  readonly #layer = new Layer();
  readonly #underlay: Underlay;
  readonly #stopFrames: () => void;
  #origin: PointLike = { x: 0, y: 0 };
  #wasConnected = false;
  #secondsSinceRefresh = 0;

  constructor(element: Element, options: AfterimageOptions) {
    super();
    this.#sprite = new ElementSprite(element);
    this.controller = new AfterimageController('trail', options, this.#sprite, {});
    this.#underlay = new Underlay(element);
    this.#sprite.refresh();
    this.#stopFrames = everyFrame((seconds) => afterFrame(() => this.#update(seconds)));
  }

  dispose(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('disposed');
    this.#stopFrames();
    this.#underlay.dispose();
    this.#layer.remove();
  }

  [DISPOSE](): void {
    this.dispose();
  }

  #update(seconds: number): void {
    const { controller } = this;
    const sprite = this.#sprite;
    const { isConnected } = sprite.element;
    if (isConnected) this.#origin = worldOriginOf(sprite.element);
    else if (this.#wasConnected) controller.drain(() => this.dispose());
    this.#wasConnected = isConnected;
    controller.tick(seconds);
    if (controller.hasEnded) return;
    const isMoving = this.#draw();
    this.#secondsSinceRefresh += seconds;
    if (
      !isConnected ||
      (sprite.hasFrame && !isMoving) ||
      this.#secondsSinceRefresh < REFRESH_SECONDS
    )
      return;
    this.#secondsSinceRefresh = 0;
    sprite.refresh();
  }

  /** Floats the layer for ghosts that cover `box`. Returns whether it is over the element. */
  #placeLayer(box: Box): boolean {
    const origin = this.#origin;
    const stacking = stackingOf([this.#sprite.element]);
    const area = transformBox(box, { ...IDENTITY, tx: origin.x, ty: origin.y });
    const zIndex = stacking.isInTopLayer
      ? undefined
      : this.#underlay.zIndexFor(area, this.controller.time);
    const isOver = zIndex === undefined;
    this.#layer.floatAt(origin, isOver ? stacking : { ...stacking, zIndex, isBehind: true });
    return isOver;
  }

  /** Returns whether there were any ghosts to draw. */
  #draw(): boolean {
    const { afterimage, time, options } = this.controller;
    const { element, pose } = this.#sprite;
    const layer = this.#layer;
    const boxes: Box[] = [];
    afterimage.visitGhosts(time, IDENTITY, ({ width, height }, matrix) => {
      boxes.push(transformedImageBox(createBox(), width, height, matrix));
    });
    if (boxes.length === 0) {
      layer.remove();
      return false;
    }
    const box = unionOfBoxes(boxes);
    const isOverElement = element.isConnected && this.#placeLayer(box);
    layer.container.style.mixBlendMode = CSS_BLEND_MODES[options.blendMode];
    const density = devicePixelRatio;
    const steps = roundOutBox(box, density / SIZE_STEP);
    const bounds = transformBox(steps, { ...IDENTITY, a: SIZE_STEP, d: SIZE_STEP });
    const { tx, ty } = layer.fit(bounds, { density, x: 0, y: 0 });
    const { context } = layer;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    context.setTransform(density, 0, 0, density, tx, ty);
    drawGhosts(context, afterimage, time);
    // Erasing the element's shape makes the ghosts seem to be behind it. This is the last resort,
    // because the compositor may show an animated element ahead of the pose that a script reads.
    if (pose?.frame && isOverElement) {
      const { a, b, c, d, tx, ty } = pose.matrix;
      context.globalCompositeOperation = 'destination-out';
      context.transform(a, b, c, d, tx, ty);
      context.drawImage(pose.frame, 0, 0);
    }
    context.restore();
    return true;
  }
}

/**
 * Adds a trail of ghosts behind an element, whether CSS, a script or a library moves it. Scrolling
 * leaves no trail. For a trail behind the cursor, add it to an element that follows the pointer.
 */
export function addAfterimage(
  element: Element,
  options: AfterimageOptions = {},
): ElementAfterimage {
  return new ElementTrail(checkElement('element', element), options);
}
