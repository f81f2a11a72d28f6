import type { Device } from '../../../gpu/device.js';
import type { Morph } from '../model/morph.js';
import type { Particles } from '../model/particles.js';
import { ParticleTables } from './table.js';

/** A model's particles on one device. Every `GpuMorph` that draws them there shares the upload. */
export interface Upload {
  readonly device: Device;
  readonly generation: number | undefined;
  readonly particles: Particles;
  readonly tables: ParticleTables;
  refCount: number;
}

/** The key is the first leg's particles, so models that differ only in flight share an upload. */
const uploads = new WeakMap<Particles, Upload[]>();

export function acquireUpload(device: Device, legs: Morph['legs']): Upload {
  const { particles } = legs[0];
  const { generation } = device;
  const existing = uploads.get(particles) ?? [];
  let upload = existing.find((other) => other.device === device && other.generation === generation);
  if (!upload) {
    upload = {
      device,
      generation,
      particles,
      tables: new ParticleTables(device, legs),
      refCount: 0,
    };
    uploads.set(particles, [...existing, upload]);
  }
  upload.refCount++;
  return upload;
}

export function releaseUpload(upload: Upload | undefined): void {
  if (!upload || --upload.refCount > 0) return;
  const existing = uploads.get(upload.particles) as Upload[];
  existing.splice(existing.indexOf(upload), 1);
  upload.tables.dispose();
}
