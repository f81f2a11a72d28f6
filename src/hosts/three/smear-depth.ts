// A smear is a flat picture, so this remembers, for each pixel of the screen, the depth of the last
// stamp there. Whatever is nearer than that hides the smear. Under an orthographic camera the smear
// is fixed in the world, and the remembered depths move with it.
import {
  type Camera,
  DepthTexture,
  GreaterDepth,
  LessEqualDepth,
  Matrix3,
  Mesh,
  NoBlending,
  type Object3D,
  OrthographicCamera,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type Affine, concatAffine, createAffine, invertAffine } from '../../core/math/affine.js';
import type { Size } from '../../core/math/size.js';
import type { ThreeDevice } from './device.js';
import { renderAlone, withLockedMask } from './isolate.js';

const VERTEX_SHADER = /* glsl */ `
  uniform mat3 toRemembered;
  varying vec2 here;
  varying vec2 remembered;

  void main() {
    here = uv;
    remembered = (toRemembered * vec3(uv, 1.0)).xy;
    gl_Position = vec4(position.xy, 0.5, 1.0);
  }`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform highp sampler2D oldDepths;
  uniform highp sampler2D stampDepths;
  uniform bool hasStamp;
  // The depth of an empty pixel, which is 0 in a reversed buffer.
  uniform float farthest;
  // How much the camera's movement has added to every depth.
  uniform float shift;
  // The depth to assume for a smear that was left out of view.
  uniform float fallback;
  varying vec2 here;
  varying vec2 remembered;

  void main() {
    float depth = texture2D(oldDepths, remembered).r;
    bool isKnown = depth != farthest && remembered == clamp(remembered, 0.0, 1.0);
    depth = isKnown ? depth + shift : fallback;
    float stamped = texture2D(stampDepths, here).r;
    if (hasStamp) depth = stamped != farthest ? stamped : isKnown ? depth : farthest;
    // Something that lies exactly in the smear's plane does not hide it.
    else depth -= (2.0 * farthest - 1.0) * 3e-7;
    gl_FragDepth = depth;
    gl_FragColor = vec4(1.0);
  }`;

const point = new Vector3();

function createDepthTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) });
}

function createDepthMaterial(): ShaderMaterial {
  const names = [
    'oldDepths',
    'stampDepths',
    'hasStamp',
    'farthest',
    'shift',
    'fallback',
    'toRemembered',
  ];
  return new ShaderMaterial({
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    blending: NoBlending,
    uniforms: Object.fromEntries(names.map((name) => [name, { value: null }])),
  });
}

export class SmearDepth {
  readonly #renderer: WebGLRenderer;
  readonly #camera = new OrthographicCamera();
  readonly #quad: Mesh<PlaneGeometry, ShaderMaterial>;
  readonly #stamps = createDepthTarget();
  #remembered = createDepthTarget();
  #spare = createDepthTarget();
  /** The smear's plane in UVs, and the depth of the world's origin, when the depths were stored. */
  #stored: { readonly toUv: Affine; readonly originDepth: number } | undefined;
  /** Where the last stamped object stood. */
  readonly #lastPosition = new Vector3();

  constructor(device: ThreeDevice) {
    this.#renderer = device.renderer;
    this.#quad = new Mesh(
      new PlaneGeometry(2, 2),
      device.material(SmearDepth, createDepthMaterial),
    );
    this.#quad.frustumCulled = false;
  }

  /** Records the depth of a stamp. `toScreen` maps the smear's plane to the screen's pixels. */
  stamp(
    scene: Scene,
    camera: Camera,
    drawables: ReadonlySet<Object3D>,
    screen: Size,
    toScreen: Affine,
    isFirst: boolean,
  ): void {
    const renderer = this.#renderer;
    const [first] = drawables;
    if (!first) return;
    this.#lastPosition.setFromMatrixPosition(first.matrixWorld);
    if (isFirst || !this.#stored) this.#bind(this.#remembered, screen);
    this.#bind(this.#stamps, screen);
    // A transparent object leaves a smear too, though it writes no depth of its own.
    withLockedMask(renderer, 'depth', true, () =>
      renderAlone(renderer, scene, camera, drawables, false),
    );
    this.#bind(this.#spare, screen);
    this.#stored = this.#draw(camera, screen, toScreen, true);
    [this.#remembered, this.#spare] = [this.#spare, this.#remembered];
  }

  /** Makes the current target opaque wherever its depth buffer is nearer than the smear. */
  maskHiddenSmear(camera: Camera, screen: Size, toScreen: Affine): void {
    if (this.#stored) this.#draw(camera, screen, toScreen, false);
  }

  dispose(): void {
    for (const resource of [this.#quad.geometry, this.#stamps, this.#remembered, this.#spare])
      resource.dispose();
  }

  /** Makes a target current, at the screen's size and with its depth cleared. */
  #bind(target: WebGLRenderTarget, { width, height }: Size): void {
    target.setSize(width, height);
    this.#renderer.setRenderTarget(target);
    this.#renderer.state.buffers.depth.setMask(true);
    this.#renderer.clearDepth();
  }

  #draw(
    camera: Camera,
    { width, height }: Size,
    toScreen: Affine,
    hasStamp: boolean,
  ): { toUv: Affine; originDepth: number } {
    const isReversed = !!camera.reversedDepth;
    const depthOf = ({ z }: Vector3): number => (isReversed ? z : (z + 1) / 2);
    const isFixedInWorld = 'isOrthographicCamera' in camera;
    const originDepth = isFixedInWorld ? depthOf(point.set(0, 0, 0).project(camera)) : 0;
    const pixelsToUv = { a: 1 / width, b: 0, c: 0, d: -1 / height, tx: 0, ty: 1 };
    const toUv = concatAffine(createAffine(), toScreen, pixelsToUv);
    const stored = this.#stored ?? { toUv, originDepth };
    const { a, d, tx, ty } = concatAffine(
      createAffine(),
      invertAffine(createAffine(), toUv),
      stored.toUv,
    );
    const { material } = this.#quad;
    const values = {
      oldDepths: this.#remembered.depthTexture,
      stampDepths: this.#stamps.depthTexture,
      hasStamp,
      farthest: +!isReversed,
      shift: originDepth - stored.originDepth,
      fallback: depthOf(point.copy(this.#lastPosition).project(camera)),
      toRemembered: new Matrix3(a, 0, tx, 0, d, ty, 0, 0, 1),
    };
    for (const [name, value] of Object.entries(values)) material.uniforms[name].value = value;
    material.depthFunc = hasStamp ? LessEqualDepth : GreaterDepth;
    this.#renderer.render(this.#quad, this.#camera);
    return { toUv, originDepth };
  }
}
