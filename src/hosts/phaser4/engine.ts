// Phaser's long type names, and the questions that every effect asks of the engine.
import * as engine from 'phaser';
import { checkInstance, checkVersion, refuse } from '../../core/options/check.js';

// Imported once, since a bundler that leaves the engine out repeats every import of it. As a type,
// the name is Phaser's own global namespace. Phaser 3's module has no default export, and must
// load for `checkEngine` to refuse it.
export const Phaser: typeof engine = Reflect.get(engine, 'default') ?? engine;

export type Camera = Phaser.Cameras.Scene2D.Camera;
export type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
export type GameObject = Phaser.GameObjects.GameObject;
export type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
/** A game object, with the components that most of them have. */
export type Member = GameObject &
  Partial<Pick<Phaser.GameObjects.Image, 'depth' | 'visible' | 'scrollFactorX' | 'scrollFactorY'>>;
export type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
export type TransformMatrix = Phaser.GameObjects.Components.TransformMatrix;

export function checkEngine(): void {
  checkVersion('Phaser', Phaser.VERSION, 4, 2);
}

/** A Layer is one by its class only from Phaser 4.3 on. */
export function isGameObject(value: unknown): value is GameObject {
  return (
    value instanceof Phaser.GameObjects.GameObject || value instanceof Phaser.GameObjects.Layer
  );
}

export function checkGameObject(subject: string, object: unknown): asserts object is GameObject {
  if (!isGameObject(object))
    refuse(subject, 'a Sprite, Container, Graphics, Text or other game object', object);
}

/** The scene of a game object or camera. `subject` names it in the error. */
export function sceneOf(subject: string, member: GameObject | Camera): Phaser.Scene {
  if (member.scene) return member.scene;
  throw new Error(`${subject} has been destroyed, or belongs to no scene.`);
}

/** The scene's WebGL renderer. `owner` names the effect in the error if there is none. */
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
 * the scene's clock; and `end` when the scene stops. Returns a function that cancels both.
 */
export function followScene(
  scene: Phaser.Scene,
  tick: (seconds: number) => void,
  end: () => void,
): () => void {
  const { POST_UPDATE, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
  const { events } = scene.sys;
  let isFollowing = true;
  const update = (_time: number, milliseconds: number): void => {
    // An emitter still calls a listener that an earlier one has just removed.
    if (!isFollowing) return;
    const clock: Phaser.Time.Clock | undefined = scene.time;
    tick(clock?.paused ? 0 : (milliseconds / 1000) * (clock?.timeScale ?? 1));
  };
  events.on(POST_UPDATE, update).on(SHUTDOWN, end).on(DESTROY, end);
  return () => {
    isFollowing = false;
    events.off(POST_UPDATE, update).off(SHUTDOWN, end).off(DESTROY, end);
  };
}

/**
 * Samples a texture with a GL filter, or with its own again. WebGL 1 has no samplers, and Phaser's
 * `setFilter` uploads the whole texture.
 */
export function setFilters(renderer: Renderer, texture: GlTexture, filter?: number): void {
  const { gl, renderNodes, glTextureUnits } = renderer;
  renderNodes.finishBatch();
  glTextureUnits.bind(texture, 0);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter ?? texture.minFilter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter ?? texture.magFilter);
}
