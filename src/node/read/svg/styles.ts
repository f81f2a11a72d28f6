// librsvg does not support CSS variables, media queries, animations or the newer colour functions,
// and it tests every rule on every element. So the styles are computed here, and written as plain
// values into each element's `style` attribute.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Declaration } from 'postcss';
import type { Size } from '../../../core/math/size.js';
import { tooLargeError } from '../../limits.js';
import { computeCascade } from './cascade.js';
import { elementsIn, hrefAttributeOf, indexById, localNameOf } from './markup.js';
import { checkDrawable, resolveValue, type VariableLookup } from './values.js';

const INHERITED = /^(fill|stroke|color|font|text|marker|visibility)/;
const PRESENTATION =
  /^(fill|stroke|color|opacity|stop-|flood-|lighting-|font-|display$|visibility$|filter$|mask$|clip-path$|marker|background)/;
const MAX_COPIED_ELEMENTS = 200_000;
const NO_VARIABLES: VariableLookup = () => undefined;

/**
 * Returns the variable lookup for an element. If the element declares no variables, the result is
 * `outer` itself, so scopes can be compared by identity.
 */
function scopeOf(path: string, declarations: Declaration[], outer: VariableLookup): VariableLookup {
  const own = new Map(
    declarations
      .filter(({ prop }) => prop.startsWith('--'))
      .map(({ prop, value }) => [prop, value]),
  );
  if (own.size === 0) return outer;
  const resolved = new Map<string, string | undefined>();
  const lookup: VariableLookup = (name) => {
    const value = own.get(name);
    if (value === undefined) return outer(name);
    if (!resolved.has(name)) {
      // This placeholder stops the recursion: a variable that refers to itself has no value.
      resolved.set(name, undefined);
      resolved.set(name, resolveValue(path, value.trim(), lookup));
    }
    return resolved.get(name);
  };
  return lookup;
}

function writeInlineStyle(
  path: string,
  element: Element,
  declarations: Declaration[],
  scope: VariableLookup,
): void {
  const { attribs } = element;
  const finalValues = new Map<string, string>();
  const resolve = (name: string, value: string): string => {
    const plain = resolveValue(path, value, scope) ?? (INHERITED.test(name) ? 'inherit' : '');
    finalValues.set(name, plain);
    return plain;
  };
  for (const [name, value] of Object.entries(attribs)) {
    if (PRESENTATION.test(name) || (name !== 'style' && value.startsWith('var(')))
      attribs[name] = resolve(name, value);
  }
  // Overridden declarations are kept, so that librsvg can fall back on them.
  const style = declarations
    .filter(({ prop }) => !prop.startsWith('--'))
    .map(({ prop, value }) => `${prop}:${resolve(prop, value)}`);
  attribs.style = style.join(';');
  for (const [name, value] of finalValues) if (PRESENTATION.test(name)) checkDrawable(path, value);
}

/** Replaces all style sheets with inline styles. `size` is the viewport for media queries. */
export function inlineStyles(path: string, root: Element, size: Size): void {
  const declared = computeCascade(path, root, size);
  const originals = [...declared.keys()];
  const byId = indexById(originals);
  const usesVariables = (element: Element): boolean =>
    localNameOf(element) === 'use' ||
    [
      ...Object.values(element.attribs),
      ...(declared.get(element) ?? []).map(({ value }) => value),
    ].some((value) => value.includes('var('));
  const scopes = new Map<Element, VariableLookup>();
  const parentScopeOf = (element: Element): VariableLookup =>
    scopes.get(element.parent as Element) ?? NO_VARIABLES;
  for (const element of originals)
    scopes.set(element, scopeOf(path, declared.get(element) ?? [], parentScopeOf(element)));

  // The target of a <use> inherits the variables of the <use>. Where those differ from the target's
  // own, the <use> gets its own copy of the target. The loop also visits the copies, because they
  // are added to `declared` while it runs.
  const defs = Object.assign(root.cloneNode(), {
    name: root.name.replace(/svg$/, 'defs'),
    attribs: {},
  });
  for (const [use] of declared) {
    const target =
      localNameOf(use) === 'use' ? byId.get(use.attribs[hrefAttributeOf(use)]) : undefined;
    const scope = scopes.get(use) as VariableLookup;
    if (!target || scope === parentScopeOf(target) || !elementsIn(target).some(usesVariables))
      continue;
    const [copy, sources] = [target.cloneNode(true), elementsIn(target)];
    for (const [i, element] of elementsIn(copy).entries()) {
      const declarations = declared.get(sources[i]) ?? [];
      declared.set(element, declarations);
      scopes.set(element, scopeOf(path, declarations, i === 0 ? scope : parentScopeOf(element)));
    }
    if (declared.size - originals.length > MAX_COPIED_ELEMENTS) {
      throw tooLargeError(
        path,
        'the count of elements that its <use> elements repeat',
        `${MAX_COPIED_ELEMENTS}`,
      );
    }
    copy.attribs.id = `blitfx-copy-${declared.size}`;
    use.attribs[hrefAttributeOf(use)] = `#${copy.attribs.id}`;
    DomUtils.appendChild(defs, copy);
  }
  DomUtils.appendChild(root, defs);
  for (const [element, declarations] of declared) {
    if (localNameOf(element) === 'style') DomUtils.removeElement(element);
    else writeInlineStyle(path, element, declarations, scopes.get(element) as VariableLookup);
  }
}
