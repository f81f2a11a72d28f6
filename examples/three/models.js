// The game's models, made from three.js's own shapes.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

function paint(geometry, color) {
  const rgb = new THREE.Color(color).toArray();
  const colors = Array.from({ length: geometry.attributes.position.count }, () => rgb);
  return geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3));
}

/** Binds a shape to a bone, and below the height `jointY` to a second bone. */
function skin(geometry, upper, lower = upper, jointY = 0) {
  const { position } = geometry.attributes;
  const [indices, weights] = [[], []];
  for (let vertex = 0; vertex < position.count; vertex++) {
    const weight = THREE.MathUtils.smoothstep(position.getY(vertex), jointY - 0.08, jointY + 0.08);
    indices.push(upper, lower, 0, 0);
    weights.push(weight, 1 - weight, 0, 0);
  }
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(indices, 4));
  return geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
}

function capsule(radius, length, color, x, y, z = 0) {
  return paint(new THREE.CapsuleGeometry(radius, length, 4, 10, 8).translate(x, y, z), color);
}

/** A skinned runner who faces +z. `animate(seconds, effort)` poses the run, from 0 to 1. */
export function createRunner() {
  const hips = new THREE.Bone().translateY(0.9);
  const bones = [hips];
  const shapes = [
    capsule(0.2, 0.32, 0xff7a2f, 0, 1.16),
    capsule(0.17, 0.02, 0xf4f0e8, 0, 1.66),
    capsule(0.12, 0.02, 0x1b2a6b, 0, 1.67, 0.09),
    capsule(0.14, 0.2, 0x2fd0c8, 0, 1.24, -0.2),
  ].map((shape) => skin(shape, 0));
  const addLimb = (x, top, length, radius, color) => {
    const upper = new THREE.Bone().translateX(x).translateY(top - 0.9);
    const lower = new THREE.Bone().translateY(-length / 2);
    hips.add(upper.add(lower));
    const shape = capsule(radius, length - radius, color, x, top - length / 2);
    shapes.push(skin(shape, bones.push(upper) - 1, bones.push(lower) - 1, top - length / 2));
    return [upper, lower];
  };
  const sides = [-1, 1].map((side) => ({
    side,
    leg: addLimb(0.11 * side, 0.9, 0.85, 0.09, 0x3a56d8),
    arm: addLimb(0.28 * side, 1.42, 0.6, 0.065, 0xf4f0e8),
  }));
  const material = new THREE.MeshStandardMaterial({ vertexColors: true, roughness: 0.55 });
  const runner = new THREE.SkinnedMesh(mergeGeometries(shapes), material).add(hips);
  runner.updateMatrixWorld();
  runner.bind(new THREE.Skeleton(bones));
  runner.castShadow = true;
  runner.animate = (seconds, effort) => {
    hips.rotation.x = 0.3 * effort;
    for (const { side, leg, arm } of sides) {
      const swing = side * effort * Math.sin(11 * seconds);
      leg[0].rotation.x = 0.9 * swing - 0.45 * effort;
      leg[1].rotation.x = effort * (0.9 - 0.7 * side * Math.cos(11 * seconds));
      arm[0].rotation.x = -1.1 * swing;
      arm[1].rotation.x = -0.2 - 1.1 * effort;
    }
  };
  return runner;
}

function addPart(group, geometry, material) {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.castShadow = true;
  group.add(mesh);
  return mesh;
}

/** A bird that faces +z, with the same `animate` as the runner. */
export function createBird() {
  const bird = new THREE.Group();
  const [gold, pink] = [0xffd84a, 0xff4fa8].map(
    (color) => new THREE.MeshStandardMaterial({ color, flatShading: true }),
  );
  const spike = (radius, length) => new THREE.ConeGeometry(radius, length, 4);
  addPart(bird, new THREE.OctahedronGeometry(0.3, 1).scale(1, 0.9, 2), gold);
  addPart(
    bird,
    spike(0.12, 0.4)
      .rotateX(Math.PI / 2)
      .translate(0, 0.05, 0.72),
    pink,
  );
  addPart(bird, spike(0.3, 0.8).scale(1, 1, 0.2).rotateX(1.8).translate(0, 0.1, -0.8), pink);
  const wings = [-1, 1].map((side) => {
    const wing = spike(0.42, 1.2).scale(0.2, 1, 1).translate(0, 0.7, 0);
    return addPart(bird, wing.rotateZ((side * Math.PI) / 2), pink);
  });
  bird.position.y = 1.1;
  bird.animate = (seconds) => {
    wings[0].rotation.z = 0.25 + 0.5 * Math.sin(7 * seconds);
    wings[1].rotation.z = -wings[0].rotation.z;
  };
  return bird;
}

function paintTexture(size, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  draw(canvas.getContext('2d'));
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
}

function drawStripes(context) {
  for (let stripe = 0; stripe < 8; stripe++) {
    context.fillStyle = stripe % 2 ? '#343a52' : '#e8283c';
    context.fillRect(16 * stripe, 0, 16, 128);
  }
}

function drawTile(context) {
  context.fillStyle = '#1c1646';
  context.fillRect(0, 0, 256, 256);
  context.strokeStyle = '#8a3aa8';
  context.lineWidth = 3;
  context.strokeRect(0, 0, 256, 256);
}

function drawSunset(context) {
  const gradient = context.createLinearGradient(0, 0, 0, 256);
  gradient.addColorStop(0, '#ffd84a');
  gradient.addColorStop(0.7, '#ff4fa8');
  context.fillStyle = gradient;
  context.fillRect(0, 0, 256, 256);
  for (let band = 0; band < 6; band++) context.clearRect(0, 70 + 18 * band, 256, 2 + 1.5 * band);
}

/** A striped drone with a ring. Clones share its geometry and its materials. */
export function createDrone() {
  const drone = new THREE.Group();
  const hull = new THREE.MeshStandardMaterial({
    map: paintTexture(128, drawStripes),
    roughness: 0.4,
  });
  const ring = new THREE.MeshStandardMaterial({ color: 0x6ff7e8, emissive: 0x1a8078 });
  addPart(drone, new THREE.SphereGeometry(0.5, 24, 16), hull);
  addPart(drone, new THREE.TorusGeometry(0.72, 0.07, 8, 32).rotateX(1.3), ring);
  return drone;
}

/** The floor, some pillars, a sunset and the lights. */
export function createArena(radius) {
  const stone = new THREE.MeshStandardMaterial({ color: 0x4a3c96, flatShading: true });
  const tiles = paintTexture(256, drawTile);
  Object.assign(tiles, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, anisotropy: 4 });
  tiles.repeat.setScalar(4 * radius);
  const floor = new THREE.Mesh(
    new THREE.CircleGeometry(4 * radius).rotateX(-Math.PI / 2),
    new THREE.MeshLambertMaterial({ map: tiles }),
  );
  floor.receiveShadow = true;
  const sun = new THREE.DirectionalLight(0xfff0dd, 2.4);
  sun.position.set(8, 16, 10);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(1024);
  Object.assign(sun.shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius });
  const sunset = new THREE.Mesh(
    new THREE.CircleGeometry(6, 64),
    new THREE.MeshBasicMaterial({ map: paintTexture(256, drawSunset), alphaTest: 0.5, fog: false }),
  );
  sunset.position.set(-8, 3, -46);
  const arena = new THREE.Group().add(
    floor,
    sunset,
    sun,
    new THREE.HemisphereLight(0xc0d0ff, 0x603070, 1.6),
  );
  const shaft = new THREE.CylinderGeometry(0.4, 0.55, 4, 6);
  for (let pillar = 0; pillar < 12; pillar++)
    addPart(arena, shaft, stone).position.setFromCylindricalCoords(
      radius + 1,
      (pillar * Math.PI) / 6,
      2,
    );
  return arena;
}
