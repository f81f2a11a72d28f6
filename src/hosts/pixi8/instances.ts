import type { Renderer, VertexFormat } from 'pixi.js';
import type { Instances } from '../../gpu/device.js';
import { type Attribute, instanceStride } from '../../gpu/program.js';
import { CORNER_SIZE, quadCorners, quadIndices } from '../../gpu/quad-geometry.js';
import { Buffer, BufferUsage, Geometry } from './engine.js';
import { destroyGeometry } from './internals.js';
import { PerDrawPool } from './per-draw-pool.js';

function formatOf(size: number): VertexFormat {
  return (size > 1 ? `float32x${size}` : 'float32') as VertexFormat;
}

/** PixiJS keeps a reference to `data`, and uploads it again after a lost context. */
function createGeometry(
  attributes: readonly Attribute[],
  data: Float32Array,
  quads: number,
): Geometry {
  const stride = instanceStride({ attributes });
  const geometry = new Geometry({
    attributes: { aCorner: { buffer: quadCorners(quads), format: formatOf(CORNER_SIZE) } },
    indexBuffer: quadIndices(quads),
    instanceCount: stride ? data.length / stride : 1,
  });
  const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  let offset = 0;
  for (const { name, size } of attributes) {
    geometry.addAttribute(name, { buffer, format: formatOf(size), offset, instance: true });
    offset += size * 4;
  }
  return geometry;
}

export class PixiInstances implements Instances {
  geometry: Geometry;
  readonly #renderer: Renderer;
  readonly #attributes: readonly Attribute[];
  readonly #geometries: PerDrawPool<Geometry>;

  /** With no attributes, there is one instance. */
  constructor(renderer: Renderer, attributes: readonly Attribute[], data: Float32Array, quads = 1) {
    this.#renderer = renderer;
    this.#attributes = attributes;
    this.#geometries = new PerDrawPool(renderer, () => createGeometry(attributes, data, quads));
    [this.geometry] = this.#geometries.items;
  }

  update(count: number): void {
    const attributes = this.#attributes;
    this.geometry = this.#geometries.next();
    this.geometry.instanceCount = count;
    this.geometry.getBuffer(attributes[0].name).update(count * instanceStride({ attributes }) * 4);
  }

  dispose(): void {
    for (const geometry of this.#geometries.items.splice(0))
      destroyGeometry(this.#renderer, geometry);
  }
}
