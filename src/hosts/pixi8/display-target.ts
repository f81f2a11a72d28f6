// While the stage ends in a CRT and the browser stretches the canvas, PixiJS draws into a second
// render target on the same canvas, which has the display's size. The CRT's input keeps the
// renderer's own resolution, so the game is drawn exactly as before, and only the tube is finer.
import type { Container, Filter, Renderer, RenderOptions, WebGLRenderer } from 'pixi.js';
import type { Size } from '../../core/math/size.js';
import { SharedResources } from '../../core/shared-resources.js';
import { DisplayBuffer } from '../../effects/crt/display-buffer.js';
import type { GpuResource } from '../../gpu/device.js';
import { maxTextureSide } from './app.js';
import { CanvasSource, RenderTarget } from './engine.js';

type Target = InstanceType<typeof RenderTarget>;

/** A stretch that is uniform to within this many display pixels counts as uniform. */
const MAX_ROUNDING = 2;

/** The CRT that has the last word on a container's picture, if there is one. */
function finalCrtOf(container: Container | undefined): Filter | undefined {
  const last = container?.filters?.filter(({ enabled }) => enabled).pop();
  return last && 'undistort' in last ? last : undefined;
}

function createTarget(renderer: Renderer, { width, height }: Size, resolution: number): Target {
  const { format, transparent } = renderer.view.texture.source as InstanceType<typeof CanvasSource>;
  // A source resizes the canvas that it is made with, so it is given the real one afterwards.
  const source = new CanvasSource({
    resource: { width, height } as HTMLCanvasElement,
    width: width / resolution,
    height: height / resolution,
    resolution,
    format,
    transparent,
  });
  Object.assign(source, { resource: renderer.canvas, pixelWidth: width, pixelHeight: height });
  return new RenderTarget({ colorTextures: [source], isRoot: true });
}

class DisplayTarget implements GpuResource {
  readonly #renderer: Renderer;
  readonly #buffer: DisplayBuffer;
  #target: Target | undefined;
  /** The root that last had a CRT. A game may render others to the screen in the same frame. */
  #root: Container | undefined;
  /** The options of the render that is being redirected, and the filter that was changed for it. */
  #redirected: { options: RenderOptions; filter: Filter | undefined } | undefined;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#buffer = new DisplayBuffer(renderer.canvas, maxTextureSide(renderer));
    renderer.runners.prerender.add(this);
    renderer.runners.postrender.add(this);
  }

  /** Whether the render in progress is at the display's size. */
  get isActive(): boolean {
    return !!this.#redirected;
  }

  /** PixiJS calls this before each render. */
  prerender(options: RenderOptions): void {
    const renderer = this.#renderer;
    // With several views, PixiJS copies each from a hidden canvas, at the view's own size.
    const hasViews = (renderer as WebGLRenderer).context?.multiView;
    if (options.target !== renderer.view.renderTarget || hasViews) return;
    const crt = finalCrtOf(options.container);
    if (crt) this.#root = options.container;
    if (!finalCrtOf(this.#root)) {
      this.#buffer.release();
      return;
    }
    const size = this.#buffer.fit((shown) => this.#uniformSize(shown));
    if (!size) return;
    options.target = this.#targetFor(size);
    const filter = crt?.resolution === 'inherit' ? crt : undefined;
    if (filter) filter.resolution = renderer.resolution;
    this.#redirected = { options, filter };
  }

  /** PixiJS calls this after each render. A game may use its options again. */
  postrender(options: RenderOptions): void {
    if (this.#redirected?.options !== options) return;
    options.target = this.#renderer.view.renderTarget;
    if (this.#redirected.filter) this.#redirected.filter.resolution = 'inherit';
    this.#redirected = undefined;
  }

  dispose(): void {
    this.#renderer.runners.prerender.remove(this);
    this.#renderer.runners.postrender.remove(this);
    this.#buffer.release();
    this.#target?.destroy();
  }

  /**
   * PixiJS has one resolution for both axes. The scanlines need the height, so the browser is left
   * to stretch the width of a distorted canvas.
   */
  #uniformSize({ width, height }: Size): Size {
    const { screen } = this.#renderer;
    const uniform = Math.ceil((height * screen.width) / screen.height);
    return { width: Math.abs(width - uniform) <= MAX_ROUNDING ? width : uniform, height };
  }

  #targetFor(size: Size): Target {
    const { screen } = this.#renderer;
    // PixiJS rounds a filter's area up, so the target must not cover any more than the screen.
    const resolution = Math.max(size.width / screen.width, size.height / screen.height) + 1e-9;
    let target = this.#target;
    if (
      target?.pixelWidth !== size.width ||
      target.pixelHeight !== size.height ||
      target.resolution !== resolution
    ) {
      target?.destroy();
      target = createTarget(this.#renderer, size, resolution);
    }
    this.#target = target;
    return target;
  }
}

/** Each CRT filter holds a reference while it lives. */
export const displayTargets = new SharedResources(
  (renderer: Renderer) => new DisplayTarget(renderer),
);
