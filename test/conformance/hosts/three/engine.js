// Real three.js renderers, whose time passes only when a test says so.
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { bitmapOf, pictureOf, readWebGl } from '../../page/tools.js';

let now = 0;
performance.now = () => now;

export function passTime(seconds) {
  now += seconds * 1000;
}

export const createRenderer = () => new THREE.WebGLRenderer({ alpha: true });

/** A scene under a camera that looks at the pixels from (0, 0) to (width, -height). */
export function openView(renderer, width = 128, height = 80) {
  renderer.setDrawingBufferSize(width, height, 1);
  const scene = new THREE.Scene();
  const camera = new THREE.OrthographicCamera(0, width, 0, -height, -100, 100);
  const composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene, camera));
  const draw = (seconds = 0) => {
    passTime(seconds);
    composer.render(seconds);
  };
  const shoot = (seconds) => {
    draw(seconds);
    return readWebGl(renderer.getContext(), renderer.domElement);
  };
  return { renderer, scene, camera, composer, draw, shoot };
}

/** Its bytes are premultiplied, exactly as a bitmap's are, and its top row comes first. */
export function storedTexture(pixels, smooth) {
  const { width, height, data } = pictureOf(bitmapOf(pixels));
  const texture = new THREE.DataTexture(data, width, height);
  if (smooth) texture.minFilter = texture.magFilter = THREE.LinearFilter;
  return Object.assign(texture, { flipY: true, needsUpdate: true });
}

/** A box of one colour, with its top left at a pixel. */
export function addBox(scene, color, x, y, width, height, z = 0) {
  const box = new THREE.Mesh(
    new THREE.PlaneGeometry(width, height),
    new THREE.MeshBasicMaterial({ color }),
  );
  box.position.set(x + width / 2, -y - height / 2, z);
  scene.add(box);
  return box;
}
