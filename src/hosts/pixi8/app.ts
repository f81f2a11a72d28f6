// Checks the PixiJS application that a user passes in, and connects effects to its ticker and its
// renderer's events.
import type { Renderer, Ticker, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { checkInstance, checkVersion, throwInvalid } from '../../core/options/check.js';
import type { Controller } from '../../core/playback/controller.js';
import { Container, UPDATE_PRIORITY, VERSION } from './engine.js';

/**
 * An initialised `Application`, or an object that holds a renderer of your own. If there is no
 * ticker, call each effect's `advance` yourself.
 */
export interface PixiApp {
  /** A WebGL or WebGPU renderer. */
  readonly renderer: Renderer;
  /** The clock that effects follow. */
  readonly ticker?: Ticker;
}

/** An app that may have a stage, on which an effect can be added. */
export type StagedApp = PixiApp & { readonly stage?: Container };

/** The members of an effect that `attachEffect` calls. */
interface AttachedEffect {
  readonly controller: Controller;
  destroy(): void;
}

/** Effects tick after the game's own listeners have moved things, and before the app renders. */
const TICK_PRIORITY = UPDATE_PRIORITY.LOW + 1;

export function checkApp(app: PixiApp): void {
  checkVersion('PixiJS', VERSION, 8, 14);
  if (!app?.renderer?.renderPipes) {
    throwInvalid('app', 'a live PixiJS Application whose init() has been awaited', app);
  }
  // Only the WebGL and WebGPU renderers have an `encoder`.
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

/**
 * Whether the WebGL context is lost. Callers must not draw while it is: if PixiJS first uses a
 * program during the loss, it never sends that program any uniforms afterwards.
 */
export function isContextLost(renderer: Renderer): boolean {
  return (renderer as WebGLRenderer).gl?.isContextLost();
}

export function maxTextureSide(renderer: Renderer): number {
  if (!('gl' in renderer))
    return (renderer as WebGPURenderer).gpu.device.limits.maxTextureDimension2D;
  // `getParameter` returns null while the context is lost.
  return renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE) ?? 4096;
}

/**
 * Advances an effect on the app's ticker, and destroys the effect when the renderer is destroyed.
 * Returns a function that removes these listeners.
 */
export function attachEffect(
  { renderer, ticker }: PixiApp,
  effect: AttachedEffect,
  onContextChange?: () => void,
): () => void {
  const tick = ({ deltaMS }: Ticker): void => effect.controller.tick(Math.max(0, deltaMS) / 1000);
  let isRendererDestroyed = false;
  const listener = {
    contextChange: onContextChange,
    destroy(): void {
      isRendererDestroyed = true;
      effect.destroy();
    },
  };
  const { runners } = renderer;
  runners.contextChange.add(listener);
  runners.destroy.add(listener);
  ticker?.add(tick, undefined, TICK_PRIORITY);
  return () => {
    // Removing a listener throws if the ticker has been destroyed, or if the runner is emitting.
    // A destroyed ticker has a `count` of 0.
    if (ticker?.count) ticker.remove(tick);
    if (isRendererDestroyed) return;
    runners.contextChange.remove(listener);
    runners.destroy.remove(listener);
  };
}
