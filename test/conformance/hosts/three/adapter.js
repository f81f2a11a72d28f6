import * as THREE from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { withControls } from '../../../../dist/core/playback/controls.js';
import {
  AfterimageController,
  afterimageControls,
} from '../../../../dist/effects/afterimage/controller.js';
import { GpuAfterimage } from '../../../../dist/effects/afterimage/gpu.js';
import { transfer } from '../../../../dist/gpu/transfer.js';
import { devices, targetOf } from '../../../../dist/hosts/three/device.js';
import { EffectPass } from '../../../../dist/hosts/three/effect-pass.js';
import * as fx from '../../../../dist/hosts/three/index.js';
import { memoize, Scene, Sprite } from '../../page/scene.js';
import { at, loseAndRestore, matrixOf, meters, readWebGl } from '../../page/tools.js';
import { createRenderer, openView, storedTexture } from './engine.js';

export * from './engine.js';
export * from './models.js';
export { fx, OutputPass, THREE };

const PLANE = new THREE.PlaneGeometry();
const opened = [];

/** The host's afterimage is for 3D objects. The suites that use every effect at once get this, on its device. */
class TrailPass extends withControls(EffectPass, afterimageControls()) {
  constructor(scene, sprite, look) {
    super();
    delete this.clear;
    this.host = scene;
    this.controller = new AfterimageController(
      'Afterimage',
      look,
      {
        smoothing: scene.smooth,
        isSprite: true,
        dispose() {},
        readWorldPose({ matrix, pivot }) {
          const { a, b, c, d, tx, ty } = sprite.matrix;
          Object.assign(matrix, { a, b, c, d, tx, ty });
          Object.assign(pivot, { x: sprite.pixels.width / 2, y: sprite.pixels.height / 2 });
          return sprite.visible;
        },
      },
      {},
    );
    const { width, height } = sprite.pixels;
    const texture = {
      texture: sprite.object.material.uniforms.map.value,
      map: [1 / width, -1 / height, 0, 1],
    };
    this.frame = { texture, width, height, texels: matrixOf({ scaleX: width, scaleY: height }) };
  }

  draw({ device, input, output }) {
    this.ghosts ??= new GpuAfterimage(device, this.afterimage, () => this.frame);
    transfer(device, input, output, { conversion: 'copy' });
    this.ghosts.draw(
      this.time,
      this.host.view,
      { ...output, blend: this.options.blendMode },
      'exact',
    );
  }

  release() {
    this.ghosts?.dispose();
  }
}

function spriteMaterial() {
  return new THREE.ShaderMaterial({
    uniforms: { map: { value: null }, alpha: { value: 1 } },
    vertexShader:
      'varying vec2 at; void main() { at = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
    fragmentShader:
      'uniform sampler2D map; uniform float alpha; varying vec2 at; void main() { gl_FragColor = texture2D(map, at) * alpha; }',
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    side: THREE.DoubleSide,
    forceSinglePass: true,
  });
}

/** three.js frees a program with its last material, and software takes long to compile it again. */
function keepPrograms({ info }) {
  for (const program of info.programs) program.usedTimes++;
}

/** Places an object by a matrix whose y runs down. */
function place(object, { a, b, c, d, tx, ty }, width, height) {
  object.matrixAutoUpdate = false;
  object.matrix.set(
    a * width,
    -c * height,
    0,
    tx,
    -b * width,
    d * height,
    0,
    -ty,
    0,
    0,
    1,
    0,
    0,
    0,
    0,
    1,
  );
  object.matrixWorldNeedsUpdate = true;
}

/** It works on levels as they are. The host's own suites cover sRGB. */
class ThreeScene extends Scene {
  #textures = [];
  #textureFor = memoize(
    (pixels) => this.#textures[this.#textures.push(storedTexture(pixels, this.smooth)) - 1],
  );
  #images = new Map();

  constructor(settings, renderer) {
    super(settings);
    renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    this.three = openView(renderer, this.width, this.height);
    const background = new THREE.Color().setHex(this.background ?? 0, THREE.LinearSRGBColorSpace);
    this.three.scene.background = this.background ? background : null;
    renderer.setClearColor(0, 0);
    this.residualDensity = this.resolution;
    this.fit();
  }

  fit() {
    const { renderer, composer, camera } = this.three;
    const { width, height, resolution } = this;
    const { x, y, zoom } = this.camera;
    if (this.fitted !== `${[width, height, resolution]}`) {
      renderer.setDrawingBufferSize(width, height, resolution);
      composer.setPixelRatio(resolution);
      composer.setSize(width, height);
      this.fitted = `${[width, height, resolution]}`;
    }
    Object.assign(camera, {
      left: -width / 2,
      right: width / 2,
      top: height / 2,
      bottom: -height / 2,
      zoom,
    });
    camera.position.set(x + width / 2 / zoom, -y - height / 2 / zoom, 0);
    camera.updateProjectionMatrix();
  }

  addSprite(pixels) {
    const object = new THREE.Mesh(PLANE, spriteMaterial());
    const { uniforms } = object.material;
    Object.defineProperty(object, 'alpha', {
      set: (value) => Object.assign(uniforms.alpha, { value }),
    });
    this.three.scene.add(object);
    return new Sprite(pixels, object, ({ pixels, pose, visible }) => {
      uniforms.map.value = this.#textureFor(pixels);
      object.visible = visible;
      place(object, matrixOf(pose), pixels.width, pixels.height);
    });
  }

  nest({ object }, x, y) {
    this.three.scene.add(new THREE.Group().add(object).translateX(x).translateY(-y));
  }

  /** Before any CRT, as on the other hosts. A pass learns of its renderer at its first frame. */
  #addPass(pass) {
    const { composer } = this.three;
    const index = composer.passes.findIndex((other) => other instanceof fx.CrtPass);
    composer.insertPass(
      pass,
      index < 0 || pass instanceof fx.CrtPass ? composer.passes.length : index,
    );
    if (pass instanceof fx.ResidualPass) this.three.draw();
    return pass;
  }

  addAfterimage(sprite, look) {
    return this.#addPass(new TrailPass(this, sprite, look));
  }

  addResidual(sprites, options) {
    const objects = sprites.map(({ object }) => object);
    return this.#addPass(
      new fx.ResidualPass(this.three.scene, this.three.camera, { objects, ...options }),
    );
  }

  addCrt(look) {
    return this.#addPass(new fx.CrtPass(look));
  }

  addMorph([from, ...to], options, pose = {}) {
    const mesh = new fx.MorphMesh(from, to, options);
    const matrix = at(from.width / 2, from.height / 2);
    matrix.concat(matrixOf(pose));
    place(mesh, matrix, from.height, from.height);
    this.#images.set(mesh, from);
    this.three.scene.add(mesh);
    // Its clock starts at its first frame.
    this.three.draw();
    return mesh;
  }

  point(morph, { x, y, ...rest }) {
    const { width, height } = this.#images.get(morph);
    morph.pointer = { x: (x - width / 2) / height, y: (height / 2 - y) / height, ...rest };
  }

  remove(effect) {
    keepPrograms(this.three.renderer);
    effect.dispose();
    if (effect.isPass) this.three.composer.removePass(effect);
  }

  tick(frames = 1) {
    for (let frame = 0; frame < frames; frame++) this.three.draw(1 / this.rate);
  }

  shoot() {
    return this.three.shoot();
  }

  drawWithDevice(draw) {
    const { renderer } = this.three;
    const device = devices.acquire(renderer);
    renderer.clear();
    device.run(() => draw(device, targetOf(renderer, null)));
    devices.release(renderer);
    return readWebGl(renderer.getContext(), renderer.domElement);
  }

  async loseContext(meanwhile) {
    const { renderer } = this.three;
    await loseAndRestore(renderer.getContext(), meanwhile);
    // three.js would clear its first frame to black.
    renderer.setClearColor(0, 0);
  }

  clearOut() {
    const { scene, composer } = this.three;
    for (const pass of composer.passes.slice(1))
      if (!(pass instanceof fx.CrtPass)) this.remove(pass);
    for (const child of [...scene.children]) child.removeFromParent().dispose?.();
  }

  countHeld() {
    // What idles in the pool is bounded, and depends on the sizes that came last.
    devices.acquire(this.three.renderer).pool.clear();
    devices.release(this.three.renderer);
    return { ...meters.countResources(), children: this.three.scene.children.length };
  }

  close() {
    const { renderer, composer } = this.three;
    this.clearOut();
    for (const part of [...composer.passes, composer, ...this.#textures]) part.dispose();
    if (this.isFresh) renderer.forceContextLoss();
  }
}

export function start() {
  globalThis.renderer = createRenderer();
  // It keeps the shared programs, which each test would otherwise compile again.
  devices.acquire(renderer);
  return 'webgl2';
}

export function openScene(settings = {}) {
  opened.push(new ThreeScene(settings, settings.isFresh ? createRenderer() : renderer));
  return opened.at(-1);
}

export function reset() {
  for (const scene of opened.splice(0)) scene.close();
  renderer.outputColorSpace = THREE.SRGBColorSpace;
  renderer.shadowMap.enabled = false;
  renderer.setClearColor(0, 0);
}
