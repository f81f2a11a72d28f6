import { scaleSize, scaleToFit } from '../../src/bake/fit.js';
import { thresholdAlpha } from '../../src/bake/gif/plan.js';
import { toCanvas } from '../art/paint.js';
import type { Scene } from '../demos/demo.js';
import { el } from '../dom.js';
import type { Renderer } from '../settings/link.js';
import { PreviewCanvas, rethrowUnlessStopped } from './preview-canvas.js';

const TIMING_INTERVAL_MS = 250;
const TIMING_SAMPLES = 5;
/** The picture dims if its footage takes longer than this to decode, as it can after a seek. */
const SLOW_SEEK_MS = 600;

/**
 * The preview of an effect's page. It shows the same frames that are exported, with an optional
 * before-and-after split, and measures how long a frame takes.
 */
export class Viewer {
  readonly element: HTMLElement;
  readonly readout = el('p', { className: 'readout' });
  readonly splitter = el('input', {
    type: 'range',
    min: '0',
    max: '1',
    step: '0.01',
    ariaLabel: 'Split position',
  });
  readonly #label: string;
  readonly #requestFrame: () => void;
  readonly #before = new PreviewCanvas('cpu');
  readonly #comparison: HTMLElement;
  readonly #frame: HTMLElement;
  /**
   * A copy of the frame, which is shown in its place when the frame must be processed. The browser's
   * own scaling would turn a CRT's scanlines into moiré, and a GIF has no soft alpha.
   */
  readonly #copy = el('canvas', { className: 'reduction', ariaHidden: 'true' });
  /** Whether to show each pixel as either opaque or transparent, as a GIF holds it. */
  hasHardAlpha = false;
  /** The time of the frame whose footage is being decoded, if any is. */
  seekingTo: number | undefined;
  /** Whether a frame was requested during the seek, and must be requested again after it. */
  #isBehind = false;
  #isActualSize = false;
  #after = new PreviewCanvas('cpu');
  #scene: Scene | undefined;
  #loaded = new Set<PreviewCanvas>();
  #timings: number[] = [];
  #timedAt = 0;
  #timingTimer = 0;

  constructor(label: string, requestFrame: () => void, signal: AbortSignal) {
    this.#label = label;
    this.#requestFrame = requestFrame;
    const tags = [el('span', {}, 'Before'), el('span', { className: 'after' }, 'After')];
    this.#comparison = el(
      'div',
      { className: 'comparison' },
      this.#before.canvas,
      ...tags,
      this.splitter,
    );
    this.#frame = el('div', { className: 'frame' }, this.#copy, this.#comparison);
    this.element = el('div', { className: 'viewer' }, this.#frame);
    this.#mount();
    this.#frame.onpointerdown = this.#frame.onpointermove = (event) => this.#updatePointer(event);
    this.#frame.onpointerleave = () => this.#updatePointer();
    const observer = new ResizeObserver(requestFrame);
    observer.observe(this.element);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#before.dispose();
      this.#after.dispose();
    });
  }

  /** Switches renderer. If the browser lacks the new one, this throws and keeps the current one. */
  setRenderer(renderer: Renderer): void {
    if (renderer === this.#after.renderer) return;
    const next = new PreviewCanvas(renderer);
    this.#after.dispose();
    this.#after = next;
    this.#mount();
  }

  get isActualSize(): boolean {
    return this.#isActualSize;
  }

  /** Chooses between one output pixel per device pixel, and scaling the output to fit. */
  setActualSize(isOn: boolean): void {
    this.#isActualSize = isOn;
    this.#requestFrame();
  }

  setSplit(fraction: number | undefined): void {
    this.#comparison.hidden = fraction === undefined;
    this.splitter.valueAsNumber = fraction ?? 0;
    this.#comparison.style.setProperty('--split', `${(fraction ?? 0) * 100}%`);
  }

  draw(scene: Scene, seconds: number): void {
    if (this.#after.isContextLost) return;
    if (scene !== this.#scene) {
      this.#loaded.clear();
      this.#timings = [];
    }
    this.#scene = scene;
    const previews = this.#comparison.hidden ? [this.#after] : [this.#after, this.#before];
    // Loading a scene stops any seek in the old one.
    const [isFirstFrame] = previews.map((preview) => this.#load(preview, scene));
    this.#isBehind = this.seekingTo !== undefined;
    if (this.#isBehind) return;
    const seeks = previews.flatMap((preview) => preview.seek(seconds) ?? []);
    const show = (): void => this.#show(scene, seconds, previews, isFirstFrame);
    this.element.ariaBusy = seeks.length > 0 ? 'true' : null;
    if (seeks.length === 0) {
      show();
      return;
    }
    this.seekingTo = seconds;
    const dimTimer = setTimeout(() => this.#frame.classList.add('waiting'), SLOW_SEEK_MS);
    // Both seeks must end before the next begins, even if one of them fails.
    Promise.allSettled(seeks)
      .then(() => Promise.all(seeks))
      .then(() => this.#scene === scene && show(), rethrowUnlessStopped)
      .finally(() => {
        this.seekingTo = undefined;
        clearTimeout(dimTimer);
        this.#frame.classList.remove('waiting');
        if (this.#isBehind) this.#requestFrame();
        else this.element.ariaBusy = null;
      });
  }

  #show(scene: Scene, seconds: number, previews: PreviewCanvas[], isFirstFrame: boolean): void {
    if (previews.includes(this.#before)) this.#before.show(seconds);
    // A scene's first frame is not timed, because it also compiles shaders and replays the trail.
    if (isFirstFrame || performance.now() - this.#timedAt < TIMING_INTERVAL_MS) {
      this.#after.show(seconds);
    } else this.#reportTiming(this.#after.showTimed(seconds), scene);
    this.#layOut(scene);
    // Request another frame to time, because none would come while playback is paused.
    clearTimeout(this.#timingTimer);
    if (this.#timings.length === 0) {
      this.#timingTimer = setTimeout(this.#requestFrame, TIMING_INTERVAL_MS);
    }
  }

  #mount(): void {
    const { canvas } = this.#after;
    Object.assign(canvas, { role: 'img', ariaLabel: this.#label });
    canvas.addEventListener('webglcontextrestored', () => this.#reload());
    this.#frame.prepend(canvas);
    [this.#timings, this.#timedAt] = [[], Number.NEGATIVE_INFINITY];
    this.#reload();
  }

  #reload(): void {
    this.#loaded.clear();
    this.#requestFrame();
  }

  /** Loads the scene into a preview unless it is already loaded. Returns whether it had to load. */
  #load(preview: PreviewCanvas, scene: Scene): boolean {
    if (this.#loaded.has(preview)) return false;
    preview.load(scene, preview === this.#before ? 'before' : 'after');
    this.#loaded.add(preview);
    return true;
  }

  #layOut({ size, zoom, backdrop, setPointer }: Scene): void {
    const bounds = { width: this.element.offsetWidth, height: this.element.offsetHeight };
    const scale = this.#isActualSize ? 1 : scaleToFit(size, bounds) * devicePixelRatio;
    const { width, height } = scaleSize(size, scale);
    const { style, classList } = this.#frame;
    style.width = `${width / devicePixelRatio}px`;
    style.height = `${height / devicePixelRatio}px`;
    this.element.classList.toggle('actual', this.#isActualSize);
    classList.toggle('clear', backdrop === 'clear');
    classList.toggle('stirred', setPointer !== undefined);
    const needsCopy = this.hasHardAlpha || (zoom !== undefined && scale < 1);
    if (classList.toggle('reduced', needsCopy)) this.#updateCopy(width, height);
  }

  #updateCopy(width: number, height: number): void {
    const copy = this.#copy;
    if (copy.width !== width || copy.height !== height) Object.assign(copy, { width, height });
    const pixels = this.hasHardAlpha ? this.#after.readPixels() : undefined;
    if (pixels) thresholdAlpha({ pixels, duration: 0 });
    const context = copy.getContext('2d') as CanvasRenderingContext2D;
    Object.assign(context, { imageSmoothingQuality: 'high', globalCompositeOperation: 'copy' });
    context.drawImage(pixels ? toCanvas(pixels) : this.#after.canvas, 0, 0, width, height);
  }

  #updatePointer(event?: PointerEvent): void {
    if (!this.#scene?.setPointer) return;
    const { left, top, width } = this.#frame.getBoundingClientRect();
    const scale = this.#scene.size.width / width;
    const isOverScene = event && event.target !== this.splitter;
    this.#scene.setPointer(
      isOverScene ? { x: (event.x - left) * scale, y: (event.y - top) * scale } : null,
    );
    this.#requestFrame();
  }

  #reportTiming(milliseconds: number, { note }: Scene): void {
    this.#timedAt = performance.now();
    this.#timings = [milliseconds, ...this.#timings].slice(0, TIMING_SAMPLES);
    const median = this.#timings.toSorted((a, b) => a - b)[this.#timings.length >> 1];
    const { width, height } = this.#after.canvas;
    const time = el('b', {}, `${median.toFixed(1)} ms`);
    this.readout.replaceChildren(
      el('span', {}, time, ' a frame'),
      ' ',
      el('span', {}, note ?? `${width}×${height}`),
    );
  }
}
