import { withControls } from '../../core/playback/controls.js';
import { CRT_CONTROLS, type CrtController } from '../../effects/crt/controller.js';
import { renderCrt } from '../../effects/crt/gpu.js';
import { stretchOf } from '../../effects/crt/stretch.js';
import { withBlend } from './blend.js';
import { devices, type PhaserDevice, type PhaserOffscreen, targetOf } from './device.js';
import { type DrawingContext, Phaser, type Renderer } from './engine.js';
import { redirectDrawing } from './internals.js';
import { bendPointers } from './pointer.js';
import { createStandIn } from './stand-in.js';

/**
 * A CRT on a whole game, from `addCrt`. It runs on the game's clock, and lasts across scenes. It
 * covers the game's `backgroundColor` too. Scenes keep their order, so an excepted one lies flat
 * above or below, and takes its clicks as usual.
 */
export class GameCrt extends withControls(class {}, CRT_CONTROLS) {
  /** Canvas pixels to each pixel of the options, for a game that draws at a dense display's size. */
  resolution = 1;
  /** Set it to false to show the game without it. */
  active = true;
  /** @internal */
  readonly controller: CrtController;
  readonly #renderer: Renderer;
  readonly #device: PhaserDevice;
  readonly #except: readonly string[];
  readonly #unbend: () => void;
  #picture: PhaserOffscreen | undefined;
  /** The renderer's own base, while the picture stands in for it. */
  #canvas: DrawingContext | undefined;
  /** Undefined between frames, when a scene that is drawn is not being shown. */
  #isCanvasBare: boolean | undefined;
  #holdsBackground = false;

  /** @internal */
  constructor(renderer: Renderer, controller: CrtController, except: readonly string[]) {
    super();
    this.controller = controller;
    this.#renderer = renderer;
    this.#device = devices.acquire(renderer);
    this.#except = except;
    this.#unbend = bendPointers(
      renderer.game,
      ({ scene }, point) => (this.#covers(scene) ? this.toSource(point, renderer) : point),
      true,
    );
    this.#listen('on');
  }

  /** Takes it off the game, and frees what it holds. Destroying the game does this too. */
  destroy(): void {
    if (this.controller.hasEnded) return;
    this.#show();
    this.controller.end('destroyed');
    this.#listen('off');
    this.#unbend();
    this.#picture?.dispose();
    devices.release(this.#renderer);
  }

  #listen(method: 'on' | 'off'): void {
    const { PRE_RENDER, RENDER, POST_RENDER } = Phaser.Renderer.Events;
    const { POST_STEP, DESTROY } = Phaser.Core.Events;
    const { events } = this.#renderer.game;
    events[method](POST_STEP, this.#tick, this);
    events[method](DESTROY, this.destroy, this);
    this.#renderer[method](PRE_RENDER, this.#beginFrame, this);
    this.#renderer[method](RENDER, this.#beforeCamera, this);
    this.#renderer[method](POST_RENDER, this.#endFrame, this);
  }

  #covers({ sys }: Phaser.Scene): boolean {
    return this.active && !this.#except.includes(sys.settings.key);
  }

  #tick(_time: number, milliseconds: number): void {
    this.controller.tick(milliseconds / 1000);
  }

  #beginFrame(): void {
    this.#isCanvasBare = true;
  }

  /** Each run of scenes that it covers is one picture, so the others keep their place in the order. */
  #beforeCamera(scene: Phaser.Scene): void {
    if (this.#isCanvasBare === undefined) return;
    if (!this.#covers(scene)) this.#show();
    else if (!this.#canvas) this.#standIn();
    this.#isCanvasBare = false;
  }

  #endFrame(): void {
    // Between two scenes there is only the background, and it is on the tube too.
    if (this.#isCanvasBare && this.active) this.#standIn();
    this.#show();
    this.#isCanvasBare = undefined;
  }

  #standIn(): void {
    const canvas = this.#renderer.baseDrawingContext;
    if (this.#picture?.width !== canvas.width || this.#picture.height !== canvas.height) {
      this.#picture?.dispose();
      this.#picture = createStandIn(this.#device, canvas);
    }
    const { context } = this.#picture;
    this.#holdsBackground = !!this.#isCanvasBare;
    const background = this.#holdsBackground ? canvas.state.colorClearValue : undefined;
    const [red, green, blue, alpha] = (background ?? [0, 0, 0, 0]) as number[];
    context.setClearColor(red, green, blue, alpha);
    this.#device.clear(this.#picture);
    this.#canvas = redirectDrawing(this.#renderer, context);
  }

  #show(): void {
    const [canvas, picture] = [this.#canvas, this.#picture];
    if (!(canvas && picture)) return;
    const { controller } = this;
    redirectDrawing(this.#renderer, canvas);
    this.#canvas = undefined;
    controller.stretch = stretchOf(this.#renderer.canvas);
    const frame = controller.frameFor(picture, picture, this.resolution);
    const target = targetOf(withBlend(canvas, this.#holdsBackground ? 'replace' : 'normal'));
    renderCrt(this.#device, frame, picture, target);
  }
}
