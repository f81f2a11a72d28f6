// The renderers have no clock and no scene, so this is the least game that uses them.
import { devices } from '../../../../dist/hosts/webgl/device.js';
import * as fx from '../../../../dist/hosts/webgl/index.js';
import { memoize, Scene, Sprite } from '../../page/scene.js';
import { chain, cpu, loseAndRestore, matrixOf, meters, readWebGl } from '../../page/tools.js';
import { closeScreens, createTarget } from './screens.js';

export * from './screens.js';
export { fx };

const createContext = () => document.createElement('canvas').getContext('webgl2');
const shared = createContext();
const scenes = [];

class WebGlScene extends Scene {
  time = 0;
  #sprites = [];
  /** For each renderer, what the game does with it at a tick and in a frame. */
  #uses = new Map();
  #textures = [];
  #textureFor = memoize((pixels) => {
    this.#textures.push(new fx.ImageTexture(this.gl, pixels));
    return this.#textures.at(-1);
  });

  constructor(settings) {
    super(settings);
    this.gl = this.isFresh ? createContext() : shared;
    // A trail of one whole ghost draws a sprite.
    const whole = new cpu.Afterimage({ alpha: 1, falloff: 0, smoothing: this.smooth });
    this.painter = new fx.AfterimageRenderer(this.gl, whole);
    scenes.push(this);
    this.fit();
  }

  fit() {
    Object.assign(this.gl.canvas, this.size);
  }

  addSprite(pixels) {
    this.#sprites.push(new Sprite(pixels, null, () => {}));
    return this.#sprites.at(-1);
  }

  addAfterimage(sprite, look) {
    const trail = look instanceof cpu.Afterimage ? look : new cpu.Afterimage(look);
    return this.#use(new fx.AfterimageRenderer(this.gl, trail), {
      tick: () => {
        trail.emitting = sprite.visible;
        trail.record(this.time, this.#textureFor(sprite.pixels), sprite.matrix);
      },
      draw: (renderer, target) => renderer.draw(this.time, this.view, target),
    });
  }

  addResidual(sprites, options) {
    return this.#use(new fx.ResidualRenderer(this.gl, options), {
      tick: (renderer) => {
        // The transform truncates, and this makes it round.
        const faint = new cpu.ColorTransform(1, 1, 1, ((renderer.stampAlpha ?? 1) * 255 + 1) / 256);
        renderer.step(60 / this.rate);
        for (const { pixels, matrix, visible } of sprites) {
          if (visible) renderer.stamp(this.#textureFor(pixels), matrix, faint);
        }
      },
      draw: (renderer, target) => renderer.draw(this.view, target),
    });
  }

  addCrt(look) {
    const { respectReducedMotion, ...options } = look;
    const crt = look instanceof cpu.Crt ? look : new cpu.Crt(options);
    const renderer = new fx.CrtRenderer(this.gl, crt, { respectReducedMotion });
    renderer.resolution = this.resolution;
    return this.#use(renderer, { isCrt: true, start: this.time });
  }

  addMorph([from, ...to], { respectReducedMotion, ...options } = {}, pose = {}) {
    const model = new cpu.Morph(from, to, options);
    const use = {
      progress: 0,
      draw: (renderer, target) =>
        renderer.draw(use.progress, chain(matrixOf(pose), this.view), target),
    };
    return this.#use(new fx.MorphRenderer(this.gl, model, { respectReducedMotion }), use);
  }

  seek(renderer, progress) {
    this.#uses.get(renderer).progress = progress;
  }

  point(renderer, pointer) {
    renderer.morph.pointer = pointer;
  }

  remove(renderer) {
    this.#uses.delete(renderer);
    renderer.dispose();
  }

  tick(frames = 1) {
    for (let frame = 0; frame < frames; frame++) {
      this.time += 1 / this.rate;
      for (const [renderer, { tick }] of this.#uses) tick?.(renderer);
      if (this.#uses.size > 0) this.#draw();
    }
  }

  shoot() {
    this.#draw();
    return readWebGl(this.gl, this.size);
  }

  drawWithDevice(draw) {
    const device = devices.acquire(this.gl);
    this.#clear(null);
    device.drawOn(this.size, 'normal', (target) => draw(device, target));
    devices.release(this.gl);
    return readWebGl(this.gl, this.size);
  }

  async loseContext(meanwhile) {
    await loseAndRestore(this.gl, meanwhile);
    // Trails restart at the first frame.
    this.#draw();
  }

  clearOut() {
    this.#sprites = [];
  }

  countHeld() {
    return meters.countResources();
  }

  close() {
    for (const part of [...this.#uses.keys(), ...this.#textures, this.painter]) part.dispose();
    if (this.isFresh) this.gl.getExtension('WEBGL_lose_context').loseContext();
  }

  #use(renderer, use) {
    this.#uses.set(renderer, use);
    return renderer;
  }

  #clear(framebuffer) {
    const { gl, background } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.clearColor(...[16, 8, 0].map((shift) => ((background >> shift) & 255) / 255), +!!background);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  #draw() {
    const { gl, painter, size } = this;
    const [crt, { start } = {}] = [...this.#uses].findLast(([, { isCrt }]) => isCrt) ?? [];
    const target = crt && !gl.isContextLost() ? createTarget(gl, size.width, size.height) : null;
    this.#clear(target?.framebuffer ?? null);
    for (const [renderer, { draw }] of this.#uses) draw?.(renderer, target);
    for (const { pixels, matrix, visible } of this.#sprites) {
      painter.trail.clear().record(0, this.#textureFor(pixels), matrix);
      if (visible) painter.draw(0, this.view, target);
    }
    if (!target) return;
    crt.draw(target, this.time - start);
    gl.deleteFramebuffer(target.framebuffer);
    gl.deleteTexture(target.texture);
  }
}

// It keeps the shared programs, which take long to compile.
export const start = () => new fx.ImageTexture(shared, art.dot) && 'webgl2';
export const openScene = (settings) => new WebGlScene(settings);

export function reset() {
  for (const scene of scenes.splice(0)) scene.close();
  closeScreens();
}
