import { buttonGroup, el, watchVisibility } from '../dom.js';
import type { Options } from '../settings/options.js';
import type { StudioComponent } from './component.js';
import { PreviewCanvas, rethrowUnlessStopped } from './preview-canvas.js';
import type { StudioState } from './state.js';

const THUMBNAIL_SIZE = { width: 192, height: 108 };
/** Scanlines would not show at thumbnail size, so a CRT's thumbnail is cropped from this size. */
const CRT_RENDER_SIZE = { width: 640, height: 360 };
/** The position of the crop that shows the built-in title, as a fraction of the spare space. */
const TITLE_CROP_POSITION = 0.12;
/**
 * The CRT's presets differ most during a burst of interference, so thumbnails use a continuous
 * burst.
 */
const CONTINUOUS_BURST = { burstInterval: 4, burstDuration: 4 };

/**
 * Creates the preset buttons, each with a thumbnail of the current art. The thumbnails are drawn
 * one per animation frame, and only while the buttons are in view.
 */
export function createPresets(state: StudioState, signal: AbortSignal): StudioComponent {
  const { demo, effect } = state;
  const names = Object.keys(demo.presets);
  const { element, mark } = buttonGroup('presets', 'Presets', names, (name) =>
    state.update({ options: state.presetOptions(name) }),
  );
  const canvases = [...element.children].map((button) =>
    button.insertBefore(el('canvas', { ...THUMBNAIL_SIZE, ariaHidden: 'true' }), button.firstChild),
  );
  const preview = new PreviewCanvas('cpu');
  let drawnInputs: unknown[] = [];
  let [next, isDrawing, isInView] = [0, false, false];

  async function drawThumbnail(index: number): Promise<void> {
    const { setup } = state;
    const size = effect === 'crt' ? CRT_RENDER_SIZE : THUMBNAIL_SIZE;
    const options: Options = {
      ...state.presetOptions(names[index], size),
      ...(effect === 'crt' && CONTINUOUS_BURST),
    };
    const scene = demo.createScene(options, { ...setup, size, isPreview: true });
    preview.load(scene);
    await preview.seek(scene.posterTime);
    preview.show(scene.posterTime);
    const context = canvases[index].getContext('2d') as CanvasRenderingContext2D;
    context.globalCompositeOperation = 'copy';
    context.imageSmoothingQuality = 'high';
    // A bezel is at the edge, so a preset that has one is shown whole rather than cropped.
    const { width, height } = options.bezel ? THUMBNAIL_SIZE : size;
    const fraction = setup.clips[0] ? 0.5 : TITLE_CROP_POSITION;
    const [left, top] = [THUMBNAIL_SIZE.width - width, THUMBNAIL_SIZE.height - height];
    context.drawImage(
      preview.canvas,
      Math.round(left * fraction),
      Math.round(top * fraction),
      width,
      height,
    );
  }
  async function schedule(): Promise<void> {
    if (isDrawing) return;
    isDrawing = true;
    try {
      await new Promise(requestAnimationFrame);
      while (isInView && !signal.aborted && next < names.length) {
        await drawThumbnail(next++).catch(rethrowUnlessStopped);
        await new Promise(requestAnimationFrame);
      }
    } finally {
      isDrawing = false;
    }
  }
  watchVisibility(
    element,
    (isVisible) => {
      isInView = isVisible;
      schedule();
    },
    signal,
  );
  signal.addEventListener('abort', () => preview.dispose());
  return {
    element,
    refresh() {
      mark(state.preset);
      const { backdrop, mode, clips, fit, key, threshold } = state.setup;
      const inputs = [backdrop, mode, clips[0], clips[1], fit, key, threshold];
      if (inputs.every((input, i) => input === drawnInputs[i])) return;
      [drawnInputs, next] = [inputs, 0];
      schedule();
    },
  };
}
