import type { Scene } from '../demos/demo.js';
import { el } from '../dom.js';
import type { Size } from '../painters/painter.js';
import type { Renderer } from '../settings/link.js';
import { Projector } from './projector.js';

/** Past this a CRT is drawn at half size, which a dense screen doubles exactly. */
const MOST_PIXELS = 2_500_000;
const MILLISECONDS_BETWEEN_TIMINGS = 250;
const TIMINGS_KEPT = 5;

/** The picture, its before-and-after split, and the time that a frame takes. */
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
  readonly #before = new Projector('cpu');
  readonly #comparison: HTMLElement;
  readonly #frame: HTMLElement;
  #after = new Projector('cpu');
  #scene: Scene | undefined;
  #loaded = new Set<Projector>();
  #timings: number[] = [];
  #timedAt = 0;
  #nextSample = 0;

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
    this.#frame = el('div', { className: 'frame' }, this.#comparison);
    this.element = el('div', { className: 'viewer' }, this.#frame);
    this.#mount();
    this.#frame.onpointermove = (event) => this.#point(event);
    this.#frame.onpointerleave = () => this.#point();
    const observer = new ResizeObserver(() => this.#scene?.zoom && this.#reload());
    observer.observe(this.element);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#before.dispose();
      this.#after.dispose();
    });
  }

  /** Throws if the browser lacks the renderer, and keeps the one that it has. */
  setRenderer(renderer: Renderer): void {
    if (renderer === this.#after.renderer) return;
    const next = new Projector(renderer);
    this.#after.dispose();
    this.#after = next;
    this.#mount();
  }

  setSplit(share: number | undefined): void {
    this.#comparison.hidden = share === undefined;
    this.splitter.valueAsNumber = share ?? 0;
    this.#comparison.style.setProperty('--split', `${(share ?? 0) * 100}%`);
  }

  draw(scene: Scene, seconds: number): void {
    if (this.#after.isLost) return;
    if (scene !== this.#scene) {
      this.#loaded.clear();
      this.#timings = [];
    }
    this.#scene = scene;
    if (!this.#comparison.hidden) {
      this.#load(this.#before, scene);
      this.#before.show(seconds);
    }
    // The first frame also compiles and replays, which says nothing of the ones to come.
    if (this.#load(this.#after, scene)) this.#after.show(seconds);
    if (performance.now() - this.#timedAt < MILLISECONDS_BETWEEN_TIMINGS) this.#after.show(seconds);
    else this.#report(this.#after.time(seconds), scene);
    // While paused, one cold sample would otherwise stand for good.
    clearTimeout(this.#nextSample);
    if (this.#timings.length < TIMINGS_KEPT) {
      this.#nextSample = setTimeout(this.#requestFrame, MILLISECONDS_BETWEEN_TIMINGS);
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

  /** Returns whether there was anything to do. */
  #load(projector: Projector, scene: Scene): boolean {
    if (this.#loaded.has(projector)) return false;
    projector.load(scene, projector === this.#before ? 'before' : 'after', this.#fit(scene));
    this.#loaded.add(projector);
    return true;
  }

  /** Sizes the frame, and returns the pixels to draw. Scanlines shimmer if they are stretched. */
  #fit({ size, zoom }: Scene): Size {
    if (!zoom) return size;
    const room = this.element.getBoundingClientRect();
    const scale = Math.min(room.width / size.width, room.height / size.height) * devicePixelRatio;
    const [width, height] = [size.width, size.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    this.#frame.style.width = `${width / devicePixelRatio}px`;
    this.#frame.style.height = `${height / devicePixelRatio}px`;
    const shrink = width * height > MOST_PIXELS ? 2 : 1;
    return { width: Math.ceil(width / shrink), height: Math.ceil(height / shrink) };
  }

  #point(event?: PointerEvent): void {
    if (!this.#scene?.point) return;
    const { left, top, width } = this.#frame.getBoundingClientRect();
    const scale = this.#scene.size.width / width;
    const isFree = event && event.target !== this.splitter;
    this.#scene.point(isFree ? { x: (event.x - left) * scale, y: (event.y - top) * scale } : null);
    this.#requestFrame();
  }

  #report(milliseconds: number, { remark }: Scene): void {
    this.#timedAt = performance.now();
    this.#timings = [milliseconds, ...this.#timings].slice(0, TIMINGS_KEPT);
    const median = this.#timings.toSorted((a, b) => a - b)[this.#timings.length >> 1];
    const { width, height } = this.#after.canvas;
    const time = el('b', {}, `${median.toFixed(1)} ms`);
    this.readout.replaceChildren(
      el('span', {}, time, ' a frame'),
      ' ',
      el('span', {}, remark ?? `${width}×${height}`),
    );
  }
}
