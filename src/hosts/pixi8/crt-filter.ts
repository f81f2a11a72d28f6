import type { FilterSystem, RenderSurface, SCALE_MODE, Texture, TextureStyle } from 'pixi.js';
import { putVector } from '../../core/math/vectors.js';
import { checkAmount, checkFinite, checkInstance } from '../../core/options/check.js';
import { MOTION_OPTIONS, type MotionOptions } from '../../core/playback/reduced-motion.js';
import { Crt } from '../../effects/crt/model.js';
import { CRT_OPTIONS, type CrtOptions } from '../../effects/crt/options.js';
import { packLiveCrt } from '../../gpu/live-crt.js';
import { splitOptions } from '../../gpu/split-options.js';
import { values } from '../../gpu/values.js';
import { attach, checkApp, isLost, type PixiApp } from './app.js';
import { Container, Filter, Rectangle } from './engine.js';
import { compile, createUniforms } from './pass.js';
import { SIZES, TUBE, VALUES } from './shaders.js';

/** The options of a `Crt`, and one for reduced motion. */
export interface CrtFilterOptions extends CrtOptions, MotionOptions {}

const FAR = 1e9;

function setScaleMode(style: TextureStyle, scaleMode: SCALE_MODE): void {
  if (style.scaleMode === scaleMode) return;
  style.scaleMode = scaleMode;
  style.update();
}

/** Shows a container on a CRT that is as large as the container's filter area. */
export class CrtFilter extends Filter {
  /** The look. Assign another at any time. */
  crt: Crt;
  /** Set it to false to leave the ticker, and call `advance` or set `time` yourself. */
  autoUpdate = true;
  /** While true, a visitor who prefers reduced motion sees a still picture. */
  respectReducedMotion: boolean;
  readonly #uniforms: ReturnType<typeof createUniforms>;
  readonly #detach: () => void;
  #intensity: number | undefined;
  #time = 0;

  /** Takes a `Crt` or its options. */
  constructor(app: PixiApp, options: CrtFilterOptions | Crt = {}) {
    checkApp(app);
    const [look, motion] = splitOptions<CrtFilterOptions, typeof MOTION_OPTIONS>(
      'CrtFilter',
      CRT_OPTIONS,
      MOTION_OPTIONS,
      options instanceof Crt ? {} : options,
    );
    const uniforms = createUniforms();
    super({
      ...compile(TUBE),
      resources: { [VALUES]: uniforms.next() },
      resolution: 'inherit',
      antialias: 'inherit',
    });
    this.respectReducedMotion = motion.respectReducedMotion;
    this.crt = options instanceof Crt ? options : new Crt(look);
    this.#uniforms = uniforms;
    this.#detach = attach(app, this);
  }

  /** The time that is shown, in seconds. */
  get time(): number {
    return this.#time;
  }

  set time(seconds: number) {
    checkFinite('time', seconds);
    this.#time = seconds;
  }

  /** Scales the whole effect, from 0 to 1. Until it is set or tweened, it is the look's option. */
  get intensity(): number {
    return this.#intensity ?? this.crt.options.intensity;
  }

  set intensity(intensity: number) {
    checkFinite('intensity', intensity);
    this.#intensity = intensity;
  }

  /** Moves on by a time in seconds, as a tick does. */
  advance(seconds: number): void {
    checkAmount('seconds', seconds);
    this.time += seconds;
  }

  /** PixiJS calls this to draw. */
  override apply(
    system: FilterSystem,
    input: Texture,
    output: RenderSurface,
    clear: boolean,
  ): void {
    if (isLost(system.renderer)) return;
    const { resolution, pixelWidth, pixelHeight, style } = input.source;
    const width = Math.round(input.frame.width * resolution);
    const height = Math.round(input.frame.height * resolution);
    putVector(values, SIZES, width, height, pixelWidth, pixelHeight);
    packLiveCrt(values, this, this.#time, resolution, { width, height });
    this.resources[VALUES] = this.#uniforms.next(system.renderer);

    // A pixel-art game makes 'nearest' the default, and so of the pooled input too.
    const { scaleMode } = style;
    setScaleMode(style, 'linear');
    system.applyFilter(this, input, output, clear);
    setScaleMode(style, scaleMode);
  }

  /** Takes it off the ticker and frees what it holds. A container that still lists it skips it. */
  override destroy(): void {
    if (this._destroyed) return;
    this.enabled = false;
    this.#detach();
    super.destroy();
    this.#uniforms.destroy();
  }
}

/**
 * Shows the whole screen on a CRT, or one container. Takes a `Crt` or its options. Destroying the
 * filter takes it off again, and destroying the container destroys the filter.
 */
export function addCrt(
  app: PixiApp & { readonly stage?: Container },
  options: CrtFilterOptions | Crt = {},
  container: Container = app?.stage as Container,
): CrtFilter {
  checkApp(app);
  checkInstance('container', container, Container, 'a Container');
  const filter = new CrtFilter(app, options);
  const end = (): void => filter.destroy();
  container.filters = [...(container.filters ?? []), filter];
  // Left alone, the area would shrink to whatever the stage holds, and take the tube with it.
  // PixiJS cuts this one down to the screen, however the stage is scrolled or zoomed.
  const area = new Rectangle(-FAR, -FAR, 2 * FAR, 2 * FAR);
  if (container === app.stage) container.filterArea ??= area;
  container.once('destroyed', end);
  filter.once('destroy', () => {
    if (container.destroyed) return;
    container.off('destroyed', end);
    container.filters = container.filters?.filter((other) => other !== filter);
    if (container.filterArea === area) container.filterArea = undefined;
  });
  return filter;
}
