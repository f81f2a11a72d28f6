import {
  BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from 'three';
import type { Instances } from '../../gpu/device.js';
import { type Attribute, instanceStride } from '../../gpu/program.js';
import { CORNER_SIZE, quadCorners, quadIndices } from '../../gpu/quad-geometry.js';

/** three.js keeps a reference to the data, and uploads it again after a lost context. */
export class ThreeInstances implements Instances {
  readonly geometry = new InstancedBufferGeometry();
  readonly #values: InstancedInterleavedBuffer;

  /** With no attributes, there is one instance. */
  constructor(attributes: readonly Attribute[], data: Float32Array, quads = 1) {
    const { geometry } = this;
    const stride = instanceStride({ attributes });
    this.#values = new InstancedInterleavedBuffer(data, stride);
    geometry.setAttribute('aCorner', new BufferAttribute(quadCorners(quads), CORNER_SIZE));
    geometry.setIndex(new BufferAttribute(quadIndices(quads), 1));
    // The renderer's depth sort needs a bounding sphere, and cannot compute one for a geometry that
    // has no `position` attribute.
    geometry.boundingSphere = new Sphere();
    geometry.instanceCount = stride ? data.length / stride : 1;
    let offset = 0;
    for (const { name, size } of attributes) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#values, size, offset));
      offset += size;
    }
  }

  update(count: number): void {
    this.geometry.instanceCount = count;
    this.#values.addUpdateRange(0, count * this.#values.stride);
    this.#values.needsUpdate = true;
  }

  dispose(): void {
    this.geometry.dispose();
  }
}
