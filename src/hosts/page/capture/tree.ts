// Copies what a node renders into a tree of plain elements and one style sheet. The tree belongs to
// an inert document and has no ids, scripts or custom elements, so it loads and runs nothing. It
// has no `style` attributes either, which a Content Security Policy may forbid.
import { type Box, emptyBox, growBox } from '../../../core/math/box.js';
import type { Steps } from '../../../effects/morph/model/steps.js';
import {
  isElement,
  isText,
  paintOverflowOf,
  rangeOf,
  renderedChildren,
  undoLegacyZoom,
} from '../geometry.js';
import type { PictureBox } from './resources.js';
import {
  boxCss,
  controlCss,
  type PartRule,
  partRulesOf,
  properties,
  readValues,
  svgCss,
  toCss,
  type Values,
  withVariables,
} from './styles.js';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';
const CONTROLS = /^(input|textarea|select|option|button|progress|meter)$/;
/** The tags whose behaviour CSS cannot imitate. Any other tag is copied as a `<div>`. */
const KEPT_TAGS = /^(br|wbr|table|col|colgroup|t[dhr]|[ou]l|li|fieldset|legend)$/;
const KEPT_ATTRIBUTES =
  /^(type|placeholder|colspan|rowspan|span|start|reversed|value|min|max|step|multiple|size|disabled|lang)$/;
/** The properties that are copied for `::marker`, `::first-line` and `::first-letter`. */
const PART_PROPERTIES =
  'color background-color opacity font-size font-weight font-family line-height float content border padding margin'.split(
    ' ',
  );

/** A pseudo-element cannot be measured, so this estimates how far it reaches beyond its element. */
function pseudoOverflowOf(style: CSSStyleDeclaration): number {
  const { top, right, bottom, left, marginTop, marginLeft, fontSize } = style;
  const outsets = [top, right, bottom, left, marginTop, marginLeft].map(
    (length) => -Number.parseFloat(length) || 0,
  );
  const { e, f } = new DOMMatrix(/^matrix/.test(style.transform) ? style.transform : 'none');
  const shift = Math.max(Math.abs(e), Math.abs(f));
  return Math.max(Number.parseFloat(fontSize), ...outsets) + shift + paintOverflowOf(style);
}

/** What an element passes down to its children. */
export interface Parent {
  readonly values: Values;
  /** Whether the copy holds the containing block of a child with `position: absolute`. */
  readonly isPositioned?: boolean;
  readonly clipsOverflow?: boolean;
  readonly scroll?: readonly [x: number, y: number];
}

export class TreeCopier {
  readonly document = document.implementation.createHTMLDocument('');
  /** The bounds of all that has been copied, relative to `origin`. */
  readonly bounds = emptyBox();
  /** Each `<img>` of the copy, with the image, canvas or video that it stands for. */
  readonly pictures = new Map<Element, { element: HTMLElement; box: PictureBox }>();
  /** Each text node of the copy, with the styles that it is drawn in. */
  readonly texts = new Map<Text, Values>();
  readonly fontFamilies = new Set<string>();
  readonly counters = new Set<string>();
  /** The shadow roots whose content has been copied. */
  readonly shadowRoots: ShadowRoot[] = [];
  /** Why a part could not be copied, if that has happened. */
  obstacle: string | undefined;
  /** The viewport position that the other boxes are relative to. It moves if the page scrolls. */
  origin = { x: 0, y: 0 };
  view: Box | undefined;
  /** The bounding rectangle of the outermost node that is being copied, relative to `origin`. */
  rootBox = emptyBox();
  legacyZoom = 1;
  /** If only a part of an SVG is to be drawn, this is that part. */
  svgPart: Element | undefined;
  /** An SVG of no size, which holds what the copy's styles refer to. */
  readonly definitions = this.document.createElementNS(SVG_NAMESPACE, 'svg');
  readonly #classNames = new Map<string, string>();
  readonly #partRules = new Map<Node, PartRule[]>();
  readonly #referencedIds = new Set<string>();

  get css(): string {
    const rules = [...this.#classNames].map(([rule, name]) => rule.replaceAll('\0', `.${name}`));
    return rules.join('');
  }

  /** Gives an element of the copy a style. A later call overrides an earlier one. */
  addStyle<Copy extends Element>(copy: Copy, css: string, pseudo = ''): Copy {
    // Elements with equal styles share a class. The null character stands for its name, and is
    // repeated to raise the rule's specificity.
    const rule = `${'\0'.repeat(copy.classList.length + 1)}${pseudo}{${css}}`;
    const name = this.#classNames.get(rule) ?? `c${this.#classNames.size}`;
    this.#classNames.set(rule, name);
    copy.classList.add(name);
    return copy;
  }

  createBox(css: string): HTMLElement {
    return this.addStyle(this.document.createElement('div'), css);
  }

  toLocal({ left, top, right, bottom }: Box): Box {
    const { x, y } = this.origin;
    return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
  }

  /** Appends a copy of `node` to `into`, and yields after each element. */
  *copy(node: Node, into: Element, parent: Parent): Steps {
    if (isText(node)) this.#copyText(node, into, parent);
    if (!isElement(node)) return;
    const style = getComputedStyle(node);
    if (style.display === 'none' || node.matches('script,noscript,style')) return;
    const box = this.toLocal(undoLegacyZoom(node.getBoundingClientRect(), this.legacyZoom));
    const copy = into.appendChild(this.#createElement(node));
    if (this.#isOutOfView(box)) {
      // An empty box of the same size keeps the rest of the layout in place.
      const css = boxCss(readValues(style, properties().layout), parent.values);
      this.addStyle(copy, `${css}visibility:hidden`);
      return yield;
    }
    const values = readValues(style, properties().html);
    this.fontFamilies.add(values['font-family']);
    this.addStyle(
      copy,
      CONTROLS.test(node.localName) ? controlCss(node, values) : boxCss(values, parent.values),
    );
    const corrections = this.#correctLayout(node, values, box, parent);
    if (corrections) this.addStyle(copy, corrections);
    if (!parent.clipsOverflow && box.right + box.bottom > box.left + box.top) {
      // The extra pixels are for glyphs that overhang their box, and for a list item's marker.
      const overhang =
        values.display === 'list-item' ? 40 : 2 + Number.parseFloat(style.fontSize) / 4;
      this.#include(box, paintOverflowOf(style) + overhang);
    }
    yield;
    yield* this.#copyReferences(node, `${values.filter}${values['clip-path']}`);
    if (node.namespaceURI !== HTML_NAMESPACE) return yield* this.#copySvg(node, copy, undefined);
    if (copy.localName === 'img') return this.#addPicture(node as HTMLElement, copy, values, box);
    this.#copyPseudoElements(node, copy, values, parent.clipsOverflow ? undefined : box);
    if (this.#copyFormState(node, copy)) return;
    const state = {
      values,
      isPositioned:
        parent.isPositioned || values.position !== 'static' || values.transform !== 'none',
      clipsOverflow: parent.clipsOverflow || values['overflow-y'] !== 'visible',
      scroll:
        node.scrollLeft || node.scrollTop
          ? ([node.scrollLeft, node.scrollTop] as const)
          : undefined,
    };
    for (const child of this.#childrenOf(node)) yield* this.copy(child, copy, state);
  }

  #include({ left, top, right, bottom }: Box, margin: number): void {
    growBox(this.bounds, left - margin, top - margin, right + margin, bottom + margin);
  }

  #isOutOfView({ left, top, right, bottom }: Box): boolean {
    const { view } = this;
    const hasArea = left < right && top < bottom;
    return (
      !!view &&
      hasArea &&
      (right < view.left || left > view.right || bottom < view.top || top > view.bottom)
    );
  }

  #createElement(element: Element): Element {
    const { localName, namespaceURI, attributes } = element;
    if (namespaceURI !== HTML_NAMESPACE) {
      const copy = this.document.createElementNS(namespaceURI, localName.replace(/.*:/, ''));
      for (const { name, value } of attributes) {
        // XML would take any other name with a colon for a namespace that is not declared.
        const plainName = name.replace(/^xlink:/, '');
        if (/^(?!on|style$|class$|xmlns)[a-z][\w-]*$/i.test(plainName))
          copy.setAttribute(plainName, value);
      }
      return copy;
    }
    if (/^(img|canvas|video)$/.test(localName)) return this.document.createElement('img');
    const keepsTag = KEPT_TAGS.test(localName) || CONTROLS.test(localName);
    const copy = this.document.createElement(keepsTag ? localName : 'div');
    for (const { name, value } of attributes)
      if (KEPT_ATTRIBUTES.test(name)) copy.setAttribute(name, value);
    return copy;
  }

  #addPicture(element: HTMLElement, copy: Element, values: Values, { left, right }: Box): void {
    const scale = (right - left) / element.offsetWidth || 1;
    const [width, height] = [values.width, values.height].map(
      (side) => scale * Number.parseFloat(side) || 1,
    );
    const isSmooth = !/pixelated|crisp/.test(values['image-rendering']);
    this.pictures.set(copy, {
      element,
      box: { fit: values['object-fit'], width, height, isSmooth },
    });
  }

  #childrenOf(element: Element): Node[] {
    if (element.shadowRoot) this.shadowRoots.push(element.shadowRoot);
    if (element.matches('details:not([open])'))
      return [...element.querySelectorAll(':scope>summary')];
    if (!element.matches('iframe,embed,object')) return renderedChildren(element);
    const root = (element as HTMLIFrameElement).contentDocument?.documentElement;
    if (!root) this.obstacle = `The page may not read the content of its <${element.localName}>.`;
    return root ? [root] : [];
  }

  #copyText(text: Text, into: Element, { values, scroll, clipsOverflow }: Parent): void {
    const copy = this.document.createTextNode(text.data);
    if (!text.data.trim()) return void into.append(copy);
    this.texts.set(copy, values);
    if (!clipsOverflow)
      this.#include(
        this.toLocal(undoLegacyZoom(rangeOf(text).getBoundingClientRect(), this.legacyZoom)),
        4,
      );
    const shift =
      scroll && `display:inline;position:relative;left:${-scroll[0]}px;top:${-scroll[1]}px`;
    (shift ? into.appendChild(this.createBox(shift)) : into).append(copy);
  }

  /** Returns CSS for the places where an element's computed values would lay it out wrongly. */
  #correctLayout(element: Element, values: Values, box: Box, parent: Parent): string {
    const { position, display } = values;
    const root = this.rootBox;
    let css = '';
    // On the page this margin collapses through the root. In the copy it would push the root down.
    if (box.top === root.top && Number.parseFloat(values['margin-top']) > 0) css += 'margin-top:0;';
    if (!parent.isPositioned && (position === 'absolute' || position === 'fixed')) {
      // The containing block is not a part of the copy, so the root takes its place.
      css += `position:absolute;margin:0;transform:none;translate:none;inset:${box.top - root.top}px auto auto ${box.left - root.left}px;`;
    } else if (parent.scroll && position !== 'sticky') {
      const [x, y] = parent.scroll;
      css +=
        position === 'static'
          ? `position:relative;inset:${-y}px auto auto ${-x}px;`
          : `translate:${-x}px ${-y}px;`;
    }
    if (element.matches('iframe')) {
      css += `overflow:hidden;${display === 'inline' ? 'display:inline-block;' : ''}`;
      // The background of a document's body fills its whole frame.
      const body = (element as HTMLIFrameElement).contentDocument?.body;
      if (body) css += `background-color:${getComputedStyle(body).backgroundColor};`;
    }
    // The grid whose columns a subgrid shares may not be a part of the copy.
    if (values['grid-template-columns'].startsWith('subgrid') && box.top === root.top) {
      const grid = getComputedStyle(element.parentElement ?? element);
      css += toCss(readValues(grid, ['grid-template-columns', 'column-gap']));
    }
    // A box that fits its one line exactly could wrap, because its computed width is rounded.
    const wraps = (values['white-space-collapse'] ?? values['white-space']).match(
      /^(collapse|normal)$/,
    );
    if (wraps && display !== 'inline' && element.textContent?.trim()) {
      const { height } = rangeOf(element).getBoundingClientRect();
      if (height < 2 * Number.parseFloat(values['font-size'])) css += 'white-space:nowrap;';
    }
    return css;
  }

  /** `box` is the element's, unless an ancestor clips whatever overflows it. */
  #copyPseudoElements(element: Element, copy: Element, values: Values, box?: Box): void {
    for (const pseudo of ['::before', '::after']) {
      const style = getComputedStyle(element, pseudo);
      if (/^(none|normal|)$/.test(style.content) || style.display === 'none') continue;
      const content = style.content.replace(/attr\(([\w-]+)\)/g, (_, name) =>
        JSON.stringify(element.getAttribute(name) ?? ''),
      );
      for (const [, name] of content.matchAll(/counters?\(([^,)]+)/g)) this.counters.add(name);
      this.fontFamilies.add(style.fontFamily);
      if (box && values['overflow-y'] === 'visible') this.#include(box, pseudoOverflowOf(style));
      this.addStyle(
        copy,
        boxCss({ ...readValues(style, properties().html), content }, values),
        pseudo,
      );
    }
    const parts = values.display === 'list-item' ? ['::marker'] : [];
    if (element.firstChild && isText(element.firstChild) && values.display === 'block') {
      for (const part of ['::first-line', '::first-letter']) {
        const { fontSize, color } = getComputedStyle(element, part);
        if (fontSize !== values['font-size'] || color !== values.color) parts.push(part);
      }
    }
    for (const part of parts) {
      const partValues = readValues(getComputedStyle(element, part), PART_PROPERTIES);
      this.addStyle(copy, toCss(partValues), part);
    }
    if (!element.matches('progress,meter,[type=range],[type=file],[placeholder]')) return;
    const root = element.getRootNode() as Document;
    const rules = this.#partRules.get(root) ?? partRulesOf(root);
    this.#partRules.set(root, rules);
    for (const { owner, pseudo, css } of rules) {
      if (!element.matches(`:is(${owner})`)) continue;
      this.addStyle(copy, withVariables(css, element), pseudo);
    }
  }

  /** Copies what the visitor has entered. Returns true if that takes the place of the children. */
  #copyFormState(element: Element, copy: Element): boolean {
    const { localName, value, type } = element as HTMLInputElement;
    if (element.matches(':checked'))
      copy.setAttribute(localName === 'input' ? 'checked' : 'selected', '');
    if (localName === 'input')
      copy.setAttribute('value', type === 'password' ? 'x'.repeat(value.length) : value);
    if (localName === 'textarea') copy.textContent = value;
    return localName === 'textarea';
  }

  /** Copies an element of an SVG, or of MathML, whose attributes decide most of its layout. */
  *#copySvg(element: Element, copy: Element, parent: Values | undefined): Steps {
    const values = readValues(getComputedStyle(element), properties().svg);
    const css = svgCss(element, values, parent);
    this.addStyle(copy, css);
    this.fontFamilies.add(values['font-family']);
    yield;
    for (const child of element.childNodes) {
      if (!isElement(child)) copy.append(isText(child) ? child.data : '');
      else if (child.namespaceURI !== element.namespaceURI)
        yield* this.copy(child, copy, { values, isPositioned: true });
      else if (!child.matches('script,style') && !this.#isBesidePart(child))
        yield* this.#copySvg(child, copy.appendChild(this.#createElement(child)), values);
    }
    yield* this.#copyReferences(element, `("${copy.getAttribute('href')}")${css}`);
  }

  #isBesidePart(element: Element): boolean {
    const { svgPart } = this;
    return (
      !!svgPart &&
      !element.contains(svgPart) &&
      !!element.parentNode?.contains(svgPart) &&
      element.parentNode !== svgPart
    );
  }

  /** Copies the sprites, gradients and filters that CSS refers to, wherever the page has them. */
  *#copyReferences(element: Element, css: string): Steps {
    for (const [, id] of css.matchAll(/\("#([^"]+)/g)) {
      const target = (element.getRootNode() as Document).getElementById(id);
      if (!target?.parentElement || this.#referencedIds.has(id)) continue;
      this.#referencedIds.add(id);
      const defs = this.definitions.appendChild(
        this.document.createElementNS(SVG_NAMESPACE, 'defs'),
      );
      const inherited = readValues(getComputedStyle(target.parentElement), properties().svg);
      yield* this.#copySvg(target, defs.appendChild(this.#createElement(target)), inherited);
    }
  }
}
