import { checkInstance, checkObject, refuse } from '../../core/options/check.js';
import { keepGiven } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { Transition } from '../stage/transition.js';
import { layOutInTurns, planLayout } from './fit.js';
import { type Drawable, type ImageSource, toStill } from './load.js';
import { contextOf } from './show.js';
import { CanvasTransition, SHOW_MORPH_OPTIONS, type ShowMorphOptions } from './transition.js';

export type { ShowMorphOptions };

/** A canvas has one morph at a time. Calls are numbered, as they may finish in any order. */
interface Owner {
  calls: number;
  shown?: Transition<ShowMorphOptions>;
}

const owners = new WeakMap<HTMLCanvasElement, Owner>();

/**
 * Loads images, shows the first on a canvas, and resolves to a morph to the second, or through a
 * list. The canvas is large enough for the burst, unless the page's CSS sizes it. Of several calls
 * on one canvas the last wins, and the others resolve to morphs that are already disposed of.
 * `signal` makes it reject while it loads, and disposes of the morph afterwards.
 *
 * A canvas or video is read as it is at the call. The morph is built again when the canvas's size
 * changes. Neither build blocks the page, though a `set` that changes the look does. It asks for
 * frames only while something changes; out of sight, a play goes on undrawn.
 */
export async function showMorph(
  canvas: HTMLCanvasElement,
  from: ImageSource,
  to: ImageSource | readonly ImageSource[],
  options: ShowMorphOptions & { signal?: AbortSignal } = {},
): Promise<Transition<ShowMorphOptions>> {
  contextOf(canvas);
  checkObject('showMorph options', options);
  const { signal = new AbortController().signal, ...rest } = options;
  checkInstance('signal', signal, AbortSignal, 'an AbortSignal');
  const given = keepGiven(rest, resolveOptions('showMorph', SHOW_MORPH_OPTIONS, rest));
  const sources: ImageSource[] = [from, ...[to].flat()];
  if (sources.length < 2) refuse('to', 'an image, or a list of at least one', to, true);
  signal.throwIfAborted();

  const owner = owners.get(canvas) ?? { calls: 0 };
  owners.set(canvas, owner);
  const call = ++owner.calls;
  const isLast = (): boolean => call === owner.calls;
  const images = await new Promise<Drawable[]>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    Promise.all(sources.map(toStill)).then(resolve, reject);
  });
  // A call that has been overtaken goes on with a canvas that nobody sees.
  const spare = document.createElement('canvas');
  const target = (): HTMLCanvasElement => (isLast() ? canvas : spare);
  const layout = await layOutInTurns(planLayout(target, images, given), signal);
  signal.throwIfAborted();
  const transition = new CanvasTransition(target(), images, given, layout);
  if (isLast()) {
    owner.shown?.dispose();
    owner.shown = transition;
    signal.addEventListener('abort', () => transition.dispose());
  } else {
    transition.dispose();
  }
  return transition;
}
