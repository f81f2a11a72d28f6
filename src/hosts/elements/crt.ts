import { forwardControls } from '../../core/playback/controls.js';
import { MOTION_OPTIONS } from '../../core/playback/reduced-motion.js';
import { CRT_CONTROLS, CrtController, type LiveCrt } from '../../effects/crt/controller.js';
import { CRT_OPTIONS } from '../../effects/crt/options.js';
import { CrtCover, keepSwitching } from '../page/crt-cover.js';
import { isElement, isText } from '../page/geometry.js';
import { createContext } from '../page/renderer.js';
import { attributeNames, parseAttribute } from './attributes.js';
import { assignNodes, PageElement } from './base.js';
import { ContentPicture } from './crt-content.js';
import { PicturePainter } from './crt-painter.js';
import { type CrtPicture, openPicture, type PictureElement } from './crt-picture.js';
import { loadRenderer } from './renderers.js';

type Methods = {
  [Name in keyof LiveCrt as LiveCrt[Name] extends (...args: never[]) => unknown
    ? Name
    : never]: LiveCrt[Name];
};

const SPECS = { ...CRT_OPTIONS, ...MOTION_OPTIONS };
const CSS =
  ':host{display:inline-grid}div{display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr);height:100%}.content{display:flow-root}';

export interface BlitfxCrtElement extends Omit<Methods, 'powerOff' | 'powerOn'> {}

/** `<blitfx-crt>`: shows what it holds on a CRT: an image, a video, a canvas or any other content. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block forwards those methods
export class BlitfxCrtElement extends PageElement {
  /** @internal */
  static readonly observedAttributes = attributeNames(SPECS);

  static {
    // Forward only the methods. If a property had the name of an attribute, a framework would set
    // the property instead of the attribute.
    const methods = CRT_CONTROLS.methods.filter(
      (name) => !Object.hasOwn(BlitfxCrtElement.prototype, name),
    );
    forwardControls<LiveCrt>(BlitfxCrtElement.prototype, { methods, properties: [] });
  }

  /** @internal */
  readonly controller = new CrtController('<blitfx-crt>', {});
  readonly #container = this.root.appendChild(document.createElement('div'));
  readonly #slot = this.#container.appendChild(document.createElement('slot'));
  readonly #context = createContext(1, 1);
  /** The element that is covered. It is the slot if the tag shows all of its content. */
  #source: HTMLElement | undefined;
  /** The source's URL and loading state. The effect restarts when either one changes. */
  #sourceKey: string | undefined;
  #picture: CrtPicture | undefined;
  #cover: CrtCover | undefined;
  /** Aborts when the effect stops for the current source. */
  #run = new AbortController();

  /** @internal */
  constructor() {
    super(CSS);
    for (const type of ['load', 'loadedmetadata'])
      this.addEventListener(type, () => this.update(), true);
  }

  /** Switches the CRT off, as `LiveCrt.powerOff` does. */
  powerOff(): Promise<boolean> {
    return keepSwitching(this.controller.powerOff(), this.controller, () => this.#cover);
  }

  /** Switches the CRT on again. */
  powerOn(): Promise<boolean> {
    return keepSwitching(this.controller.powerOn(), this.controller, () => this.#cover);
  }

  /** @internal An invalid value throws and changes nothing. The browser reports the error. */
  attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    this.controller.set(parseAttribute(SPECS, name, text));
  }

  /** @internal */
  protected update(): void {
    assignNodes(
      this.#slot,
      [...this.childNodes].filter((node) => isElement(node) || isText(node)),
    );
    const hasContent = this.childElementCount > 0 || !!this.textContent?.trim();
    const source = this.isActive && hasContent ? this.#chooseSource() : undefined;
    const { currentSrc, complete, poster } = (source ?? {}) as Partial<
      HTMLImageElement & HTMLVideoElement
    >;
    const sourceKey = `${currentSrc} ${complete} ${poster}`;
    if (source === this.#source && sourceKey === this.#sourceKey) {
      this.#picture?.invalidate?.();
      return;
    }
    this.#run.abort();
    this.#run = new AbortController();
    this.#source = source;
    this.#sourceKey = sourceKey;
    this.#picture = undefined;
    // An image that has no `src` yet also counts as `complete`, so it needs a check of its own.
    if (!source || complete === false || source.matches('img:not([src],[srcset])')) return;
    const { signal } = this.#run;
    const fail = (error: unknown): void => {
      if (!signal.aborted) this.reportChildError(source === this.#slot ? this : source, error);
    };
    this.#start(source, signal, fail).catch(fail);
  }

  /** Chooses the first picture, unless it is only a small part of content that also has text. */
  #chooseSource(): HTMLElement {
    const picture = this.querySelector<PictureElement>('img,video,canvas');
    const areaOf = ({ offsetWidth, offsetHeight }: HTMLElement): number =>
      offsetWidth * offsetHeight;
    // The text inside a video or a canvas is only a fallback, and is not shown.
    const hasText = this.textContent?.trim() !== picture?.textContent?.trim();
    const source =
      picture && (!hasText || 2 * areaOf(picture) >= areaOf(this)) ? picture : this.#slot;
    this.#slot.classList.toggle('content', source === this.#slot);
    return source;
  }

  async #start(
    source: HTMLElement,
    signal: AbortSignal,
    fail: (error: unknown) => void,
  ): Promise<void> {
    await loadRenderer();
    signal.throwIfAborted();
    const picture: CrtPicture =
      source === this.#slot
        ? new ContentPicture(this, this.#slot, signal, fail)
        : await openPicture(source as PictureElement, signal);
    signal.throwIfAborted();
    this.#picture = picture;
    // Positioning the container makes whatever clips the source clip the covering canvas too. That
    // is skipped for an absolute or fixed source, whose containing block must not change.
    const isInFlow = !/absolute|fixed/.test(getComputedStyle(source).position);
    this.#container.style.position = isInFlow ? 'relative' : '';
    const painter = new PicturePainter(picture, this.#context, this.controller, fail);
    const cover = new CrtCover(this.#context.canvas, source, this.controller, painter, this.#slot);
    this.#cover = cover;
    signal.addEventListener('abort', () => {
      cover.remove();
      painter.dispose();
    });
  }
}
