// The children of a <blitfx-morph>, called slides, stacked in one grid cell. Each slide has a slot
// of its own. All the styles that show, hide and scale a slide are set on its slot, so nodes that a
// framework owns are never modified.
import type { Visibility } from '../page/element-morph.js';
import {
  findTextClipElement,
  isElement,
  isReplaced,
  isText,
  skipTransitions,
} from '../page/geometry.js';
import { assignNodes } from './base.js';

/**
 * A slot can have three classes. `centred` centres and scales its slide, `picture` marks a slide
 * that `isPicture`, and `guest` keeps a slide from affecting the size of the host. In a
 * container with the class `resize`, each slot is as wide as its own content.
 */
export const SLIDE_STACK_CSS = `
:host{display:inline-grid;grid-template:minmax(0,1fr)/minmax(0,1fr)}
div,.centred{display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr)}
div{height:100%}
slot{grid-area:1/1;display:block;align-self:center}
.centred{align-self:stretch;place-items:unsafe center}
.centred::slotted(*){scale:var(--blitfx-scale)}
.picture{contain:layout}
.picture:not(.guest)::slotted(*){max-width:100%;object-fit:contain}
.guest{contain:layout size}
.resize slot{width:max-content;max-width:90vw;justify-self:left}`;

export interface Slide {
  /** One element, or a run of text nodes that are direct children of the host. */
  nodes: (Element | Text)[];
  readonly slot: HTMLSlotElement;
  /** Whether one of the slide's images has failed to load, or is taking too long. */
  isBroken?: boolean;
}

const NON_SLIDE_SELECTOR = 'script,style,template,link,br,[hidden]';

function groupChildren(host: Element): Slide['nodes'][] {
  const groups: Slide['nodes'][] = [];
  for (const node of host.childNodes) {
    const last = groups[groups.length - 1];
    if (isText(node)) {
      if (last && isText(last[0])) last.push(node);
      else if (node.data.trim()) groups.push([node]);
    } else if (isElement(node)) {
      if (!node.matches(NON_SLIDE_SELECTOR) && node.style?.display !== 'none') groups.push([node]);
    }
  }
  return groups;
}

/**
 * Whether a class or a media query gives a slide `display: none`. The computed style tells that
 * only while the slide is assigned to a slot.
 */
function isHiddenByCss({ nodes: [node] }: Slide): boolean {
  return isElement(node) && getComputedStyle(node).display === 'none';
}

/** Whether a slide is a replaced element, such as an image, or an element without text. */
function isPicture({ nodes: [node] }: Slide): boolean {
  return isElement(node) && (isReplaced(node) || !node.textContent?.trim());
}

export function imagesOf({ nodes: [node] }: Slide): HTMLImageElement[] {
  if (isText(node)) return [];
  const images =
    node.localName === 'img' ? [node as HTMLImageElement] : [...node.querySelectorAll('img')];
  // A lazy image that is not laid out would never load, so it is left out.
  return images.filter((image) => image.loading !== 'lazy' || image.getClientRects().length > 0);
}

export class SlideStack {
  readonly container = document.createElement('div');
  slides: Slide[] = [];
  readonly #host: Element;
  readonly #resizeObserver: ResizeObserver;
  #resizeTimer: ReturnType<typeof setTimeout> | undefined;
  #scalesToFit = true;

  constructor(host: Element, onResize: () => void) {
    this.#host = host;
    this.#resizeObserver = new ResizeObserver(() => {
      this.#updateScales();
      // The listener may resize the container, which an observer must not do while it reports.
      clearTimeout(this.#resizeTimer);
      this.#resizeTimer = setTimeout(onResize);
    });
  }

  /** The slides that are neither broken nor hidden. */
  get usable(): Slide[] {
    return this.slides.filter((slide) => !slide.isBroken && !isHiddenByCss(slide));
  }

  /** Finds the first usable slide from `index` on, wrapping around. */
  firstUsableFrom(index: number): Slide | undefined {
    const { usable } = this;
    return usable.find((slide) => this.slides.indexOf(slide) >= index) ?? usable[0];
  }

  /**
   * Updates the slides and their slots to match the host's children. With `scalesToFit`, only the
   * first slide and the text slides decide the size of the host.
   */
  syncChildren(scalesToFit: boolean): void {
    const previousSlides = this.slides;
    const slides: Slide[] = groupChildren(this.#host).map((nodes) => {
      const existing = previousSlides.find((slide) => slide.nodes[0] === nodes[0]);
      return Object.assign(existing ?? { slot: document.createElement('slot') }, { nodes });
    });
    this.slides = slides;
    this.#scalesToFit = scalesToFit;
    this.#resizeObserver.disconnect();
    for (const slide of previousSlides) if (!slides.includes(slide)) slide.slot.remove();
    const first = this.firstUsableFrom(0) ?? slides[0];
    slides.forEach((slide, index) => {
      const { slot, nodes } = slide;
      const slotAtIndex = this.container.children[index];
      if (slotAtIndex !== slot) this.container.insertBefore(slot, slotAtIndex ?? null);
      assignNodes(slot, nodes);
      const { classList } = slot;
      const picture = classList.toggle('picture', isPicture(slide));
      classList.toggle('centred', picture || (scalesToFit && isPicture(first)));
      classList.toggle('guest', slide !== first && (!!slide.isBroken || (scalesToFit && picture)));
      if (this.#host.isConnected)
        this.#resizeObserver.observe(isElement(nodes[0]) ? nodes[0] : slot);
    });
    if (this.#host.isConnected && scalesToFit) this.#resizeObserver.observe(this.container);
  }

  /**
   * Shows each slide as far as the map says, and hides a slide that is not in it. Only `current` can
   * be focused, selected or read out by a screen reader.
   */
  show(visibilities: ReadonlyMap<Slide | undefined, Visibility>, current: Slide | undefined): void {
    const { container } = this;
    // Additive blending keeps two opaque pictures opaque throughout a cross-fade.
    const isCrossFade = [...visibilities.values()].filter(({ opacity }) => opacity % 1).length > 1;
    container.style.isolation = isCrossFade ? 'isolate' : '';
    // Opacity has no effect on text that an ancestor paints with `background-clip: text`. Such text
    // must be hidden with `visibility`, and screen readers then need a label in its place.
    const hidesClippedText =
      visibilities.get(current)?.opacity !== 1 && !!findTextClipElement(this.#host);
    const label = current?.nodes.map((node) => node.textContent).join('') ?? '';
    for (const [name, value] of Object.entries({ role: 'img', 'aria-label': label })) {
      if (hidesClippedText) container.setAttribute(name, value);
      else container.removeAttribute(name);
    }
    for (const slide of this.slides) {
      const { slot } = slide;
      const { opacity = 0, clipPaths } = visibilities.get(slide) ?? {};
      const isVisible = hidesClippedText ? opacity > 0.5 : opacity > 0 || slide === current;
      Object.assign(slot.style, {
        opacity,
        clipPath: clipPaths?.get(slot) ?? '',
        visibility: isVisible ? '' : 'hidden',
        mixBlendMode: isCrossFade ? 'plus-lighter' : '',
        // A hidden slide that is wider than the tag must not make the page scroll.
        scale: !isVisible && container.matches('.resize') ? '0' : '',
      });
      slot.inert = slide !== current;
    }
  }

  /** Makes the tag as wide as a weighted mean of slides. Without `weights`, the widest decides. */
  setWidth(weights: readonly (readonly [Slide, number])[] | undefined): void {
    this.container.classList.toggle('resize', !!weights);
    const widthOf = ({ slot }: Slide): number =>
      Number.parseFloat(getComputedStyle(slot).width) || 0;
    const width = weights?.reduce((sum, [slide, weight]) => sum + weight * widthOf(slide), 0);
    this.container.style.width = weights ? `${width}px` : '';
  }

  /**
   * Calls `measure` while a slide is shown in full. The page's transforms are cancelled meanwhile by
   * `fromScreen`, because the same transforms will apply to the particle layer.
   */
  expose({ slot }: Slide, fromScreen: DOMMatrix, measure: () => void): void {
    const { style } = this.container;
    const { cssText } = slot.style;
    if (!fromScreen.isIdentity) style.transform = `${fromScreen}`;
    Object.assign(slot.style, {
      opacity: '',
      clipPath: '',
      visibility: '',
      mixBlendMode: '',
      scale: '',
    });
    skipTransitions(this.#host, /^visibility$/);
    try {
      measure();
    } finally {
      style.transform = '';
      slot.style.cssText = cssText;
      skipTransitions(this.#host, /^visibility$/);
    }
  }

  /**
   * Scales the centred slides to fit the container. All text slides share one scale, so that their
   * text is enlarged equally, and text is never shrunk.
   */
  #updateScales(): void {
    const { clientWidth, clientHeight } = this.container;
    const centred = this.slides.filter(({ slot }) => slot.matches('.centred'));
    const scales = centred.map(({ nodes: [node] }) => {
      if (!this.#scalesToFit || isText(node)) return 1;
      const { offsetWidth: width = node.clientWidth, offsetHeight: height = node.clientHeight } =
        node as Partial<HTMLElement>;
      return Math.min(clientWidth / width, clientHeight / height);
    });
    const textScale = Math.min(...scales.filter((_, index) => !isPicture(centred[index])));
    centred.forEach((slide, index) => {
      const scale = isPicture(slide) ? scales[index] : Math.max(1, textScale);
      slide.slot.style.setProperty(
        '--blitfx-scale',
        Number.isFinite(scale) && scale !== 1 ? `${scale}` : 'none',
      );
    });
  }
}
