// The memory that the kernels of a morph's cloud read. The build exports these offsets to
// src/generated/kernels/cloud-layout.ts, and src/effects/morph/cpu/cloud.ts fills the memory.

export class GrainParams {
  // These are the fields of `GrainStyle`, in src/effects/morph/model/cloud/plan.ts.
  leaveStep: f32 = 0;
  landStart: f32 = 0;
  landStep: f32 = 0;
  shortestFlight: f32 = 0;
  fadeTime: f32 = 0;
  holdTime: f32 = 0;
  delayTime: f32 = 0;
  colorStart: f32 = 0;
  colorSpread: f32 = 0;
  colorNoise: f32 = 0;
  colorTime: f32 = 0;
  scatter: f32 = 0;
  stray: f32 = 0;
  farStray: f32 = 0;
  defocus: f32 = 0;
  lag: f32 = 0;
  restGain: f32 = 0;
  flightGain: f32 = 0;
  variation: f32 = 0;
  separation: f32 = 0;
  shrink: f32 = 0;
  rounding: f32 = 0;
  // These are the fields of `GrainPlacement`, in src/effects/morph/model/cloud/frame.ts.
  progress: f32 = 0;
  size: f32 = 0;
  shiftX: f32 = 0;
  shiftY: f32 = 0;
  gridLeft: f32 = 0;
  gridTop: f32 = 0;
  gridScaleX: f32 = 0;
  gridScaleY: f32 = 0;
  gridColumns: f32 = 0;
  gridRows: f32 = 0;
  pointerX: f32 = 0;
  pointerY: f32 = 0;
  pointerRadius: f32 = 0;
  pointerStrength: f32 = 0;
  middleX: f32 = 0;
  middleY: f32 = 0;
  reachX: f32 = 0;
  reachY: f32 = 0;
  edge: f32 = 0;
  axisXx: f32 = 0;
  axisXy: f32 = 0;
  axisYx: f32 = 0;
  axisYy: f32 = 0;
  originX: f32 = 0;
  originY: f32 = 0;
  bufferWidth: f32 = 0;
  bufferHeight: f32 = 0;
  fromMass: f32 = 0;
  toMass: f32 = 0;
  hardness: f32 = 0;
  sparkRadius: f32 = 0;
  sparkMass: f32 = 0;
  sparkBlur: f32 = 0;
  shutter: f32 = 0;
  glints: f32 = 0;
  // The addresses of the model's tables, and of the density buffer.
  poses: usize = 0;
  fire: usize = 0;
  nodes: usize = 0;
  jitters: usize = 0;
  buffer: usize = 0;
}

/** The sizes of the model's tables. A test checks them against the model's own constants. */
export const POSE_STEPS: i32 = 48;
export const JITTERS: i32 = 2048;
export const GROUP_BYTES: usize = 80;
