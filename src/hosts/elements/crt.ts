import { forwardControls } from '../../core/playback/controls.js';
import { MOTION_OPTIONS, prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { CRT_CONTROLS, CrtController, type LiveCrt } from '../../effects/crt/controller.js';
import { CRT_OPTIONS } from '../../effects/crt/options.js';
import { everyFrame } from '../canvas/frames.js';
import { type CrtSource, createContext, type PageCrtRenderer } from '../page/renderer.js';
import { CanvasOverlay } from '../webgl/canvas-overlay.js';
import { imageHeightOf, imageWidthOf } from '../webgl/texture.js';
import { attributeNames, parseAttribute } from './attributes.js';
import { PageElement } from './base.js';
import {
  createCrtRenderer,
  currentRenderer,
  loadRenderer,
  type PageRenderer,
} from './renderers.js';
import { loadReadableImage } from './slide/picture.js';

type SourceElement = HTMLImageElement | CrtSource;
type Methods = {
  [Name in keyof LiveCrt as LiveCrt[Name] extends (...args: never[]) => unknown
    ? Name
    : never]: LiveCrt[Name];
};

const SPECS = { ...CRT_OPTIONS, ...MOTION_OPTIONS };
const CSS =
  ':host{display:inline-grid}div{display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr);height:100%}';
/** A larger image is shrunk to this size first, because the CRT could not show the extra detail. */
const MAX_SIDE = 2048;

/** Copies an image to a canvas, which gives an SVG or a `srcset` image one definite pixel size. */
async function imageToCanvas(source: HTMLImageElement): Promise<HTMLCanvasElement> {
  const image = await loadReadableImage(source);
  const width = source.naturalWidth || source.width;
  const height = source.naturalHeight || source.height;
  const isVector = /\.svg([?#]|$)|^data:image\/svg/.test(source.currentSrc);
  const scale = Math.min(
    isVector ? source.width / width || 1 : 1,
    MAX_SIDE / Math.max(width, height),
  );
  const context = createContext(Math.ceil(width * scale), Math.ceil(height * scale));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

export interface BlitfxCrtElement extends Methods {}

/** `<blitfx-crt>`: shows the image, video or canvas that it holds on a CRT. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block forwards those methods
export class BlitfxCrtElement extends PageElement {
  /** @internal */
  static readonly observedAttributes = attributeNames(SPECS);

  static {
    // Forward only the methods. If a property had the name of an attribute, a framework would set
    // the property instead of the attribute.
    forwardControls(BlitfxCrtElement.prototype, { ...CRT_CONTROLS, properties: [] });
  }

  /** @internal */
  readonly controller = new CrtController('<blitfx-crt>', {});
  readonly #container = this.root.appendChild(document.createElement('div'));
  readonly #slot = this.#container.appendChild(document.createElement('slot'));
  readonly #context = createContext(1, 1);
  /**
   * Schedules painting. A `ResizeObserver` reports once for each new `observe`, after all of that
   * frame's animation callbacks. By then a child WebGL canvas has been drawn, and the browser has
   * not yet cleared its drawing buffer.
   */
  readonly #afterFrameObserver = new ResizeObserver(() => this.#paint());
  #source: SourceElement | undefined;
  /** The source's URL and loading state. The effect restarts when either one changes. */
  #sourceKey: string | undefined;
  #cover: CanvasOverlay | undefined;
  /** What the renderer reads: the video or canvas itself, or a copy of the image. */
  #picture: CrtSource | undefined;
  #renderer: PageRenderer | undefined;
  #crtRenderer: PageCrtRenderer | undefined;
  /** The size and options with which a motionless picture was last drawn, to skip redrawing it. */
  #drawnKey: unknown;
  #stopFrames: (() => void) | undefined;

  /** @internal */
  constructor() {
    super(CSS);
    for (const type of ['load', 'loadeddata'])
      this.addEventListener(type, () => this.update(), true);
  }

  /** @internal An invalid value throws and changes nothing. The browser reports the error. */
  attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    this.controller.set(parseAttribute(SPECS, name, text));
  }

  /** @internal */
  protected update(): void {
    this.#slot.assign(
      ...[...this.childNodes].filter((node) => node instanceof Element || node instanceof Text),
    );
    const source =
      (this.isActive && this.querySelector<SourceElement>('img,video,canvas')) || undefined;
    const { currentSrc, complete, readyState } = (source ?? {}) as Partial<
      HTMLImageElement & HTMLVideoElement
    >;
    const sourceKey = `${currentSrc} ${complete ?? !!readyState}`;
    if (source === this.#source && sourceKey === this.#sourceKey) return;
    this.#stop();
    this.#source = source;
    this.#sourceKey = sourceKey;
    // An image that has no `src` yet also counts as `complete`, so it needs a check of its own.
    if (!source || complete === false || source.matches('img:not([src],[srcset])')) return;
    const isCurrent = (): boolean =>
      source === this.#source && sourceKey === this.#sourceKey && !this.#cover;
    this.#prepare(source).then(
      (picture) => isCurrent() && this.#start(source, picture),
      (error) => isCurrent() && this.reportChildError(source, error),
    );
  }

  async #prepare(source: SourceElement): Promise<CrtSource> {
    await loadRenderer();
    if (!(source instanceof HTMLImageElement)) return source;
    await source.decode();
    return imageToCanvas(source);
  }

  #start(source: SourceElement, picture: CrtSource): void {
    this.#picture = picture;
    // Positioning the container makes whatever clips the source clip the covering canvas too. That
    // is skipped for an absolute or fixed source, whose containing block must not change.
    const isInFlow = !/absolute|fixed/.test(getComputedStyle(source).position);
    this.#container.style.position = isInFlow ? 'relative' : '';
    this.#cover = new CanvasOverlay(this.#context.canvas, source, this.#slot);
    this.#stopFrames = everyFrame((seconds) => {
      this.controller.tick(seconds);
      this.#afterFrameObserver.disconnect();
      this.#afterFrameObserver.observe(source);
      // The observer never reports a source that has no size, so paint directly.
      if (source.clientWidth * source.clientHeight === 0) this.#paint();
    });
  }

  #stop(): void {
    this.#stopFrames?.();
    this.#afterFrameObserver.disconnect();
    this.#cover?.remove();
    this.#crtRenderer?.dispose();
    this.#context.canvas.width = 1;
    this.#cover = this.#picture = this.#renderer = this.#crtRenderer = this.#drawnKey = undefined;
  }

  #paint(): void {
    const [cover, picture, renderer] = [this.#cover, this.#picture, currentRenderer()];
    if (!cover || !picture) return;
    const size = { width: imageWidthOf(picture), height: imageHeightOf(picture) };
    const shows = cover.updatePlacement(true) && size.width * size.height > 0 && renderer;
    cover.visible = !!shows;
    if (!shows) return;
    const context = this.#context;
    const { canvas } = context;
    const isLive = picture === this.#source;
    try {
      if (renderer !== this.#renderer) {
        this.#crtRenderer?.dispose();
        this.#renderer = renderer;
        this.#crtRenderer = createCrtRenderer(renderer);
        if (!isLive) this.#crtRenderer.read(picture);
      }
      cover.resizeBuffer(size.width, size.height);
      const { controller } = this;
      const isStill = !isLive && controller.respectReducedMotion && prefersReducedMotion();
      const drawKey = isStill && JSON.stringify([canvas.width, canvas.height, controller.options]);
      if (drawKey && drawKey === this.#drawnKey) return;
      this.#drawnKey = drawKey;
      if (isLive) this.#crtRenderer?.read(picture);
      context.clearRect(0, 0, canvas.width, canvas.height);
      this.#crtRenderer?.draw(context, controller.frameFor(size, canvas));
    } catch (error) {
      // Showing the source without the effect is better than showing a frozen picture.
      this.#stop();
      this.reportChildError(this.#source as SourceElement, error);
    }
  }
}
