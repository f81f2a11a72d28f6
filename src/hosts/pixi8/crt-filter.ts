import type { FilterSystem, Point, RenderSurface, SCALE_MODE, TextureStyle } from 'pixi.js';
import type { Size } from '../../core/math/size.js';
import { checkInstance } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import { CRT_CONTROLS, CrtController, type LiveCrtOptions } from '../../effects/crt/controller.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import type { Crt } from '../../effects/crt/model.js';
import { measureCanvasStretch } from '../../effects/crt/stretch.js';
import { NO_TINT } from '../../gpu/device.js';
import { attachEffect, checkApp, isContextLost, type PixiApp, type StagedApp } from './app.js';
import { bindTarget } from './compat.js';
import { devices, type PixiDevice, type PixiTarget, type PixiTexture } from './device.js';
import { displayTargets } from './display-target.js';
import { Container, Filter, Matrix, Rectangle, RendererType, Sprite, Texture } from './engine.js';
import { crtPointerMappings } from './pointer.js';

/** The options of a `Crt`, plus `respectReducedMotion`. */
export interface CrtFilterOptions extends LiveCrtOptions {}

/** Half the side of a filter area that is large enough to cover any screen. */
const HUGE_EXTENT = 1e9;

function setScaleMode(style: TextureStyle, scaleMode: SCALE_MODE): void {
  if (style.scaleMode === scaleMode) return;
  style.scaleMode = scaleMode;
  style.update();
}

function pixelSizeOf({ frame }: Texture, resolution: number): Size {
  return {
    width: Math.round(frame.width * resolution),
    height: Math.round(frame.height * resolution),
  };
}

/**
 * Shows a container on a CRT that is as large as the container's filter area. Pointer input follows
 * the CRT's curvature. On the stage, the filter corrects every hit test and pointer position. On
 * any other container, it corrects only those of the objects inside.
 */
export class CrtFilter extends withControls(Filter, CRT_CONTROLS) {
  /** @internal */
  readonly controller: CrtController;
  readonly #device: PixiDevice;
  readonly #display: { readonly isActive: boolean };
  readonly #detach: () => void;
  /**
   * A one-pixel sprite at the origin. PixiJS reports the position of a filter's area only relative
   * to a sprite, through `calculateSpriteMatrix`.
   */
  readonly #originSprite = new Sprite(Texture.WHITE);
  readonly #toOrigin = new Matrix();
  /** The rectangle of the screen in which the CRT was last drawn. */
  readonly #area = new Rectangle();

  /** Takes a `Crt` or its options. */
  constructor(app: PixiApp, options: CrtFilterOptions | Crt = {}) {
    checkApp(app);
    // The filter has no shader program of its own, because `renderCrt` chooses the passes.
    super({ resolution: 'inherit', antialias: 'inherit', compatibleRenderers: RendererType.BOTH });
    this.controller = new CrtController('CrtFilter', options);
    this.#device = devices.acquire(app.renderer);
    this.#detach = attachEffect(app, this);
    this.#display = displayTargets.acquire(app.renderer);
    crtPointerMappings.acquire(app.renderer);
  }

  /**
   * @internal Replaces a point on the screen with the point of the undistorted picture that the CRT
   * shows there.
   */
  undistort(point: Point): void {
    const area = this.#area;
    if (area.isEmpty()) return;
    const { x, y } = this.toSource({ x: point.x - area.x, y: point.y - area.y }, area);
    point.set(x + area.x, y + area.y);
  }

  /** PixiJS calls this to draw. */
  override apply(
    system: FilterSystem,
    input: Texture,
    output: RenderSurface,
    clear: boolean,
  ): void {
    const { renderer } = system;
    if (isContextLost(renderer)) return;
    const device = this.#device;
    const source: PixiTexture = { source: input.source };
    const { resolution } = input.source;
    const fillsDisplay = this.#display.isActive && !clear;
    const outputResolution = fillsDisplay
      ? renderer.renderTarget.getRenderTarget(output).resolution
      : resolution;
    const target = this.#targetFor(system, input, outputResolution, clear);
    const isOnScreen = renderer.renderTarget.renderingToScreen;
    if (isOnScreen)
      this.#area.set(this.#toOrigin.tx, this.#toOrigin.ty, input.frame.width, input.frame.height);
    this.controller.stretch =
      isOnScreen && !fillsDisplay ? measureCanvasStretch(renderer.canvas) : undefined;
    const frame = this.controller.frameFor(pixelSizeOf(input, resolution), target, resolution);
    // The CRT needs to sample its input bilinearly. A pixel-art game makes 'nearest' the default
    // scale mode, and PixiJS's pooled input texture then has that mode too.
    const { style } = input.source;
    const { scaleMode } = style;
    setScaleMode(style, 'linear');
    bindTarget(renderer, { target: output, clear });
    device.drawInFrame(() => renderCrt(device, frame, source, target));
    if (renderer.type === RendererType.WEBGL) renderer.renderTarget.finishRenderPass();
    setScaleMode(style, scaleMode);
  }

  /**
   * Removes the filter from the ticker and frees its resources. A container that still lists the
   * filter skips it.
   */
  override destroy(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('destroyed');
    this.enabled = false;
    this.#detach();
    this.#originSprite.destroy();
    displayTargets.release(this.#device.renderer);
    crtPointerMappings.release(this.#device.renderer);
    devices.release(this.#device.renderer);
    super.destroy();
  }

  /**
   * Works out where in the output to draw. An output that is to be cleared holds only the filter's
   * area, so the CRT goes at its top left. In any other output, the CRT goes at the area's
   * position.
   */
  #targetFor(
    system: FilterSystem,
    input: Texture,
    resolution: number,
    isCleared: boolean,
  ): PixiTarget {
    const { tx, ty } = system.calculateSpriteMatrix(this.#toOrigin, this.#originSprite);
    const offset = isCleared
      ? { x: tx, y: ty }
      : system.renderer.globalUniforms.globalUniformData.offset;
    return {
      x: tx - offset.x,
      y: ty - offset.y,
      ...pixelSizeOf(input, resolution),
      resolution,
      tint: NO_TINT,
      blendMode: this.blendMode,
      blendsNormally: this.blendMode === 'normal',
    };
  }
}

/**
 * Shows the whole screen, or one container, on a CRT. Takes a `Crt` or its options. Destroying the
 * filter removes it from the container, and destroying the container destroys the filter.
 */
export function addCrt(
  app: StagedApp,
  options: CrtFilterOptions | Crt = {},
  container: Container = app?.stage as Container,
): CrtFilter {
  checkApp(app);
  checkInstance('container', container, Container, 'a Container');
  const filter = new CrtFilter(app, options);
  const destroyFilter = (): void => filter.destroy();
  container.filters = [...(container.filters ?? []), filter];
  // By default the filter area, and so the CRT, would shrink to the bounds of the stage's contents.
  // PixiJS clips this huge area to the screen, however the stage is scrolled or zoomed.
  const area = new Rectangle(-HUGE_EXTENT, -HUGE_EXTENT, 2 * HUGE_EXTENT, 2 * HUGE_EXTENT);
  if (container === app.stage) container.filterArea ??= area;
  container.once('destroyed', destroyFilter);
  filter.once('destroy', () => {
    if (container.destroyed) return;
    container.off('destroyed', destroyFilter);
    container.filters = container.filters?.filter((other) => other !== filter);
    if (container.filterArea === area) container.filterArea = undefined;
  });
  return filter;
}
