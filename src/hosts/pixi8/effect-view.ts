import type { DestroyOptions, Renderer } from 'pixi.js';
import type { Controller } from '../../core/playback/controller.js';
import type { Owned } from '../../gpu/device.js';
import { attach, type PixiApp } from './app.js';
import { devices, type PixiDevice } from './device.js';
import { ViewContainer } from './engine.js';

/** A display object that draws itself and moves on with its app's ticker. */
export abstract class EffectView extends ViewContainer {
  /** Has PixiJS call `render`. */
  override readonly renderPipeId: string = 'customRender';
  /** It draws itself, outside PixiJS's batches. */
  batched = false;
  /** @internal */
  abstract readonly controller: Controller;
  /** @internal */
  protected device!: PixiDevice;
  readonly #parts: Owned[] = [];

  /** @internal It holds nothing until `start`, so a subclass may still refuse its options. */
  constructor(label: string) {
    super({ label, autoGarbageCollect: false });
  }

  /** Removes it from its parent and its ticker, and frees what it holds on the GPU. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.controller.end('destroyed');
    for (const part of this.#parts.reverse()) part.dispose();
    super.destroy(options);
  }

  /** @internal Called when a lost context comes back, with every render texture empty. */
  onRestore?(): void;

  /** @internal PixiJS calls this to draw. */
  render(renderer: Renderer): void {
    this.device.drawInFrame(() => this.draw(renderer));
  }

  /** @internal */
  protected abstract draw(renderer: Renderer): void;

  /** @internal Joins the app, and takes its device. */
  protected start(app: PixiApp): void {
    const { renderer } = app;
    this.device = devices.acquire(renderer);
    this.keep({ dispose: () => devices.release(renderer) });
    this.keep({ dispose: attach(app, this, () => this.onRestore?.()) });
  }

  /** @internal Has `destroy` free a part. */
  protected keep<Part extends Owned>(part: Part): Part {
    this.#parts.push(part);
    return part;
  }
}
