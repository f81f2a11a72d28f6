// Implements `Instances` with a vertex array. Attribute 0 is `aCorner`, and the program's
// per-instance attributes follow it.

import type { Instances } from '../../gpu/device.js';
import type { Attribute } from '../../gpu/program.js';
import { instanceStride } from '../../gpu/program.js';
import {
  CORNER_SIZE,
  INDICES_PER_QUAD,
  quadCorners,
  quadIndices,
} from '../../gpu/quad-geometry.js';
import { type GlContext, GlObjects } from './objects.js';

export class GlInstances extends GlObjects implements Instances {
  count: number;
  readonly #context: GlContext;
  readonly #attributes: readonly Attribute[];
  readonly #stride: number;
  readonly #data: Float32Array;
  readonly #quads: number;
  readonly #vertexArray = this.create('VertexArray');
  readonly #buffer = this.create('Buffer');
  #firstInstance = 0;

  /** If there are no attributes, a single instance is drawn. */
  constructor(context: GlContext, attributes: readonly Attribute[], data: Float32Array, quads = 1) {
    super(context);
    const { gl } = context;
    this.#context = context;
    this.#attributes = attributes;
    this.#stride = instanceStride({ attributes });
    this.#data = data;
    this.#quads = quads;
    this.count = this.#stride ? data.length / this.#stride : 1;
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.create('Buffer'));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(quads), gl.STATIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.create('Buffer'));
    gl.bufferData(gl.ARRAY_BUFFER, quadCorners(quads), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, CORNER_SIZE, gl.FLOAT, false, 0, 0);
    for (let index = 1; index <= attributes.length; index++) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribDivisor(index, 1);
    }
    this.#setFirstInstance(0);
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
    gl.bindBuffer(gl.ARRAY_BUFFER, null);
  }

  update(count: number): void {
    const { gl } = this.#context;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.#data, gl.STREAM_DRAW, 0, count * this.#stride);
    this.count = count;
  }

  draw(first = 0, count = this.count): void {
    const { gl } = this.#context;
    gl.bindVertexArray(this.#vertexArray);
    if (first !== this.#firstInstance) this.#setFirstInstance(first);
    const indices = this.#quads * INDICES_PER_QUAD;
    gl.drawElementsInstanced(gl.TRIANGLES, indices, gl.UNSIGNED_SHORT, 0, count);
  }

  /**
   * WebGL cannot start a draw at a later instance, so this offsets the attribute pointers to that
   * instance instead.
   */
  #setFirstInstance(first: number): void {
    const { gl } = this.#context;
    let offset = first * this.#stride;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    this.#attributes.forEach(({ size }, index) => {
      gl.vertexAttribPointer(index + 1, size, gl.FLOAT, false, this.#stride * 4, offset * 4);
      offset += size;
    });
    this.#firstInstance = first;
  }
}
