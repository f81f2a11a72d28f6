import { buttonGroup, el, watchVisibility } from '../dom.js';
import type { StudioComponent } from './component.js';
import { PreviewCanvas } from './preview-canvas.js';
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
  let [next, isScheduled, isInView] = [0, false, false];

  function drawNext(): void {
    isScheduled = false;
    if (!isInView || signal.aborted || next === names.length) return;
    const { setup } = state;
    const size = effect === 'crt' ? CRT_RENDER_SIZE : THUMBNAIL_SIZE;
    const options = {
      ...state.presetOptions(names[next], size),
      ...(effect === 'crt' && CONTINUOUS_BURST),
    };
    const scene = demo.createScene(options, { ...setup, size });
    preview.load(scene);
    preview.show(scene.posterTime);
    const context = canvases[next++].getContext('2d') as CanvasRenderingContext2D;
    context.globalCompositeOperation = 'copy';
    const fraction = setup.clips[0] ? 0.5 : TITLE_CROP_POSITION;
    const [left, top] = [THUMBNAIL_SIZE.width - size.width, THUMBNAIL_SIZE.height - size.height];
    context.drawImage(preview.canvas, Math.round(left * fraction), Math.round(top * fraction));
    schedule();
  }
  function schedule(): void {
    if (!isScheduled) requestAnimationFrame(drawNext);
    isScheduled = true;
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
      const { backdrop, mode, clips } = state.setup;
      const inputs = [backdrop, mode, clips[0], clips[1]];
      if (inputs.every((input, i) => input === drawnInputs[i])) return;
      [drawnInputs, next] = [inputs, 0];
      schedule();
    },
  };
}
