import {
  BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from 'three';
import { CORNER_SIZE, quadCorners, quadIndices } from '../../gpu/corners.js';
import type { Instances } from '../../gpu/device.js';
import { type Attribute, strideOf } from '../../gpu/program.js';

/** three.js keeps the data, and uploads it again after a lost context. */
export class ThreeInstances implements Instances {
  readonly geometry = new InstancedBufferGeometry();
  readonly #values: InstancedInterleavedBuffer;

  /** With no attributes, there is one instance. */
  constructor(attributes: readonly Attribute[], data: Float32Array, quads = 1) {
    const { geometry } = this;
    const stride = strideOf({ attributes });
    this.#values = new InstancedInterleavedBuffer(data, stride);
    geometry.setAttribute('aCorner', new BufferAttribute(quadCorners(quads), CORNER_SIZE));
    geometry.setIndex(new BufferAttribute(quadIndices(quads), 1));
    // With no `position` to work it out from, the renderer's sort would find none.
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
