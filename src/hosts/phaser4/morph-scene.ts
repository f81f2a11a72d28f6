// A scene transition in which one scene bursts into particles that re-form as the next. The
// particles are drawn when the next scene would draw, so the scenes above it, and a CRT on the
// game, work as usual.
import { IDENTITY } from '../../core/math/affine.js';
import type { Pixels } from '../../core/math/pixels.js';
import { checkObject, throwInvalid } from '../../core/options/check.js';
import { pickOptions } from '../../core/options/given.js';
import { MorphController } from '../../effects/morph/controller.js';
import { type LiveMorphOptions, PLAY_OPTIONS } from '../../effects/morph/controls.js';
import { checkUnplacedOptions } from '../../effects/morph/dissolve/play.js';
import { sceneDefaults } from '../../effects/morph/dissolve/scene-defaults.js';
import { GpuMorph } from '../../effects/morph/gpu/renderer.js';
import { Morph } from '../../effects/morph/model/morph.js';
import { MORPH_OPTIONS } from '../../effects/morph/options.js';
import { createCanvasSubstitute } from './canvas-substitute.js';
import { devices, type PhaserDevice, type PhaserOffscreen, targetOf } from './device.js';
import { type Camera, Phaser, type Renderer, rendererOf } from './engine.js';
import { freezeScene, redirectDrawing } from './internals.js';
import { drawContext } from './quads.js';
import { readContext } from './read-pixels.js';

/**
 * The options of a `Morph` except `fromAt` and `toAt`, plus the playback options. By default
 * `duration` is 1.4 s, `maxParticles` is 65,536, and `scatter` is 0.3 times the screen's shorter
 * side.
 */
export interface MorphSceneOptions extends Omit<LiveMorphOptions, 'fromAt' | 'toAt'> {
  /** The data to pass to the next scene's `init` and `create`. */
  data?: object;
}

const transitions = new WeakMap<Phaser.Scene, Promise<boolean>>();

class SceneTransition {
  readonly done: Promise<boolean>;
  readonly #renderer: Renderer;
  readonly #device: PhaserDevice;
  readonly #next: Phaser.Scene;
  readonly #options: LiveMorphOptions;
  readonly #particles: GpuMorph;
  /** A snapshot of the outgoing scene, which is shown until the morph is ready. */
  readonly #outgoingSnapshot: PhaserOffscreen;
  #settle!: (outcome: boolean | Promise<never>) => void;
  #phase: 'queued' | 'loading' | 'created' | 'playing' | 'ended' = 'queued';
  #controller: MorphController | undefined;
  readonly #buildAbort = new AbortController();
  #hiddenCameras: Camera[] = [];
  #unfreeze: (() => void) | undefined;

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
    this.#outgoingSnapshot = this.#takeSnapshot(scene);
    this.done = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.#toggleListeners('on');
  }

  #toggleListeners(method: 'on' | 'off'): void {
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

  #takeSnapshot(scene: Phaser.Scene): PhaserOffscreen {
    const renderer = this.#renderer;
    const canvas = renderer.baseDrawingContext;
    const snapshot = createCanvasSubstitute(this.#device, canvas);
    this.#device.clear(snapshot);
    redirectDrawing(renderer, snapshot.context);
    try {
      scene.sys.render(renderer);
      snapshot.context.release();
    } finally {
      redirectDrawing(renderer, canvas);
    }
    return snapshot;
  }

  #onStart(): void {
    this.#phase = 'loading';
  }

  #onCreate(): void {
    this.#phase = 'created';
  }

  /**
   * If the next scene is already running, Phaser shuts it down before restarting it. A shutdown
   * while the start is still queued is therefore not an interruption.
   */
  #onShutdown(): void {
    if (this.#phase !== 'queued') this.#interrupt();
  }

  #fail(error: unknown): void {
    if (this.#phase !== 'ended') this.#end(Promise.reject(error));
  }

  #interrupt(): void {
    this.#end(false);
  }

  #step(_time: number, milliseconds: number): void {
    if (this.#phase === 'created') this.#begin().catch((error) => this.#fail(error));
    else this.#controller?.tick(milliseconds / 1000);
  }

  async #begin(): Promise<void> {
    const { sys } = this.#next;
    const incomingSnapshot = this.#takeSnapshot(this.#next);
    this.#phase = 'playing';
    let images: Pixels[];
    try {
      images = [this.#outgoingSnapshot, incomingSnapshot].map(({ context }) =>
        readContext(context),
      );
    } finally {
      incomingSnapshot.dispose();
    }
    // Freeze the next scene, so that it still matches its snapshot when the particles land.
    this.#unfreeze = freezeScene(sys);
    const options = { ...sceneDefaults(incomingSnapshot), ...this.#options };
    const morphOptions = {
      ...pickOptions(options, Object.keys(MORPH_OPTIONS)),
      signal: this.#buildAbort.signal,
    };
    const morph = await Morph.create(images[0], images[1], morphOptions);
    if (this.#buildAbort.signal.aborted) return;
    this.#controller = new MorphController(
      'morphScene',
      morph,
      pickOptions(options, Object.keys(PLAY_OPTIONS)),
      {
        prepare: (model) => this.#particles.load(model),
      },
    );
    const hasArrived = await this.#controller.play();
    this.#end(hasArrived);
  }

  get #isShowing(): boolean {
    return this.#phase === 'loading' || this.#phase === 'playing';
  }

  #hideCameras(): void {
    if (!this.#isShowing) return;
    this.#hiddenCameras = this.#next.cameras.cameras.filter(({ visible }) => visible);
    for (const camera of this.#hiddenCameras) camera.visible = false;
  }

  #draw(): void {
    for (const camera of this.#hiddenCameras.splice(0)) camera.visible = true;
    if (!this.#isShowing) return;
    const renderer = this.#renderer;
    // The scene's cameras were hidden, so Phaser did not emit this event. A CRT on the game needs
    // the event to know that the scene is being drawn.
    renderer.emit(Phaser.Renderer.Events.RENDER, this.#next, this.#next.cameras.main);
    const target = targetOf(renderer.baseDrawingContext.getClone());
    const { width, height } = this.#outgoingSnapshot;
    const toTarget = { ...IDENTITY, a: target.width / width, d: target.height / height };
    if (!this.#controller) drawContext(target.context, this.#outgoingSnapshot.context, 0, 0);
    this.#controller?.drawFrame((morph, progress, mode) =>
      this.#particles.draw(morph, progress, toTarget, target, 1, mode),
    );
  }

  #end(outcome: boolean | Promise<never>): void {
    if (this.#phase === 'ended') return;
    this.#phase = 'ended';
    this.#buildAbort.abort();
    this.#toggleListeners('off');
    this.#controller?.end('destroyed');
    this.#particles.dispose();
    this.#outgoingSnapshot.dispose();
    devices.release(this.#renderer);
    this.#unfreeze?.();
    this.#settle(outcome);
  }
}

/**
 * Stops a scene and starts another, as `scene.start` does, and morphs the first scene's picture
 * into the second's. The new scene is frozen until the particles land. Resolves to true when they
 * land, or to false if the new scene is stopped first. If `scene` has already stopped, this does
 * nothing and resolves to false.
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
    throwInvalid('key', `the key of a scene (${keys})`, key, typeof key === 'string');
  }
  checkObject('morphScene options', options);
  const { data, ...morphOptions } = options;
  const checked = checkUnplacedOptions('morphScene', morphOptions);
  // The scene may have stopped already, for example if the player left it during an `await`.
  if (scene.sys.settings.status >= Phaser.Scenes.SHUTDOWN) return false;
  // A second call, such as from two collisions in one step, must not start a second transition.
  const pending = transitions.get(scene);
  if (pending) return pending;
  const { done } = new SceneTransition(renderer, scene, next, checked);
  transitions.set(scene, done);
  scene.sys.events.once(Phaser.Scenes.Events.SHUTDOWN, () => transitions.delete(scene));
  scene.scene.start(key, data);
  return done;
}
