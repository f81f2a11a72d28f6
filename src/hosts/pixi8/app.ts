import type { Renderer, Ticker, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { checkInstance, checkVersion, refuse } from '../../core/options/check.js';
import type { Controller } from '../../core/playback/controller.js';
import { Container, UPDATE_PRIORITY, VERSION } from './engine.js';

/** An initialised `Application`, or a renderer of your own. With no ticker, call `advance`. */
export interface PixiApp {
  /** A WebGL or WebGPU renderer. */
  readonly renderer: Renderer;
  /** The clock that effects follow. */
  readonly ticker?: Ticker;
}

export type StagedApp = PixiApp & { readonly stage?: Container };

/** What an effect hears from its app. */
interface Effect {
  readonly controller: Controller;
  destroy(): void;
}

/** After the game's own listeners have moved things, and before the app renders. */
const PRIORITY = UPDATE_PRIORITY.LOW + 1;

export function checkApp(app: PixiApp): void {
  checkVersion('PixiJS', VERSION, 8, 14);
  if (!app?.renderer?.renderPipes) {
    refuse('app', 'a live PixiJS Application whose init() has been awaited', app);
  }
  if (!('encoder' in app.renderer)) {
    throw new Error(
      `blitfx/pixi8 needs WebGL or WebGPU, but PixiJS is using its ${app.renderer.name} renderer. Use the CPU effects in 'blitfx'.`,
    );
  }
}

export function checkDisplayObject(subject: string, object: Container): void {
  checkInstance(
    subject,
    object,
    Container,
    'a Container, Sprite, Graphics, Text or other display object',
  );
}

export function checkAlive(subject: string, { destroyed }: { readonly destroyed: boolean }): void {
  if (destroyed) throw new Error(`${subject} has been destroyed.`);
}

/** Draw nothing then: if PixiJS first meets a program so, it never again sends it any uniform. */
export function isLost(renderer: Renderer): boolean {
  return (renderer as WebGLRenderer).gl?.isContextLost();
}

export function maxTextureSide(renderer: Renderer): number {
  if (!('gl' in renderer))
    return (renderer as WebGPURenderer).gpu.device.limits.maxTextureDimension2D;
  // A lost context answers null.
  return renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE) ?? 4096;
}

/** Advances an effect on the app's ticker, and destroys it with the renderer. Returns the undoing. */
export function attach(
  { renderer, ticker }: PixiApp,
  effect: Effect,
  contextChange?: () => void,
): () => void {
  const tick = ({ deltaMS }: Ticker): void => effect.controller.tick(Math.max(0, deltaMS) / 1000);
  let isRendererDying = false;
  const listener = {
    contextChange,
    destroy(): void {
      isRendererDying = true;
      effect.destroy();
    },
  };
  const { runners } = renderer;
  runners.contextChange.add(listener);
  runners.destroy.add(listener);
  ticker?.add(tick, undefined, PRIORITY);
  return () => {
    // A destroyed ticker throws on removal, and so does a runner that is being run.
    if (ticker?.count) ticker.remove(tick);
    if (isRendererDying) return;
    runners.contextChange.remove(listener);
    runners.destroy.remove(listener);
  };
}
