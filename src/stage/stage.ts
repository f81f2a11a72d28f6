import { MAX_SIDE } from '../core/math/pixels.js';
import type { Rectangle } from '../core/math/rectangle.js';
import { refuse, show } from '../core/options/check.js';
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
  /** Ticks a second. */
  tickRate?: number;
}

const SIDE = { type: 'integer', min: 1, max: MAX_SIDE, unit: 'px' } as const;

const STAGE_OPTIONS = {
  width: { ...SIDE, default: 640 },
  height: { ...SIDE, default: 360 },
  background: { type: 'color' },
  tickRate: { type: 'number', default: 60, min: 1, max: 1000, unit: 'Hz' },
} as const satisfies OptionRules<StageOptions>;

const MAX_ADVANCE = 3600;
/** The share of a tick that sums of fractions may fall short by, and still make a whole one. */
const TOLERANCE = 1e-6;

/** The root of a scene, with its cameras, its fixed-step clock and the frame that it renders to. */
export class Stage extends Container {
  /** Ticks a second. */
  readonly tickRate: number;
  /** The camera that every stage starts with. It fills the frame until given a viewport. */
  readonly camera: Camera;
  /** Makes morphs cross-fade and CRTs hold still. */
  reducedMotion = false;

  /** @internal */
  readonly cameraList: Camera[] = [];
  readonly #background: number;
  #frame: BitmapData | null;
  #whole: Rectangle;
  /** Replaced, never changed, so that a listener can come or go in the middle of a tick. */
  #listeners: readonly ((step: number) => void)[] = [];
  #ticks = 0;
  #ticksDue = 0;

  constructor(options: StageOptions = {}) {
    super();
    const { width, height, background, tickRate } = resolveOptions('Stage', STAGE_OPTIONS, options);
    this.tickRate = tickRate;
    this.#background = background === undefined ? 0 : 0xff000000 + background;
    this.#frame = new BitmapData(width, height, background === undefined);
    this.#whole = this.#frame.rect;
    this.camera = this.addCamera();
  }

  /** The frame's width in pixels. */
  get width(): number {
    return this.#whole.width;
  }

  /** The frame's height in pixels. */
  get height(): number {
    return this.#whole.height;
  }

  /** How many ticks have run. */
  get ticks(): number {
    return this.#ticks;
  }

  /** The seconds that those ticks add up to. */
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
      throw new RangeError(`The stage has a layer named ${show(name)} already.`);
    }
    return this.add(new Layer(name, properties));
  }

  /** The layer with a name. */
  layer(name: string): Layer {
    for (const child of this.members)
      if (child instanceof Layer && child.name === name) return child;
    const names = this.#layers.map((layer) => layer.name);
    throw new RangeError(`The stage has no layer named ${show(name)}. It has ${show(names)}.`);
  }

  /** Adds a camera that is drawn over the others, and returns it. */
  addCamera(properties: CameraProperties = {}): Camera {
    const camera = new Camera(this, properties);
    this.cameraList.push(camera);
    return camera;
  }

  /** Calls `listener` at each tick, with the tick's length in seconds. Returns a way to stop. */
  onTick(listener: (step: number) => void): () => void {
    if (typeof listener !== 'function') refuse('listener', 'a function', listener);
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

  /** Lets up to an hour pass, by default one tick. Time short of a whole tick carries over. */
  advance(seconds = 1 / this.tickRate): void {
    this.#liveFrame();
    checkRange('seconds', seconds, 0, MAX_ADVANCE);
    this.#ticksDue += seconds * this.tickRate;
    while (this.#ticksDue >= 1 - TOLERANCE && this.#frame) {
      this.#ticksDue--;
      this.#ticks++;
      this.animate(this);
      for (const listener of this.#listeners) listener(1 / this.tickRate);
      this.afterTick(this);
    }
  }

  /**
   * @internal Half a tick in hand keeps a display at the tick rate clear of the boundary between
   * ticks, where jitter in its timestamps would give some frames two ticks and others none.
   */
  startMidTick(): void {
    this.#ticksDue = 0.5;
  }

  /**
   * Draws what the cameras see. The bitmap is the stage's, and the next call draws on it again. It
   * changes no state.
   */
  render(): BitmapData {
    const frame = this.#liveFrame();
    if (!this.cameraList[0]?.fillsFrame) frame.fillRect(this.#whole, this.#background);
    for (const camera of this.cameraList) camera.render(frame, this.#background);
    return frame;
  }

  /** Changes the frame's size. The bitmap that `render` gave before is freed. */
  resize(width: number, height: number): void {
    const old = this.#liveFrame();
    if (width === this.width && height === this.height) return;
    this.#frame = new BitmapData(width, height, old.transparent);
    this.#whole = this.#frame.rect;
    old.dispose();
  }

  /** Frees all that the stage made: its frame, its cameras' bitmaps and the effects of all on it. */
  override dispose(): void {
    super.dispose();
    for (const camera of this.cameraList.splice(0)) camera.dispose();
    this.#listeners = [];
    this.#frame?.dispose();
    this.#frame = null;
  }

  get #layers(): Layer[] {
    return this.members.filter((child) => child instanceof Layer);
  }

  #liveFrame(): BitmapData {
    if (this.#frame) return this.#frame;
    throw new Error('This Stage has been disposed, and its pixels are gone. Make a new one.');
  }
}
