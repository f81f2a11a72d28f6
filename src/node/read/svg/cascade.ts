// Finds the CSS declarations that apply to each element, as a browser in light mode would.
import type { Element } from 'domhandler';
import type { AtRule, Container, Declaration, Rule } from 'postcss';
import parseLeniently from 'postcss-safe-parser';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import { checkBracketDepth } from '../../limits.js';
import { finishCssAnimations } from './animations.js';
import { elementsIn, styleTextIn } from './markup.js';
import { createSelect } from './selectors.js';
import { lengthToPixels } from './size.js';

/** Weights that rank a `style` attribute above any selector, and `!important` above both. */
const INLINE_WEIGHT = 1e9;
const IMPORTANT_WEIGHT = 2e9;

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

/** Yields the style rules and the `@keyframes` rules that apply. */
function* rulesIn(path: string, container: Container, size: Size): Generator<Rule | AtRule> {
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
    if (/^(-webkit-)?keyframes$/.test(name)) yield node;
    const applies =
      name === 'layer' ||
      (name === 'supports' && !/^not\b/.test(params)) ||
      (name === 'media' && params.split(',').some((query) => matchesMedia(query, size)));
    if (applies) yield* rulesIn(path, node, size);
  }
}

/** Parses CSS with source maps off, so that a comment cannot make the parser read another file. */
function parseCss(path: string, css: string): Container {
  checkBracketDepth(path, css);
  return parseLeniently(css, { map: { prev: false } }) as Container;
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
  const select = createSelect(elements);
  const keyframes = new Map<string, AtRule>();
  for (const rule of rulesIn(path, parseCss(path, styleTextIn(root)), size)) {
    if (rule.type === 'atrule') {
      keyframes.set(rule.params.replace(/["']/g, ''), rule);
      continue;
    }
    for (const { elements, specificity } of rule.selectors.map(select)) {
      for (const element of elements) add(element, rule, specificity);
    }
  }
  for (const element of elements) {
    if (element.attribs.style) add(element, parseCss(path, element.attribs.style), INLINE_WEIGHT);
  }
  return new Map(
    [...found].map(([element, list]) => {
      const sorted = list.sort((a, b) => a[1] - b[1]).map(([declaration]) => declaration);
      const isAnimated = keyframes.size > 0;
      return [element, isAnimated ? finishCssAnimations(path, element, sorted, keyframes) : sorted];
    }),
  );
}
