// Small models, and a view of them in which one unit of the world at z = 0 is 20 pixels.
import * as THREE from 'three';
import { readWebGl } from '../../page/tools.js';
import { passTime } from './engine.js';

/** A scene with no composer. `frame` lets time pass, renders, and returns the picture. */
export function openWorld(renderer) {
  renderer.setDrawingBufferSize(128, 80, 1);
  const scene = new THREE.Scene();
  const fov = 2 * THREE.MathUtils.radToDeg(Math.atan(2 / 10));
  const camera = new THREE.PerspectiveCamera(fov, 1.6, 0.1, 100).translateZ(10);
  const frame = (seconds = 0) => {
    passTime(seconds);
    renderer.render(scene, camera);
    return readWebGl(renderer.getContext(), renderer.domElement);
  };
  return { scene, camera, frame };
}

/** The colour at a point of the plane z = 0, while the camera is where `openWorld` put it. */
export function colorAt({ data }, x, y) {
  const at = 4 * (Math.floor(40 - 20 * y) * 128 + Math.floor(64 + 20 * x));
  return [...data.slice(at, at + 4)];
}

export function cube(color, x = 0, y = 0, z = 0) {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial({ color }));
  mesh.position.set(x, y, z);
  return mesh;
}

/**
 * An upright, skinned arm, two units long, with a morph target that thickens it. `pose` bends its
 * upper half and sets that target's weight.
 */
export function arm(material = new THREE.MeshBasicMaterial({ color: 0xff8000 })) {
  const geometry = new THREE.CylinderGeometry(0.2, 0.2, 2, 8, 8);
  const { position } = geometry.attributes;
  const perVertex = (values) =>
    Array.from({ length: position.count }, (_, vertex) => values(position.getY(vertex))).flat();
  const weights = (y) => [
    1 - THREE.MathUtils.smoothstep(y, -0.3, 0.3),
    THREE.MathUtils.smoothstep(y, -0.3, 0.3),
    0,
    0,
  ];
  geometry.setAttribute(
    'skinIndex',
    new THREE.Uint16BufferAttribute(
      perVertex(() => [0, 1, 0, 0]),
      4,
    ),
  );
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(perVertex(weights), 4));
  geometry.morphAttributes.position = [geometry.clone().scale(2, 1, 2).attributes.position];
  const bones = [new THREE.Bone(), new THREE.Bone()];
  const mesh = new THREE.SkinnedMesh(geometry, material).add(bones[0].add(bones[1]));
  mesh.bind(new THREE.Skeleton(bones));
  mesh.pose = (bend, thickness) => {
    bones[1].rotation.z = bend;
    mesh.morphTargetInfluences[0] = thickness;
    return mesh;
  };
  return mesh;
}

const PLAIN_VERTEX = 'gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);';

/** One object of each kind that needs its own handling. Each is about the origin. */
export const KINDS = {
  skinned: () => arm(new THREE.MeshLambertMaterial({ color: 0xff8000 })).pose(1, 0.5),
  textured() {
    const map = new THREE.DataTexture(art.screen.data, art.screen.width, art.screen.height);
    map.needsUpdate = true;
    const material = new THREE.MeshPhongMaterial({ map, flatShading: true });
    return new THREE.Mesh(new THREE.IcosahedronGeometry(), material);
  },
  instanced() {
    const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial(), 2);
    for (const index of [0, 1]) {
      mesh.setMatrixAt(index, new THREE.Matrix4().makeTranslation(1.2 * index - 0.6, 0, 0));
      mesh.setColorAt(index, new THREE.Color(index ? 0x00ff00 : 0x0000ff));
    }
    return mesh;
  },
  'mirrored, with several materials'() {
    const materials = [0, 1, 2, 3, 4, 5].map((side) => cube(0x203040 * side).material);
    const mesh = new THREE.Mesh(new THREE.BoxGeometry(), materials).rotateY(0.6).rotateX(0.5);
    mesh.scale.set(-1.5, 1, 1);
    return mesh;
  },
  shader() {
    const material = new THREE.ShaderMaterial({
      uniforms: { blue: { value: 0.5 } },
      vertexShader: `varying vec2 at; void main() { at = uv; ${PLAIN_VERTEX} }`,
      fragmentShader:
        'uniform float blue; varying vec2 at; void main() { gl_FragColor = vec4(at, blue, 1.0); }',
    });
    return new THREE.Mesh(new THREE.SphereGeometry(), material);
  },
  'group with a lamp, a sprite, a line and a raw shader'() {
    const material = new THREE.RawShaderMaterial({
      vertexShader: `uniform mat4 projectionMatrix, modelViewMatrix; attribute vec3 position;
        void main() { ${PLAIN_VERTEX} }`,
      fragmentShader: 'precision mediump float; void main() { gl_FragColor = vec4(1, 0, 1, 1); }',
    });
    return new THREE.Group().add(
      new THREE.Mesh(new THREE.SphereGeometry(0.6), new THREE.MeshLambertMaterial()),
      new THREE.PointLight(0xff0000, 9).translateZ(2),
      new THREE.Sprite(new THREE.SpriteMaterial({ color: 0x00ffff })).translateX(1.3),
      new THREE.Mesh(new THREE.BoxGeometry(), material).translateX(-1.4),
      new THREE.GridHelper(1, 1).translateY(1.22).rotateX(1.5),
    );
  },
};

/** Adds lights and a wall that shows shadows. */
export function addStage(renderer, scene, object) {
  const sun = new THREE.DirectionalLight(0xffffff, 2).translateZ(4).translateX(2);
  sun.shadow.mapSize.setScalar(128);
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(9, 6), new THREE.MeshLambertMaterial());
  renderer.shadowMap.enabled = sun.castShadow = wall.receiveShadow = object.castShadow = true;
  scene.add(sun, wall.translateZ(-2), object);
}
