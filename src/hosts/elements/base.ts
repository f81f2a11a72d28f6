import { watchOnScreen } from '../../core/playback/on-screen.js';

/** What the `error` event of an element holds. `preventDefault` keeps its message out of the console. */
export interface BlitfxErrorEvent extends ErrorEvent {
  /** The child that is at fault. */
  readonly detail: { readonly child: Node };
}

const sheets = new Map<string, CSSStyleSheet>();

/** A server has no `HTMLElement`, and still must be able to import this. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** An element that works only while it can be seen, and that follows its children. */
export abstract class PageElement extends Base {
  /** @internal */
  protected readonly root = this.attachShadow({ mode: 'open', slotAssignment: 'manual' });
  /** @internal */
  protected isAwake = false;
  readonly #mutations = new MutationObserver((records) => {
    if (records.some(({ type, target }) => type !== 'attributes' || target !== this)) this.update();
  });
  readonly #reported = new WeakMap<Node, string>();
  #isOnScreen = false;
  #unwatch: (() => void) | undefined;

  /** @internal An adopted sheet, unlike a `<style>`, needs nothing of a Content Security Policy. */
  constructor(css: string) {
    super();
    const sheet = sheets.get(css) ?? new CSSStyleSheet();
    if (!sheets.has(css)) sheet.replaceSync(`${css}:host([hidden]){display:none}`);
    sheets.set(css, sheet);
    this.root.adoptedStyleSheets = [sheet];
  }

  /** @internal */
  connectedCallback(): void {
    this.#mutations.observe(this, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    document.addEventListener('visibilitychange', this.#followSight);
    this.#unwatch?.();
    this.#unwatch = watchOnScreen(this, (isOnScreen) => {
      this.#isOnScreen = isOnScreen;
      this.#followSight();
    });
    // Until the observer says otherwise, so that a call straight after mounting plays.
    this.#isOnScreen = true;
    this.#followSight();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#mutations.disconnect();
    document.removeEventListener('visibilitychange', this.#followSight);
    this.#unwatch?.();
    this.#isOnScreen = false;
    this.#followSight();
  }

  /** @internal The children, the options or `isAwake` may have changed. */
  protected abstract update(): void;

  /**
   * @internal Fires `error`, once for each fault of a child, and warns unless that is prevented. It
   * does not bubble, or the window would take it for a script's.
   */
  protected report(child: Node, cause: unknown): void {
    const { currentSrc, src, nodeName } = child as HTMLImageElement;
    const name = (currentSrc || src || child.textContent?.trim() || '').slice(0, 200);
    const message = `<${this.localName}>, ${nodeName.toLowerCase()} "${name}": ${(cause as Error).message}`;
    if (this.#reported.get(child) === message) return;
    this.#reported.set(child, message);
    const error = new Error(message, { cause });
    const event = new ErrorEvent('error', { message, error, cancelable: true });
    if (this.dispatchEvent(Object.assign(event, { detail: { child } }))) console.warn(message);
  }

  readonly #followSight = (): void => {
    this.isAwake = this.#isOnScreen && !document.hidden;
    this.update();
  };
}
