// Makes a geometry of points on a mesh's surface. Each point has all the mesh's attributes,
// interpolated, so the mesh's own material can skin it, texture it and light it.
import {
  BufferAttribute,
  BufferGeometry,
  type InterleavedBufferAttribute,
  IntType,
  Triangle,
  Vector3,
} from 'three';
import { sampleTriangles } from '../../../effects/morph/surface/sampling.js';
import { type Lease, lease } from './lease.js';
import { type Surface, vertexAt } from './surface.js';

type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** For each grain, the three vertices around it and their weights. */
interface Corners {
  readonly vertices: Uint32Array;
  readonly weights: Float32Array;
}

const triangle = new Triangle();
const normal = new Vector3();

/** Reads an attribute as plain floats, whatever its type and layout. */
function floatsOf(attribute: Attribute): Float32Array {
  const { array, count, itemSize } = attribute;
  if (array instanceof Float32Array && attribute instanceof BufferAttribute) return array;
  const floats = new Float32Array(count * itemSize);
  for (let vertex = 0, at = 0; vertex < count; vertex++) {
    floats[at++] = attribute.getX(vertex);
    if (itemSize > 1) floats[at++] = attribute.getY(vertex);
    if (itemSize > 2) floats[at++] = attribute.getZ(vertex);
    if (itemSize > 3) floats[at++] = attribute.getW(vertex);
  }
  return floats;
}

/** Reads an attribute with the part's morph targets applied. */
function morphedFloats({ part: { pose } }: Surface, name: string): Float32Array {
  const { attributes, morphAttributes, morphTargetsRelative } = pose.geometry;
  const base = floatsOf(attributes[name]);
  let values = base;
  morphAttributes[name as 'position']?.forEach((target, index) => {
    const influence = pose.morphTargetInfluences?.[index];
    if (!influence || target.itemSize !== attributes[name].itemSize) return;
    const moved = floatsOf(target);
    values = values.map(
      (value, at) => value + influence * (moved[at] - (morphTargetsRelative ? 0 : base[at])),
    );
  });
  return values;
}

function interpolate(
  values: Float32Array,
  size: number,
  { vertices, weights }: Corners,
): BufferAttribute {
  const result = new Float32Array((vertices.length / 3) * size);
  for (let corner = 0, at = 0; corner < vertices.length; corner += 3) {
    for (let component = 0; component < size; component++) {
      result[at++] =
        weights[corner] * values[size * vertices[corner] + component] +
        weights[corner + 1] * values[size * vertices[corner + 1] + component] +
        weights[corner + 2] * values[size * vertices[corner + 2] + component];
    }
  }
  return new BufferAttribute(result, size);
}

/** Gives each grain the four bones that weigh most on the three vertices around it. */
function blendSkin(grains: BufferGeometry, { attributes }: BufferGeometry, corners: Corners): void {
  const [bones, boneWeights] = [attributes.skinIndex, attributes.skinWeight].map(floatsOf);
  const count = corners.vertices.length / 3;
  const [indices, weights] = [new Float32Array(4 * count), new Float32Array(4 * count)];
  for (let grain = 0; grain < count; grain++) {
    const first = 4 * grain;
    for (let corner = 3 * grain; corner < 3 * grain + 3; corner++) {
      for (let at = 4 * corners.vertices[corner], end = at + 4; at < end; at++) {
        const weight = boneWeights[at] * corners.weights[corner];
        if (weight === 0) continue;
        // Use the slot that already has this bone, or else the lightest one.
        let slot = first;
        for (let other = first; other < first + 4 && indices[slot] !== bones[at]; other++)
          if (indices[other] === bones[at] || weights[other] < weights[slot]) slot = other;
        if (indices[slot] === bones[at]) weights[slot] += weight;
        else if (weight > weights[slot]) {
          indices[slot] = bones[at];
          weights[slot] = weight;
        }
      }
    }
    const total = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
    for (let slot = first; slot < first + 4; slot++) weights[slot] /= total || 1;
  }
  grains.setAttribute('skinIndex', new BufferAttribute(indices, 4));
  grains.setAttribute('skinWeight', new BufferAttribute(weights, 4));
}

function setTriangle(positions: Float32Array, a: number, b: number, c: number): Triangle {
  triangle.a.fromArray(positions, 3 * a);
  triangle.b.fromArray(positions, 3 * b);
  triangle.c.fromArray(positions, 3 * c);
  return triangle;
}

/** A point has no derivatives from which flat shading could find a normal, so it is given one. */
function faceNormals(positions: Float32Array, { vertices }: Corners): BufferAttribute {
  const normals = new Float32Array(vertices.length);
  for (let at = 0; at < vertices.length; at += 3) {
    setTriangle(positions, vertices[at], vertices[at + 1], vertices[at + 2]).getNormal(normal);
    normal.toArray(normals, at);
  }
  return new BufferAttribute(normals, 3);
}

function hasFlatShading({ part, material }: Surface): boolean {
  return (
    !part.pose.geometry.attributes.normal || ('flatShading' in material && !!material.flatShading)
  );
}

/** The part's scale on each axis, relative to the largest, and rounded so that parts can share. */
function proportionsOf({ part }: Surface): Vector3 {
  const scale = new Vector3().setFromMatrixScale(part.pose.matrixWorld);
  return scale
    .multiplyScalar(64 / Math.max(...scale))
    .round()
    .addScalar(0.1);
}

function buildGrains(surface: Surface, count: number): BufferGeometry {
  const { geometry } = surface.part.pose;
  const positions = morphedFloats(surface, 'position');
  const vertexOf = (face: number, corner: number): number =>
    vertexAt(geometry, surface.start + 3 * face + corner);
  const proportions = proportionsOf(surface);
  const areas = new Float32Array(surface.triangleCount);
  for (let face = 0; face < areas.length; face++) {
    setTriangle(positions, vertexOf(face, 0), vertexOf(face, 1), vertexOf(face, 2));
    triangle.a.multiply(proportions);
    triangle.b.multiply(proportions);
    triangle.c.multiply(proportions);
    areas[face] = triangle.getArea() || 0;
  }
  const { triangles, weights } = sampleTriangles(areas, count);
  const vertices = new Uint32Array(3 * count);
  for (let at = 0; at < vertices.length; at++)
    vertices[at] = vertexOf(triangles[Math.floor(at / 3)], at % 3);
  const corners = { vertices, weights };

  const grains = new BufferGeometry();
  for (const [name, attribute] of Object.entries(geometry.attributes)) {
    // Attributes of instances stay as they are, and integers cannot be interpolated.
    if ('isInstancedBufferAttribute' in attribute) grains.setAttribute(name, attribute.clone());
    else if ((attribute as BufferAttribute).gpuType !== IntType && !name.startsWith('skin'))
      grains.setAttribute(
        name,
        interpolate(morphedFloats(surface, name), attribute.itemSize, corners),
      );
  }
  if (geometry.attributes.skinIndex) blendSkin(grains, geometry, corners);
  if (hasFlatShading(surface)) grains.setAttribute('normal', faceNormals(positions, corners));
  return grains;
}

/** Returns the grains of a surface. Objects that dissolve alike, such as a crowd, share them. */
export function acquireGrains(surface: Surface, count: number): Lease<BufferGeometry> {
  const { geometry, morphTargetInfluences } = surface.part.pose;
  const versions = Object.values(geometry.attributes).map((attribute) =>
    'data' in attribute ? attribute.data.version : attribute.version,
  );
  const key = [
    [geometry.uuid, surface.start, surface.triangleCount, count, hasFlatShading(surface)],
    [geometry.index?.version, versions, morphTargetInfluences, proportionsOf(surface).toArray()],
  ];
  return lease(JSON.stringify(key), () => buildGrains(surface, count));
}
