// Copies a cloud's tables into kernel memory, and blends its grains into the density buffer.
import { kernels } from '../../../cpu/wasm/kernels.js';
import { views } from '../../../cpu/wasm/memory.js';
import { OwnedScratch } from '../../../cpu/wasm/owned-scratch.js';
import { Scratch } from '../../../cpu/wasm/scratch.js';
import { GrainParams } from '../../../generated/kernels/cloud-layout.js';
import type { Cloud } from '../model/cloud/build.js';
import type { CloudFrame, GrainPlacement } from '../model/cloud/frame.js';
import { jitterTable } from '../model/cloud/jitter.js';
import { layerTable } from '../model/cloud/layers.js';
import type { CloudPlan, GrainStyle } from '../model/cloud/plan.js';

/** The parameters are padded, so that the tables after them are aligned. */
const PARAMS_BYTES = 16 * Math.ceil(GrainParams.byteLength / 16);

function storeFields(params: number, values: GrainStyle | GrainPlacement): void {
  const { floats } = views();
  for (const name in values) {
    const field = name as keyof typeof values;
    floats[(params + GrainParams[field]) >>> 2] = values[field];
  }
}

export class CpuGrains {
  readonly #shared = new Scratch();
  readonly #tables = new OwnedScratch();
  #hasSharedTables = false;

  draw(buffer: number, cloud: Cloud, plan: CloudPlan, frame: CloudFrame): void {
    const [jitterEntries, layerEntries] = [jitterTable(), layerTable()];
    const params = this.#shared.reserve(
      PARAMS_BYTES + 2 * plan.poses.byteLength + jitterEntries.byteLength + layerEntries.byteLength,
    );
    const poses = params + PARAMS_BYTES;
    const fire = poses + plan.poses.byteLength;
    const jitters = fire + plan.fire.byteLength;
    const layers = jitters + jitterEntries.byteLength;
    const nodeBytes = cloud.paths.nodes.byteLength;
    const grainBytes = cloud.grains.words.byteLength;
    const sparkBytes = cloud.sparks.words.byteLength;
    const nodes = this.#tables.reserve(nodeBytes + grainBytes + sparkBytes, cloud);
    const grains = nodes + nodeBytes;
    const sparks = grains + grainBytes;

    const { floats, ints } = views();
    if (!this.#hasSharedTables) {
      floats.set(jitterEntries, jitters >>> 2);
      floats.set(layerEntries, layers >>> 2);
      this.#hasSharedTables = true;
    }
    if (!this.#tables.isIntact) {
      floats.set(cloud.paths.nodes, nodes >>> 2);
      ints.set(cloud.grains.words, grains >>> 2);
      ints.set(cloud.sparks.words, sparks >>> 2);
    }
    floats.set(plan.poses, poses >>> 2);
    floats.set(plan.fire, fire >>> 2);
    ints.set([poses, fire, nodes, jitters, buffer], (params + GrainParams.poses) >>> 2);
    storeFields(params, frame.placement);
    storeFields(params, plan.grainStyle);
    const { cloudGrains, cloudSparks } = kernels();
    for (let layer = 0; layer < frame.layers; layer++) {
      cloudGrains(params, grains, sparks, layers + 16 * layer);
    }
    if (frame.placement.sparkMass === 0) return;
    storeFields(params, plan.sparkStyle);
    cloudSparks(params, sparks, sparks + sparkBytes, layers);
  }
}
