// What the suite asks of a host. Its adapter exports `start(backend)`, which names the back end that
// really started; `openScene(settings)`; `reset()`, which ends a test; and any globals of its own.
//
// A scene extends this class, and has:
//   addSprite(pixels)                    a Sprite, centred on its pose
//   addAfterimage(sprite, look), addResidual(sprites, options), addCrt(look)
//   addMorph(images, options, pose)      each returns what the host's own call returns
//   remove(effect)                       ends it, as the host's page says to
//   tick(frames)                         runs the host's own clock, at `rate`
//   shoot()                              the picture, with no time passing
//   fit()                                takes up a change of the size or the camera
//   point(morph, pointer)                sets the pointer, given in the model's coordinates
//   clearOut()                           removes the sprites, and whatever the adapter added for them
//   countHeld()                          what the host holds, by kind, for the check of leaks
//   nest(sprite, x, y)                   puts it in a container there, on a host with a clock
//   addGroup(sprites)                    a Sprite that is a container of them
//   blend(sprite, mode)                  sets its blend mode, on a GPU
//   dust(direction, sprite, options)     the host's `dissolve` or `assemble`
//   destroy(sprite)                      these four on a host that `hasObjects`
//   loseContext(meanwhile), drawWithDevice(draw)      on a GPU
import { at, chain, matrixOf } from './tools.js';

export class Scene {
  width = 128;
  height = 80;
  /** Real pixels to one of the scene's. */
  resolution = 1;
  /** Ticks a second. */
  rate = 60;
  /** Whether the game filters its textures, or is pixel art. */
  smooth = false;
  /** 0xRRGGBB, or clear. */
  background;
  /** Set for a context on which nothing has been drawn. */
  isFresh = false;
  /** The world's point at the top left, and the enlargement. */
  camera = { x: 0, y: 0, zoom: 1 };
  /** A residual layer's pixels to one of the world's. */
  residualDensity = 1;

  constructor(settings) {
    Object.assign(this, settings);
  }

  /** In real pixels. */
  get size() {
    const [width, height] = [this.width, this.height].map((side) =>
      Math.round(side * this.resolution),
    );
    return { width, height };
  }

  /** From the world to real pixels. */
  get view() {
    const { x, y, zoom } = this.camera;
    const scale = zoom * this.resolution;
    return chain(at(-x, -y), matrixOf({ scaleX: scale, scaleY: scale }));
  }

  look(camera) {
    Object.assign(this.camera, camera);
    this.fit();
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.fit();
  }

  seek(morph, progress) {
    morph.progress = progress;
  }
}

/** `update(sprite)` carries each change over to the engine's own `object`. */
export class Sprite {
  pose = { x: 0, y: 0, scaleX: 1, scaleY: 1, rotation: 0 };
  visible = true;
  #update;

  constructor(pixels, object, update) {
    Object.assign(this, { pixels, object });
    this.#update = update;
    update(this);
  }

  /** From the picture to the world. */
  get matrix() {
    return chain(at(-this.pixels.width / 2, -this.pixels.height / 2), matrixOf(this.pose));
  }

  place(pose) {
    return this.#change({ pose: { ...this.pose, ...pose } });
  }

  /** Puts its top left at a point. */
  placeCorner(x, y) {
    return this.place({ x: x + this.pixels.width / 2, y: y + this.pixels.height / 2 });
  }

  show(visible) {
    return this.#change({ visible });
  }

  setPicture(pixels) {
    return this.#change({ pixels });
  }

  #change(changes) {
    this.#update(Object.assign(this, changes));
    return this;
  }
}

/** Makes each thing once. */
export function memoize(make) {
  const made = new Map();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}
