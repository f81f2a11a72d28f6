import { bytesInUse } from '../../../../dist/cpu/wasm/heap.js';
import * as fx from '../../../../dist/hosts/stage/index.js';
import { memoize, Scene, Sprite } from '../../page/scene.js';
import { bitmapOf, matrixOf, pictureOf } from '../../page/tools.js';

const bitmapFor = memoize(bitmapOf);
const stages = [];

class StageScene extends Scene {
  #poses = new Map();

  constructor(settings) {
    super(settings);
    const { size, background, rate: tickRate } = this;
    this.stage = new fx.Stage({ ...size, background, tickRate });
    stages.push(this.stage);
    this.fit();
  }

  /** A camera scrolls by whole pixels of the frame. */
  get view() {
    const { view } = new Scene({ camera: this.camera, resolution: this.resolution });
    return Object.assign(view, { tx: Math.round(view.tx), ty: Math.round(view.ty) });
  }

  fit() {
    const { x, y, zoom } = this.camera;
    this.stage.resize(this.size.width, this.size.height);
    Object.assign(this.stage.camera, { scrollX: x, scrollY: y, zoom: zoom * this.resolution });
  }

  addSprite(pixels) {
    const object = this.stage.add(new fx.Sprite(bitmapFor(pixels), { smoothing: this.smooth }));
    return new Sprite(pixels, object, ({ pixels, pose, visible }) => {
      object.play(bitmapFor(pixels));
      Object.assign(object, pose, { visible, pivotX: pixels.width / 2, pivotY: pixels.height / 2 });
    });
  }

  nest({ object }, x, y) {
    this.stage.add(new fx.Container({ x, y })).add(object);
  }

  addGroup(sprites) {
    const object = this.stage.add(new fx.Container());
    for (const sprite of sprites) object.add(sprite.object);
    return new Sprite(null, object, ({ pose, visible }) =>
      Object.assign(object, pose, { visible }),
    );
  }

  dust(direction, { object }, options) {
    return (direction === 'dissolve' ? fx.dissolve : fx.assemble)(object, options);
  }

  destroy({ object }) {
    object.dispose();
  }

  addAfterimage(sprite, look) {
    return fx.addAfterimage(sprite.object, look);
  }

  addResidual(sprites, options) {
    const crowd = this.stage.add(new fx.Container());
    for (const { object } of sprites) crowd.add(object);
    return fx.addResidual(crowd, options);
  }

  addCrt(look) {
    return fx.addCrt(this.stage.camera, look);
  }

  /** Its places come from its objects, so these stand where a model would put them. */
  addMorph(images, { toAt, ...options } = {}, pose = {}) {
    const holder = this.stage.add(new fx.Container());
    const [first] = images;
    const [from, ...to] = images.map((image) => {
      const centred = {
        x: (first.width - image.width) >> 1,
        y: (first.height - image.height) >> 1,
      };
      return new fx.Sprite(bitmapFor(image), (image === images.at(-1) && toAt) || centred);
    });
    const morph = fx.addMorph(holder.add(from), to, options);
    this.#poses.set(morph, matrixOf(pose));
    Object.assign(holder, pose);
    return morph;
  }

  point(morph, pointer) {
    morph.pointer = { ...pointer, ...this.#poses.get(morph).transformPoint(pointer) };
  }

  remove(effect) {
    effect.dispose();
  }

  tick(frames = 1) {
    this.stage.advance(frames / this.rate);
  }

  shoot() {
    this.stage.reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
    return pictureOf(this.stage.render());
  }

  clearOut() {
    for (const child of [...this.stage.children]) child.dispose();
  }

  countHeld() {
    return {
      bytes: bytesInUse(),
      effects: this.stage.camera.effects.length,
      children: this.stage.children.length,
    };
  }
}

export const start = () => 'cpu';
export const openScene = (settings) => new StageScene(settings);

export function reset() {
  for (const stage of stages.splice(0)) stage.dispose();
}
