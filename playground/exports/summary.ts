// The line that describes the file before it is saved.
import { formatSize } from '../../src/bake/raster.js';
import type { Scene } from '../demos/demo.js';
import { el } from '../dom.js';
import type { StudioComponent } from '../studio/component.js';
import type { StudioState } from '../studio/state.js';
import { maxVideoBytes, meanFpsOf } from './bitrate.js';

/** A GIF is measured only once the settings have rested this long, because measuring is slow. */
const ESTIMATE_DELAY_MS = 400;
/** Few sites take a GIF that is larger than this. */
const MAX_POSTABLE_GIF_BYTES = 15e6;
const TOO_LARGE = 'That is too large for most sites. Choose a smaller size, or a video.';
const HARD_EDGES =
  'A GIF cannot be partly transparent, so it loses whatever is faint, as the preview shows. A transparent video or a backdrop keeps it.';

function formatBytes(bytes: number): string {
  const [value, unit] = bytes < 995e3 ? [bytes / 1e3, 'kB'] : [bytes / 1e6, 'MB'];
  return `${Number(value.toPrecision(2))} ${unit}`;
}

function describe(scene: Scene, isGif: boolean): string {
  const hasSound = !isGif && scene.footage?.soundStart !== undefined;
  const rate = Number(meanFpsOf(scene).toFixed(2));
  return `${formatSize(scene.size)}, ${scene.seconds.toFixed(1)} s at ${rate} fps${hasSound ? ', with sound' : ''}: `;
}

export function createSummary(state: StudioState, pageSignal: AbortSignal): StudioComponent {
  const element = el('p', { className: 'summary' });
  let [described, estimation] = [undefined as Scene | undefined, new AbortController()];
  pageSignal.addEventListener('abort', () => estimation.abort());

  function show(scene: Scene, isGif: boolean, size: string, advice = ''): void {
    const warning = isGif && scene.backdrop === 'clear' ? HARD_EDGES : '';
    element.replaceChildren(
      describe(scene, isGif),
      el('b', {}, size),
      `. ${advice} ${warning}`.trimEnd(),
    );
  }
  async function estimateGif(signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, ESTIMATE_DELAY_MS));
    if (signal.aborted) return;
    const [{ effect, settings }, scene] = [state, state.createScene()];
    try {
      const { estimateGifBytes } = await import('./gif.js');
      const bytes = await estimateGifBytes({ effect, scene, renderer: settings.renderer, signal });
      signal.throwIfAborted();
      show(
        scene,
        true,
        `about ${formatBytes(bytes)}`,
        bytes > MAX_POSTABLE_GIF_BYTES ? TOO_LARGE : '',
      );
    } catch (error) {
      if (!signal.aborted) show(scene, true, 'size unknown', (error as Error).message);
    }
  }
  return {
    element,
    refresh() {
      const { scene, settings } = state;
      if (scene === described) return;
      estimation.abort();
      [described, estimation] = [scene, new AbortController()];
      const isGif = settings.format === 'gif';
      show(
        scene,
        isGif,
        isGif ? 'measuring its size' : `up to about ${formatBytes(maxVideoBytes(scene))}`,
      );
      if (isGif) estimateGif(estimation.signal);
    },
  };
}
