import type { DestroyOptions, Renderer } from 'pixi.js';
import { checkAmount } from '../../core/options/check.js';
import { attach, checkAlive, type PixiApp } from './app.js';
import { ViewContainer } from './engine.js';
import { ownerOf, type Part } from './pass.js';

/** A display object that draws itself and moves on with its app's ticker. */
export abstract class EffectView extends ViewContainer {
  /** Set it to false to leave the ticker, and call `advance` yourself. */
  autoUpdate = true;
  override readonly renderPipeId: string = 'customRender';
  batched = false;
  readonly #detach: () => void;
  readonly #parts: Part[] = [];

  /** @internal */
  readonly own = ownerOf(this.#parts);

  /** @internal */
  constructor(app: PixiApp, label: string) {
    super({ label, autoGarbageCollect: false });
    this.#detach = attach(app, this, () => this.onRestore?.());
  }

  /** Moves on by a time in seconds, as a tick does. */
  advance(seconds: number): void {
    this.checkAlive();
    checkAmount('seconds', seconds);
    this.tick(seconds);
  }

  /** Removes it from its parent and its ticker, and frees what it holds on the GPU. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#detach();
    for (const part of this.#parts) part.destroy(true);
    super.destroy(options);
  }

  /** @internal */
  checkAlive(): void {
    checkAlive(`This ${this.label}`, this);
  }

  /** @internal Called when a lost context comes back, with every render texture empty. */
  onRestore?(): void;

  /** @internal */
  abstract tick(seconds: number): void;

  /** @internal PixiJS calls this to draw. */
  abstract render(renderer: Renderer): void;
}
