// One object that turns to grains, or forms from them. It is drawn in the object's place, as a body
// and its grains. effects/morph/surface/shaders.ts explains both.
import {
  Box3,
  type Light,
  type Material,
  Matrix4,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  type Object3D,
  RGBADepthPacking,
  Sphere,
  Vector3,
  Vector4,
  VSMShadowMap,
  type WebGLRenderer,
} from 'three';
import { BODY_PATCH, grainPatch, SHADOW_PATCH } from '../../../effects/morph/surface/shaders.js';
import { deriveObject, override } from '../internals.js';
import { acquireGrains } from './grain-geometry.js';
import { ObjectCopy, updateMatrices, visitShown } from './object-copy.js';
import type { Drawable, PartCopy } from './part-copy.js';
import { patchMaterial, type Uniforms } from './patch-material.js';
import { instanceCountOf, probePoints, type Surface, surfacesOf, worldVertex } from './surface.js';

/** A grain is this much wider than the spacing of grains, so that together they cover the body. */
const GRAIN_OVERLAP = 1.5;
/** Shading that needs the derivatives of a triangle is turned off for points. */
const POINT_SHADING = {
  flatShading: false,
  normalMap: null,
  bumpMap: null,
  clearcoatNormalMap: null,
  wireframe: false,
  forceSinglePass: true,
};

const viewport = new Vector4();
const point = new Vector3();

export class CrumblingObject {
  readonly copy: ObjectCopy;
  readonly uniforms: Uniforms;
  /** How the object, or what carries it, has moved since it was measured. */
  readonly movement = new Matrix4();
  /** The centre of the object's bounds when it was measured, and their longest side. */
  readonly center = new Vector3();
  span = 1;
  readonly #points: Vector3[];
  readonly #surfaces: Surface[];
  readonly #grains: Drawable[] = [];
  /** Copies of the lights inside the object, which would otherwise go out as it is hidden. */
  readonly #lights: { readonly light: Light; readonly source: Light; readonly at: Matrix4 }[] = [];
  readonly #isLive: boolean;
  readonly #anchor: Object3D;
  readonly #anchorInverse = new Matrix4();
  readonly #measuredToFlow = new Matrix4();

  /**
   * A live copy follows the object's pose. Any other keeps the pose that the object has now, and
   * moves only with the object's parent.
   */
  constructor(object: Object3D, isLive: boolean, isArriving: boolean, shared: Uniforms) {
    this.#isLive = isLive;
    this.#anchor = isLive ? object : (object.parent as Object3D);
    this.uniforms = {
      ...shared,
      blitfxTime: { value: 0 },
      blitfxIsArriving: { value: +isArriving },
      blitfxWorldToFlow: { value: new Matrix4() },
      blitfxHalfSize: { value: new Vector3() },
    };
    this.copy = new ObjectCopy(object, (part) => this.#addBody(part));
    updateMatrices(object);
    this.copy.capture();
    this.#anchorInverse.copy(this.#anchor.matrixWorld).invert();
    visitShown(object, (source) => {
      if ((source as Light).isLight) this.#addLight(source as Light);
    });
    this.#points = [...this.copy.parts].flatMap(probePoints);
    this.#surfaces = [...this.copy.parts].flatMap(surfacesOf);
  }

  get area(): number {
    return this.#surfaces.reduce((sum, { area }) => sum + area, 0);
  }

  /** Fits flow space to the object. `axes` turns flow space to the world. */
  fit(axes: Matrix4): void {
    const toAxes = this.#measuredToFlow.copy(axes).transpose();
    const box = new Box3();
    for (const probe of this.#points) box.expandByPoint(point.copy(probe).applyMatrix4(toAxes));
    const size = box.getSize(this.uniforms.blitfxHalfSize.value);
    this.span = Math.max(...size) || 1;
    size.divideScalar(2 * this.span).addScalar(0.001);
    box.getCenter(this.center);
    toAxes.setPosition(point.copy(this.center).negate());
    toAxes.premultiply(new Matrix4().makeScale(1 / this.span, 1 / this.span, 1 / this.span));
    this.center.applyMatrix4(axes);
  }

  /** Covers the object with up to `count` grains. */
  addGrains(count: number, isPaired: boolean, renderer: WebGLRenderer): void {
    const { area } = this;
    const viewportHeight = { value: 1 };
    let first = 0;
    for (const surface of this.#surfaces) {
      const { part, material } = surface;
      const instances = instanceCountOf(part.pose);
      const share = (count * surface.area) / area / instances;
      // Counts are rounded to a few steps, so that similar objects can share their grains.
      const each = Math.floor(2 ** (Math.floor(4 * Math.log2(Math.max(share, 1))) / 4));
      const side = GRAIN_OVERLAP * Math.sqrt(surface.area / instances / each);
      const uniforms = {
        ...this.uniforms,
        blitfxViewportHeight: viewportHeight,
        blitfxGrains: { value: [first, each, side] },
      };
      const grains = part.addPass(
        patchMaterial(material, grainPatch(isPaired), uniforms, POINT_SHADING),
        {
          geometry: part.own(acquireGrains(surface, each)).value,
          isMesh: false,
          isSprite: false,
          isPoints: true,
          boundingSphere: new Sphere(),
          castShadow: false,
          // With variance shadow maps, whatever receives shadows also casts them.
          receiveShadow: part.pose.receiveShadow && renderer.shadowMap.type !== VSMShadowMap,
          onBeforeRender(...args: Parameters<Object3D['onBeforeRender']>): void {
            part.pose.onBeforeRender(...args);
            viewportHeight.value = (args[2].viewport ?? args[0].getCurrentViewport(viewport)).w;
          },
        },
      );
      this.#grains.push(grains);
      first += each * instances;
    }
  }

  /** Returns x, y and z of each grain, relative to `center`, as they lay when it was measured. */
  grainPositions(): Float32Array {
    const counts = this.#grains.map(({ geometry }) => geometry.attributes.position.count);
    const total = this.#grains.reduce(
      (sum, grains, i) => sum + counts[i] * instanceCountOf(grains),
      0,
    );
    const positions = new Float32Array(3 * total);
    let at = 0;
    this.#grains.forEach((grains, i) => {
      for (let grain = 0; grain < counts[i] * instanceCountOf(grains); grain++, at += 3) {
        worldVertex(grains, grain % counts[i], Math.floor(grain / counts[i]), point);
        point.sub(this.center).toArray(positions, at);
      }
    });
    return positions;
  }

  /** Follows the object or its parent, and shows the copy at a progress. */
  update(progress: number, showsGrains: boolean): void {
    const { movement, uniforms } = this;
    const time = uniforms.blitfxIsArriving.value ? 1 - progress : progress;
    movement.multiplyMatrices(this.#anchor.matrixWorld, this.#anchorInverse);
    if (this.#isLive) this.copy.capture();
    else this.copy.place(movement);
    uniforms.blitfxTime.value = time;
    uniforms.blitfxWorldToFlow.value.copy(movement).invert().premultiply(this.#measuredToFlow);
    for (const grains of this.#grains) grains.visible = showsGrains;
    // The body has gone once the front has passed.
    const showsBody = !showsGrains || time <= uniforms.blitfxSpread.value;
    for (const { group } of this.copy.parts) group.children[0].visible = showsBody;
    for (const { light, source, at } of this.#lights) {
      if (this.#isLive) light.matrixWorld.copy(source.matrixWorld);
      else light.matrixWorld.multiplyMatrices(movement, at);
      light.intensity = source.intensity * (1 - time);
    }
  }

  #addBody(part: PartCopy): void {
    const body = part.addPass(
      part.mapMaterials((source) => patchMaterial(source, BODY_PATCH, this.uniforms)),
    );
    if (!body.castShadow) return;
    const cut = (source: Material): Material =>
      part.own(patchMaterial(source, SHADOW_PATCH, this.uniforms));
    override(body, {
      customDepthMaterial: cut(
        body.customDepthMaterial ?? new MeshDepthMaterial({ depthPacking: RGBADepthPacking }),
      ),
      customDistanceMaterial: cut(body.customDistanceMaterial ?? new MeshDistanceMaterial()),
    });
  }

  #addLight(source: Light): void {
    const light = override(deriveObject(source), { layers: source.layers });
    this.#lights.push({ light, source, at: source.matrixWorld.clone() });
    this.copy.group.add(light);
  }
}
