import type { FilterSystem, Point, RenderSurface, SCALE_MODE, TextureStyle } from 'pixi.js';
import { checkInstance } from '../../core/options/check.js';
import { withControls } from '../../core/playback/controls.js';
import { CRT_CONTROLS, CrtController, type LiveCrtOptions } from '../../effects/crt/controller.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import type { Crt } from '../../effects/crt/model.js';
import { stretchOf } from '../../effects/crt/stretch.js';
import { WGSL } from '../../generated/crt/wgsl.program.js';
import { NO_TINT } from '../../gpu/device.js';
import { attach, checkApp, isLost, type PixiApp, type StagedApp } from './app.js';
import { devices, type PixiDevice, type PixiTarget, type PixiTexture } from './device.js';
import { Container, Filter, Matrix, Rectangle, RendererType, Sprite, Texture } from './engine.js';
import { crtPointerMappings } from './pointer.js';
import { bind } from './versions.js';

/** The options of a `Crt`, and one for reduced motion. */
export interface CrtFilterOptions extends LiveCrtOptions {}

const FAR = 1e9;

function setScaleMode(style: TextureStyle, scaleMode: SCALE_MODE): void {
  if (style.scaleMode === scaleMode) return;
  style.scaleMode = scaleMode;
  style.update();
}

/**
 * Shows a container on a CRT that is as large as the container's filter area. On the stage it bends
 * every hit test and pointer position, and on another container those of the objects inside it.
 */
export class CrtFilter extends withControls(Filter, CRT_CONTROLS) {
  /** @internal */
  readonly controller: CrtController;
  readonly #device: PixiDevice;
  readonly #detach: () => void;
  /** One pixel at the origin: PixiJS tells where a filter's area is only in relation to a sprite. */
  readonly #origin = new Sprite(Texture.WHITE);
  readonly #toOrigin = new Matrix();
  /** Where the tube was last drawn on the screen. */
  readonly #area = new Rectangle();

  /** Takes a `Crt` or its options. */
  constructor(app: PixiApp, options: CrtFilterOptions | Crt = {}) {
    checkApp(app);
    // It has no program of its own, as the effect chooses its passes.
    super({ resolution: 'inherit', antialias: 'inherit', compatibleRenderers: RendererType.BOTH });
    this.controller = new CrtController('CrtFilter', options);
    this.#device = devices.acquire(app.renderer).registerWgsl(WGSL);
    this.#detach = attach(app, this);
    crtPointerMappings.acquire(app.renderer);
  }

  /** @internal Moves a point of the screen to the one that shows there. */
  flatten(point: Point): void {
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
    if (isLost(renderer)) return;
    const device = this.#device;
    const source: PixiTexture = { source: input.source };
    const target = this.#targetFor(system, input, clear);
    const isOnScreen = renderer.renderTarget.renderingToScreen;
    if (isOnScreen)
      this.#area.set(this.#toOrigin.tx, this.#toOrigin.ty, input.frame.width, input.frame.height);
    this.controller.stretch = isOnScreen ? stretchOf(renderer.canvas) : undefined;
    const frame = this.controller.frameFor(target, target, target.resolution);
    // A pixel-art game makes 'nearest' the default, and so of the pooled input too.
    const { style } = input.source;
    const { scaleMode } = style;
    setScaleMode(style, 'linear');
    bind(renderer, { target: output, clear });
    device.drawInFrame(() => renderCrt(device, frame, source, target));
    if (renderer.type === RendererType.WEBGL) renderer.renderTarget.finishRenderPass();
    setScaleMode(style, scaleMode);
  }

  /** Takes it off the ticker and frees what it holds. A container that still lists it skips it. */
  override destroy(): void {
    if (this.controller.hasEnded) return;
    this.controller.end('destroyed');
    this.enabled = false;
    this.#detach();
    this.#origin.destroy();
    crtPointerMappings.release(this.#device.renderer);
    devices.release(this.#device.renderer);
    super.destroy();
  }

  /** An output that is to be cleared holds the area alone. Any other has it in its place. */
  #targetFor(system: FilterSystem, { source, frame }: Texture, isAlone: boolean): PixiTarget {
    const { resolution } = source;
    const { tx, ty } = system.calculateSpriteMatrix(this.#toOrigin, this.#origin);
    const offset = isAlone
      ? { x: tx, y: ty }
      : system.renderer.globalUniforms.globalUniformData.offset;
    return {
      x: tx - offset.x,
      y: ty - offset.y,
      width: Math.round(frame.width * resolution),
      height: Math.round(frame.height * resolution),
      resolution,
      tint: NO_TINT,
      blendMode: this.blendMode,
      blendsNormally: this.blendMode === 'normal',
    };
  }
}

/**
 * Shows the whole screen on a CRT, or one container. Takes a `Crt` or its options. Destroying the
 * filter takes it off again, and destroying the container destroys the filter.
 */
export function addCrt(
  app: StagedApp,
  options: CrtFilterOptions | Crt = {},
  container: Container = app?.stage as Container,
): CrtFilter {
  checkApp(app);
  checkInstance('container', container, Container, 'a Container');
  const filter = new CrtFilter(app, options);
  const end = (): void => filter.destroy();
  container.filters = [...(container.filters ?? []), filter];
  // Left alone, the area would shrink to whatever the stage holds, and take the tube with it.
  // PixiJS cuts this one down to the screen, however the stage is scrolled or zoomed.
  const area = new Rectangle(-FAR, -FAR, 2 * FAR, 2 * FAR);
  if (container === app.stage) container.filterArea ??= area;
  container.once('destroyed', end);
  filter.once('destroy', () => {
    if (container.destroyed) return;
    container.off('destroyed', end);
    container.filters = container.filters?.filter((other) => other !== filter);
    if (container.filterArea === area) container.filterArea = undefined;
  });
  return filter;
}
