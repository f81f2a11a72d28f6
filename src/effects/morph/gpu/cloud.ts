// Draws a morph's cloud on the GPU, in the steps that model/cloud/frame.ts describes.
import { BLOOM } from '../../../generated/morph/bloom.program.js';
import { ENLARGE } from '../../../generated/morph/enlarge.program.js';
import { GRAINS } from '../../../generated/morph/grains.program.js';
import { HALVE } from '../../../generated/morph/halve.program.js';
import { LIGHT } from '../../../generated/morph/light.program.js';
import { RESOLVE } from '../../../generated/morph/resolve.program.js';
import type { Device, Offscreen, Target } from '../../../gpu/device.js';
import { BLOOM_LEVELS, type CloudFrame } from '../model/cloud/frame.js';
import type { CloudPlan } from '../model/cloud/plan.js';
import type { MorphSettings } from '../options.js';
import type { CloudTables } from './cloud-tables.js';

/** Compiles the programs that a cloud needs, so that its first frame does not stall. */
export function prepareCloud(device: Device, { glow }: MorphSettings): void {
  for (const program of [GRAINS, RESOLVE, ...(glow > 0 ? [LIGHT, HALVE, BLOOM] : [])]) {
    device.prepare(program);
  }
}

/**
 * Lends a target of at least this size. Sizes are rounded up, so that a cloud which moves or zooms
 * keeps using the same few textures.
 */
function lend(device: Device, width: number, height: number, use: (lent: Offscreen) => void): void {
  const roundUp = (side: number): number => {
    const step = side > 256 ? 128 : 32;
    return step * Math.ceil(side / step);
  };
  device.pool.lend(roundUp(width), roundUp(height), use);
}

function lendBloom(
  device: Device,
  { width, height, bloomCell, bloomWeights, bloomBox, bloomEdge }: CloudFrame,
  density: Offscreen,
  use: (bloom: Offscreen) => void,
): void {
  const sizeOf = (level: number): [number, number] => [
    (width / bloomCell) >> level,
    (height / bloomCell) >> level,
  ];
  const sum = ([, near, middle, far]: Offscreen[]): void =>
    lend(device, ...sizeOf(1), (bloom) => {
      const uniforms = {
        levelSize: sizeOf(1),
        weights: bloomWeights,
        box: bloomBox,
        edge: bloomEdge,
      };
      device.draw(BLOOM, { uniforms, textures: { near, middle, far }, blend: 'replace' }, bloom);
      use(bloom);
    });
  const addLevel = (levels: Offscreen[]): void =>
    lend(device, ...sizeOf(levels.length), (half) => {
      const uniforms = { levelSize: sizeOf(levels.length - 1) };
      const textures = { level: levels[levels.length - 1] };
      device.draw(HALVE, { uniforms, textures, blend: 'replace' }, half);
      (levels.length < BLOOM_LEVELS ? addLevel : sum)([...levels, half]);
    });
  lend(device, ...sizeOf(0), (light) => {
    const uniforms = { cell: bloomCell };
    device.draw(LIGHT, { uniforms, textures: { density }, blend: 'replace' }, light);
    addLevel([light]);
  });
}

/** A buffer with the target's resolution is resolved straight onto it. Any other is enlarged. */
function resolve(
  device: Device,
  { left, top, width, height, zoom, clip, burn, bloomCell }: CloudFrame,
  textures: Record<'density' | 'bloom', Offscreen>,
  target: Target,
): void {
  const bloomScale = bloomCell && 1 / (2 * bloomCell);
  const bloomSize = [Math.max(1, width * bloomScale), Math.max(1, height * bloomScale)];
  const look = { burn, bloomScale, bloomSize };
  const onTarget = {
    region: [clip.left, clip.top, clip.right, clip.bottom],
    bufferAt: [left, top],
  };
  if (zoom === 1) {
    device.draw(RESOLVE, { uniforms: { ...look, ...onTarget }, textures }, target);
    return;
  }
  lend(device, width, height, (picture) => {
    const whole = { ...look, region: [0, 0, width, height], bufferAt: [0, 0] };
    device.draw(RESOLVE, { uniforms: whole, textures, blend: 'replace' }, picture);
    const uniforms = { ...onTarget, bufferSize: [width, height], zoom };
    device.draw(ENLARGE, { uniforms, textures: { picture } }, target);
  });
}

export function drawCloud(
  device: Device,
  tables: CloudTables,
  { poses, fire, grainStyle, sparkStyle }: CloudPlan,
  frame: CloudFrame,
  target: Target,
): void {
  const shared = { ...frame.placement, poses: Array.from(poses), fire: Array.from(fire) };
  lend(device, frame.width, frame.height, (density) => {
    device.clear(density);
    const grains = tables.grains(frame.layers);
    device.draw(
      GRAINS,
      { ...grains, uniforms: { ...shared, ...grainStyle, drawsSparks: 0 } },
      density,
    );
    if (shared.sparkMass > 0) {
      const uniforms = { ...shared, ...sparkStyle, drawsSparks: 1 };
      device.draw(GRAINS, { ...tables.sparks, uniforms }, density);
    }
    const finish = (bloom: Offscreen): void => resolve(device, frame, { density, bloom }, target);
    // Without bloom the shader ignores that texture, but a sampler must have one.
    if (frame.bloomCell) lendBloom(device, frame, density, finish);
    else finish(density);
  });
}
