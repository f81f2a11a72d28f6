import { throwInvalid } from '../../core/options/check.js';
import {
  type AssembleOptions,
  type DissolveOptions,
  resolveSettings,
  type Settings,
} from './options.js';
import { DomTransition } from './transition.js';
import type { StyledElement } from './visibility.js';

function checkElement(subject: string, element: Element): StyledElement {
  if (element instanceof HTMLElement || element instanceof SVGElement) return element;
  return throwInvalid(subject, 'an HTML or SVG element of this page', element);
}

function startTransition(
  from: StyledElement | undefined,
  to: StyledElement | undefined,
  settings: Settings,
): Promise<boolean> | false {
  return settings.signal?.aborted ? false : new DomTransition(from, to, settings).ended;
}

/**
 * Dissolves an element into particles, and leaves it hidden. Resolves to true when the effect
 * finishes, or to false if it is interrupted.
 *
 * Repeating the call while the effect plays continues the effect, and the opposite call reverses it
 * from where it is. The exception is a `morph` in which one element takes the other's place in the
 * layout. In a hidden tab the effect ends at once. The particles are drawn on a layer outside
 * `<body>`. They follow the element as it scrolls, and fade as it leaves its scroll container.
 */
export async function dissolve(element: Element, options: DissolveOptions = {}): Promise<boolean> {
  return startTransition(
    checkElement('element', element),
    undefined,
    resolveSettings('dissolve', options),
  );
}

/**
 * Assembles an element from particles, and leaves it shown. The promise resolves as for `dissolve`.
 * Beforehand, the element may be `hidden`, invisible or fully transparent.
 */
export async function assemble(element: Element, options: AssembleOptions = {}): Promise<boolean> {
  return startTransition(
    undefined,
    checkElement('element', element),
    resolveSettings('assemble', options),
  );
}

/**
 * Morphs one element into another, and leaves only the second shown. The promise resolves as for
 * `dissolve`.
 */
export async function morph(
  from: Element,
  to: Element,
  options: DissolveOptions = {},
): Promise<boolean> {
  const elements = [checkElement('from', from), checkElement('to', to)] as const;
  if (from.contains(to) || to.contains(from)) {
    throw new RangeError('morph needs two elements, of which neither holds the other.');
  }
  return startTransition(...elements, resolveSettings('morph', options));
}
