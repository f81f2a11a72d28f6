import Phaser from 'phaser';
import { devices, targetOf } from '../../../../dist/hosts/phaser4/device.js';
import * as fx from '../../../../dist/hosts/phaser4/index.js';
import { memoize, Scene, Sprite } from '../../page/scene.js';
import { loseAndRestore, matrixOf, meters } from '../../page/tools.js';
import { startGame, stopGames } from './engine.js';

export * from './engine.js';
export { fx, Phaser };

/** A game takes long to start, so scenes share one of each kind. */
const keptGame = memoize((antialias) => startGame({ antialias, isKept: true }));
const keyOf = (pixels) => Object.keys(art).find((key) => art[key] === pixels);
const opened = [];

function setPose(object, { x = 0, y = 0, scaleX = 1, scaleY = 1, rotation = 0 }) {
  return object.setPosition(x, y).setScale(scaleX, scaleY).setRotation(rotation);
}

function countListeners(emitter) {
  return emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);
}

class PhaserScene extends Scene {
  #poses = new Map();

  constructor(settings, host) {
    super(settings);
    Object.assign(this, { game: host.game, scene: host.scene, step: host.step, frame: host.frame });
    if (this.background) this.scene.cameras.main.setBackgroundColor(this.background);
    this.fit();
  }

  fit() {
    const { x, y, zoom } = this.camera;
    const { width, height } = this.size;
    const { scale } = this.game;
    if (width !== scale.width || height !== scale.height) scale.resize(width, height);
    const camera = this.scene.cameras.main.setOrigin(0);
    camera.setZoom(zoom * this.resolution).setScroll(x, y);
  }

  addSprite(pixels) {
    const object = this.scene.add.sprite(0, 0, keyOf(pixels));
    return new Sprite(pixels, object, ({ pixels, pose, visible }) => {
      setPose(object.setTexture(keyOf(pixels)).setVisible(visible), pose);
    });
  }

  nest({ object }, x, y) {
    this.scene.add.container(x, y, [object]);
  }

  addGroup(sprites) {
    const object = this.scene.add.container(
      0,
      0,
      sprites.map((sprite) => sprite.object),
    );
    return new Sprite(null, object, ({ pose, visible }) =>
      setPose(object.setVisible(visible), pose),
    );
  }

  blend({ object }, mode) {
    object.setBlendMode(mode.toUpperCase());
  }

  dust(direction, { object }, options) {
    return (direction === 'dissolve' ? fx.dissolve : fx.assemble)(object, options);
  }

  destroy({ object }) {
    object.destroy();
  }

  addAfterimage(sprite, look) {
    return fx.addAfterimage(sprite.object, look);
  }

  addResidual(sprites, options) {
    const objects = sprites.map(({ object }) => object);
    return fx.addResidual(objects, options);
  }

  addCrt(look) {
    return Object.assign(fx.addCrt(this.scene.cameras.main, look), { resolution: this.resolution });
  }

  addMorph(images, options, pose = {}) {
    const [from, ...to] = images.map((pixels) => keyOf(pixels) ?? pixels);
    const morph = fx.addMorph(this.scene, 0, 0, from, to, options);
    this.#poses.set(morph, matrixOf(pose));
    return setPose(morph.setOrigin(0), pose);
  }

  point(morph, pointer) {
    morph.pointer = { ...pointer, ...this.#poses.get(morph).transformPoint(pointer) };
  }

  remove(effect) {
    if (effect instanceof Phaser.GameObjects.GameObject) effect.destroy();
    else this.scene.cameras.main.filters.internal.remove(effect);
  }

  tick(frames = 1) {
    for (let frame = 0; frame < frames; frame++) this.step(1 / this.rate);
  }

  shoot() {
    return this.frame(0);
  }

  drawWithDevice(draw) {
    const device = devices.acquire(this.game.renderer);
    const object = this.scene.add.extern();
    object.renderWebGLStep = (_renderer, _self, context) => draw(device, targetOf(context));
    const picture = this.shoot();
    object.destroy();
    devices.release(this.game.renderer);
    return picture;
  }

  loseContext(meanwhile) {
    return loseAndRestore(this.game.renderer.gl, meanwhile);
  }

  clearOut() {
    for (const object of [...this.scene.children.list]) object.destroy();
  }

  countHeld() {
    const { renderer } = this.game;
    const { events, cameras, children } = this.scene;
    // Phaser keeps a camera filter's targets in a pool of its own, for any filter to use.
    renderer.drawingContextPool.clear();
    const kinds = ['Buffer', 'Texture', 'Framebuffer', 'VAO', 'Program'];
    return {
      ...meters.countResources(),
      wrappers: kinds.map((kind) => renderer[`gl${kind}Wrappers`].length),
      listeners: [renderer, events, cameras.main].map(countListeners),
      children: children.length,
    };
  }

  restart() {
    const manager = this.game.scene;
    for (const other of manager.scenes.slice(1)) manager.remove(other.sys.settings.key);
    this.scene.scene.restart();
    this.step(0);
  }
}

export async function start() {
  const { gl } = (await keptGame(false)).game.renderer;
  return gl instanceof WebGLRenderingContext ? 'webgl1' : 'webgl2';
}

export async function openScene(settings = {}) {
  const antialias = !!settings.smooth;
  const host = await (settings.isFresh ? startGame({ antialias }) : keptGame(antialias));
  opened.push(new PhaserScene(settings, host));
  return opened.at(-1);
}

export function reset() {
  for (const scene of opened.splice(0)) scene.restart();
  stopGames();
}
