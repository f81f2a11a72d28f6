import type { Scene } from '../demos/demo.js';
import { el } from '../dom.js';
import { scaledSize, scaleInto } from '../pictures/clip.js';
import type { Renderer } from '../settings/link.js';
import { Projector } from './projector.js';

const MILLISECONDS_BETWEEN_TIMINGS = 250;
const TIMINGS_KEPT = 5;

/** The very frames that are saved, their before-and-after split, and the time that a frame takes. */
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
  /** A CRT's frame shrunk with care, as the browser's own shrinking makes scanlines beat. */
  readonly #reduction = el('canvas', { className: 'reduction', ariaHidden: 'true' });
  #isActualSize = false;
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
    this.#frame = el('div', { className: 'frame' }, this.#reduction, this.#comparison);
    this.element = el('div', { className: 'viewer' }, this.#frame);
    this.#mount();
    this.#frame.onpointerdown = this.#frame.onpointermove = (event) => this.#point(event);
    this.#frame.onpointerleave = () => this.#point();
    const observer = new ResizeObserver(requestFrame);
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

  /** One pixel of the output to each of the screen's, or else all of it. */
  setActualSize(isOn: boolean): void {
    this.#isActualSize = isOn;
    this.#requestFrame();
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
    const isCold = this.#load(this.#after, scene);
    if (isCold || performance.now() - this.#timedAt < MILLISECONDS_BETWEEN_TIMINGS) {
      this.#after.show(seconds);
    } else this.#report(this.#after.time(seconds), scene);
    this.#fit(scene);
    // While paused, no other frame would come to be timed.
    clearTimeout(this.#nextSample);
    if (this.#timings.length === 0) {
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
    projector.load(scene, projector === this.#before ? 'before' : 'after');
    this.#loaded.add(projector);
    return true;
  }

  #fit({ size, zoom, backdrop, point }: Scene): void {
    const room = { width: this.element.offsetWidth, height: this.element.offsetHeight };
    const scale = this.#isActualSize ? 1 : scaleInto(size, room) * devicePixelRatio;
    const { width, height } = scaledSize(size, scale);
    const { style, classList } = this.#frame;
    style.width = `${width / devicePixelRatio}px`;
    style.height = `${height / devicePixelRatio}px`;
    this.element.classList.toggle('actual', this.#isActualSize);
    classList.toggle('clear', backdrop === 'clear');
    classList.toggle('stirred', point !== undefined);
    if (!classList.toggle('reduced', zoom !== undefined && scale < 1)) return;
    const reduction = this.#reduction;
    if (reduction.width !== width || reduction.height !== height) {
      Object.assign(reduction, { width, height });
    }
    const pen = reduction.getContext('2d') as CanvasRenderingContext2D;
    Object.assign(pen, { imageSmoothingQuality: 'high', globalCompositeOperation: 'copy' });
    pen.drawImage(this.#after.canvas, 0, 0, width, height);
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
