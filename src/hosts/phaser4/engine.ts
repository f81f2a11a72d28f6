// The import of Phaser, short aliases for its types, and the helpers that every effect needs.
import * as engine from 'phaser';
import { checkInstance, checkVersion, throwInvalid } from '../../core/options/check.js';

// Phaser is imported only here, because a bundler that treats the engine as external repeats every
// import statement. Used as a type, `Phaser` still means the engine's global namespace. Phaser 3's
// module has no default export, and it must load so that `checkEngine` can report the version.
export const Phaser: typeof engine = Reflect.get(engine, 'default') ?? engine;

export type Camera = Phaser.Cameras.Scene2D.Camera;
export type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
export type GameObject = Phaser.GameObjects.GameObject;
export type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
/** A game object, with optional access to the components that most game objects have. */
export type DisplayObject = GameObject &
  Partial<Pick<Phaser.GameObjects.Image, 'depth' | 'visible' | 'scrollFactorX' | 'scrollFactorY'>>;
export type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
export type TransformMatrix = Phaser.GameObjects.Components.TransformMatrix;

export function checkEngine(): void {
  checkVersion('Phaser', Phaser.VERSION, 4, 2);
}

/** `Layer` is checked separately, because it extends `GameObject` only from Phaser 4.3 on. */
export function isGameObject(value: unknown): value is GameObject {
  return (
    value instanceof Phaser.GameObjects.GameObject || value instanceof Phaser.GameObjects.Layer
  );
}

export function checkGameObject(subject: string, object: unknown): asserts object is GameObject {
  if (!isGameObject(object))
    throwInvalid(subject, 'a Sprite, Container, Graphics, Text or other game object', object);
}

/** Returns the scene of a game object or camera, or throws an error that names `subject`. */
export function sceneOf(subject: string, object: GameObject | Camera): Phaser.Scene {
  if (object.scene) return object.scene;
  throw new Error(`${subject} has been destroyed, or belongs to no scene.`);
}

/** Returns the scene's WebGL renderer, or throws an error that names the effect `owner`. */
export function rendererOf(owner: string, scene: Phaser.Scene): Renderer {
  checkEngine();
  checkInstance('scene', scene, Phaser.Scene, 'a Phaser.Scene');
  return rendererOfGame(owner, scene.sys.game);
}

export function rendererOfGame(owner: string, game: Phaser.Game | undefined): Renderer {
  const renderer = game?.renderer;
  if (renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) return renderer;
  throw new Error(
    `${owner} needs Phaser's WebGL renderer, but this game has ` +
      `${renderer ? 'the Canvas renderer' : 'no renderer'}. Set type: Phaser.WEBGL in its ` +
      'config, or add effects only if game.renderer.type is Phaser.WEBGL.',
  );
}

/**
 * Calls `tick` once a frame, after the scene's update and physics, with the seconds that passed on
 * the scene's clock. Calls `end` when the scene stops. Returns a function that unsubscribes both.
 */
export function subscribeToScene(
  scene: Phaser.Scene,
  tick: (seconds: number) => void,
  end: () => void,
): () => void {
  const { POST_UPDATE, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
  const { events } = scene.sys;
  let isSubscribed = true;
  const update = (_time: number, milliseconds: number): void => {
    // An emitter still calls a listener that was removed earlier during the same event.
    if (!isSubscribed) return;
    const clock: Phaser.Time.Clock | undefined = scene.time;
    tick(clock?.paused ? 0 : (milliseconds / 1000) * (clock?.timeScale ?? 1));
  };
  events.on(POST_UPDATE, update).on(SHUTDOWN, end).on(DESTROY, end);
  return () => {
    isSubscribed = false;
    events.off(POST_UPDATE, update).off(SHUTDOWN, end).off(DESTROY, end);
  };
}

/**
 * Overrides a texture's min and mag filters, or restores the texture's own if `filter` is omitted.
 * This calls GL directly, because WebGL 1 has no sampler objects and Phaser's `setFilter` uploads
 * the whole texture again.
 */
export function setTextureFilter(renderer: Renderer, texture: GlTexture, filter?: number): void {
  const { gl, renderNodes, glTextureUnits } = renderer;
  renderNodes.finishBatch();
  glTextureUnits.bind(texture, 0);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter ?? texture.minFilter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter ?? texture.magFilter);
}
