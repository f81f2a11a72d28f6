// The picture that <blitfx-crt> takes from text or any other content. The real content stays in
// place, transparent, so it can still be selected, clicked and read out. It is captured again
// whenever it may have changed.
import { CopyJob, fingerprintOf } from '../page/capture/copy.js';
import { rasterize } from '../page/capture/rasterize.js';
import { measureBox, selfAndAncestors } from '../page/geometry.js';
import { createContext, resizeCanvas } from '../page/renderer.js';
import { EVERY_MUTATION } from './base.js';
import { type CrtPicture, MAX_PICTURE_SIDE } from './crt-picture.js';

/** The events after which content may look different, though no node has changed. */
const CHANGE_EVENTS =
  'input change load scroll focusin focusout pointerover pointerout toggle transitionrun animationstart'.split(
    ' ',
  );
/** The pause after a capture is at least this long, and at least as long as the capture took. */
const MIN_PAUSE_MS = 30;
/**
 * Some changes have no event, such as a value that a script gives to a field, or a new style sheet.
 * So the content is also compared after this pause, or after a longer one if that work is slow.
 */
const POLL_MS = 500;
const POLL_PAUSE_PER_MS_OF_WORK = 20;
const SELECTION_COLOR = 'rgb(96 150 255 / 0.5)';

/** Returns the background colours behind an element, from the back to the front. */
function backdropOf(element: Element): string[] {
  const isDark =
    /^dark$/.test(getComputedStyle(element).colorScheme) ||
    (getComputedStyle(element).colorScheme.includes('dark') &&
      matchMedia('(prefers-color-scheme: dark)').matches);
  const colors = selfAndAncestors(element).map((each) => getComputedStyle(each).backgroundColor);
  return [isDark ? '#121212' : '#fff', ...colors.reverse()];
}

export class ContentPicture implements CrtPicture {
  image: HTMLCanvasElement | undefined;
  version = 0;
  resolution = 1;
  readonly #tag: Element;
  readonly #slot: HTMLSlotElement;
  readonly #signal: AbortSignal;
  readonly #onError: (error: unknown) => void;
  readonly #context = createContext(1, 1);
  /** The latest capture, and the position of its top left in the picture, in pixels. */
  #capture: { canvas: HTMLCanvasElement; x: number; y: number } | undefined;
  #fingerprint = '';
  #isStale = false;
  #isBusy = false;
  #hasLivePicture = false;
  #pollTimer: ReturnType<typeof setTimeout> | undefined;
  /** Watches the ancestors, and the shadow trees of the content. The tag watches its own children. */
  readonly #observer = new MutationObserver(() => this.invalidate());

  /** The picture is of `slot`, through which `tag` shows its content, until `signal` aborts. */
  constructor(
    tag: Element,
    slot: HTMLSlotElement,
    signal: AbortSignal,
    onError: (error: unknown) => void,
  ) {
    this.#tag = tag;
    this.#slot = slot;
    this.#signal = signal;
    this.#onError = onError;
    const { ownerDocument } = tag;
    for (const type of CHANGE_EVENTS)
      tag.addEventListener(type, this.invalidate, { capture: true, signal });
    ownerDocument.fonts.addEventListener('loadingdone', this.invalidate, { signal });
    ownerDocument.addEventListener('selectionchange', () => this.#compose(), { signal });
    const resizeObserver = new ResizeObserver(this.invalidate);
    resizeObserver.observe(slot);
    // A class on an ancestor, as for a theme, can restyle the content.
    for (const each of selfAndAncestors(tag)) this.#observer.observe(each, { attributes: true });
    signal.addEventListener('abort', () => {
      resizeObserver.disconnect();
      this.#observer.disconnect();
      clearTimeout(this.#pollTimer);
    });
  }

  readonly invalidate = async (): Promise<void> => {
    this.#isStale = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isStale && !this.#signal.aborted) {
      const startedAt = Date.now();
      this.#isStale = false;
      clearTimeout(this.#pollTimer);
      try {
        await this.#captureContent();
        this.#isStale ||= this.#isAnimated();
      } catch (error) {
        this.image = this.#capture = undefined;
        if (!this.#signal.aborted) this.#onError(error);
      }
      const workMs = Date.now() - startedAt;
      const pollMs = Math.max(POLL_MS, POLL_PAUSE_PER_MS_OF_WORK * workMs);
      this.#pollTimer = setTimeout(this.invalidate, pollMs);
      await new Promise((resolve) => setTimeout(resolve, Math.max(MIN_PAUSE_MS, workMs)));
    }
    this.#isBusy = false;
  };

  /** Whether the content keeps changing without any event or mutation. */
  #isAnimated(): boolean {
    const animations = this.#tag.getAnimations({ subtree: true });
    return this.#hasLivePicture || animations.some(({ playState }) => playState === 'running');
  }

  async #captureContent(): Promise<void> {
    const slot = this.#slot;
    const { width, height, toScreen } = measureBox(slot);
    if (width * height === 0 || !toScreen.inverse().a) return;
    // The CRT has made the slot transparent. The page's transforms will apply to its canvas too.
    const expose = (measure: () => void): void => {
      const { cssText } = slot.style;
      Object.assign(slot.style, {
        opacity: '',
        transform: toScreen.isIdentity ? '' : `${toScreen.inverse()}`,
      });
      try {
        measure();
      } finally {
        slot.style.cssText = cssText;
      }
    };
    const copy = await new CopyJob(slot, { expose, signal: this.#signal }).done;
    const { shadowRoots, pictures } = copy.tree;
    this.#signal.throwIfAborted();
    for (const root of shadowRoots) this.#observer.observe(root, EVERY_MUTATION);
    this.#hasLivePicture = [...pictures.values()].some(({ element }) => !element.matches('img'));
    const fingerprint = `${fingerprintOf(copy)}${backdropOf(this.#tag)}${devicePixelRatio}`;
    if (fingerprint === this.#fingerprint) return;
    this.#fingerprint = fingerprint;
    const density = Math.min(devicePixelRatio, MAX_PICTURE_SIDE / Math.max(width, height));
    const { canvas } = await rasterize(copy, density);
    const { x, y } = copy.placement.offset;
    this.resolution = density;
    this.#capture = { canvas, x: Math.round(x * density), y: Math.round(y * density) };
    resizeCanvas(this.#context.canvas, Math.ceil(width * density), Math.ceil(height * density));
    this.#compose();
  }

  /** Paints the backdrop, the capture and the selection, which transparent content cannot show. */
  #compose(): void {
    if (!this.#capture) return;
    const context = this.#context;
    const { canvas } = context;
    for (const color of backdropOf(this.#tag)) {
      context.fillStyle = color;
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    context.drawImage(this.#capture.canvas, this.#capture.x, this.#capture.y);
    const selection = this.#tag.ownerDocument.getSelection();
    const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
    const box = this.#slot.getBoundingClientRect();
    const scale = canvas.width / box.width;
    // One path is filled, so that rectangles which overlap are not painted twice.
    context.beginPath();
    for (const { x, y, width, height } of range?.intersectsNode(this.#tag)
      ? range.getClientRects()
      : [])
      context.rect((x - box.x) * scale, (y - box.y) * scale, width * scale, height * scale);
    context.fillStyle = SELECTION_COLOR;
    context.fill();
    this.image = canvas;
    this.version++;
  }
}
