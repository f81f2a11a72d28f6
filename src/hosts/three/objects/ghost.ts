// One ghost of a three-dimensional object. It is drawn in two passes. The first writes only depth,
// so the second colours only the nearest surface, and the ghost fades as one shape.
import {
  type Camera,
  Color,
  type Material,
  Matrix4,
  type MeshPhysicalMaterial,
  MultiplyBlending,
  type Object3D,
  type OrthographicCamera,
  Sphere,
  SRGBColorSpace,
  Vector3,
  Vector4,
} from 'three';
import { lerp } from '../../../core/math/scalar.js';
import type { Ghost } from '../../../effects/afterimage/ghost.js';
import type { AfterimageSettings } from '../../../effects/afterimage/options.js';
import { ghostPatch } from '../../../effects/afterimage/solid/shader.js';
import { setBlending } from '../material.js';
import { ObjectCopy } from './object-copy.js';
import type { PartCopy } from './part-copy.js';
import { blendingOf, patchMaterial } from './patch-material.js';

/**
 * A ghost is moved away along the lines of sight, which changes only its depth. The object then
 * hides a ghost that lies exactly on it. These are the shares of the distance to a perspective
 * camera, and of an orthographic camera's range.
 */
const PERSPECTIVE_BIAS = 0.002;
const ORTHOGRAPHIC_BIAS = 1e-5;
/** The difference in distance that decides the order of two passes. It is far below any pixel. */
const SORT_STEP = 1e-6;

const movement = new Matrix4();
const scratch = new Matrix4();
const eye = new Vector3();
const forward = new Vector3();
const center = new Vector3();
const tint = new Color();

function scaleAbout({ x, y, z }: Vector3, scale: number): Matrix4 {
  const rest = 1 - scale;
  return scratch.makeScale(scale, scale, scale).setPosition(x * rest, y * rest, z * rest);
}

export class SolidGhost {
  readonly copy: ObjectCopy;
  /** Moves the captured pose back to where the object was when the ghost was due. */
  readonly correction = new Matrix4();
  /** The object's origin at that moment. */
  readonly pivot = new Vector3();
  /** The model's time for the ghost that this one shows. */
  bornAt = Number.NaN;
  readonly #shade = { value: new Vector4() };
  /** For each part, the points by which three.js sorts its depth pass and its colour pass. */
  readonly #sortPoints = new WeakMap<PartCopy, Vector3[]>();
  readonly #renderOrder: number;
  #options: AfterimageSettings;

  constructor(object: Object3D, options: AfterimageSettings) {
    this.#options = options;
    this.#renderOrder = object.renderOrder;
    this.copy = new ObjectCopy(object, (part) => this.#addPasses(part));
  }

  /** Makes the materials again, after a change of `silhouette` or `blendMode`. */
  restyle(options: AfterimageSettings): void {
    this.#options = options;
    for (const part of this.copy.parts) {
      part.removePasses();
      this.#addPasses(part);
    }
  }

  /** `rank` counts from the youngest ghost, which is drawn first among those at one distance. */
  show(
    { age, shade }: Ghost<unknown>,
    options: AfterimageSettings,
    camera: Camera,
    rank: number,
  ): void {
    tint.setRGB(shade.redTint, shade.greenTint, shade.blueTint, SRGBColorSpace);
    this.#shade.value.set(tint.r, tint.g, tint.b, shade.alpha);

    const { x, y } = options.offset;
    movement.multiplyMatrices(
      scaleAbout(this.pivot, lerp(1, options.endScale, age)),
      this.correction,
    );
    movement.premultiply(scratch.makeTranslation(x, y, 0));
    eye.setFromMatrixPosition(camera.matrixWorld);
    forward.setFromMatrixColumn(camera.matrixWorld, 2).normalize().negate();
    const { isOrthographicCamera, near, far } = camera as OrthographicCamera;
    if (isOrthographicCamera)
      scratch.makeTranslation(
        center.copy(forward).multiplyScalar(ORTHOGRAPHIC_BIAS * (far - near)),
      );
    else scaleAbout(eye, 1 + PERSPECTIVE_BIAS);
    center.set(x, y, 0).add(this.pivot).applyMatrix4(scratch);
    this.copy.place(movement.premultiply(scratch));

    // three.js draws transparent objects from far to near, by their bounding spheres. Every part
    // gets the same centre, so all the depth passes of a ghost come just before its colour passes.
    for (const part of this.copy.parts) {
      scratch.copy(part.pose.matrixWorld).invert();
      this.#sortPoints.get(part)?.forEach((point, pass) => {
        point.copy(center).addScaledVector(forward, -SORT_STEP * (2 * rank + pass));
        point.applyMatrix4(scratch);
      });
    }
  }

  #addPasses(part: PartCopy): void {
    const points = [true, false].map((isDepthPass) => {
      const boundingSphere = new Sphere();
      part.addPass(
        part.mapMaterials((source) => this.#dress(source, isDepthPass)),
        {
          boundingSphere,
          renderOrder: this.#renderOrder,
          castShadow: false,
          receiveShadow: false,
        },
      );
      return boundingSphere.center;
    });
    this.#sortPoints.set(part, points);
  }

  #dress(source: Material, isDepthPass: boolean): Material {
    const { silhouette, blendMode } = this.#options;
    const blending = blendingOf(source);
    const { isAdditive } = blending;
    // The shape of a flare on black lies in its colour, so a silhouette would be a square.
    const patch = ghostPatch(isDepthPass || (silhouette && !isAdditive), blending);
    // Refraction would need the scene drawn once more, so a ghost of glass is just fainter.
    const clarity = silhouette ? 0 : 0.7 * ((source as MeshPhysicalMaterial).transmission ?? 0);
    const uniforms = { blitfxShade: this.#shade, blitfxClarity: { value: clarity } };
    const changes = {
      transparent: true,
      forceSinglePass: true,
      alphaToCoverage: false,
      transmission: 0,
      colorWrite: source.colorWrite && !isDepthPass,
      depthWrite: isDepthPass,
      visible: source.visible && (!isDepthPass || (source.depthWrite && !isAdditive)),
    };
    const material = patchMaterial(source, patch, uniforms, changes);
    if (isAdditive) setBlending(material, 'add');
    else setBlending(material, source.blending === MultiplyBlending ? 'multiply' : blendMode);
    return material;
  }
}
