// One object that turns to grains, or forms from them. It is drawn in the object's place, as a body
// and its grains. The shaders in effects/morph/surface explain both.
import { BackSide, Box3, type Light, Matrix4, type Object3D, Vector3 } from 'three';
import { BODY_PATCH, BODY_SHADOW_PATCH } from '../../../effects/morph/surface/body-shader.js';
import { GRAIN_OVERLAP, HALO_COUNT } from '../../../effects/morph/surface/grain-shader.js';
import { deriveObject, override } from '../internals.js';
import { addGrainPass } from './grain-pass.js';
import { ObjectCopy, updateMatrices, visitShown } from './object-copy.js';
import type { Drawable, PartCopy } from './part-copy.js';
import { patchMaterial, patchShadows, type Uniforms } from './patch-material.js';
import { instanceCountOf, probePoints, type Surface, surfacesOf } from './surface.js';

/** The bounds of each part are estimated from this many of its vertices. */
const BOUNDS_PROBES = 400;

const point = new Vector3();
const movement = new Matrix4();

export class CrumblingObject {
  readonly copy: ObjectCopy;
  readonly uniforms: Uniforms;
  readonly flowToWorld = new Matrix4();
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
      blitfxScale: { value: 1 },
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
    this.#points = [...this.copy.parts].flatMap(({ pose }) => probePoints(pose, BOUNDS_PROBES));
    const surfaces = [...this.copy.parts].flatMap(surfacesOf);
    // A shell that shows only its inside is an outline, whose grains would cover all the others.
    const outer = surfaces.filter(({ material }) => material.side !== BackSide);
    this.#surfaces = outer.length > 0 ? outer : surfaces;
  }

  get area(): number {
    return this.#surfaces.reduce((sum, { area }) => sum + area, 0);
  }

  /** Whether the object was measured at a scale of zero, as a pop-in starts, and has since grown. */
  get hasUnfolded(): boolean {
    return (
      this.#isLive &&
      this.#anchorInverse.determinant() === 0 &&
      this.#anchor.matrixWorld.determinant() !== 0
    );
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
  addGrains(count: number, isPaired: boolean): void {
    const { area } = this;
    let first = 0;
    for (const surface of this.#surfaces) {
      const instances = instanceCountOf(surface.part.pose);
      const share = (count * surface.area) / area / instances;
      // Counts are rounded to a few steps, so that similar objects can share their grains.
      const rounded = Math.floor(2 ** (Math.floor(4 * Math.log2(Math.max(share, 1))) / 4));
      const each = surface.pointCount ?? rounded;
      const side = surface.pointCount
        ? 0
        : GRAIN_OVERLAP * Math.sqrt(surface.area / instances / each);
      const haloShare = Math.min((HALO_COUNT * surface.area) / area / instances / each, 0.1);
      const uniforms = {
        ...this.uniforms,
        blitfxGrains: { value: [first, each, side, haloShare] },
        blitfxSpan: { value: this.span },
      };
      this.#grains.push(addGrainPass(surface, each, isPaired, uniforms));
      first += each * instances;
    }
  }

  /** Returns x, y and z in flow space of about `most` grains, as they lay when it was measured. */
  sampleGrains(most: number): Float32Array {
    const countOf = (grains: Drawable): number =>
      grains.geometry.attributes.position.count * instanceCountOf(grains);
    const total = this.#grains.reduce((sum, grains) => sum + countOf(grains), 0);
    const points = this.#grains.flatMap((grains) =>
      probePoints(grains, Math.ceil((most * countOf(grains)) / total)),
    );
    return Float32Array.from(
      points.flatMap((probe) => probe.applyMatrix4(this.#measuredToFlow).toArray()),
    );
  }

  /** Follows the object or its parent, and shows the copy at a progress. */
  update(progress: number, showsGrains: boolean): void {
    const { uniforms } = this;
    const time = uniforms.blitfxIsArriving.value ? 1 - progress : progress;
    movement.multiplyMatrices(this.#anchor.matrixWorld, this.#anchorInverse);
    if (this.#isLive) this.copy.capture();
    else this.copy.place(movement);
    uniforms.blitfxTime.value = time;
    uniforms.blitfxScale.value = movement.getMaxScaleOnAxis();
    uniforms.blitfxWorldToFlow.value.copy(movement).invert().premultiply(this.#measuredToFlow);
    this.flowToWorld.copy(uniforms.blitfxWorldToFlow.value).invert();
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
    for (const shadow of patchShadows(body, BODY_SHADOW_PATCH, this.uniforms)) part.own(shadow);
  }

  #addLight(source: Light): void {
    const light = override(deriveObject(source), { layers: source.layers });
    this.#lights.push({ light, source, at: source.matrixWorld.clone() });
    this.copy.group.add(light);
  }
}
