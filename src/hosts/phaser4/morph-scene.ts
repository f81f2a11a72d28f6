// One scene bursts into particles that re-form as the next. The next scene draws them in its own
// place in the order, so scenes above it, and a CRT on the game, carry on undisturbed.
import { IDENTITY } from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import { checkObject, refuse } from '../../core/options/check.js';
import { pickOptions } from '../../core/options/given.js';
import { MorphController } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../../effects/morph/controls.js';
import { checkUnplacedOptions } from '../../effects/morph/dissolve/play.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import { devices, type PhaserDevice, type PhaserOffscreen, targetOf } from './device.js';
import { type Camera, Phaser, type Renderer, rendererOf } from './engine.js';
import { freezeScene, redirectDrawing } from './internals.js';
import { drawContext } from './quads.js';
import { readContext } from './read-pixels.js';
import { createStandIn } from './stand-in.js';

/**
 * The options of `Morph`, less the places, and those for playing it. By default `duration` is 1.4
 * s, `maxParticles` is 65,536, and `scatter` is 0.3 of the screen's shorter side.
 */
export interface MorphSceneOptions extends Omit<LiveMorphOptions, 'fromAt' | 'toAt'> {
  /** What the next scene's `init` and `create` are given. */
  data?: object;
}

/** A whole screen flies as blocks, which keep all their detail and are quick to build. */
const DEFAULTS = { duration: 1.4, maxParticles: 2 ** 16 };
/** Of the screen's shorter side. Any further, and most of the cloud would be out of sight. */
const SCATTER_SHARE = 0.3;

const changes = new WeakMap<Phaser.Scene, Promise<boolean>>();

class SceneChange {
  readonly done: Promise<boolean>;
  readonly #renderer: Renderer;
  readonly #device: PhaserDevice;
  readonly #next: Phaser.Scene;
  readonly #options: LiveMorphOptions;
  readonly #particles: GpuMorph;
  /** The last scene's picture, which shows until the morph is ready. */
  readonly #before: PhaserOffscreen;
  #settle!: (outcome: boolean | Promise<never>) => void;
  #stage: 'queued' | 'loading' | 'created' | 'playing' | 'ended' = 'queued';
  #controller: MorphController | undefined;
  readonly #building = new AbortController();
  #hidden: Camera[] = [];
  #thaw: (() => void) | undefined;

  constructor(
    renderer: Renderer,
    scene: Phaser.Scene,
    next: Phaser.Scene,
    options: LiveMorphOptions,
  ) {
    this.#renderer = renderer;
    this.#device = devices.acquire(renderer);
    this.#next = next;
    this.#options = options;
    this.#particles = new GpuMorph(this.#device);
    this.#before = this.#photograph(scene);
    this.done = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.#listen('on');
  }

  #listen(method: 'on' | 'off'): void {
    const { START, CREATE, PRE_RENDER, RENDER, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
    const { events, game } = this.#next.sys;
    events[method](START, this.#onStart, this);
    events[method](CREATE, this.#onCreate, this);
    events[method](PRE_RENDER, this.#hideCameras, this);
    events[method](RENDER, this.#draw, this);
    events[method](SHUTDOWN, this.#onShutdown, this);
    events[method](DESTROY, this.#interrupt, this);
    game.events[method](Phaser.Core.Events.POST_STEP, this.#step, this);
  }

  #photograph(scene: Phaser.Scene): PhaserOffscreen {
    const renderer = this.#renderer;
    const canvas = renderer.baseDrawingContext;
    const picture = createStandIn(this.#device, canvas);
    this.#device.clear(picture);
    redirectDrawing(renderer, picture.context);
    try {
      scene.sys.render(renderer);
      picture.context.release();
    } finally {
      redirectDrawing(renderer, canvas);
    }
    return picture;
  }

  #onStart(): void {
    this.#stage = 'loading';
  }

  #onCreate(): void {
    this.#stage = 'created';
  }

  /** A scene that is running shuts down on its way to starting again. */
  #onShutdown(): void {
    if (this.#stage !== 'queued') this.#interrupt();
  }

  #fail(error: unknown): void {
    if (this.#stage !== 'ended') this.#end(Promise.reject(error));
  }

  #interrupt(): void {
    this.#end(false);
  }

  #step(_time: number, milliseconds: number): void {
    if (this.#stage === 'created') this.#begin().catch((error) => this.#fail(error));
    else this.#controller?.tick(milliseconds / 1000);
  }

  async #begin(): Promise<void> {
    const { sys } = this.#next;
    const after = this.#photograph(this.#next);
    this.#stage = 'playing';
    let images: Pixels[];
    try {
      images = [this.#before, after].map(({ context }) => readContext(context));
    } finally {
      after.dispose();
    }
    // It must still look like that when the particles land.
    this.#thaw = freezeScene(sys);
    const scatter = Math.round(SCATTER_SHARE * Math.min(after.width, after.height));
    const given = { ...DEFAULTS, scatter, ...this.#options };
    const look = {
      ...pickOptions(given, Object.keys(MORPH_OPTIONS)),
      signal: this.#building.signal,
    };
    const morph = await Morph.create(images[0], images[1], look);
    if (this.#building.signal.aborted) return;
    this.#controller = new MorphController(
      'morphScene',
      morph,
      pickOptions(given, Object.keys(PLAY_OPTIONS)),
      {
        prepare: (model) => this.#particles.load(model),
      },
    );
    const hasArrived = await this.#controller.play();
    this.#end(hasArrived);
  }

  get #isShowing(): boolean {
    return this.#stage === 'loading' || this.#stage === 'playing';
  }

  #hideCameras(): void {
    if (!this.#isShowing) return;
    this.#hidden = this.#next.cameras.cameras.filter(({ visible }) => visible);
    for (const camera of this.#hidden) camera.visible = false;
  }

  #draw(): void {
    for (const camera of this.#hidden.splice(0)) camera.visible = true;
    if (!this.#isShowing) return;
    const renderer = this.#renderer;
    // A CRT on the game learns from this that the scene is being drawn.
    renderer.emit(Phaser.Renderer.Events.RENDER, this.#next, this.#next.cameras.main);
    const target = targetOf(renderer.baseDrawingContext.getClone());
    const { width, height } = this.#before;
    const fit = { ...IDENTITY, a: target.width / width, d: target.height / height };
    if (!this.#controller) drawContext(target.context, this.#before.context, 0, 0);
    this.#controller?.drawFrame((morph, progress, alpha) =>
      this.#particles.draw(morph, progress, fit, target, alpha),
    );
  }

  #end(outcome: boolean | Promise<never>): void {
    if (this.#stage === 'ended') return;
    this.#stage = 'ended';
    this.#building.abort();
    this.#listen('off');
    this.#controller?.end('destroyed');
    this.#particles.dispose();
    this.#before.dispose();
    devices.release(this.#renderer);
    this.#thaw?.();
    this.#settle(outcome);
  }
}

/**
 * Stops a scene and starts another, as `scene.start` does, with a morph from the one's picture to
 * the other's. That is held still until the particles land. Resolves to true then, or to false if
 * it is stopped. From a scene that has already stopped, it does nothing and resolves to false.
 */
export async function morphScene(
  scene: Phaser.Scene,
  key: string,
  options: MorphSceneOptions = {},
): Promise<boolean> {
  const renderer = rendererOf('morphScene', scene);
  const next = typeof key === 'string' && scene.scene.get(key);
  if (!next) {
    const keys = Object.keys(scene.scene.manager.keys).join(', ');
    refuse('key', `the key of a scene (${keys})`, key, typeof key === 'string');
  }
  checkObject('morphScene options', options);
  const { data, ...look } = options;
  const given = checkUnplacedOptions('morphScene', look);
  // As after an `await` in a scene that the player has left meanwhile.
  if (scene.sys.settings.status >= Phaser.Scenes.SHUTDOWN) return false;
  // Two collisions in one step must not start it twice.
  const pending = changes.get(scene);
  if (pending) return pending;
  const { done } = new SceneChange(renderer, scene, next, given);
  changes.set(scene, done);
  scene.sys.events.once(Phaser.Scenes.Events.SHUTDOWN, () => changes.delete(scene));
  scene.scene.start(key, data);
  return done;
}
