// Finds the declarations that apply to each element, as a browser would on a light screen.
import { selectAll } from 'css-select';
import { parse as parseSelector, type Selector } from 'css-what';
import type { Element } from 'domhandler';
import { type Container, type Declaration, parse as parseCss, type Rule } from 'postcss';
import { damaged } from '../../error.js';
import { elementsIn, styleTextIn } from './markup.js';

const OWN_STYLE = 1e9;
const IMPORTANT = 2e9;
const MEDIA_THAT_MATCH =
  /^(only )?(all|screen)$|^((only )?(all|screen) and )?\( ?prefers-color-scheme ?: ?light ?\)$/i;

function specificityOf(selector: Selector[]): number {
  return selector.reduce((sum, part) => {
    if (part.type === 'tag') return sum + 1;
    if (part.type === 'attribute')
      return sum + (part.name === 'id' && part.ignoreCase === 'quirks' ? 1e6 : 1e3);
    if (part.type !== 'pseudo' || part.name === 'where') return sum;
    return sum + (Array.isArray(part.data) ? Math.max(...part.data.map(specificityOf)) : 1e3);
  }, 0);
}

function* rulesIn(container: Container): Generator<Rule> {
  for (const node of container.nodes ?? []) {
    if (node.type === 'rule') yield node;
    if (node.type !== 'atrule') continue;
    const matches = node.params.split(',').some((query) => MEDIA_THAT_MATCH.test(query.trim()));
    if (node.name === 'media' ? matches : ['layer', 'supports'].includes(node.name))
      yield* rulesIn(node);
  }
}

function parse(path: string, css: string): Container {
  try {
    // A comment could otherwise name a source map for it to read.
    return parseCss(css, { map: { prev: false } });
  } catch (error) {
    throw damaged(path, `its CSS is malformed: ${(error as { reason: string }).reason}`, error);
  }
}

/** A browser passes over a selector that it does not know. */
function select(selector: string, root: Element): { elements: Element[]; specificity: number } {
  try {
    const elements = selectAll(selector, root.parent, { xmlMode: true }) as Element[];
    return { elements, specificity: specificityOf(parseSelector(selector)[0]) };
  } catch {
    return { elements: [], specificity: 0 };
  }
}

/** For each element, its declarations from the weakest to the strongest. */
export function cascade(path: string, root: Element): Map<Element, Declaration[]> {
  const elements = elementsIn(root);
  const found = new Map(elements.map((element) => [element, [] as [Declaration, number][]]));
  const add = (element: Element, { nodes = [] }: Container, weight: number): void => {
    for (const node of nodes) {
      if (node.type === 'decl')
        found.get(element)?.push([node, weight + (node.important ? IMPORTANT : 0)]);
    }
  };
  for (const rule of rulesIn(parse(path, styleTextIn(root)))) {
    for (const { elements, specificity } of rule.selectors.map((each) => select(each, root))) {
      for (const element of elements) add(element, rule, specificity);
    }
  }
  for (const element of elements) {
    if (element.attribs.style) add(element, parse(path, element.attribs.style), OWN_STYLE);
  }
  return new Map(
    [...found].map(([element, list]) => [
      element,
      list.sort((a, b) => a[1] - b[1]).map(([declaration]) => declaration),
    ]),
  );
}
