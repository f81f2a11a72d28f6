import { checkInstance, checkObject, throwInvalid } from '../../core/options/check.js';
import { copyGivenOptions } from '../../core/options/given.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { Transition } from '../stage/transition.js';
import { type Drawable, type ImageSource, loadStillImage } from './load.js';
import { layoutSteps, runLayoutAsync } from './morph-layout.js';
import { requireContext2D } from './show.js';
import { CanvasTransition, SHOW_MORPH_OPTIONS, type ShowMorphOptions } from './transition.js';

export type { ShowMorphOptions };

/**
 * A canvas shows one morph at a time. The calls of `showMorph` on it are numbered, because they may
 * finish loading in any order.
 */
interface CanvasState {
  callCount: number;
  transition?: Transition<ShowMorphOptions>;
}

const canvasStates = new WeakMap<HTMLCanvasElement, CanvasState>();

/**
 * Loads images, shows the first on a canvas, and resolves to a transition that morphs it into `to`,
 * or through each image if `to` is a list. The canvas is made large enough for the scattered
 * particles, unless the page's CSS sizes it. If there are several calls on one canvas, the last
 * wins, and the others resolve to transitions that are already disposed of. Aborting `signal`
 * rejects the promise during loading, and disposes of the transition afterwards.
 *
 * A canvas or video source is read as it is at the time of the call. The morph is rebuilt when the
 * canvas's size changes. Neither the first build nor a rebuild blocks the page, but a `set` that
 * changes the look does. Animation frames are requested only while something changes. While the
 * canvas is scrolled out of view, playback continues without drawing.
 */
export async function showMorph(
  canvas: HTMLCanvasElement,
  from: ImageSource,
  to: ImageSource | readonly ImageSource[],
  options: ShowMorphOptions & { signal?: AbortSignal } = {},
): Promise<Transition<ShowMorphOptions>> {
  requireContext2D(canvas);
  checkObject('showMorph options', options);
  const { signal = new AbortController().signal, ...rest } = options;
  checkInstance('signal', signal, AbortSignal, 'an AbortSignal');
  const given = copyGivenOptions(rest, resolveOptions('showMorph', SHOW_MORPH_OPTIONS, rest));
  const sources: ImageSource[] = [from, ...[to].flat()];
  if (sources.length < 2) throwInvalid('to', 'an image, or a list of at least one', to, true);
  signal.throwIfAborted();

  const state = canvasStates.get(canvas) ?? { callCount: 0 };
  canvasStates.set(canvas, state);
  const callNumber = ++state.callCount;
  const isLatestCall = (): boolean => callNumber === state.callCount;
  const images = await new Promise<Drawable[]>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    Promise.all(sources.map(loadStillImage)).then(resolve, reject);
  });
  // A call that a later one has superseded continues on a canvas that is not in the document.
  const detachedCanvas = document.createElement('canvas');
  const target = (): HTMLCanvasElement => (isLatestCall() ? canvas : detachedCanvas);
  const layout = await runLayoutAsync(layoutSteps(target, images, given), signal);
  signal.throwIfAborted();
  const transition = new CanvasTransition(target(), images, given, layout);
  if (isLatestCall()) {
    state.transition?.dispose();
    state.transition = transition;
    signal.addEventListener('abort', () => transition.dispose());
  } else {
    transition.dispose();
  }
  return transition;
}
