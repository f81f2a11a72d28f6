import { MAX_SIDE } from '../core/math/pixels.js';
import type { Rectangle } from '../core/math/rectangle.js';
import { describeValue, throwInvalid } from '../core/options/check.js';
import { resolveOptions } from '../core/options/resolve.js';
import type { OptionRules } from '../core/options/spec.js';
import { BitmapData } from '../cpu/bitmap/bitmap-data.js';
import { Camera, type CameraProperties } from './camera.js';
import { Container } from './display-object.js';
import { Layer, type LayerProperties } from './layer.js';
import { checkRange } from './properties.js';

/** The options of a `Stage`. */
export interface StageOptions {
  /** The frame's width in pixels. */
  width?: number;
  /** The frame's height in pixels. */
  height?: number;
  /** The 0xRRGGBB colour behind everything. Without it the frame is transparent. */
  background?: number;
  /** The number of ticks per second. */
  tickRate?: number;
}

const SIDE_RULE = { type: 'integer', min: 1, max: MAX_SIDE, unit: 'px' } as const;

const STAGE_OPTIONS = {
  width: { ...SIDE_RULE, default: 640 },
  height: { ...SIDE_RULE, default: 360 },
  background: { type: 'color' },
  tickRate: { type: 'number', default: 60, min: 1, max: 1000, unit: 'Hz' },
} as const satisfies OptionRules<StageOptions>;

const MAX_ADVANCE_SECONDS = 3600;
/**
 * Absorbs rounding errors: elapsed time that is this fraction of a tick short still runs the tick.
 */
const TICK_EPSILON = 1e-6;

/** The root of a scene, with its cameras, its fixed-step clock and the frame that it renders to. */
export class Stage extends Container {
  /** The number of ticks per second. */
  readonly tickRate: number;
  /** The camera that every stage starts with. It fills the frame until given a viewport. */
  readonly camera: Camera;
  /** Set this to make morphs cross-fade and CRT effects stop animating. */
  reducedMotion = false;

  /** @internal */
  readonly cameraList: Camera[] = [];
  readonly #background: number;
  #frame: BitmapData | null;
  #frameRect: Rectangle;
  /**
   * This array is replaced instead of mutated, so that listeners can be added or removed during a
   * tick.
   */
  #listeners: readonly ((step: number) => void)[] = [];
  #ticks = 0;
  #ticksDue = 0;

  constructor(options: StageOptions = {}) {
    super();
    const { width, height, background, tickRate } = resolveOptions('Stage', STAGE_OPTIONS, options);
    this.tickRate = tickRate;
    this.#background = background === undefined ? 0 : 0xff000000 + background;
    this.#frame = new BitmapData(width, height, background === undefined);
    this.#frameRect = this.#frame.rect;
    this.camera = this.addCamera();
  }

  /** The frame's width in pixels. */
  get width(): number {
    return this.#frameRect.width;
  }

  /** The frame's height in pixels. */
  get height(): number {
    return this.#frameRect.height;
  }

  /** How many ticks have run. */
  get ticks(): number {
    return this.#ticks;
  }

  /** The total duration of the ticks that have run, in seconds. */
  get time(): number {
    return this.#ticks / this.tickRate;
  }

  /** The cameras, in the order that they are drawn. */
  get cameras(): readonly Camera[] {
    return this.cameraList;
  }

  /** @internal */
  get isDisposed(): boolean {
    return this.#frame === null;
  }

  /** Adds a layer in front of the others, and returns it. */
  addLayer(name: string, properties: LayerProperties = {}): Layer {
    if (this.#layers.some((layer) => layer.name === name)) {
      throw new RangeError(`The stage has a layer named ${describeValue(name)} already.`);
    }
    return this.add(new Layer(name, properties));
  }

  /** Returns the layer with the given name. Throws if there is none. */
  layer(name: string): Layer {
    for (const child of this.childList)
      if (child instanceof Layer && child.name === name) return child;
    const names = this.#layers.map((layer) => layer.name);
    throw new RangeError(
      `The stage has no layer named ${describeValue(name)}. It has ${describeValue(names)}.`,
    );
  }

  /** Adds a camera that is drawn over the others, and returns it. */
  addCamera(properties: CameraProperties = {}): Camera {
    const camera = new Camera(this, properties);
    this.cameraList.push(camera);
    return camera;
  }

  /**
   * Calls `listener` at each tick, with the tick's length in seconds. Returns a function that
   * removes the listener.
   */
  onTick(listener: (step: number) => void): () => void {
    if (typeof listener !== 'function') throwInvalid('listener', 'a function', listener);
    let isListening = true;
    const entry = (step: number): void => {
      if (isListening && this.#frame) listener(step);
    };
    this.#listeners = [...this.#listeners, entry];
    return () => {
      isListening = false;
      this.#listeners = this.#listeners.filter((other) => other !== entry);
    };
  }

  /**
   * Advances the clock by `seconds`, which defaults to one tick and may be at most an hour. Any
   * time left after the last whole tick carries over to the next call.
   */
  advance(seconds = 1 / this.tickRate): void {
    this.#requireFrame();
    checkRange('seconds', seconds, 0, MAX_ADVANCE_SECONDS);
    this.#ticksDue += seconds * this.tickRate;
    while (this.#ticksDue >= 1 - TICK_EPSILON && this.#frame) {
      this.#ticksDue--;
      this.#ticks++;
      this.animate(this);
      for (const listener of this.#listeners) listener(1 / this.tickRate);
      this.afterTick(this);
    }
  }

  /**
   * @internal Starts the clock half a tick ahead. On a display that refreshes at the tick rate,
   * frames then fall midway between ticks. Near a tick boundary, jitter in the timestamps would
   * give some frames two ticks and others none.
   */
  startMidTick(): void {
    this.#ticksDue = 0.5;
  }

  /**
   * Draws what the cameras see, without advancing the scene. The stage owns the returned bitmap,
   * and the next call overwrites it.
   */
  render(): BitmapData {
    const frame = this.#requireFrame();
    if (!this.cameraList[0]?.fillsFrame) frame.fillRect(this.#frameRect, this.#background);
    for (const camera of this.cameraList) camera.render(frame, this.#background);
    return frame;
  }

  /** Changes the frame's size, and disposes of the bitmap that `render` returned earlier. */
  resize(width: number, height: number): void {
    const old = this.#requireFrame();
    if (width === this.width && height === this.height) return;
    this.#frame = new BitmapData(width, height, old.transparent);
    this.#frameRect = this.#frame.rect;
    old.dispose();
  }

  /**
   * Frees everything that the stage created: its frame, its cameras' bitmaps and the effects of
   * every object on it.
   */
  override dispose(): void {
    super.dispose();
    for (const camera of this.cameraList.splice(0)) camera.dispose();
    this.#listeners = [];
    this.#frame?.dispose();
    this.#frame = null;
  }

  get #layers(): Layer[] {
    return this.childList.filter((child) => child instanceof Layer);
  }

  #requireFrame(): BitmapData {
    if (this.#frame) return this.#frame;
    throw new Error('This Stage has been disposed, and its pixels are gone. Make a new one.');
  }
}
