import { refuse } from '../../core/options/check.js';
import {
  type AssembleOptions,
  type DissolveOptions,
  type Settings,
  settingsOf,
} from './options.js';
import { Passage } from './passage.js';
import type { Styled } from './presence.js';

function styled(subject: string, element: Element): Styled {
  if (element instanceof HTMLElement || element instanceof SVGElement) return element;
  return refuse(subject, 'an HTML or SVG element of this page', element);
}

function pass(
  from: Styled | undefined,
  to: Styled | undefined,
  settings: Settings,
): Promise<boolean> | false {
  return settings.signal?.aborted ? false : new Passage(from, to, settings).ended;
}

/**
 * Blows an element away, and leaves it hidden. Resolves to true at the end, or false if
 * interrupted.
 *
 * The same call again carries a flight on, and the opposite call turns it round where it is, unless
 * its two elements trade places. In a hidden tab it ends at once. The particles follow the element
 * as it scrolls, on a layer outside `<body>`, and fade as it leaves its scroller.
 */
export async function dissolve(element: Element, options: DissolveOptions = {}): Promise<boolean> {
  return pass(styled('element', element), undefined, settingsOf('dissolve', options));
}

/**
 * Gathers an element from particles, and leaves it shown. It resolves as `dissolve` does. The
 * element may have been `hidden`, invisible or clear.
 */
export async function assemble(element: Element, options: AssembleOptions = {}): Promise<boolean> {
  return pass(undefined, styled('element', element), settingsOf('assemble', options));
}

/** Turns one element into another, and leaves only that one shown. It resolves as `dissolve` does. */
export async function morph(
  from: Element,
  to: Element,
  options: DissolveOptions = {},
): Promise<boolean> {
  const ends = [styled('from', from), styled('to', to)] as const;
  if (from.contains(to) || to.contains(from)) {
    throw new RangeError('morph needs two elements, of which neither holds the other.');
  }
  return pass(...ends, settingsOf('morph', options));
}
