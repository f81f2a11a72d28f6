import { type Camera, Group, type Object3D, type Scene, type WebGLRenderer } from 'three';
import type { Controller } from '../../../core/playback/controller.js';
import { SharedResources } from '../../../core/shared-resources.js';
import { checkRenderer } from '../check.js';
import { RenderClock } from '../clock.js';
import { hookScene } from '../internals.js';

type RenderListener = (renderer: WebGLRenderer, camera: Camera) => void;

/** All the effects in a scene share one pair of hooks. */
const sceneHooks = new SharedResources((scene: Scene) => {
  const listeners = new Set<RenderListener>();
  const hooks = hookScene(scene, (renderer, camera) => {
    for (const listener of [...listeners]) if (listeners.has(listener)) listener(renderer, camera);
  });
  return { ...hooks, listeners };
});

/** The parent of what an effect draws. Its descendants are placed in the world's coordinates. */
class EffectRoot extends Group {
  override name = 'blitfx';
  onUpdate: (() => void) | undefined;

  /** A render calls this first. The descendants need no update, as their matrices are set. */
  override updateMatrixWorld(): void {
    this.onUpdate?.();
  }

  /** A clone of the scene gets no copy of the effect. */
  override clone(): this {
    return new Group() as this;
  }
}

/** Whether an object and all its ancestors are visible, and the topmost of them is `scene`. */
export function isShownIn(scene: Scene | undefined, object: Object3D | null): boolean {
  return !!object?.visible && (object.parent ? isShownIn(scene, object.parent) : object === scene);
}

/** An effect that is drawn with a scene, and advances as that scene is rendered. */
export abstract class SceneEffect {
  /** @internal */
  abstract readonly controller: Controller;
  /** @internal */
  protected readonly root = new EffectRoot();
  /** @internal The scene, while the effect has anything to do in it. */
  protected scene: Scene | undefined;
  #clock = new RenderClock();
  #unlisten: (() => void) | undefined;

  constructor() {
    // The game removes the root, for example, when it clears its scene.
    this.root.addEventListener('removed', () => this.scene && this.onRemoved());
  }

  /** Stops the effect permanently, and frees its resources. */
  dispose(): void {
    this.controller.end('disposed');
    this.leaveScene();
  }

  /** @internal Places what the effect draws, for a render that is about to start. */
  protected abstract prepare(renderer: WebGLRenderer, camera: Camera): void;

  /** @internal Frees what the effect draws. */
  protected abstract release(): void;

  /** @internal */
  protected onRemoved(): void {
    this.dispose();
  }

  /** @internal */
  protected enterScene(scene: Scene): void {
    if (this.scene) return;
    const { listeners, renew } = sceneHooks.acquire(scene);
    listeners.add(this.#onRender);
    this.root.onUpdate = renew;
    this.scene = scene.add(this.root);
    this.#clock = new RenderClock();
    this.#unlisten = () => listeners.delete(this.#onRender);
  }

  /** @internal */
  protected leaveScene(): void {
    const { scene } = this;
    this.scene = undefined;
    this.release();
    if (!scene) return;
    this.#unlisten?.();
    sceneHooks.release(scene);
    this.root.removeFromParent();
  }

  readonly #onRender: RenderListener = (renderer, camera) => {
    try {
      checkRenderer(renderer);
    } catch (error) {
      this.dispose();
      throw error;
    }
    this.controller.tick(this.#clock.read());
    if (!this.scene) return;
    // A pass that overrides materials, as for normals or depth, would draw the copies whole.
    this.root.visible = !this.scene.overrideMaterial;
    if (this.root.visible) this.prepare(renderer, camera);
  };
}
