// Reads and edits the CSS properties of elements, once any style sheet has been inlined.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';

const patterns = new Map<string, RegExp>();

function declarationPattern(name: string): RegExp {
  const pattern = patterns.get(name) ?? new RegExp(`(?:^|;)\\s*${name}\\s*:([^;!]*)[^;]*`, 'gi');
  patterns.set(name, pattern);
  return pattern;
}

/** Reads a property from an element's `style` only. */
export function styleOf({ attribs }: Element, name: string): string | undefined {
  if (!attribs.style) return undefined;
  return [...attribs.style.matchAll(declarationPattern(name))].at(-1)?.[1].trim() || undefined;
}

/** Reads a property from an element's `style`, or else from the attribute of the same name. */
export function propertyOf(element: Element, name: string): string | undefined {
  return styleOf(element, name) ?? element.attribs[name]?.trim();
}

/** Returns the element and its ancestors, from the element up to the root. */
export function lineageOf(element: Element): Element[] {
  const lineage = [element];
  for (let { parent } = element; parent && DomUtils.isTag(parent); parent = parent.parent)
    lineage.push(parent);
  return lineage;
}

export function inheritedProperty(element: Element, name: string): string | undefined {
  for (const each of lineageOf(element)) {
    const value = propertyOf(each, name);
    if (value && value !== 'inherit') return value;
  }
}

export function removeStyle({ attribs }: Element, name: string): void {
  if (attribs.style) attribs.style = attribs.style.replace(declarationPattern(name), '');
}

/** Sets a property as an attribute, and removes any style that would override the attribute. */
export function setProperty(element: Element, name: string, value: string | number): void {
  removeStyle(element, name);
  element.attribs[name] = String(value);
}

export function isHidden(element: Element): boolean {
  return lineageOf(element).some((each) => propertyOf(each, 'display') === 'none');
}
