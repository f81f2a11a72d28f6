// Turns computed styles into the CSS of a copy. A copy has none of the page's style sheets, so
// every value that it cannot get by default or by inheritance is written out.
import { selfAndAncestors } from '../geometry.js';

/** Matches the names of properties in a list, where `*` stands for any characters. */
const namesLike = (list: string): RegExp =>
  new RegExp(`^(${list.trim().replaceAll('*', '.*').replace(/\s+/g, '|')})$`);

const SIDE = '(top|right|bottom|left)';
/** The properties that decide where a box goes and how much space it takes. */
const LAYOUT = namesLike(`
  display position ${SIDE} width height box-sizing float clear order vertical-align align-self
  justify-self grid-row-* grid-column-* counter-* margin-${SIDE} padding-${SIDE}
  border-${SIDE}-(width|style)`);
/** The properties that decide how a box lays out its content. */
const INNER_LAYOUT = namesLike(`
  (align|justify)-(items|content) flex-direction flex-wrap grid-auto-* grid-template-* row-gap
  column-(count|gap|span|width|rule-*) break-inside table-layout caption-side border-collapse
  border-spacing -webkit-border-*-spacing overflow-(x|y) shape-(outside|margin) object-fit
  object-position direction unicode-bidi writing-mode zoom`);
const TEXT = namesLike(`
  color content quotes list-style-* font-* line-height letter-spacing word-* white-space* tab-size
  hyphens overflow-wrap paint-order math-* -webkit-box-orient -webkit-line-clamp
  text-(align*|decoration-*|indent|orientation|overflow|shadow|transform|underline-*|wrap*)
  -webkit-text-(fill-color|stroke-*|security)`);
const PAINT = namesLike(`
  background-* border-${SIDE}-* border-image-* corner-*-shape outline-* box-shadow
  box-decoration-break appearance accent-color color-scheme image-rendering opacity visibility
  filter clip clip-path mask-* -webkit-mask-(image|size|position*|repeat) mix-blend-mode isolation
  z-index transform* translate rotate scale perspective backface-visibility`);
/**
 * These are never left out. What `all: unset` gives them depends on other properties, and WebKit
 * reports the page's own font as the initial one.
 */
const ALWAYS_WRITTEN = /color$|-width$|^(display|direction|font-size|font-family)$/;
const TEXT_FILL = '-webkit-text-fill-color';
const SVG_INHERITED = namesLike(`
  color fill* stroke* marker-* font-* paint-order text-anchor letter-spacing shape-rendering
  clip-rule visibility`);
const SVG_NOT_INHERITED = namesLike(`
  display opacity stop-* flood-* transform* rotate scale translate filter clip-path mask-image
  mix-blend-mode vector-effect dominant-baseline`);
/** A style sheet can give a shape its geometry, in place of the attributes. */
const SVG_GEOMETRY = namesLike('c[xy] r[xy]? [xy] d width height');

/** One selector of a list that ends in a part of a control. It captures what comes before the part. */
const PART_SELECTOR =
  /(?:^|,)((?:[^,()]|\((?:[^()]|\([^()]*\))*\))*?)(::(?:-webkit-|-moz-|placeholder|file-)[\w-]*)(?=,|$)/g;

/** Computed values, by the name of their property. */
export type Values = Readonly<Record<string, string>>;

interface PropertyTable {
  readonly initial: Values;
  readonly layout: string[];
  readonly html: string[];
  readonly svg: string[];
}

let table: PropertyTable | undefined;

export function readValues(style: CSSStyleDeclaration, names: readonly string[]): Values {
  const values: Record<string, string> = {};
  for (const name of names) values[name] = style.getPropertyValue(name);
  // A fixed fill colour would override the `color` of a placeholder, a marker or a first letter.
  if (values[TEXT_FILL] && values[TEXT_FILL] === values.color) values[TEXT_FILL] = 'currentcolor';
  return values;
}

/** Lists the properties that this browser has, and their initial values. */
export function properties(): PropertyTable {
  if (table) return table;
  const probe = document.documentElement.appendChild(document.createElement('blitfx-probe'));
  probe.style.cssText = 'all:initial!important;display:none!important';
  const style = getComputedStyle(probe);
  // Chromium does not list the counter properties, and in Firefox `vertical-align` is a shorthand.
  const unlisted = ['counter-reset', 'counter-increment', 'counter-set', 'vertical-align'];
  const names = [...new Set([...style, ...unlisted])];
  const matching = (...patterns: RegExp[]): string[] =>
    names.filter((name) => patterns.some((pattern) => pattern.test(name)));
  const html = matching(LAYOUT, INNER_LAYOUT, TEXT, PAINT);
  table = {
    initial: readValues(style, html),
    layout: matching(LAYOUT),
    html,
    svg: matching(SVG_INHERITED, SVG_NOT_INHERITED, SVG_GEOMETRY),
  };
  probe.remove();
  return table;
}

export function toCss(values: Values, isWritten = (_name: string): unknown => true): string {
  let css = '';
  for (const name in values) if (values[name] && isWritten(name)) css += `${name}:${values[name]};`;
  return css;
}

/** Returns the CSS of an HTML box. Its computed size is final, so it neither grows nor shrinks. */
export function boxCss(values: Values, parent: Values): string {
  const { initial } = properties();
  // A value that equals both the initial value and the parent's is right whether it inherits or not.
  const differs = (name: string): boolean =>
    values[name] !== initial[name] || values[name] !== parent[name] || ALWAYS_WRITTEN.test(name);
  const hidesScrollbars = /auto|scroll/.test(`${values['overflow-x']} ${values['overflow-y']}`);
  return `all:unset;flex:none;${toCss(values, differs)}${hidesScrollbars ? 'overflow:hidden;' : ''}`;
}

/** Writing out a control's default border and background would turn off its native appearance. */
export function controlCss(element: Element, values: Values): string {
  const hasDefaultLook = element.matches('progress,meter')
    ? values['background-color'] === properties().initial['background-color']
    : /inset|outset/.test(values['border-top-style']);
  const isNative = values.appearance !== 'none' && hasDefaultLook;
  const css = `flex:none;${toCss(values, (name) => !isNative || !/^(border|background)-/.test(name))}`;
  if (values.appearance === 'none' || !element.matches('[type=checkbox],[type=radio]')) return css;
  // Firefox draws no native checkbox in an image, so a plain box takes its place.
  const accent = values['accent-color'].replace('auto', '#0075ff');
  return `${css}appearance:none;border:1px solid #767676;border-radius:${element.matches('[type=radio]') ? '50%' : '2px'};background:${element.matches(':checked') ? accent : '#fff'};`;
}

/** Returns the CSS of an element of an SVG. `parent` is undefined for the outermost `<svg>`. */
export function svgCss(element: Element, values: Values, parent: Values | undefined): string {
  const isShape = element.matches('circle,ellipse,rect,path');
  return toCss(values, (name) => {
    const value = values[name];
    if (SVG_GEOMETRY.test(name)) return isShape && !/^(auto|none|0px)$/.test(value);
    if (!SVG_INHERITED.test(name)) return parent && (value !== 'none' || name === 'display');
    // An inherited value is not written, because a `<use>` may pass down a different one.
    return value !== parent?.[name] && !/^currentcolor$/i.test(`${element.getAttribute(name)}`);
  });
}

/** Returns a `counter-reset` that gives the CSS counters the values that they have at `element`. */
export function counterCss(element: Element, names: Iterable<string>): string {
  const countOf = (name: string): number => {
    const pattern = new RegExp(`(?:^| )${name.replace(/[^\w-]/g, '.')} (-?\\d+)`);
    let total = 0;
    // Walk backwards through the document, and add up the increments since the last reset.
    for (const ancestor of selfAndAncestors(element)) {
      for (let each: Element | null = ancestor; each; each = each.previousElementSibling) {
        if (each === element) continue;
        const isOpen = each === ancestor;
        for (const part of isOpen ? [each] : [each, ...each.querySelectorAll('*')].reverse()) {
          for (const pseudo of ['::before', null]) {
            const { counterIncrement, counterReset } = getComputedStyle(part, pseudo);
            total += Number(pattern.exec(counterIncrement)?.[1] ?? 0);
            const reset = pattern.exec(counterReset);
            if (reset) return total + Number(reset[1]);
          }
        }
      }
    }
    return total;
  };
  return `counter-reset:${[...names].map((name) => `${name} ${countOf(name)}`).join(' ') || 'none'};`;
}

/** Returns a sheet's rules, or none if it comes from another origin and may not be read. */
export function readableRules(sheet: CSSStyleSheet | null): CSSRule[] {
  try {
    return [...(sheet?.cssRules ?? [])];
  } catch {
    return [];
  }
}

/** A rule of the page for a part of a form control, such as `::-webkit-slider-thumb`. */
export interface PartRule {
  readonly owner: string;
  readonly pseudo: string;
  readonly css: string;
}

/** Lists a tree's rules for the parts of controls, whose styles `getComputedStyle` cannot read. */
export function partRulesOf({ styleSheets, adoptedStyleSheets }: DocumentOrShadowRoot): PartRule[] {
  const found: PartRule[] = [];
  const visit = (rule: CSSRule, outer: string): void => {
    const { selectorText, cssRules = [], media, style } = rule as CSSStyleRule & CSSMediaRule;
    if (media && !matchMedia(media.mediaText).matches) return;
    const selectors = selectorText?.replaceAll('&', `:is(${outer})`) ?? outer;
    const parts = style && selectors.includes('::') ? selectors.matchAll(PART_SELECTOR) : [];
    for (const [, owner, pseudo] of parts)
      found.push({ owner: owner.trim() || '*', pseudo, css: style.cssText });
    for (const each of cssRules) visit(each, selectors);
  };
  for (const rule of [...styleSheets, ...adoptedStyleSheets].flatMap(readableRules))
    visit(rule, '');
  return found;
}

/** Prefixes CSS with the values that its custom properties have at an element. */
export function withVariables(css: string, element: Element): string {
  const names = [...css.matchAll(/var\((--[\w-]+)/g)].map(([, name]) => name);
  return toCss(readValues(getComputedStyle(element), names)) + css;
}
