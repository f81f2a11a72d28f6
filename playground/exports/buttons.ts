import { timingOf } from '../../src/bake/timing.js';
import type { Scene, SceneSetup } from '../demos/demo.js';
import { button, clearNotices, el, notify } from '../dom.js';
import type { Renderer } from '../settings/link.js';
import type { EffectName } from '../settings/options.js';
import { PreviewCanvas } from '../studio/preview-canvas.js';
import type { EncodedFile, ExportJob } from './export-job.js';
import { download, savePng } from './save.js';

/** What the export buttons need from an effect's page. */
export interface ExportSource {
  name: EffectName;
  /**
   * Returns the current state with a new scene, which the pointer and later edits cannot affect.
   */
  snapshot(overrides?: Partial<SceneSetup>): { scene: Scene; renderer: Renderer; seconds: number };
  /**
   * Called when an animation export starts and ends, so that the preview can stop drawing
   * meanwhile.
   */
  onBusy(isBusy: boolean): void;
}

interface Format {
  label: string;
  overrides?: Partial<SceneSetup>;
  /** Imports its encoder on demand, because the encoders are as large as the rest of the site. */
  encode(job: ExportJob): Promise<EncodedFile>;
}

const encodeVideo = async (job: ExportJob): Promise<EncodedFile> =>
  (await import('./video.js')).encodeVideo(job);
const FORMATS: Format[] = [
  { label: 'Save GIF', encode: async (job) => (await import('./gif.js')).encodeGif(job) },
  { label: 'Save video', encode: encodeVideo },
  { label: 'Save transparent', overrides: { backdrop: 'clear' }, encode: encodeVideo },
];
const YIELD_INTERVAL_MS = 50;

async function withPreview(
  { scene, renderer }: ReturnType<ExportSource['snapshot']>,
  use: (preview: PreviewCanvas) => Promise<void>,
): Promise<void> {
  const preview = new PreviewCanvas(renderer);
  try {
    preview.load(scene);
    await use(preview);
  } finally {
    preview.dispose();
  }
}

/**
 * Yields to the event loop, so that the page can repaint and handle a click on Cancel. It posts a
 * message because browsers throttle timers in a hidden tab.
 */
function yieldToBrowser(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

function createExportJob(
  effect: EffectName,
  scene: Scene,
  preview: PreviewCanvas,
  bar: HTMLProgressElement,
  signal: AbortSignal,
): ExportJob {
  return {
    effect,
    scene,
    canvas: preview.canvas,
    async *frames(fps) {
      const count = timingOf(scene.seconds, fps).frameCount;
      for (let index = 0, yieldedAt = 0; index < count; index++) {
        if (performance.now() - yieldedAt > YIELD_INTERVAL_MS) {
          bar.value = index / count;
          await yieldToBrowser();
          yieldedAt = performance.now();
        }
        signal.throwIfAborted();
        preview.show(index / fps);
        yield index / fps;
      }
    },
  };
}

/**
 * Creates the save buttons, and the progress bar and Cancel button that replace them during an
 * export.
 */
export function createExportButtons(source: ExportSource, pageSignal: AbortSignal): HTMLElement[] {
  let abortController: AbortController | undefined;
  pageSignal.addEventListener('abort', () => abortController?.abort());
  const bar = el('progress', { ariaLabel: 'Saving' });
  const cancel = button('Cancel', () => abortController?.abort());
  const status = el('div', { className: 'progress', hidden: true }, bar, cancel);

  function setBusy(isBusy: boolean): void {
    status.hidden = !isBusy;
    for (const each of buttons) each.hidden = isBusy;
    source.onBusy(isBusy);
  }
  async function exportAnimation(
    { overrides, encode }: Format,
    signal: AbortSignal,
  ): Promise<void> {
    const snapshot = source.snapshot(overrides);
    await withPreview(snapshot, async (preview) => {
      const { blob, extension } = await encode(
        createExportJob(source.name, snapshot.scene, preview, bar, signal),
      );
      signal.throwIfAborted();
      download(blob, `blitfx-${source.name}${overrides ? '-transparent' : ''}${extension}`);
    });
  }
  const png = button('Save PNG', () => {
    const snapshot = source.snapshot();
    return withPreview(snapshot, (preview) => {
      preview.show(snapshot.seconds);
      return savePng(preview.canvas, `blitfx-${source.name}.png`);
    });
  });
  const animations = FORMATS.map((format) => {
    const element = button(format.label, async () => {
      abortController = new AbortController();
      const { signal } = abortController;
      clearNotices('export');
      bar.value = 0;
      setBusy(true);
      cancel.focus({ preventScroll: true });
      await exportAnimation(format, signal).catch(
        (error) => signal.aborted || notify(`It could not be saved. ${error.message}`, 'export'),
      );
      const hasFocus = document.activeElement === cancel;
      setBusy(false);
      if (hasFocus) element.focus({ preventScroll: true });
    });
    return element;
  });
  const buttons = [png, ...animations];
  return [...buttons, status];
}
