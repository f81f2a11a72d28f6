// Finds the CSS declarations that apply to each element, as a browser in light mode would.
import { selectAll } from 'css-select';
import { parse as parseSelector, type Selector } from 'css-what';
import type { Element } from 'domhandler';
import type { Container, Declaration, Rule } from 'postcss';
import parseLeniently from 'postcss-safe-parser';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import { elementsIn, styleTextIn } from './markup.js';
import { lengthToPixels } from './size.js';

/** Weights that rank a `style` attribute above any selector, and `!important` above both. */
const INLINE_WEIGHT = 1e9;
const IMPORTANT_WEIGHT = 2e9;

/** Packs CSS specificity into one number: 1e6 per id, 1e3 per class or the like, and 1 per tag. */
function specificityOf(selector: Selector[]): number {
  return selector.reduce((sum, part) => {
    if (part.type === 'tag') return sum + 1;
    if (part.type === 'attribute')
      return sum + (part.name === 'id' && part.ignoreCase === 'quirks' ? 1e6 : 1e3);
    if (part.type !== 'pseudo' || part.name === 'where') return sum;
    return sum + (Array.isArray(part.data) ? Math.max(...part.data.map(specificityOf)) : 1e3);
  }, 0);
}

function matchesMedia(query: string, size: Size): boolean {
  return query
    .toLowerCase()
    .split(/\s+and\s+/)
    .every((term) => {
      const [, bound, side, length] = /\(\s*(min|max)-(width|height)\s*:([^)]*)\)/.exec(term) ?? [];
      if (!bound)
        return /^\s*((only )?(all|screen)|\(\s*prefers-color-scheme\s*:\s*light\s*\))\s*$/.test(
          term,
        );
      const excess = size[side as keyof Size] - lengthToPixels(length);
      return bound === 'min' ? excess >= 0 : excess <= 0;
    });
}

function* rulesIn(path: string, container: Container, size: Size): Generator<Rule> {
  const refuse = (what: string): never => {
    throw new FileError(
      path,
      'unsupported',
      `its CSS has ${what}, which cannot be drawn. Export it with plain styles.`,
    );
  };
  for (const node of container.nodes ?? []) {
    if (node.type === 'rule')
      yield node.nodes.some(({ type }) => type === 'rule') ? refuse('nested rules') : node;
    if (node.type !== 'atrule') continue;
    const { name, params } = node;
    if (name === 'property') refuse(`@property ${params}`);
    const applies =
      name === 'layer' ||
      (name === 'supports' && !/^not\b/.test(params)) ||
      (name === 'media' && params.split(',').some((query) => matchesMedia(query, size)));
    if (applies) yield* rulesIn(path, node, size);
  }
}

/** Parses CSS with source maps off, so that a comment cannot make the parser read another file. */
function parseCss(css: string): Container {
  return parseLeniently(css, { map: { prev: false } }) as Container;
}

/**
 * Finds the elements that a selector matches. An unknown selector matches none, as in a browser.
 */
function select(selector: string, root: Element): { elements: Element[]; specificity: number } {
  try {
    const elements = selectAll(selector, root.parent, { xmlMode: true }) as Element[];
    return { elements, specificity: specificityOf(parseSelector(selector)[0]) };
  } catch {
    return { elements: [], specificity: 0 };
  }
}

/** Returns each element's declarations, from the lowest priority to the highest. */
export function computeCascade(
  path: string,
  root: Element,
  size: Size,
): Map<Element, Declaration[]> {
  const elements = elementsIn(root);
  const found = new Map(elements.map((element) => [element, [] as [Declaration, number][]]));
  const add = (element: Element, { nodes = [] }: Container, weight: number): void => {
    for (const node of nodes) {
      if (node.type === 'decl')
        found.get(element)?.push([node, weight + (node.important ? IMPORTANT_WEIGHT : 0)]);
    }
  };
  for (const rule of rulesIn(path, parseCss(styleTextIn(root)), size)) {
    for (const { elements, specificity } of rule.selectors.map((each) => select(each, root))) {
      for (const element of elements) add(element, rule, specificity);
    }
  }
  for (const element of elements) {
    if (element.attribs.style) add(element, parseCss(element.attribs.style), INLINE_WEIGHT);
  }
  return new Map(
    [...found].map(([element, list]) => [
      element,
      list.sort((a, b) => a[1] - b[1]).map(([declaration]) => declaration),
    ]),
  );
}
