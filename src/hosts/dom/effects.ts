import { throwInvalid } from '../../core/options/check.js';
import type { StyledElement } from '../page/geometry.js';
import {
  type AssembleOptions,
  type DissolveOptions,
  resolveSettings,
  type Settings,
} from './options.js';
import type { Elements } from './scene.js';
import { DomTransition } from './transition.js';

/**
 * A running `dissolve`, `assemble` or `morph`. As a promise, it resolves to true when the effect
 * finishes, or to false if it is interrupted.
 */
export interface DomEffect extends Promise<boolean> {
  /** Resolves once the elements have been captured, so that any progress can be shown. */
  readonly ready: Promise<void>;
  /**
   * From 0, at the start, to 1, at the end. Setting it pauses the effect there, so that scrolling
   * or a tween can drive it. A paused effect does not finish, even at 1, until `play` is called.
   */
  progress: number;
  /** Stops at the current progress. */
  pause(): void;
  /** Plays on from the current progress to the end. */
  play(): void;
}

/** @internal */
export function checkElement(subject: string, element: Element): StyledElement {
  if (element instanceof HTMLElement || element instanceof SVGElement) return element;
  return throwInvalid(subject, 'an HTML or SVG element of this page', element);
}

/** `check` returns the checked arguments. If it throws, the effect is a rejected promise. */
function startEffect(check: () => [Elements, Settings]): DomEffect {
  let transition: DomTransition | undefined;
  const ended = new Promise<boolean>((resolve) => {
    const [elements, settings] = check();
    if (!settings.signal?.aborted) transition = new DomTransition(elements, settings);
    resolve(transition?.ended ?? false);
  });
  return Object.defineProperties(ended as DomEffect, {
    ready: { get: () => transition?.ready ?? ended.then(() => {}) },
    progress: {
      get: () => transition?.progress ?? 0,
      set: (progress: number) => Object.assign(transition ?? {}, { progress }),
    },
    pause: { value: () => transition?.pause() },
    play: { value: () => transition?.play() },
  });
}

/**
 * Dissolves an element into particles, and leaves it hidden. If the page removes the element
 * meanwhile, the effect plays on.
 *
 * Repeating the call while the effect plays continues the effect, and the opposite call reverses it
 * from where it is. In a hidden tab, or in the callback of a view transition, the effect ends at
 * once. The particles are drawn on a layer outside `<body>`. They follow the element as it scrolls,
 * and fade as it leaves its scroll container.
 */
export function dissolve(element: Element, options: DissolveOptions = {}): DomEffect {
  return startEffect(() => [
    [checkElement('element', element), undefined],
    resolveSettings('dissolve', options),
  ]);
}

/**
 * Assembles an element from particles, and leaves it shown. Beforehand, the element may be `hidden`,
 * hidden by a class, invisible or fully transparent.
 */
export function assemble(element: Element, options: AssembleOptions = {}): DomEffect {
  return startEffect(() => [
    [undefined, checkElement('element', element)],
    resolveSettings('assemble', options),
  ]);
}

/** Morphs one element into another, and leaves only the second shown. */
export function morph(from: Element, to: Element, options: DissolveOptions = {}): DomEffect {
  return startEffect(() => {
    const elements = [checkElement('from', from), checkElement('to', to)] as const;
    if (from.contains(to) || to.contains(from))
      throw new RangeError('morph needs two elements, of which neither holds the other.');
    return [elements, resolveSettings('morph', options)];
  });
}
