// The children of a <blitfx-morph>, called slides, stacked in one grid cell. Each slide has a slot
// of its own. All the styles that show, hide and scale a slide are set on its slot, so nodes that a
// framework owns are never modified.
import { findTextClipElement, isReplaced } from '../page/geometry.js';

/**
 * A slot can have three classes. `centred` centres and scales its slide, `picture` marks a slide
 * that `isPicture`, and `guest` keeps a slide from affecting the size of the host.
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
.guest{contain:layout size}`;

export interface Slide {
  /** One element, or a run of text nodes that are direct children of the host. */
  nodes: (Element | Text)[];
  readonly slot: HTMLSlotElement;
  /** Whether one of the slide's images has failed to load. */
  isBroken?: boolean;
}

const NON_SLIDE_SELECTOR = 'script,style,template,link,br,[hidden]';

function groupChildren(host: Element): Slide['nodes'][] {
  const groups: Slide['nodes'][] = [];
  for (const node of host.childNodes) {
    const last = groups[groups.length - 1];
    if (node instanceof Text) {
      if (last?.[0] instanceof Text) last.push(node);
      else if (node.data.trim()) groups.push([node]);
    } else if (node instanceof Element) {
      if (!node.matches(NON_SLIDE_SELECTOR) && (node as HTMLElement).style?.display !== 'none')
        groups.push([node]);
    }
  }
  return groups;
}

/**
 * Whether a class or a media query gives a slide `display: none`. The computed style tells that
 * only while the slide is assigned to a slot.
 */
function isHiddenByCss({ nodes: [node] }: Slide): boolean {
  return node instanceof Element && getComputedStyle(node).display === 'none';
}

/** Whether a slide is a replaced element, such as an image, or an element without text. */
function isPicture({ nodes: [node] }: Slide): boolean {
  return node instanceof Element && (isReplaced(node) || !node.textContent?.trim());
}

export function imagesOf({ nodes: [node] }: Slide): HTMLImageElement[] {
  if (node instanceof Text) return [];
  const images = node instanceof HTMLImageElement ? [node] : [...node.querySelectorAll('img')];
  // A lazy image that is not laid out would never load, so it is left out.
  return images.filter((image) => image.loading !== 'lazy' || image.getClientRects().length > 0);
}

export class SlideStack {
  readonly container = document.createElement('div');
  slides: Slide[] = [];
  readonly #host: Element;
  readonly #resizeObserver: ResizeObserver;
  #scalesToFit = true;

  constructor(host: Element, onResize: () => void) {
    this.#host = host;
    this.#resizeObserver = new ResizeObserver(() => {
      this.#updateScales();
      onResize();
    });
  }

  /** Finds the first slide that is neither broken nor hidden, from `index` on, wrapping around. */
  firstUsableFrom(index: number): Slide | undefined {
    const { slides } = this;
    return [...slides.slice(index), ...slides].find(
      (slide) => !slide.isBroken && !isHiddenByCss(slide),
    );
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
      slot.assign(...nodes);
      const { classList } = slot;
      const picture = classList.toggle('picture', isPicture(slide));
      classList.toggle('centred', picture || (scalesToFit && isPicture(first)));
      classList.toggle('guest', slide !== first && (!!slide.isBroken || (scalesToFit && picture)));
      if (this.#host.isConnected && nodes[0] instanceof Element)
        this.#resizeObserver.observe(nodes[0]);
    });
    if (this.#host.isConnected) this.#resizeObserver.observe(this.container);
  }

  /**
   * Sets each slide's opacity, which is 0 for a slide that is not in the map. Only `current` can be
   * focused, selected or read out by a screen reader.
   */
  setOpacities(
    opacities: ReadonlyMap<Slide | undefined, number>,
    current: Slide | undefined,
  ): void {
    // Additive blending keeps two opaque pictures opaque throughout a cross-fade.
    const isCrossFade = opacities.size > 1;
    this.container.style.isolation = isCrossFade ? 'isolate' : '';
    // Opacity has no effect on text that an ancestor paints with `background-clip: text`. Such text
    // must be hidden with `visibility`, and screen readers then need a label in its place.
    const hidesClippedText = opacities.get(current) !== 1 && !!findTextClipElement(this.#host);
    this.container.role = hidesClippedText ? 'img' : null;
    this.container.ariaLabel = hidesClippedText
      ? (current?.nodes.map((node) => node.textContent).join('') ?? '')
      : null;
    for (const slide of this.slides) {
      const { slot } = slide;
      const opacity = opacities.get(slide) ?? 0;
      slot.style.opacity = `${opacity}`;
      const isVisible = hidesClippedText ? opacity > 0.5 : opacity > 0 || slide === current;
      slot.style.visibility = isVisible ? '' : 'hidden';
      slot.style.mixBlendMode = isCrossFade ? 'plus-lighter' : '';
      slot.inert = slide !== current;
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
      if (!this.#scalesToFit || node instanceof Text) return 1;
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
