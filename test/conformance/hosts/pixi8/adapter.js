import * as PIXI from 'pixi.js';
import { targetOf } from '../../../../dist/hosts/pixi8/current-target.js';
import { devices } from '../../../../dist/hosts/pixi8/device.js';
import * as fx from '../../../../dist/hosts/pixi8/index.js';
import { memoize, Scene, Sprite } from '../../page/scene.js';
import { loseAndRestore, meters } from '../../page/tools.js';
import { addBackdrop, createApp, loseDevice, resetApp, shoot, textureOf, tick } from './engine.js';

export * from './engine.js';
export { fx, PIXI };

const freshApps = [];

function setPose(object, { x = 0, y = 0, scaleX = 1, scaleY = 1, rotation = 0 }) {
  return Object.assign(object, { x, y, rotation, scale: { x: scaleX, y: scaleY } });
}

class PixiScene extends Scene {
  #textureFor = memoize((pixels) =>
    textureOf(pixels, { scaleMode: this.smooth ? 'linear' : 'nearest' }),
  );

  constructor(settings, host) {
    super(settings);
    PIXI.TextureStyle.defaultOptions.scaleMode = this.smooth ? 'linear' : 'nearest';
    if (this.background) addBackdrop(this.background, host);
    this.app = host;
    this.world = host.stage.addChild(new PIXI.Container());
    this.residualDensity = this.resolution;
    this.fit();
  }

  fit() {
    const { x, y, zoom } = this.camera;
    const { renderer } = this.app;
    const { width, height } = this.size;
    const fits = width === renderer.canvas.width && height === renderer.canvas.height;
    if (!fits || renderer.resolution !== this.resolution)
      renderer.resize(this.width, this.height, this.resolution);
    setPose(this.world, { x: -x * zoom, y: -y * zoom, scaleX: zoom, scaleY: zoom });
  }

  addSprite(pixels) {
    const object = this.world.addChild(new PIXI.Sprite({ anchor: 0.5 }));
    return new Sprite(pixels, object, ({ pixels, pose, visible }) => {
      setPose(Object.assign(object, { texture: this.#textureFor(pixels), visible }), pose);
      // A crowd hides with its members.
      const { parent } = object;
      if (parent !== this.world) parent.visible = parent.children.some((child) => child.visible);
    });
  }

  nest({ object }, x, y) {
    this.world.addChild(new PIXI.Container({ x, y, children: [object] }));
  }

  addGroup(sprites) {
    const object = this.world.addChild(new PIXI.Container());
    object.addChild(...sprites.map((sprite) => sprite.object));
    return new Sprite(null, object, ({ pose, visible }) =>
      setPose(Object.assign(object, { visible }), pose),
    );
  }

  blend({ object }, mode) {
    object.blendMode = mode;
  }

  dust(direction, { object }, options) {
    return (direction === 'dissolve' ? fx.dissolve : fx.assemble)(this.app, object, options);
  }

  destroy({ object }) {
    object.destroy({ children: true });
  }

  addAfterimage(sprite, look) {
    return fx.addAfterimage(this.app, sprite.object, look);
  }

  addResidual(sprites, options) {
    const crowd = this.world.addChild(new PIXI.Container());
    crowd.addChild(...sprites.map(({ object }) => object));
    return fx.addResidual(this.app, crowd, options);
  }

  addCrt(look) {
    return fx.addCrt(this.app, look);
  }

  addMorph(images, options, pose = {}) {
    const [from, ...to] = images.map(this.#textureFor);
    return setPose(this.world.addChild(fx.addMorph(this.app, from, to, options)), pose);
  }

  point(morph, pointer) {
    morph.pointer = pointer;
  }

  remove(effect) {
    effect.destroy();
  }

  tick(frames = 1) {
    tick(frames, 1 / this.rate, this.app);
  }

  shoot() {
    return shoot(this.app);
  }

  async drawWithDevice(draw) {
    const { renderer, stage } = this.app;
    const device = devices.acquire(renderer);
    const object = new PIXI.RenderContainer(() =>
      device.drawInFrame(() => draw(device, targetOf(renderer, object))),
    );
    const picture = await this.shoot(stage.addChild(object));
    object.destroy();
    devices.release(renderer);
    return picture;
  }

  loseContext(meanwhile) {
    const { renderer } = this.app;
    return renderer.gl ? loseAndRestore(renderer.gl, meanwhile) : loseDevice(renderer);
  }

  clearOut() {
    for (const child of [...this.world.children]) child.destroy({ children: true });
  }

  countHeld() {
    const { ticker, renderer, stage } = this.app;
    const { contextChange, destroy } = renderer.runners;
    return {
      ...meters.countResources(),
      tickers: ticker.count,
      listeners: contextChange.items.length + destroy.items.length,
      children: stage.children.length + this.world.children.length,
      filters: stage.filters?.length ?? 0,
    };
  }
}

export async function openScene(settings) {
  if (settings?.isFresh) freshApps.push(await createApp());
  return new PixiScene(settings, settings?.isFresh ? freshApps.at(-1) : app);
}

export function reset() {
  // Only the renderer's context is freed. Destroying a renderer makes PixiJS 8.14 return some
  // batches to its global pool a second time, so two batches of a later frame are the same object.
  for (const { stage, ticker, renderer } of freshApps.splice(0)) {
    stage.destroy({ children: true });
    ticker.destroy();
    renderer.gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }
  resetApp();
}
