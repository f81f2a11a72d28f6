// The children of a <blitfx-morph>, stacked in one grid cell. Each has a slot of its own, which takes
// all the styles that show, hide and fit it, so a framework's nodes are never touched.
import { isReplaced, textClipperOf } from '../page/geometry.js';

export const DECK_CSS = `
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
  /** An element, or a run of bare text. */
  nodes: (Element | Text)[];
  readonly slot: HTMLSlotElement;
  isBroken?: boolean;
}

const NEVER_SHOWN = 'script,style,template,link,[hidden]';

function groupsOf(host: Element): Slide['nodes'][] {
  const groups: Slide['nodes'][] = [];
  for (const node of host.childNodes) {
    const last = groups[groups.length - 1];
    if (node instanceof Text) {
      if (last?.[0] instanceof Text) last.push(node);
      else if (node.data.trim()) groups.push([node]);
    } else if (node instanceof Element) {
      if (!node.matches(NEVER_SHOWN) && (node as HTMLElement).style?.display !== 'none')
        groups.push([node]);
    }
  }
  return groups;
}

function isPicture({ nodes: [node] }: Slide): boolean {
  return node instanceof Element && (isReplaced(node) || !node.textContent?.trim());
}

export function imagesOf({ nodes: [node] }: Slide): HTMLImageElement[] {
  if (node instanceof Text) return [];
  return node instanceof HTMLImageElement ? [node] : [...node.querySelectorAll('img')];
}

export class Deck {
  readonly frame = document.createElement('div');
  slides: Slide[] = [];
  readonly #host: Element;
  readonly #resizes: ResizeObserver;
  #fits = true;

  constructor(host: Element, onResize: () => void) {
    this.#host = host;
    this.#resizes = new ResizeObserver(() => {
      this.#scale();
      onResize();
    });
  }

  /** The first slide that works, from an index on and round again. */
  from(index: number): Slide | undefined {
    const { slides } = this;
    return [...slides.slice(index), ...slides].find(({ isBroken }) => !isBroken);
  }

  /** Follows the host's children. With `fits`, the first slide and any text make the box. */
  arrange(fits: boolean): void {
    const before = this.slides;
    const slides: Slide[] = groupsOf(this.#host).map((nodes) => {
      const known = before.find((slide) => slide.nodes[0] === nodes[0]);
      return Object.assign(known ?? { slot: document.createElement('slot') }, { nodes });
    });
    this.slides = slides;
    this.#fits = fits;
    this.#resizes.disconnect();
    for (const slide of before) if (!slides.includes(slide)) slide.slot.remove();
    const first = this.from(0) ?? slides[0];
    slides.forEach((slide, index) => {
      const { slot, nodes } = slide;
      const place = this.frame.children[index];
      if (place !== slot) this.frame.insertBefore(slot, place ?? null);
      slot.assign(...nodes);
      const { classList } = slot;
      const picture = classList.toggle('picture', isPicture(slide));
      classList.toggle('centred', picture || (fits && isPicture(first)));
      classList.toggle('guest', slide !== first && (!!slide.isBroken || (fits && picture)));
      if (this.#host.isConnected && nodes[0] instanceof Element) this.#resizes.observe(nodes[0]);
    });
    if (this.#host.isConnected) this.#resizes.observe(this.frame);
  }

  /** Gives each slide its opacity. Only `spoken` can be read out, focused or selected. */
  show(opacities: ReadonlyMap<Slide | undefined, number>, spoken: Slide | undefined): void {
    // Added together, two opaque pictures stay opaque all through a cross-fade.
    const isMix = opacities.size > 1;
    this.frame.style.isolation = isMix ? 'isolate' : '';
    // Text through which an ancestor's background shows has no opacity, so it must be hidden
    // outright, and then needs a label to be read out.
    const isStencil = opacities.get(spoken) !== 1 && !!textClipperOf(this.#host);
    this.frame.role = isStencil ? 'img' : null;
    this.frame.ariaLabel = isStencil
      ? (spoken?.nodes.map((node) => node.textContent).join('') ?? '')
      : null;
    for (const slide of this.slides) {
      const { slot } = slide;
      const opacity = opacities.get(slide) ?? 0;
      slot.style.opacity = `${opacity}`;
      const isSeen = isStencil ? opacity > 0.5 : opacity > 0 || slide === spoken;
      slot.style.visibility = isSeen ? '' : 'hidden';
      slot.style.mixBlendMode = isMix ? 'plus-lighter' : '';
      slot.inert = slide !== spoken;
    }
  }

  /** Brings what is centred to the size of the box. All text shares one scale, and so one size. */
  #scale(): void {
    const { clientWidth, clientHeight } = this.frame;
    const centred = this.slides.filter(({ slot }) => slot.matches('.centred'));
    const scales = centred.map(({ nodes: [node] }) => {
      if (!this.#fits || node instanceof Text) return 1;
      const { offsetWidth: width = node.clientWidth, offsetHeight: height = node.clientHeight } =
        node as Partial<HTMLElement>;
      return Math.min(clientWidth / width, clientHeight / height);
    });
    const ofText = Math.min(...scales.filter((_, index) => !isPicture(centred[index])));
    centred.forEach((slide, index) => {
      const scale = isPicture(slide) ? scales[index] : Math.max(1, ofText);
      slide.slot.style.setProperty(
        '--blitfx-scale',
        Number.isFinite(scale) && scale !== 1 ? `${scale}` : 'none',
      );
    });
  }
}
