import { forwardControls } from '../../core/playback/controls.js';
import { MOTION_OPTIONS, prefersReducedMotion } from '../../core/playback/reduced-motion.js';
import { CRT_CONTROLS, CrtController, type LiveCrt } from '../../effects/crt/controller.js';
import { CRT_OPTIONS } from '../../effects/crt/options.js';
import { everyFrame } from '../canvas/frames.js';
import { createContext, type Screenable, type Tube } from '../page/painter.js';
import { Cover } from '../webgl/cover.js';
import { heightOf, widthOf } from '../webgl/texture.js';
import { attributesOf, changeOf } from './attributes.js';
import { PageElement } from './base.js';
import { createTube, currentPainter, loadPainter, type PagePainter } from './painters.js';
import { readable } from './slide/picture.js';

type Source = HTMLImageElement | Screenable;
type Methods = {
  [Name in keyof LiveCrt as LiveCrt[Name] extends (...args: never[]) => unknown
    ? Name
    : never]: LiveCrt[Name];
};

const SPECS = { ...CRT_OPTIONS, ...MOTION_OPTIONS };
const CSS =
  ':host{display:inline-grid}div{display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr);height:100%}';
/** A larger image is shrunk first, as a tube could show no more of it. */
const MAX_SIDE = 2048;

/** As a canvas, which gives an SVG or a `srcset` one definite size. */
async function stillOf(source: HTMLImageElement): Promise<HTMLCanvasElement> {
  const image = await readable(source);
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
  static readonly observedAttributes = attributesOf(SPECS);

  static {
    // No properties, or a framework would set those and not the attributes of the same name.
    forwardControls(BlitfxCrtElement.prototype, { ...CRT_CONTROLS, properties: [] });
  }

  /** @internal */
  readonly controller = new CrtController('<blitfx-crt>', {});
  readonly #frame = this.root.appendChild(document.createElement('div'));
  readonly #slot = this.#frame.appendChild(document.createElement('slot'));
  readonly #context = createContext(1, 1);
  /** It reports after all of a frame's callbacks, when a WebGL child has drawn and is still whole. */
  readonly #observer = new ResizeObserver(() => this.#paint());
  #source: Source | undefined;
  #address: string | undefined;
  #cover: Cover | undefined;
  #picture: Screenable | undefined;
  #painter: PagePainter | undefined;
  #tube: Tube | undefined;
  /** What a still picture was last drawn from. */
  #drawn: unknown;
  #stopFrames: (() => void) | undefined;

  /** @internal */
  constructor() {
    super(CSS);
    for (const type of ['load', 'loadeddata'])
      this.addEventListener(type, () => this.update(), true);
  }

  /** @internal A bad value throws, which the browser reports, and changes nothing. */
  attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    this.controller.set(changeOf(SPECS, name, text));
  }

  /** @internal */
  protected update(): void {
    this.#slot.assign(
      ...[...this.childNodes].filter((node) => node instanceof Element || node instanceof Text),
    );
    const source = (this.isAwake && this.querySelector<Source>('img,video,canvas')) || undefined;
    const { currentSrc, complete, readyState } = (source ?? {}) as Partial<
      HTMLImageElement & HTMLVideoElement
    >;
    const address = `${currentSrc} ${complete ?? !!readyState}`;
    if (source === this.#source && address === this.#address) return;
    this.#stop();
    this.#source = source;
    this.#address = address;
    // An image with no source yet is complete too.
    if (!source || complete === false || source.matches('img:not([src],[srcset])')) return;
    const isCurrent = (): boolean =>
      source === this.#source && address === this.#address && !this.#cover;
    this.#prepare(source).then(
      (picture) => isCurrent() && this.#start(source, picture),
      (error) => isCurrent() && this.report(source, error),
    );
  }

  async #prepare(source: Source): Promise<Screenable> {
    await loadPainter();
    if (!(source instanceof HTMLImageElement)) return source;
    await source.decode();
    return stillOf(source);
  }

  #start(source: Source, picture: Screenable): void {
    this.#picture = picture;
    // So that what clips the source clips its cover; but a source that is placed by an ancestor stays so.
    const isInFlow = !/absolute|fixed/.test(getComputedStyle(source).position);
    this.#frame.style.position = isInFlow ? 'relative' : '';
    this.#cover = new Cover(this.#context.canvas, source, this.#slot);
    this.#stopFrames = everyFrame((seconds) => {
      this.controller.tick(seconds);
      this.#observer.disconnect();
      this.#observer.observe(source);
      // A source with no size is never reported.
      if (source.clientWidth * source.clientHeight === 0) this.#paint();
    });
  }

  #stop(): void {
    this.#stopFrames?.();
    this.#observer.disconnect();
    this.#cover?.remove();
    this.#tube?.dispose();
    this.#context.canvas.width = 1;
    this.#cover = this.#picture = this.#painter = this.#tube = this.#drawn = undefined;
  }

  #paint(): void {
    const [cover, picture, painter] = [this.#cover, this.#picture, currentPainter()];
    if (!cover || !picture) return;
    const size = { width: widthOf(picture), height: heightOf(picture) };
    const shows = cover.follow(true) && size.width * size.height > 0 && painter;
    cover.shows = !!shows;
    if (!shows) return;
    const context = this.#context;
    const { canvas } = context;
    const isLive = picture === this.#source;
    try {
      if (painter !== this.#painter) {
        this.#tube?.dispose();
        this.#painter = painter;
        this.#tube = createTube(painter);
        if (!isLive) this.#tube.read(picture);
      }
      cover.fit(size.width, size.height);
      const { controller } = this;
      const isStill = !isLive && controller.respectReducedMotion && prefersReducedMotion();
      const drawn = isStill && JSON.stringify([canvas.width, canvas.height, controller.options]);
      if (drawn && drawn === this.#drawn) return;
      this.#drawn = drawn;
      if (isLive) this.#tube?.read(picture);
      context.clearRect(0, 0, canvas.width, canvas.height);
      this.#tube?.draw(context, controller.frameFor(size, canvas));
    } catch (error) {
      // Better the bare source than a picture that has frozen.
      this.#stop();
      this.report(this.#source as Source, error);
    }
  }
}
