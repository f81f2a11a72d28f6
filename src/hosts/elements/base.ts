import { watchOnScreen } from '../../core/playback/on-screen.js';

/**
 * The `error` event of a blitfx element. Call `preventDefault` to keep its message out of the
 * console.
 */
export interface BlitfxErrorEvent extends ErrorEvent {
  /** Holds the child that caused the error. */
  readonly detail: { readonly child: Node };
}

/**
 * Assigns nodes to a slot, unless it has them already. WebKit rebuilds their boxes at every
 * assignment, which stalls a video.
 */
export function assignNodes(slot: HTMLSlotElement, nodes: (Element | Text)[]): void {
  const assigned = slot.assignedNodes();
  if (assigned.length !== nodes.length || nodes.some((node, index) => node !== assigned[index]))
    slot.assign(...nodes);
}

export const EVERY_MUTATION = {
  subtree: true,
  childList: true,
  characterData: true,
  attributes: true,
};

/** A server has no `HTMLElement`, but must still be able to import this module. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * The base class of the custom elements. It tracks whether the element can be seen, and watches the
 * element's children for changes.
 */
export abstract class PageElement extends Base {
  /** @internal */
  protected readonly root = this.attachShadow({ mode: 'open', slotAssignment: 'manual' });
  /** @internal Whether the element is connected, on screen and in a visible tab. */
  protected isActive = false;
  readonly #mutationObserver = new MutationObserver((records) => {
    if (records.some(({ type, target }) => type !== 'attributes' || target !== this)) this.update();
  });
  readonly #lastErrors = new WeakMap<Node, string>();
  readonly #css: string;
  #isOnScreen = false;
  #unwatch: (() => void) | undefined;

  /** @internal */
  constructor(css: string) {
    super();
    this.#css = `${css}:host([hidden]){display:none}`;
  }

  /** @internal */
  connectedCallback(): void {
    // A Content Security Policy allows an adopted sheet even if it forbids `<style>` elements. Such
    // a sheet belongs to one document, and is dropped when the element moves to another.
    if (this.root.adoptedStyleSheets.length === 0) {
      const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(this.#css);
      this.root.adoptedStyleSheets = [sheet];
    }
    this.#mutationObserver.observe(this, EVERY_MUTATION);
    document.addEventListener('visibilitychange', this.#updateActive);
    this.#unwatch?.();
    this.#unwatch = watchOnScreen(this, (isOnScreen) => {
      this.#isOnScreen = isOnScreen;
      this.#updateActive();
    });
    // Assume that the element is on screen until the observer reports, so that a method which is
    // called straight after mounting still animates.
    this.#isOnScreen = true;
    this.#updateActive();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#mutationObserver.disconnect();
    document.removeEventListener('visibilitychange', this.#updateActive);
    this.#unwatch?.();
    this.#isOnScreen = false;
    this.#updateActive();
  }

  /** @internal Called whenever the children, the options or `isActive` may have changed. */
  protected abstract update(): void;

  /**
   * @internal Fires an `error` event, and logs a warning unless the event is cancelled. The same
   * error is not reported twice in a row for one child. The event does not bubble, because the
   * window's listeners would mistake it for an uncaught script error.
   */
  protected reportChildError(child: Node, cause: unknown): void {
    const { currentSrc, src, nodeName } = child as HTMLImageElement;
    const name = (currentSrc || src || child.textContent?.trim() || '').slice(0, 200);
    const message = `<${this.localName}>, ${nodeName.toLowerCase()} "${name}": ${(cause as Error).message}`;
    if (this.#lastErrors.get(child) === message) return;
    this.#lastErrors.set(child, message);
    const error = new Error(message, { cause });
    const event = new ErrorEvent('error', { message, error, cancelable: true });
    if (this.dispatchEvent(Object.assign(event, { detail: { child } }))) console.warn(message);
  }

  readonly #updateActive = (): void => {
    this.isActive = this.#isOnScreen && !document.hidden;
    this.update();
  };
}
