// Matches CSS selectors against a tree. Testing every rule on every element would take quadratic
// time, so each selector is tested only on the elements that its id, class or attribute leads to.
import { compile } from 'css-select';
import { type AttributeSelector, isTraversal, parse, type Selector } from 'css-what';
import type { Element } from 'domhandler';
import { elementsIn } from './markup.js';

export type Select = (selector: string) => { elements: Element[]; specificity: number };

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

function isIndexable(part: Selector): part is AttributeSelector {
  return (
    part.type === 'attribute' &&
    (part.action === 'equals' || part.action === 'element') &&
    part.ignoreCase !== true
  );
}

/** Lists the elements under the whole value of one attribute, and under each word of the value. */
function indexByAttribute(elements: Element[], name: string): Map<string, Element[]> {
  const index = new Map<string, Element[]>();
  for (const element of elements) {
    const value = element.attribs[name];
    if (value === undefined) continue;
    for (const key of new Set([value, ...value.split(/\s+/)]))
      if (!index.get(key)?.push(element)) index.set(key, [element]);
  }
  return index;
}

/**
 * `elements` are all the elements of one tree. An unknown selector matches none, as in a browser.
 */
export function createSelect(elements: Element[]): Select {
  const indexes = new Map<string, Map<string, Element[]>>();
  const lookUp = ({ name, value }: AttributeSelector): Element[] => {
    const index = indexes.get(name) ?? indexByAttribute(elements, name);
    indexes.set(name, index);
    return index.get(value) ?? [];
  };
  const candidatesFor = (parts: Selector[]): Element[] => {
    const at = parts.findLastIndex(isIndexable);
    const combinators = parts.slice(at + 1).filter(isTraversal);
    if (at < 0 || combinators.some(({ type }) => type !== 'descendant' && type !== 'child'))
      return elements;
    // In `.shape.red`, the rarer class gives the fewer candidates.
    const compound = parts.slice(parts.slice(0, at).findLastIndex(isTraversal) + 1, at + 1);
    const [anchors] = compound
      .filter(isIndexable)
      .map(lookUp)
      .sort((a, b) => a.length - b.length);
    return combinators.length > 0 ? [...new Set(anchors.flatMap(elementsIn))] : anchors;
  };
  return (selector) => {
    try {
      const [parts] = parse(selector);
      const matches = compile<Element, Element>(selector, { xmlMode: true });
      return { elements: candidatesFor(parts).filter(matches), specificity: specificityOf(parts) };
    } catch {
      return { elements: [], specificity: 0 };
    }
  };
}
