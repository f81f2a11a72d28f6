// Measures the surfaces of a posed copy, by looking at a few hundred of its vertices.
import {
  Box3,
  type BufferGeometry,
  type Material,
  Matrix4,
  Mesh,
  type MeshPhysicalMaterial,
  Sprite,
  Triangle,
  Vector3,
} from 'three';
import type { Drawable, PartCopy } from './part-copy.js';
import { isOldGlsl } from './patch-material.js';

/** A run of a geometry's triangles that has one material, or else a point cloud. */
export interface Surface {
  readonly part: PartCopy;
  readonly material: Material;
  /** The position of the first corner in the geometry's index, and the number of triangles. */
  readonly start: number;
  readonly triangleCount: number;
  /** An estimate of the area in the world, of all the instances together. */
  readonly area: number;
  /** This is set for a point cloud, whose own points are its grains. */
  readonly pointCount?: number;
}

const MAX_PROBES = 128;
/** Stepping by the golden ratio spreads probes evenly, without matching any pattern in a mesh. */
const GOLDEN_RATIO = 0.618033989;

const instanceMatrix = new Matrix4();
const spriteScale = new Vector3();
const triangle = new Triangle();

export function instanceCountOf(object: Drawable): number {
  return object.isInstancedMesh ? object.count : 1;
}

export function vertexAt({ index }: BufferGeometry, corner: number): number {
  return index ? index.getX(corner) : corner;
}

/** Writes where a vertex lies in the world, after morph targets, skinning and instancing. */
function worldVertex(object: Drawable, vertex: number, instance: number, out: Vector3): Vector3 {
  if (object instanceof Mesh) object.getVertexPosition(vertex, out);
  else out.fromBufferAttribute((object as Drawable).geometry.attributes.position, vertex);
  if (object instanceof Sprite) {
    // A sprite ignores its rotation. It is taken to lie diagonally, so it is as wide from any side.
    const { x, y } = out.multiply(spriteScale.setFromMatrixScale(object.matrixWorld));
    return out.setFromMatrixPosition(object.matrixWorld).add(spriteScale.set(x, y, x));
  }
  if (object.instanceMatrix)
    out.applyMatrix4(instanceMatrix.fromArray(object.instanceMatrix.array, 16 * instance));
  return out.applyMatrix4(object.matrixWorld);
}

/** Returns up to `most` indices below `count`: all of them, or an even selection. */
function probeIndices(count: number, most: number): number[] {
  return Array.from({ length: Math.min(count, most) }, (_, probe) =>
    count <= most ? probe : Math.floor(((probe * GOLDEN_RATIO) % 1) * count),
  );
}

/** Returns where up to `most` of an object's vertices lie in the world. */
export function probePoints(pose: Drawable, most: number): Vector3[] {
  const vertexCount = pose.geometry.attributes.position?.count ?? 0;
  return probeIndices(vertexCount * instanceCountOf(pose), most).map((index) =>
    worldVertex(pose, index % vertexCount, Math.floor(index / vertexCount), new Vector3()),
  );
}

function estimateArea(pose: Drawable, start: number, triangleCount: number): number {
  const total = triangleCount * instanceCountOf(pose);
  const probes = probeIndices(total, MAX_PROBES);
  let area = 0;
  for (const index of probes) {
    const [first, instance] = [
      start + 3 * (index % triangleCount),
      Math.floor(index / triangleCount),
    ];
    [triangle.a, triangle.b, triangle.c].forEach((point, corner) => {
      worldVertex(pose, vertexAt(pose.geometry, first + corner), instance, point);
    });
    area += triangle.getArea();
  }
  return (area * total) / probes.length;
}

/** The share of its triangles' area that a material seems to cover, and so turns to dust. */
function coverOf(material: Material): number {
  const { wireframe, transmission = 0 } = material as Partial<MeshPhysicalMaterial>;
  return wireframe ? 0.15 : 1 - 0.8 * transmission;
}

/** A point cloud has no area, so it is given the square of its longest side. */
function pointCloudOf(part: PartCopy): Surface[] {
  const { geometry, material } = part.pose;
  const box = new Box3().setFromPoints(probePoints(part.pose, MAX_PROBES));
  const area = Math.max(...box.getSize(new Vector3())) ** 2;
  if (Array.isArray(material) || isOldGlsl(material) || !(area > 0)) return [];
  const pointCount = geometry.attributes.position.count;
  return [{ part, material, start: 0, triangleCount: 0, area, pointCount }];
}

/**
 * Lists the surfaces of a part that can shed grains. Lines have none, and a batch or a geometry
 * with instances of its own keeps its layout in a form that only its shader knows.
 */
export function surfacesOf(part: PartCopy): Surface[] {
  const { pose } = part;
  const { geometry, material } = pose;
  if ('isPoints' in pose) return pointCloudOf(part);
  const hasTriangles = (pose.isMesh || 'isSprite' in pose) && geometry.attributes.position;
  if (!hasTriangles || 'isBatchedMesh' in pose || 'isInstancedBufferGeometry' in geometry)
    return [];
  const { drawRange } = geometry;
  const cornerCount = (geometry.index ?? geometry.attributes.position).count;
  const runs = Array.isArray(material)
    ? geometry.groups.map((group) => ({ ...group, material: material[group.materialIndex ?? 0] }))
    : [{ start: 0, count: cornerCount, material }];
  return runs.flatMap((run) => {
    const start = Math.max(run.start, drawRange.start);
    const end = Math.min(run.start + run.count, drawRange.start + drawRange.count, cornerCount);
    const triangleCount = Math.floor((end - start) / 3);
    if (!run.material?.visible || isOldGlsl(run.material) || triangleCount < 1) return [];
    const area = coverOf(run.material) * estimateArea(pose, start, triangleCount);
    return area > 0 ? [{ part, material: run.material, start, triangleCount, area }] : [];
  });
}
