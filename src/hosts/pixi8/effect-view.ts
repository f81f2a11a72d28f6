import type { DestroyOptions, Renderer } from 'pixi.js';
import type { Controller } from '../../core/playback/controller.js';
import type { GpuResource } from '../../gpu/device.js';
import { attachEffect, type PixiApp } from './app.js';
import { devices, type PixiDevice } from './device.js';
import { ViewContainer } from './engine.js';

/** A display object that draws an effect, and advances it on the app's ticker. */
export abstract class EffectView extends ViewContainer {
  /** Selects the render pipe that calls this object's `render` method. */
  override readonly renderPipeId: string = 'customRender';
  /** The view makes its own draw calls, outside PixiJS's batches. */
  batched = false;
  /** @internal */
  abstract readonly controller: Controller;
  /** @internal */
  protected device!: PixiDevice;
  readonly #resources: GpuResource[] = [];

  /**
   * @internal Acquires nothing until `attachToApp`, so a subclass can throw on bad options without
   * leaking.
   */
  constructor(label: string) {
    super({ label, autoGarbageCollect: false });
  }

  /** Removes the view from its parent and the ticker, and frees its GPU resources. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.controller.end('destroyed');
    for (const resource of this.#resources.reverse()) resource.dispose();
    super.destroy(options);
  }

  /** @internal Called when a lost context is restored. Every render texture is empty by then. */
  onContextRestored?(): void;

  /** @internal PixiJS calls this to draw. */
  render(renderer: Renderer): void {
    this.device.drawInFrame(() => this.draw(renderer));
  }

  /** @internal */
  protected abstract draw(renderer: Renderer): void;

  /** @internal Acquires the renderer's device, and starts listening to the app's ticker. */
  protected attachToApp(app: PixiApp): void {
    const { renderer } = app;
    this.device = devices.acquire(renderer);
    this.ownResource({ dispose: () => devices.release(renderer) });
    this.ownResource({ dispose: attachEffect(app, this, () => this.onContextRestored?.()) });
  }

  /** @internal Registers a resource for `destroy` to free, and returns the resource. */
  protected ownResource<Resource extends GpuResource>(resource: Resource): Resource {
    this.#resources.push(resource);
    return resource;
  }
}
