// librsvg has no CSS variables, media queries or newer colours. So the styles are worked out here, and
// each element is given its own in plain terms.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Declaration } from 'postcss';
import type { Size } from '../../../core/math/size.js';
import { tooLarge } from '../../limits.js';
import { cascade } from './cascade.js';
import { elementsIn, linkKeyOf, nameOf } from './markup.js';
import { checkDrawable, type Lookup, resolveValue } from './values.js';

const INHERITED = /^(fill|stroke|color|font|text|marker|visibility)/;
const PRESENTATION =
  /^(fill|stroke|color|opacity|stop-|flood-|lighting-|font-|display$|visibility$|filter$|mask$|clip-path$|marker|background)/;
const MAX_COPIED_ELEMENTS = 200_000;
const NO_VARIABLES: Lookup = () => undefined;

/** The variables that an element has, which are `outer` itself if it declares none. */
function scopeOf(path: string, declarations: Declaration[], outer: Lookup): Lookup {
  const own = new Map(
    declarations
      .filter(({ prop }) => prop.startsWith('--'))
      .map(({ prop, value }) => [prop, value]),
  );
  if (own.size === 0) return outer;
  const resolved = new Map<string, string | undefined>();
  const lookup: Lookup = (name) => {
    const value = own.get(name);
    if (value === undefined) return outer(name);
    if (!resolved.has(name)) {
      // So a variable that refers to itself has no value.
      resolved.set(name, undefined);
      resolved.set(name, resolveValue(path, value.trim(), lookup));
    }
    return resolved.get(name);
  };
  return lookup;
}

function restyle(path: string, element: Element, declarations: Declaration[], scope: Lookup): void {
  const { attribs } = element;
  const winners = new Map<string, string>();
  const resolve = (name: string, value: string): string => {
    const plain = resolveValue(path, value, scope) ?? (INHERITED.test(name) ? 'inherit' : '');
    winners.set(name, plain);
    return plain;
  };
  for (const [name, value] of Object.entries(attribs)) {
    if (PRESENTATION.test(name) || (name !== 'style' && value.startsWith('var(')))
      attribs[name] = resolve(name, value);
  }
  // The weaker ones stay, for librsvg to fall back on.
  const style = declarations
    .filter(({ prop }) => !prop.startsWith('--'))
    .map(({ prop, value }) => `${prop}:${resolve(prop, value)}`);
  attribs.style = style.join(';');
  for (const [name, value] of winners) if (PRESENTATION.test(name)) checkDrawable(path, value);
}

/** `size` is what media queries ask about. */
export function inlineStyles(path: string, root: Element, size: Size): void {
  const declared = cascade(path, root, size);
  const originals = [...declared.keys()];
  const byId = new Map(
    originals.toReversed().map((element) => [`#${element.attribs.id}`, element]),
  );
  const usesVariables = (element: Element): boolean =>
    nameOf(element) === 'use' ||
    [
      ...Object.values(element.attribs),
      ...(declared.get(element) ?? []).map(({ value }) => value),
    ].some((value) => value.includes('var('));
  const scopes = new Map<Element, Lookup>();
  const scopeAt = (element: Element): Lookup =>
    scopes.get(element.parent as Element) ?? NO_VARIABLES;
  for (const element of originals)
    scopes.set(element, scopeOf(path, declared.get(element) ?? [], scopeAt(element)));

  // What a <use> shows inherits the variables of the <use>, so where those differ it gets a copy.
  // The loop also reaches the copies, which join `declared` as it runs.
  const defs = Object.assign(root.cloneNode(), {
    name: root.name.replace(/svg$/, 'defs'),
    attribs: {},
  });
  for (const [use] of declared) {
    const target = nameOf(use) === 'use' ? byId.get(use.attribs[linkKeyOf(use)]) : undefined;
    const scope = scopes.get(use) as Lookup;
    if (!target || scope === scopeAt(target) || !elementsIn(target).some(usesVariables)) continue;
    const [copy, sources] = [target.cloneNode(true), elementsIn(target)];
    for (const [i, element] of elementsIn(copy).entries()) {
      const declarations = declared.get(sources[i]) ?? [];
      declared.set(element, declarations);
      scopes.set(element, scopeOf(path, declarations, i === 0 ? scope : scopeAt(element)));
    }
    if (declared.size - originals.length > MAX_COPIED_ELEMENTS) {
      throw tooLarge(
        path,
        'the count of elements that its <use> elements repeat',
        `${MAX_COPIED_ELEMENTS}`,
      );
    }
    copy.attribs.id = `blitfx-copy-${declared.size}`;
    use.attribs[linkKeyOf(use)] = `#${copy.attribs.id}`;
    DomUtils.appendChild(defs, copy);
  }
  DomUtils.appendChild(root, defs);
  for (const [element, declarations] of declared) {
    if (nameOf(element) === 'style') DomUtils.removeElement(element);
    else restyle(path, element, declarations, scopes.get(element) as Lookup);
  }
}
